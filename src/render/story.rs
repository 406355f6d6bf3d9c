//! A play with its commentary: what the terminal, the sheet and the page each show.

use crate::game::{Cell, Move, Piece, Play, Score};
use crate::messages::grouped;
use crate::mistakes::{Contrast, Divergence, Mistake};
use crate::solve::{PlayCount, Review};
use crate::{Lang, Message};

pub struct Story<'r> {
    pub play: Play<'r>,
    pub headline: String,
    pub notes: Vec<String>,
    pub mark: Option<Mark>,
}

/// A remark on one move.
pub struct Mark {
    /// The move's place in the play, from 0.
    pub index: usize,
    /// A word or two, for a table's margin.
    pub tag: String,
    pub text: String,
    /// The cell to look at.
    pub cell: Cell,
}

/// A move, with how things stand after it.
pub struct Scene<'s> {
    pub throw: usize,
    pub played: Move,
    pub total: Score,
    pub pieces: Vec<(Piece, Cell)>,
    pub mark: Option<&'s Mark>,
}

impl<'r> Story<'r> {
    pub fn of_best_play(play: Play<'r>, count: &PlayCount, lang: Lang) -> Self {
        let mut notes = vec![match count.to_u64() {
            Some(1) => lang.one_optimal_play(),
            _ => lang.optimal_plays(grouped(count)),
        }];
        if play.moves().len() < play.dice().len() {
            notes.push(lang.ended_early(play.moves().len()));
        }
        Story { headline: lang.best_score(play.score()), play, notes, mark: None }
    }

    pub fn of_own_play(play: Play<'r>, review: &Review, lang: Lang) -> Self {
        let (score, made, throws) = (play.score(), play.moves().len(), play.dice().len());
        let mut notes = vec![lang.best_is(review.best)];
        let headline = if play.next_die().is_some() {
            notes.push(lang.still_reachable(review.reachable));
            lang.own_score_so_far(score, made, throws)
        } else {
            lang.own_score(score)
        };
        let mark = review.slip.map(|slip| {
            let board = play.rules().board();
            let (better, lost) = (slip.better, slip.lost);
            let (from, to) = (board.label(better.from, lang), board.label(better.to, lang));
            let text = lang.slipped(slip.throw, lost, better.piece, from, to);
            Mark { index: slip.throw - 1, tag: lang.tag_loses(lost), text, cell: better.to }
        });
        notes.push(match review.best - review.reachable {
            0 => lang.nothing_lost(),
            lost => lang.lost_in_all(lost),
        });
        Story { play, headline, notes, mark }
    }

    pub fn of_mistake(contrast: &Contrast<'r>, mistakes: &[Mistake], lang: Lang) -> Self {
        let Contrast { right, wrong, ref play, .. } = *contrast;
        let mut notes: Vec<_> =
            mistakes.iter().map(|it| it.message(play.rules().board(), lang)).collect();
        if wrong != right {
            notes.push(if wrong > right { lang.mistaken_play() } else { lang.missed_play() });
        }
        let headline =
            if wrong == right { lang.unchanged(right) } else { lang.two_answers(wrong, right) };
        let mark =
            contrast.parting.as_ref().map(|(index, how)| parting(contrast, *index, how, lang));
        Story { play: play.clone(), headline, notes, mark }
    }

    pub fn scenes(&self) -> Vec<Scene<'_>> {
        let mut pieces: Vec<_> =
            self.play.pieces().map(|(piece, _)| (piece, Cell::START)).collect();
        let mut total = 0;
        let scene = |(index, &played): (usize, &Move)| {
            pieces[played.piece.number() - 1].1 = played.to;
            total += played.points;
            let mark = self.mark.as_ref().filter(|mark| mark.index == index);
            Scene { throw: index + 1, played, total, pieces: pieces.clone(), mark }
        };
        self.play.moves().iter().enumerate().map(scene).collect()
    }
}

/// The mark on the move where true and mistaken rules part.
fn parting(contrast: &Contrast, index: usize, divergence: &Divergence, lang: Lang) -> Mark {
    let (played, throw) = (contrast.play.moves()[index], index + 1);
    let board = contrast.play.rules().board();
    let label = |cell| board.label(cell, lang);
    let shows_mistaken_play = contrast.wrong > contrast.right;
    let (tag, text, cell) = match *divergence {
        Divergence::Forbidden(ref why, cell) if shows_mistaken_play => {
            (lang.tag_illegal(), lang.illegal(why.text(lang)), cell)
        }
        Divergence::Forbidden(_, cell) => {
            let text = lang.forbidden(throw, played.piece, label(played.from), label(played.to));
            (lang.tag_forbidden(), text, cell)
        }
        Divergence::Differs(other) => {
            let (right, wrong) =
                if shows_mistaken_play { (other, played) } else { (played, other) };
            let (piece, cells) = (played.piece, (label(right.to), label(wrong.to)));
            if wrong.extra {
                (lang.tag_misplaced(), lang.on_extra_cell(throw, piece, cells.0, cells.1), other.to)
            } else if right.to != wrong.to {
                (lang.tag_misplaced(), lang.misplaced(throw, piece, cells.0, cells.1), other.to)
            } else {
                let text = lang.misscored(throw, cells.0, right.points, wrong.points);
                (lang.tag_misscored(), text, other.to)
            }
        }
    };
    Mark { index, tag, text, cell }
}
