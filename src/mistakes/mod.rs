//! The ways in which programs go wrong, games that catch them, and a diagnosis from outputs.
//!
//! Most wrong solutions solve a slightly different game exactly. So a [`Mistake`] is a change of
//! the [`Rules`], and the ordinary solvers predict what a program with that mistake prints.
//!
//! ```
//! use yut::game::{Dice, Rules};
//! use yut::mistakes::{Mistake, apply};
//! use yut::solve::best_score;
//!
//! let rules = Rules::standard();
//! let mistake = Mistake::parse(rules.board(), "finished-piece-moves")?;
//! let mistaken = apply(&rules, &[mistake])?;
//!
//! let dice = Dice::parse(rules.board(), "5 5 5 5 5 5 5 1 4 3")?;
//! assert_eq!((best_score(&rules, &dice)?, best_score(&mistaken, &dice)?), (157, 190));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod candidates;
mod contrast;
mod cover;
mod derivation;
mod diagnose;
mod families;
mod finder;
mod hunt;
mod kind;
mod named;
mod simplify;
mod spec;
mod survey;
mod test_set;
mod trial;

pub(crate) use contrast::{Contrast, Divergence, contrast};
pub use diagnose::{Diagnosis, Observation, diagnose};
pub(crate) use simplify::simplify;
pub(crate) use survey::{Example, Finding, survey};
pub use test_set::TestSet;
pub(crate) use test_set::catches;

use crate::Lang;
use crate::game::{Board, Rules, Score};
use crate::lang::say;
use kind::{Kind, Site};

/// One entry of the catalogue, on one board: a named mistake, or one slip of a family.
/// Mistakes sort in catalogue order, the named ones first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mistake {
    /// Its place in [`kinds`].
    kind: usize,
    site: Site,
    /// Many programs test the landing cell before they lift the piece off its own. That does no
    /// harm until a mistake lets a move end where it began, and then it is a variant of that mistake.
    self_blocking: bool,
}

/// Why there are no such mistaken rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MistakeError {
    /// No mistake or family has this id.
    UnknownId {
        /// The id that was asked for.
        id: String,
        /// The known id that is most like it.
        nearest: String,
    },
    /// The mistake with this id makes no sense on the board.
    NotOnThisBoard(&'static str),
    /// The family has no such slip on the board.
    UnknownSlip {
        /// The spec that was asked for.
        spec: String,
        /// The form of the family's specs.
        form: String,
        /// The valid spec that is most like it.
        nearest: String,
    },
    /// Together, the mistakes need more cells than a position can name.
    TooMany,
}

fn kinds() -> impl Iterator<Item = &'static Kind> {
    named::NAMED.iter().chain(families::FAMILIES)
}

impl Mistake {
    fn kind(self) -> &'static Kind {
        let named = named::NAMED;
        named.get(self.kind).unwrap_or_else(|| &families::FAMILIES[self.kind - named.len()])
    }

    /// The name of the mistake, or of the slip's family.
    pub fn id(self) -> &'static str {
        self.kind().id
    }

    /// Whether this is a named mistake, rather than a slip.
    pub fn is_named(self) -> bool {
        self.kind < named::NAMED.len()
    }

    /// The mistaken rule, as a sentence about "your program".
    pub fn message(self, board: &Board, lang: Lang) -> String {
        let message = (self.kind().message)(board, self.site, lang);
        if !self.self_blocking {
            return message;
        }
        say!(
            lang,
            "{message} A move that would then end on its own cell counts as blocked.",
            "{message} 그 결과 제자리로 돌아오는 이동은 막힌 것으로 처리합니다."
        )
    }

    /// Where to look for it in a typical program.
    pub fn hint(self, lang: Lang) -> String {
        (self.kind().hint)(lang)
    }

    /// For a wrong number on a cell: the numbers below the right one, and those above it.
    /// A cell can have millions, so searches treat each run as one entry. They may, because no
    /// answer falls when a cell's number rises.
    fn wrong_numbers(self, board: &Board) -> Option<[std::ops::Range<Score>; 2]> {
        self.site.points?;
        let largest = board.cells().map(|cell| board.points(cell)).max().unwrap_or(0);
        let right = board.points(self.site.cell);
        Some([0..right, right + 1..(2 * largest).max(99) + 1])
    }

    fn with_points(self, points: Score) -> Mistake {
        Mistake { site: Site { points: Some(points), ..self.site }, ..self }
    }
}

