//! The catalogue at a glance: what each named mistake changes, and an example of each family.

use rayon::prelude::*;

use super::finder::{Baseline, answers, sample};
use super::test_set::{catching, samples};
use super::{Mistake, apply, finest, shapes};
use crate::game::{Dice, Rules, Score};
use crate::solve::{SolveError, best_score};

/// How many standard sweeps a survey may spend.
const SWEEPS: f64 = 500.0;
/// How many of a family's slips are tried, in search of an example.
const TRIES: usize = 12;
/// The most random games that each is tried on, and the most work that they may be.
const SAMPLE: usize = 200;
const SAMPLE_WORK: usize = 1_000_000;

/// A named mistake, or a slip that stands for its family.
pub(crate) struct Finding {
    pub mistake: Mistake,
    /// How many entries of the catalogue have its id.
    pub instances: u64,
    /// On how many games it changes the answer, if they could be swept.
    pub games: Option<u64>,
    pub samples_catch: bool,
    pub example: Option<Example>,
}

pub(crate) struct Example {
    pub dice: Dice,
    pub right: Score,
    pub wrong: Score,
}

pub(crate) fn survey(rules: &Rules) -> Result<Vec<Finding>, SolveError> {
    let board = rules.board();
    let mut games = samples(board);
    let sample_count = games.len();
    best_score(rules, &games[0])?;
    games.extend(sample(rules, SAMPLE, SAMPLE_WORK, 1));
    let (right, truth) = (answers(rules, &games), Baseline::new(rules));
    let (entries, shapes) = (finest(board), shapes(board));
    let kinds: Vec<&[Mistake]> = entries.chunk_by(|a, b| a.kind == b.kind).collect();
    let may_sweep = truth.cost() * kinds.len() as f64 <= SWEEPS;

    let finding = |family: &&[Mistake]| {
        // From the middle of the family, which reads more naturally than a slip at Start.
        let from_middle = family.iter().cycle().skip(family.len() / 2).take(family.len());
        let no_loops = from_middle.filter(|it| it.site.other != Some(it.site.cell));
        let tried = no_loops.step_by(family.len().div_ceil(TRIES));
        let mut tried = tried.map(|&it| (it, catching(rules, it, &games, &right)));
        let (mistake, catchers) =
            tried.find(|t| !t.1.is_empty()).unwrap_or((family[0], Vec::new()));

        let mistaken = apply(rules, &[mistake]).ok()?;
        let swept = may_sweep.then(|| truth.difference(&mistaken, 1)).flatten();
        let sampled = catchers.iter().map(|&game| games[game]).min_by_key(Dice::simplicity);
        let dice = swept.as_ref().map_or(sampled, |swept| swept.simplest.first().copied());
        let example = dice.and_then(|dice| {
            let (right, wrong) =
                (best_score(rules, &dice).ok()?, best_score(&mistaken, &dice).ok()?);
            Some(Example { dice, right, wrong })
        });
        let size =
            |shape: &Mistake| shape.wrong_numbers(board).map_or(1, |[a, b]| a.len() + b.len());
        let instances = shapes.iter().filter(|shape| shape.kind == mistake.kind).map(size);
        Some(Finding {
            mistake,
            instances: instances.sum::<usize>() as u64,
            games: swept.map(|swept| swept.games),
            samples_catch: catchers.first().is_some_and(|&game| game < sample_count),
            example,
        })
    };
    Ok(kinds.par_iter().filter_map(finding).collect())
}
