//! The explanations that still fit a program's outputs.

use std::ops::Range;

use rayon::prelude::*;

use super::{Mistake, Observation, apply};
use crate::game::{Rules, Score};
use crate::solve::best_score;

/// One or two mistakes, in catalogue order.
pub(super) type Explanation = Vec<Mistake>;

/// A mistake on top of at most one other. A wrong number stands for a run of them.
#[derive(Clone)]
pub(super) struct Candidate {
    base: Option<Mistake>,
    added: Mistake,
    numbers: Option<Range<Score>>,
}

/// Where every line is abandoned, a program prints its best score's first value: 0, or less.
fn answer_meant(seen: &Observation) -> i64 {
    seen.output.max(0)
}

/// Whether the rules predict an output, as far as they can be solved.
pub(super) fn predicts(rules: &Rules, seen: &Observation) -> bool {
    best_score(rules, &seen.dice).is_ok_and(|score| i64::from(score) == answer_meant(seen))
}

/// Those of `shapes` that, added to `base`, predict everything seen.
pub(super) fn fitting(
    truth: &Rules,
    base: Option<Mistake>,
    shapes: &[Mistake],
    seen: &[Observation],
) -> Vec<Candidate> {
    // Outputs that the base gets wrong go first. Few additions mend one, so most fail at once.
    let Ok(base_rules) = apply(truth, base.as_slice()) else { return Vec::new() };
    let mut seen = seen.to_vec();
    seen.sort_by_cached_key(|seen| predicts(&base_rules, seen));
    let runs = |&added: &Mistake| match added.wrong_numbers(truth.board()) {
        Some(runs) => runs.map(|run| Candidate { base, added, numbers: Some(run) }).to_vec(),
        None => vec![Candidate { base, added, numbers: None }],
    };
    narrowed(truth, shapes.iter().filter(|&&it| Some(it) != base).flat_map(runs).collect(), &seen)
}

/// What is left of the candidates after more outputs.
pub(super) fn narrowed(truth: &Rules, all: Vec<Candidate>, seen: &[Observation]) -> Vec<Candidate> {
    all.into_par_iter().filter_map(|candidate| candidate.narrowed(truth, seen)).collect()
}

impl Candidate {
    fn with(&self, added: Mistake) -> Explanation {
        let mut explanation: Explanation = self.base.into_iter().chain([added]).collect();
        explanation.sort();
        explanation
    }

    /// For a run of numbers, its two ends: if they agree on a game, so do all between them.
    pub fn explanations(&self) -> Vec<Explanation> {
        match &self.numbers {
            Some(run) => {
                [run.start, run.end - 1].map(|n| self.with(self.added.with_points(n))).to_vec()
            }
            None => vec![self.with(self.added)],
        }
    }

    fn narrowed(self, truth: &Rules, seen: &[Observation]) -> Option<Candidate> {
        let Some(mut run) = self.numbers.clone() else {
            let rules = apply(truth, &self.with(self.added)).ok()?;
            return seen.iter().all(|seen| predicts(&rules, seen)).then_some(self);
        };
        // No answer falls when the number rises, so the numbers that fit an output are a run.
        for seen in seen {
            let answer = |number| {
                let rules = apply(truth, &self.with(self.added.with_points(number))).ok()?;
                best_score(&rules, &seen.dice).ok().map(i64::from)
            };
            run.start = first_in(run.clone(), |number| answer(number) >= Some(answer_meant(seen)));
            run.end = first_in(run.clone(), |number| answer(number) > Some(answer_meant(seen)));
            if run.is_empty() {
                return None;
            }
        }
        (!run.is_empty()).then_some(Candidate { numbers: Some(run), ..self })
    }
}

/// The first number from which a test stays true, or the end. It is usually at one end.
fn first_in(run: Range<Score>, holds: impl Fn(Score) -> bool) -> Score {
    if run.is_empty() || holds(run.start) {
        return run.start;
    }
    let (mut fails, mut passes) = (run.start, run.end - 1);
    if !holds(passes) {
        return run.end;
    }
    while passes - fails > 1 {
        let middle = fails.midpoint(passes);
        *(if holds(middle) { &mut passes } else { &mut fails }) = middle;
    }
    passes
}