/// The catalogue, with one placeholder for all the wrong numbers of a cell.
fn shapes(board: &Board) -> Vec<Mistake> {
    let of_kind = |(kind, entry): (usize, &Kind)| {
        (entry.sites)(board).into_iter().map(move |site| Mistake {
            kind,
            site,
            self_blocking: false,
        })
    };
    kinds().enumerate().flat_map(of_kind).collect()
}

/// The same, and the self-blocking variant of each entry that has one.
fn shapes_and_variants(truth: &Rules) -> Vec<Mistake> {
    let with_variant = |shape: Mistake| {
        let loops = apply(truth, &[shape]).is_ok_and(|rules| rules.has_move_in_place());
        [shape].into_iter().chain(loops.then_some(Mistake { self_blocking: true, ..shape }))
    };
    shapes(truth.board()).into_iter().flat_map(with_variant).collect()
}

/// The catalogue, with only the two nearest wrong numbers of each cell: the hardest to catch.
fn finest(board: &Board) -> Vec<Mistake> {
    let nearest = |shape: Mistake| match shape.wrong_numbers(board) {
        Some([below, above]) => {
            below.rev().take(1).chain(above.take(1)).map(|n| shape.with_points(n)).collect()
        }
        None => vec![shape],
    };
    shapes(board).into_iter().flat_map(nearest).collect()
}

/// How many named mistakes apply to `board`.
pub(crate) fn named_count(board: &Board) -> usize {
    named::NAMED.iter().map(|kind| (kind.sites)(board).len()).sum()
}

/// Every mistake that applies to `board`, in order.
pub fn catalogue(board: &Board) -> impl Iterator<Item = Mistake> {
    shapes(board).into_iter().flat_map(|shape| {
        let numbers = shape.wrong_numbers(board);
        let alone = numbers.is_none().then_some(shape);
        numbers.into_iter().flatten().flatten().map(move |n| shape.with_points(n)).chain(alone)
    })
}

/// The rules of a program that makes all these mistakes on the board of `rules`, in any order.
pub fn apply(rules: &Rules, mistakes: &[Mistake]) -> Result<Rules, MistakeError> {
    let mut blueprint = rules.blueprint();
    // Slips change the board first, and the named mistakes then work on the changed board.
    let mut in_order = mistakes.to_vec();
    in_order.sort_by(|a, b| b.cmp(a));
    in_order.dedup();
    for mistake in in_order {
        if !mistake.site.is_on(rules.board()) {
            return Err(MistakeError::NotOnThisBoard(mistake.id()));
        }
        (mistake.kind().apply)(&mut blueprint, mistake.site);
        blueprint.switches.piece_blocks_itself |= mistake.self_blocking;
    }
    blueprint.compile().ok_or(MistakeError::TooMany)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::random_board::{random_board, seeded};
    use crate::solve::tests::{check_every_game, check_one_game};

    proptest! {
        #![proptest_config(seeded(300))]

        /// Mistaken rules have loops, shared cells and dead ends.
        #[test]
        fn every_solver_matches_the_reference_under_mistakes(seed: u64) {
            let rules = Rules::new(random_board(seed, 1..=4, 1..=5));
            let (all, mut random) = (finest(rules.board()), fastrand::Rng::with_seed(seed));
            let mut draw = || {
                let kind = all[random.usize(..all.len())].kind.min(random.usize(..kinds().count()));
                let like: Vec<_> = all.iter().filter(|mistake| mistake.kind >= kind).take(9).collect();
                *like[random.usize(..like.len())]
            };
            let mistaken = apply(&rules, &[draw(), draw()]).unwrap();
            check_one_game(&mistaken, &rules.board().random_games(seed).next().unwrap());
            check_every_game(&mistaken);
        }
    }
}
