//! Works out a test set.
//!
//! Random games catch most mistakes. Only those that escape them get a [`Hunt`] for the rare
//! games that catch them. A set cover then picks from all these.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use indexmap::IndexSet;
use rayon::prelude::*;

use super::cover::cover;
use super::finder::{answers, differ, sample};
use super::hunt::Hunt;
use super::test_set::{catching, samples};
use super::{Mistake, TestSet, apply, finest};
use crate::game::{Dice, Rules, Score};
use crate::solve::{SolveError, Sweep, best_score};

const MOST_GAMES: usize = 100;
/// The most random games to choose from, and the most work in trying every entry on them all.
const POOL: usize = 2000;
const WORK: usize = 600_000_000;
/// A mistake that fewer of them catch is hunted, to give the cover more choice.
const RARE: usize = 3;
/// Named mistakes are the likeliest, and come in variants, so each gets this many games.
const GAMES_A_NAME: usize = 3;

type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// A mistake, and the games of the pool that catch it.
type Target = (Mistake, Vec<usize>);

pub(super) fn derive(rules: &Rules, progress: Progress) -> Result<TestSet, SolveError> {
    let samples = samples(rules.board());
    let mut pool = Pool { rules, games: IndexSet::new(), right: Vec::new(), progress };
    pool.add(samples.iter().copied().chain(extremes(rules)))?;
    let mut chosen: Vec<usize> = (0..pool.games.len()).collect();
    let entries: Vec<Target> = finest(rules.board()).into_iter().map(|it| (it, vec![])).collect();
    pool.add(sample(rules, POOL, WORK / entries.len(), 1))?;

    // A mistake that several of the first games catch needs no more care than that.
    let few = pool.games.len().min(chosen.len() + pool.games.len() / 50);
    let first_look = pool.tried_on(&entries, 0..few);
    let (easy, hard): (Vec<_>, Vec<_>) = first_look.into_iter().partition(|t| t.1.len() * 6 >= few);
    let hard = pool.tried_on(&hard, few..pool.games.len());
    let (hard, mut undecided) = pool.hunt_the_rare(hard)?;

    let lists = |targets: Vec<&Target>| targets.iter().map(|t| t.1.clone()).collect::<Vec<_>>();
    cover(&lists(hard.iter().collect()), &mut chosen);
    cover(&lists(pool.missed_by(&chosen, &easy)), &mut chosen);
    pool.tell_the_named_apart(&mut chosen);

    if chosen.len() > MOST_GAMES {
        chosen.truncate(MOST_GAMES);
        undecided.extend(pool.missed_by(&chosen, &[easy, hard].concat()).iter().map(|t| t.0));
        undecided.sort();
    }
    let games = chosen.iter().map(|&game| pool.games[game]).collect();
    Ok(TestSet { games, samples: samples.len(), undecided })
}

/// The games of one face alone, and those with the lowest and the highest answer.
fn extremes(rules: &Rules) -> Vec<Dice> {
    let board = rules.board();
    let plain = board.die_faces().map(|die| Dice::collect(vec![die; board.throws()]));
    let summary = Sweep::new(rules).and_then(|sweep| sweep.summary());
    plain.chain(summary.iter().flat_map(|all| [all.lowest.1, all.highest.1])).collect()
}

/// The games to choose from, with their right answers.
struct Pool<'a> {
    rules: &'a Rules,
    games: IndexSet<Dice>,
    right: Vec<Option<Score>>,
    progress: Progress<'a>,
}

