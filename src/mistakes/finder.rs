//! Finds games on which two sets of rules disagree: first by sampling, and then by sweeping.
//!
//! Both are rationed by counts of work, never by the clock, so that results are repeatable.

use indexmap::IndexSet;

use crate::game::{Dice, Rules, Score};
use crate::solve::{Batch, Difference, Sweep, Tree, best_score};

/// A standard game reaches up to about this many positions.
const STANDARD_EFFORT: usize = 8_000;

/// Different random games for the board: `standard` of them, or fewer where each takes longer.
pub(super) fn sample(rules: &Rules, standard: usize, seed: u64) -> Vec<Dice> {
    let board = rules.board();
    let most = STANDARD_EFFORT * standard;
    let tree = |dice| Tree::of_all_plays(rules, &dice, most.min(1 << 20)).ok();
    let effort = board.random_games(0).next().and_then(tree).map_or(most, |tree| tree.len());
    // By measurement, a search's time grows as the positions do, to the power of one and a half.
    let ratio = effort as f64 / STANDARD_EFFORT as f64;
    let count =
        ((standard as f64 / (ratio * ratio.sqrt())) as usize).clamp(standard.min(8), standard);
    board.random_games(seed).take(count).collect::<IndexSet<_>>().into_iter().collect()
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
