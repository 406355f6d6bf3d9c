//! A bounded search for a simpler game on which a program still fails.

use crate::game::{Board, Dice};

const MOST_RUNS: usize = 24;
/// Games tried at once, so that they can run in parallel.
const AT_ONCE: usize = 4;

/// Lowers one die at a time, for as long as the game still fails. `run` says which games fail.
pub(crate) fn simplify(
    board: &Board,
    mut dice: Dice,
    mut run: impl FnMut(&[Dice]) -> Vec<bool>,
) -> Dice {
    // A die goes to 1 if it can. The last dice matter least, so they are tried first.
    let throws = (0..dice.len()).rev();
    let mut changes =
        board.die_faces().flat_map(|die| throws.clone().map(move |throw| (throw, die)));
    for _ in 0..MOST_RUNS / AT_ONCE {
        let lower = changes.by_ref().filter(|&(throw, die)| die < dice[throw]).take(AT_ONCE);
        let games: Vec<Dice> = lower.map(|(throw, die)| dice.with(throw, die)).collect();
        let failing = games.iter().zip(run(&games)).filter(|&(_, fails)| fails);
        dice = failing.map(|(&game, _)| game).min_by_key(Dice::simplicity).unwrap_or(dice);
    }
    dice
}
