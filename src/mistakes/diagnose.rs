//! Names a program's mistake from its outputs alone.
//!
//! Find the simplest explanation that predicts every output, and then try hard to refute it, on
//! fresh games chosen where it differs from the truth, from its own parts and from its rivals.
//! A false diagnosis is worse than none, so only a survivor is named.

use std::cell::LazyCell;

use rustc_hash::FxHashSet;

use super::candidates::{Candidate, Explanation, fitting, narrowed, predicts};
use super::trial::{Trial, sample_for_trials};
use super::{Mistake, apply, shapes_and_variants};
use crate::game::{Dice, Rules};

/// The most fresh games that a diagnosis asks for.
const MOST_ASKED: usize = 200;
/// How many standard sweeps it may spend.
const SWEEPS: f64 = 120.0;

/// What a program printed for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Observation {
    /// The game.
    pub dice: Dice,
    /// The number printed.
    pub output: i64,
}

/// An explanation that survived.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// One mistake, or a named mistake and one other.
    pub mistakes: Vec<Mistake>,
    /// Explanations as simple, which fit every output and were not shown to be the same.
    pub rivals: Vec<Vec<Mistake>>,
    /// How many fresh games it predicted, besides those it was given.
    pub confirmed: usize,
    /// On how many games it changes the answer, if they could be swept.
    pub changes: Option<u64>,
}

/// Explains wrong outputs, or returns `None`. It works best on the outputs for a
/// [`TestSet`](super::TestSet). `run` gives the program's output for each of some fresh games,
/// or `None` where it printed no number.
///
/// ```
/// use yut::game::{Dice, Rules};
/// use yut::mistakes::{Mistake, Observation, TestSet, apply, diagnose};
///
/// let truth = Rules::standard();
/// let hidden = Mistake::parse(truth.board(), "wrong-points:27:72")?;
/// let mistaken = apply(&truth, &[hidden])?;
/// let program = |dice: &Dice| yut::solve::best_score(&mistaken, dice).unwrap().into();
///
/// let games = TestSet::new(&truth, |_, _| ())?.games;
/// let seen: Vec<_> = games.iter().map(|&dice| Observation { dice, output: program(&dice) }).collect();
/// let found = diagnose(&truth, &seen, |fresh| fresh.iter().map(|d| Some(program(d))).collect());
/// assert_eq!(found.unwrap().mistakes, [hidden]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn diagnose(
    truth: &Rules,
    seen: &[Observation],
    mut run: impl FnMut(&[Dice]) -> Vec<Option<i64>>,
) -> Option<Diagnosis> {
    let wrong = seen.iter().filter(|seen| !predicts(truth, seen));
    let failing: Vec<Dice> = wrong.map(|seen| seen.dice).collect();
    if failing.is_empty() || seen.iter().any(|seen| truth.board().check(&seen.dice).is_err()) {
        return None;
    }
    let mut inquiry = Inquiry::new(truth, seen);
    let sample = LazyCell::new(|| sample_for_trials(truth, &failing));
    loop {
        let explanations = inquiry.simplest_explanations();
        let (leader, rivals) = explanations.split_first()?;
        let rules = apply(truth, leader).ok()?;
        let mut trial = Trial::new(truth, leader, &rules, &sample, inquiry.sweeps)?;

        // Cheap tests come first: most explanations that fit by chance fail them.
        let survives = inquiry.test(&mut trial, &mut run, Trial::first_games)?
            && inquiry.test(&mut trial, &mut run, Trial::more_games)?;
        let mut undecided = Vec::new();
        let mut rivals = rivals.to_vec();
        while survives && inquiry.still_fits(&trial) {
            let richer = inquiry.richer_than(leader);
            let before = inquiry.asked.len();
            inquiry.test(&mut trial, &mut run, |trial, asked| {
                let games;
                (games, undecided) = trial.telling_games(&rivals, &richer, asked);
                games
            })?;
            if inquiry.asked.len() == before {
                let confirmed = inquiry.seen.len() - seen.len();
                let (mistakes, changes) = (leader.clone(), trial.changes());
                return Some(Diagnosis { mistakes, rivals: undecided, confirmed, changes });
            }
            rivals = inquiry.simplest_explanations();
        }
        inquiry.sweeps = trial.sweeps_left();
    }
}

