//! Why mistaken rules give another answer: the first move on which they and the true ones part.

use crate::game::{Cell, Dice, IllegalMove, Move, Play, Rules, Score};
use crate::solve::{SolveError, best_play};

pub(crate) struct Contrast<'r> {
    pub right: Score,
    pub wrong: Score,
    /// The mistaken best play if it scores more, or else the true one.
    pub play: Play<'r>,
    /// The first move, from 0, that the other rules do not allow as it was played.
    pub parting: Option<(usize, Divergence)>,
}

/// What the other rules make of a move.
pub(crate) enum Divergence {
    /// They forbid it. The cell is where it would have ended under the true rules.
    Forbidden(IllegalMove, Cell),
    /// It ends elsewhere, or scores something else.
    Differs(Move),
}

pub(crate) fn contrast<'r>(
    truth: &'r Rules,
    mistaken: &'r Rules,
    dice: &Dice,
) -> Result<Contrast<'r>, SolveError> {
    let plays = (best_play(truth, dice)?, best_play(mistaken, dice)?);
    let (right, wrong) = (plays.0.score(), plays.1.score());
    let (play, other) = if wrong > right { (plays.1, truth) } else { (plays.0, mistaken) };

    let mut replay = Play::new(other, *dice)?;
    let mut diverges = |played: &Move| match replay.pick(played.piece) {
        Ok(same) if same == *played => None,
        Ok(other) if !other.wasted => Some(Divergence::Differs(other)),
        refused => {
            let end = truth.board().path(played.from, played.die.steps()).last();
            let wasted = IllegalMove::by_mistake(replay.moves().len(), played.piece);
            Some(Divergence::Forbidden(refused.err().unwrap_or(wasted), end.unwrap_or(played.from)))
        }
    };
    let mut moves = play.moves().iter().enumerate().filter(|_| right != wrong);
    let parting = moves.find_map(|(index, played)| Some((index, diverges(played)?)));
    Ok(Contrast { right, wrong, play, parting })
}
