//! A sweep's answers, counted.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::lane::{Lane, extremes, is_narrow};
use super::rows::Rows;
use super::sweep::Blocks;
use super::{MEMORY_BUDGET, SolveError, Sweep};
use crate::game::{Dice, Score};

/// What the answers to all games look like.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// How many games there are.
    pub games: u64,
    /// The lowest answer, and the first game in dictionary order that has it.
    pub lowest: (Score, Dice),
    /// The highest answer, and the first game in dictionary order that has it.
    pub highest: (Score, Dice),
    /// The sum of all answers.
    pub sum: u64,
    /// How many games have each answer.
    pub histogram: BTreeMap<Score, u64>,
}

/// Answers below this are counted in an array, and the rest in a map.
const SMALL: usize = 1 << 10;
/// Neighbouring games often have the same answer. Counting them in different arrays spares each
/// increment the wait for the one before.
const ARRAYS: usize = 4;

/// One thread's counts. An extreme is kept with its game's place in dictionary order.
struct Tally {
    small: Box<[[u32; SMALL]; ARRAYS]>,
    large: FxHashMap<Score, u64>,
    lowest: (Score, u64),
    highest: (Score, u64),
}

impl Sweep<'_> {
    /// Sweeps, and counts the answers.
    pub fn summary(&self) -> Result<Summary, SolveError> {
        let tallies = if is_narrow(self.graph.rules) {
            self.tallies::<i16>()
        } else {
            self.tallies::<i32>()
        }?;
        let mut histogram = BTreeMap::new();
        let (mut lowest, mut highest) = ((Score::MAX, u64::MAX), (0, u64::MAX));
        for tally in tallies {
            let small = tally.small.iter().flat_map(|array| (0..).zip(array.map(u64::from)));
            for (score, count) in small.chain(tally.large).filter(|&(_, count)| count > 0) {
                *histogram.entry(score).or_default() += count;
            }
            lowest = lowest.min(tally.lowest);
            highest = higher(highest, tally.highest);
        }
        let with_dice = |(score, game)| (score, self.graph.rules.board().game(game));
        Ok(Summary {
            games: histogram.values().sum(),
            lowest: with_dice(lowest),
            highest: with_dice(highest),
            sum: histogram.iter().map(|(&score, count)| u64::from(score) * count).sum(),
            histogram,
        })
    }

    fn tallies<L: Lane>(&self) -> Result<Vec<Tally>, SolveError> {
        let tail = self.tail::<L>();
        self.in_runs(|run| self.tally(&tail, run)).into_iter().collect()
    }

    fn tally<L: Lane>(&self, tail: &Rows<L>, run: Range<usize>) -> Result<Tally, SolveError> {
        let most_answers = MEMORY_BUDGET / 128 / rayon::current_num_threads();
        let mut blocks = Blocks::new(self, tail);
        let mut tally = Tally {
            small: Box::new([[0; SMALL]; ARRAYS]),
            large: FxHashMap::default(),
            lowest: (Score::MAX, u64::MAX),
            highest: (0, u64::MAX),
        };
        for block in run {
            let lanes = blocks.answers(block);
            let (low, high) = extremes(lanes);
            let first_with = |score| {
                let lane = lanes.iter().position(|lane| lane.score() == score);
                (score, self.plan.game(block, lane.unwrap_or_default()))
            };
            if low.score() <= tally.lowest.0 {
                tally.lowest = tally.lowest.min(first_with(low.score()));
            }
            if high.score() >= tally.highest.0 {
                tally.highest = higher(tally.highest, first_with(high.score()));
            }
            if low.into() >= 0 && high.into() < SMALL as i32 {
                count_small(&mut tally.small, lanes);
            } else {
                lanes.iter().for_each(|lane| *tally.large.entry(lane.score()).or_default() += 1);
            }
            if tally.large.len() > most_answers {
                return Err(SolveError::OverBudget);
            }
        }
        Ok(tally)
    }
}

/// The higher answer, or of two equal ones the earlier game.
fn higher(a: (Score, u64), b: (Score, u64)) -> (Score, u64) {
    std::cmp::max_by_key(a, b, |&(score, game)| (score, std::cmp::Reverse(game)))
}

fn count_small<L: Lane>(arrays: &mut [[u32; SMALL]; ARRAYS], lanes: &[L]) {
    let mut count = |lanes: &[L]| {
        for (array, &lane) in arrays.iter_mut().zip(lanes) {
            array[lane.into() as usize % SMALL] += 1;
        }
    };
    let (groups, rest) = lanes.as_chunks::<ARRAYS>();
    groups.iter().for_each(|group| count(group));
    count(rest);
}