struct Inquiry<'r> {
    truth: &'r Rules,
    shapes: Vec<Mistake>,
    seen: Vec<Observation>,
    /// Every game that was run, answered or not.
    asked: FxHashSet<Dice>,
    most_asked: usize,
    sweeps: f64,
    singles: Vec<Candidate>,
    /// Not looked for until no single mistake fits.
    pairs: Option<Vec<Candidate>>,
    /// A single mistake, and the pairs with it that fit too.
    richer: Option<(Mistake, Vec<Candidate>)>,
}

impl<'r> Inquiry<'r> {
    fn new(truth: &'r Rules, seen: &[Observation]) -> Self {
        let shapes = shapes_and_variants(truth);
        Inquiry {
            truth,
            singles: fitting(truth, None, &shapes, seen),
            shapes,
            seen: seen.to_vec(),
            asked: seen.iter().map(|seen| seen.dice).collect(),
            most_asked: seen.len() + MOST_ASKED,
            sweeps: SWEEPS,
            pairs: None,
            richer: None,
        }
    }

    /// The pairs with `base`: a named mistake goes with any entry, and a slip with a named one.
    fn pairs_with(&self, base: Mistake, after: Option<Mistake>) -> Vec<Candidate> {
        let allowed = |it: &Mistake| (base.is_named() || it.is_named()) && Some(*it) > after;
        let partners: Vec<Mistake> = self.shapes.iter().copied().filter(allowed).collect();
        fitting(self.truth, Some(base), &partners, &self.seen)
    }

    /// The single mistakes that fit or, failing those, the pairs. Named mistakes go before slips.
    fn simplest_explanations(&mut self) -> Vec<Explanation> {
        if self.singles.is_empty() && self.pairs.is_none() {
            let named = self.shapes.iter().filter(|shape| shape.is_named());
            self.pairs = Some(named.flat_map(|&base| self.pairs_with(base, Some(base))).collect());
        }
        sorted(self.pairs.as_ref().unwrap_or(&self.singles))
    }

    /// One mistake can hide another on the games so far, so pairs with the leader are tested too.
    fn richer_than(&mut self, leader: &Explanation) -> Vec<Explanation> {
        let &[single] = &leader[..] else { return Vec::new() };
        if self.richer.as_ref().is_none_or(|richer| richer.0 != single) {
            self.richer = Some((single, self.pairs_with(single, None)));
        }
        self.richer.iter().flat_map(|richer| sorted(&richer.1)).collect()
    }

    fn still_fits(&self, trial: &Trial) -> bool {
        self.seen.iter().all(|seen| predicts(trial.rules(), seen))
    }

    /// Runs the games that `choose` picks, and says whether the leader predicted them all.
    /// Returns `None` if the program answers too few of them, or too many were asked for.
    fn test<'t>(
        &mut self,
        trial: &mut Trial<'t>,
        run: &mut impl FnMut(&[Dice]) -> Vec<Option<i64>>,
        choose: impl FnOnce(&mut Trial<'t>, &FxHashSet<Dice>) -> Vec<Dice>,
    ) -> Option<bool> {
        let mut games = choose(trial, &self.asked);
        games.retain(|&dice| self.asked.insert(dice));
        if self.asked.len() > self.most_asked {
            return None;
        }
        let outputs = if games.is_empty() { Vec::new() } else { run(&games) };
        let answered = games.iter().zip(outputs);
        let fresh: Vec<Observation> = answered
            .filter_map(|(&dice, output)| Some(Observation { dice, output: output? }))
            .collect();
        if 2 * fresh.len() < games.len() {
            return None;
        }
        let richer = self.richer.as_mut().map(|richer| &mut richer.1);
        for candidates in
            [Some(&mut self.singles), self.pairs.as_mut(), richer].into_iter().flatten()
        {
            *candidates = narrowed(self.truth, std::mem::take(candidates), &fresh);
        }
        self.seen.extend(&fresh);
        Some(fresh.iter().all(|seen| predicts(trial.rules(), seen)))
    }
}

fn sorted(candidates: &[Candidate]) -> Vec<Explanation> {
    let mut all: Vec<Explanation> = candidates.iter().flat_map(Candidate::explanations).collect();
    all.sort_by_cached_key(|it| {
        (it.iter().filter(|mistake| !mistake.is_named()).count(), it.clone())
    });
    all.dedup();
    all
}
