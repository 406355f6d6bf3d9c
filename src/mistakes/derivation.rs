//! Works out a test set.
//!
//! Random games catch most mistakes. Only those that escape them are swept, which either finds
//! the rare games that catch them or proves them harmless. A set cover then picks from all these.

use std::sync::atomic::{AtomicUsize, Ordering};

use indexmap::IndexSet;
use rayon::prelude::*;

use super::cover::cover;
use super::finder::{Baseline, answers, differ, sample};
use super::test_set::{catching, samples};
use super::{Mistake, TestSet, apply, finest};
use crate::game::{Dice, Rules, Score};
use crate::solve::{SolveError, Sweep, best_score};

const MOST_GAMES: usize = 100;
/// Random games to choose from, on the standard board.
const POOL: usize = 2000;
/// A mistake that fewer of them catch is swept, to give the cover more choice.
const RARE: usize = 3;
/// Games that each sweep adds to the pool.
const WITNESSES: usize = 100;
/// How many standard sweeps a derivation may spend.
const SWEEPS: f64 = 4000.0;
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
    pool.add(sample(rules, POOL, 1))?;

    // A mistake that several of the first games catch needs no more care than that.
    let few = chosen.len() + pool.games.len() / 50;
    let first_look = pool.targets(finest(rules.board()), few);
    let (easy, hard): (Vec<_>, Vec<_>) = first_look.into_iter().partition(|t| t.1.len() * 6 >= few);
    let hard = pool.targets(hard.into_iter().map(|target| target.0).collect(), usize::MAX);
    let (hard, mut undecided) = pool.sweep_the_rare(hard)?;
    let hard = pool.targets(hard, usize::MAX);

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

/// What a search for the games that catch a rare mistake found.
#[derive(Default)]
struct Swept {
    /// The mistake, or the nearest wrong number beyond it, that the games catch.
    caught: Option<(Mistake, Vec<Dice>)>,
    undecided: Option<Mistake>,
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

    /// Tries each mistake on the `first` games.
    fn targets(&self, mistakes: Vec<Mistake>, first: usize) -> Vec<Target> {
        let games: Vec<Dice> = self.games.iter().take(first).copied().collect();
        self.each(&mistakes, |_, &it| (it, catching(self.rules, it, &games, &self.right)))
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

    /// Adds games that catch the rare targets. Returns the mistakes that the pool then catches,
    /// and those that are undecided. The rest are harmless.
    fn sweep_the_rare(
        &mut self,
        targets: Vec<Target>,
    ) -> Result<(Vec<Mistake>, Vec<Mistake>), SolveError> {
        let (mut rare, common): (Vec<_>, Vec<_>) =
            targets.into_iter().partition(|t| t.1.len() < RARE);
        rare.sort_by_key(|target| target.1.len());
        let truth = Baseline::new(self.rules);
        let (ration, games) =
            ((SWEEPS / truth.cost()) as usize, Vec::from_iter(self.games.iter().copied()));
        let swept = self.each(&rare, |index, &(mistake, _)| {
            self.search(mistake, &games, (index < ration).then_some(&truth))
        });

        let mut caught: Vec<Mistake> = common.into_iter().map(|target| target.0).collect();
        for (mistake, games) in swept.iter().filter_map(|swept| swept.caught.as_ref()) {
            caught.push(*mistake);
            self.add(games.iter().copied())?;
        }
        Ok((caught, swept.iter().filter_map(|swept| swept.undecided).collect()))
    }

    /// Looks for games that catch a mistake: among all games if it can, or else among `games`.
    fn search(&self, mistake: Mistake, games: &[Dice], truth: Option<&Baseline>) -> Swept {
        let mut undecided = None;
        let mut witnesses = |mistake: Mistake| {
            let mistaken = apply(self.rules, &[mistake]).ok();
            let found = match truth.zip(mistaken).and_then(|(t, m)| t.difference(&m, WITNESSES)) {
                Some(difference) => difference.simplest,
                None => {
                    let found = catching(self.rules, mistake, games, &self.right);
                    undecided = undecided.or(found.is_empty().then_some(mistake));
                    found.into_iter().map(|game| games[game]).collect()
                }
            };
            (!found.is_empty()).then_some((mistake, found))
        };
        let mut caught = witnesses(mistake);

        // If the nearest wrong number is harmless, bisect for the nearest that is not.
        let numbers = mistake.wrong_numbers(self.rules.board()).zip(mistake.site.points);
        if let (None, Some(([below, above], mut harmless))) = (&caught, numbers) {
            let mut far = if below.contains(&harmless) { below.start } else { above.end - 1 };
            caught = witnesses(mistake.with_points(far));
            while caught.is_some() && harmless.abs_diff(far) > 1 {
                let middle = harmless.midpoint(far);
                match witnesses(mistake.with_points(middle)) {
                    None => harmless = middle,
                    nearer => (far, caught) = (middle, nearer),
                }
            }
        }
        Swept { caught, undecided }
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
