//! Finds games on which two sets of rules disagree: first by sampling, and then by sweeping.
//!
//! Both are rationed by counts of work, never by the clock, so that results are repeatable.

use indexmap::IndexSet;

use crate::game::{Dice, Rules, Score};
use crate::solve::{Batch, Difference, Sweep, best_score, effort};

/// A sample has this many games however long they take.
const FEWEST: usize = 8;
/// Games that are solved to see how long one takes. It varies a hundredfold from game to game.
const PROBES: usize = 64;

/// Different random games for the board: as many as take `work` to solve, but `most` at most.
/// Work is counted in positions, of which a standard game takes about a hundred.
pub(super) fn sample(rules: &Rules, most: usize, work: usize, seed: u64) -> Vec<Dice> {
    let board = rules.board();
    let (mut probed, mut spent) = (0, 1);
    for dice in board.random_games(0).take(PROBES) {
        (probed, spent) = (probed + 1, spent + effort(rules, &dice));
        if spent > work {
            break;
        }
    }
    let count = (work / spent.div_ceil(probed)).max(FEWEST);
    board.random_games(seed).take(count.min(most)).collect::<IndexSet<_>>().into_iter().collect()
}

/// The answers, with `None` for a game that is too large to solve under these rules.
pub(super) fn answers(rules: &Rules, games: &[Dice]) -> Vec<Option<Score>> {
    match Batch::new(rules).scores(games) {
        Ok(scores) => scores.into_iter().map(Some).collect(),
        Err(_) => games.iter().map(|dice| best_score(rules, dice).ok()).collect(),
    }
}

/// Whether two answers are known to differ.
pub(super) fn differ(one: Option<Score>, other: Option<Score>) -> bool {
    one.zip(other).is_some_and(|(one, other)| one != other)
}

/// Some rules, ready to be compared with many others on every game.
pub(super) struct Baseline<'r>(Option<Sweep<'r>>);

impl<'r> Baseline<'r> {
    pub fn new(rules: &'r Rules) -> Self {
        Baseline(Sweep::new(rules).ok())
    }

    /// Roughly what a comparison costs, where one on the standard board costs 1.
    pub fn cost(&self) -> f64 {
        const STANDARD_WORK: f64 = 1e8;
        self.0.as_ref().map_or(f64::INFINITY, |sweep| sweep.work() / STANDARD_WORK)
    }

    /// `None` where the games are too many to sweep.
    pub fn difference(&self, other: &Rules, examples: usize) -> Option<Difference> {
        self.0.as_ref()?.difference(&Sweep::new(other).ok()?, examples).ok()
    }
}