impl Pool<'_> {
    fn add(&mut self, games: impl IntoIterator<Item = Dice>) -> Result<(), SolveError> {
        for dice in games {
            if self.games.insert(dice) {
                self.right.push(Some(best_score(self.rules, &dice)?));
            }
        }
        Ok(())
    }

    /// Maps in parallel, and reports the progress.
    fn each<T: Sync, U: Send>(&self, items: &[T], work: impl Fn(usize, &T) -> U + Sync) -> Vec<U> {
        let done = AtomicUsize::new(0);
        let step = |(index, item)| {
            let result = work(index, item);
            (self.progress)(done.fetch_add(1, Ordering::Relaxed) + 1, items.len());
            result
        };
        items.par_iter().enumerate().map(step).collect()
    }

    /// The targets, after a try on a stretch of the games.
    fn tried_on(&self, targets: &[Target], stretch: Range<usize>) -> Vec<Target> {
        let games: Vec<Dice> = self.games[stretch.clone()].iter().copied().collect();
        self.each(targets, |_, (mistake, earlier)| {
            let found = catching(self.rules, *mistake, &games, &self.right[stretch.clone()]);
            let found = found.into_iter().map(|game| stretch.start + game);
            let catchers: BTreeSet<usize> = found.chain(earlier.iter().copied()).collect();
            (*mistake, catchers.into_iter().collect())
        })
    }

    fn missed_by<'t>(&self, chosen: &[usize], targets: &'t [Target]) -> Vec<&'t Target> {
        let is_missed = |(mistake, catchers): &&Target| {
            !chosen.iter().any(|game| catchers.binary_search(game).is_ok())
                && apply(self.rules, &[*mistake]).is_ok_and(|mistaken| {
                    let answer = |game: usize| best_score(&mistaken, &self.games[game]).ok();
                    !chosen.iter().any(|&game| differ(answer(game), self.right[game]))
                })
        };
        targets.par_iter().filter(is_missed).collect()
    }

    /// Adds games that catch the rare targets. Returns the targets that the pool then catches,
    /// and the mistakes that are undecided. The rest are harmless.
    fn hunt_the_rare(
        &mut self,
        targets: Vec<Target>,
    ) -> Result<(Vec<Target>, Vec<Mistake>), SolveError> {
        let (mut rare, mut caught): (Vec<_>, Vec<_>) =
            targets.into_iter().partition(|t| t.1.len() < RARE);
        rare.sort_by_key(|target| target.1.len());
        let hunt = Hunt::new(self.rules, rare.len());
        let found = self.each(&rare, |rank, (mistake, catchers)| {
            hunt.search(rank, *mistake, !catchers.is_empty())
        });

        let tried = self.games.len();
        let mut new = Vec::new();
        for (target, found) in rare.into_iter().zip(&found) {
            let Some((mistake, games)) = &found.caught else { continue };
            self.add(games.iter().copied())?;
            let catchers = games.iter().filter_map(|dice| self.games.get_index_of(dice));
            if *mistake == target.0 {
                caught.push((*mistake, catchers.chain(target.1).collect()));
            } else {
                new.push((*mistake, catchers.collect()));
            }
        }
        // What else the new games catch only makes the set smaller, so that work is rationed.
        let end = self.games.len().min(3 * tried);
        let targets = [self.tried_on(&caught, tried..end), self.tried_on(&new, 0..end)].concat();
        Ok((targets, found.iter().filter_map(|found| found.undecided).collect()))
    }

    /// Adds games until any two named mistakes answer differently, and each is caught a few times.
    fn tell_the_named_apart(&self, chosen: &mut Vec<usize>) {
        let games = Vec::from_iter(self.games.iter().copied());
        let named = finest(self.rules.board()).into_iter().filter(|mistake| mistake.is_named());
        let mistaken = named.flat_map(|mistake| apply(self.rules, &[mistake]));
        let outputs: Vec<_> = mistaken.map(|rules| answers(&rules, &games)).collect();
        let telling = |a: &[Option<Score>], b: &[Option<Score>]| -> Vec<usize> {
            (0..games.len()).filter(|&game| differ(a[game], b[game])).collect()
        };
        let pairs = (0..outputs.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        cover(&pairs.map(|(a, b)| telling(&outputs[a], &outputs[b])).collect::<Vec<_>>(), chosen);

        for output in &outputs {
            let catchers = telling(output, &self.right).into_iter();
            let (have, more): (Vec<_>, Vec<_>) = catchers.partition(|game| chosen.contains(game));
            // From the far end, as unlike the first pick as the pool has.
            chosen.extend(more.iter().rev().take(GAMES_A_NAME.saturating_sub(have.len())));
        }
    }
}
