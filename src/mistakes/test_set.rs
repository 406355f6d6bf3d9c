//! A few games that catch every mistake which changes any answer.

use rayon::prelude::*;

use super::finder::{answers, differ};
use super::{Mistake, apply, derivation, finest};
use crate::game::{Board, Dice, Rules, Score};
use crate::solve::SolveError;

const OFFICIAL_SAMPLES: [&str; 4] = ["1234123412", "1111111111", "5123455324", "5555555555"];

/// Games to judge a program with.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TestSet {
    /// At most 100 games, the samples first.
    pub games: Vec<Dice>,
    /// How many of the games are samples, to be shown with the problem.
    pub samples: usize,
    /// Mistakes that no game here catches, and that were not shown to be harmless. For a wrong
    /// number, only the nearest to the right one is listed.
    pub undecided: Vec<Mistake>,
}

/// The official samples, or on another board one simple game.
pub(super) fn samples(board: &Board) -> Vec<Dice> {
    if board.is_standard() {
        OFFICIAL_SAMPLES.iter().flat_map(|text| Dice::parse(board, text)).collect()
    } else {
        vec![Dice::collect(board.die_faces().cycle().take(board.throws()))]
    }
}

/// For each mistake, which of the games catch it. Of a cell's wrong numbers, the nearest two.
pub(crate) fn catches(rules: &Rules, games: &[Dice]) -> Vec<(Mistake, Vec<usize>)> {
    let right = answers(rules, games);
    let catching = |mistake| (mistake, catching(rules, mistake, games, &right));
    finest(rules.board()).into_par_iter().map(catching).collect()
}

pub(super) fn catching(
    rules: &Rules,
    mistake: Mistake,
    games: &[Dice],
    right: &[Option<Score>],
) -> Vec<usize> {
    let wrong = apply(rules, &[mistake]).map(|rules| answers(&rules, games)).unwrap_or_default();
    (0..wrong.len()).filter(|&game| differ(wrong[game], right[game])).collect()
}

impl TestSet {
    /// The standard game's set, which ships with the crate; for any other, [`TestSet::derive`].
    pub fn new(rules: &Rules, progress: impl Fn(usize, usize) + Sync) -> Result<Self, SolveError> {
        let board = rules.board();
        if !board.is_standard() {
            return TestSet::derive(rules, progress);
        }
        let lines = include_str!("../../boards/standard-tests.txt").lines();
        let games = lines.flat_map(|line| Dice::parse(board, line)).collect();
        Ok(TestSet { games, samples: OFFICIAL_SAMPLES.len(), undecided: Vec::new() })
    }

    /// Works out a set for the true `rules`, the same on every run.
    /// `progress` is told how many steps of the present stage are done, and how many it has.
    pub fn derive(
        rules: &Rules,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<Self, SolveError> {
        derivation::derive(rules, &progress)
    }
}
