//! Looks for the rare games that catch a mistake which random games seldom do.
//!
//! A sweep either finds them or proves the mistake harmless. Where sweeps cost too much, more
//! random games are tried, and a mistake that escapes those too is undecided.

use super::finder::{Baseline, answers, differ, sample};
use super::{Mistake, apply};
use crate::game::{Dice, Rules, Score};
use crate::solve::best_score;

/// How many standard sweeps a hunt may spend.
const SWEEPS: f64 = 4000.0;
/// Fewer sweeps than this are not worth their time, unless they settle every mistake.
const FEWEST_SWEEPS: usize = 40;
/// Games that each sweep returns.
const WITNESSES: usize = 100;
/// The most random games for a mistake that is not swept, and the most work on all of those.
const SAMPLE: usize = 20_000;
const WORK: usize = 500_000_000;
/// A named mistake, as the likeliest kind, may take one of this many shares of that work.
const SHARES: usize = 10;

pub(super) struct Hunt<'r> {
    rules: &'r Rules,
    truth: Baseline<'r>,
    /// How many of the mistakes are swept.
    ration: usize,
    /// The games for the others, with their right answers.
    sample: Vec<(Dice, Option<Score>)>,
    /// How many of them a slip is tried on.
    for_slips: usize,
}

pub(super) struct Found {
    /// The mistake, or the nearest wrong number beyond it, and the games found to catch it.
    pub caught: Option<(Mistake, Vec<Dice>)>,
    pub undecided: Option<Mistake>,
}

impl<'r> Hunt<'r> {
    /// Shares out the work among this many mistakes.
    pub fn new(rules: &'r Rules, mistakes: usize) -> Self {
        let truth = Baseline::new(rules);
        let affordable = (SWEEPS / truth.cost()) as usize;
        let ration = if affordable < mistakes.min(FEWEST_SWEEPS) { 0 } else { affordable };
        let unswept = mistakes.saturating_sub(ration);
        let games = if unswept > 0 { sample(rules, SAMPLE, WORK / SHARES, 4) } else { Vec::new() };
        let sample = games.iter().copied().zip(answers(rules, &games)).collect();
        Hunt { rules, truth, ration, sample, for_slips: games.len() * SHARES / unswept.max(1) }
    }

    /// `rank` is the mistake's place in the queue for sweeps, and `is_caught` says whether
    /// some game catches it already.
    pub fn search(&self, rank: usize, mistake: Mistake, is_caught: bool) -> Found {
        match (rank < self.ration).then(|| self.by_sweeps(mistake)).flatten() {
            Some(found) => found,
            None if is_caught => Found { caught: Some((mistake, Vec::new())), undecided: None },
            None => self.by_sample(mistake),
        }
    }

    /// `None` if the mistaken rules are too large to sweep.
    fn by_sweeps(&self, mistake: Mistake) -> Option<Found> {
        let sweep = |mistake: Mistake| {
            let difference =
                self.truth.difference(&apply(self.rules, &[mistake]).ok()?, WITNESSES)?;
            Some((difference.games > 0).then_some((mistake, difference.simplest)))
        };
        let mut caught = sweep(mistake)?;

        // If the nearest wrong number is harmless, bisect for the nearest that is not.
        if let (None, Some((mut harmless, mut far))) = (&caught, self.numbers_beyond(mistake)) {
            caught = sweep(mistake.with_points(far))?;
            while caught.is_some() && harmless.abs_diff(far) > 1 {
                let middle = harmless.midpoint(far);
                match sweep(mistake.with_points(middle))? {
                    None => harmless = middle,
                    nearer => (far, caught) = (middle, nearer),
                }
            }
        }
        Some(Found { caught, undecided: None })
    }

    fn by_sample(&self, mistake: Mistake) -> Found {
        let first_catch = |mistake: Mistake| {
            let mistaken = apply(self.rules, &[mistake]).ok()?;
            let tries = if mistake.is_named() { SAMPLE } else { self.for_slips };
            let mut games = self.sample.iter().take(tries);
            let game = games.find(|(dice, right)| differ(best_score(&mistaken, dice).ok(), *right));
            Some((mistake, vec![game?.0]))
        };
        let caught = first_catch(mistake);
        let undecided = caught.is_none().then_some(mistake);
        let farthest = || first_catch(mistake.with_points(self.numbers_beyond(mistake)?.1));
        Found { caught: caught.or_else(farthest), undecided }
    }

    /// For a wrong number: that number, and the farthest on its side of the right one.
    fn numbers_beyond(&self, mistake: Mistake) -> Option<(Score, Score)> {
        let ([below, above], own) =
            mistake.wrong_numbers(self.rules.board()).zip(mistake.site.points)?;
        Some((own, if below.contains(&own) { below.start } else { above.end - 1 }))
    }
}
