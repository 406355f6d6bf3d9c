//! Runs a program on a list of games, in parallel, with a result that does not depend on timing.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::supervisor::{End, Run};
use super::{JudgeError, Limits, Outcome, Verdict, Warning};
use crate::game::{Dice, Score};

/// After this many runs that do not finish, more would only take time.
const MOST_UNFINISHED: usize = 3;

/// Something that answers games.
pub trait Runner: Sync {
    fn limits(&self) -> Limits;
    fn run(&self, dice: &Dice) -> Result<Run, JudgeError>;
    /// `read_stdin` says whether any run read its standard input.
    fn warnings(&self, read_stdin: bool) -> Vec<Warning>;
}

/// Is told of each outcome as it comes, with how many games are done and how many there are.
pub type Watcher<'a> = &'a (dyn Fn(&Outcome, usize, usize) + Sync);

pub struct Session<'a> {
    pub runner: &'a dyn Runner,
    pub jobs: usize,
    pub watcher: Watcher<'a>,
}

pub struct Outcomes {
    /// In the order of the games.
    pub all: Vec<Outcome>,
    pub interrupted: bool,
}

impl Session<'_> {
    pub fn run(&self, games: &[(Dice, Score)]) -> Result<Outcomes, JudgeError> {
        let done = AtomicUsize::new(0);
        let watch = |outcome: &Outcome| {
            (self.watcher)(outcome, done.fetch_add(1, Relaxed) + 1, games.len())
        };
        let mut early = self.in_parallel(games, &watch).into_iter();

        // What the parallel runs left is run alone, in order.
        let (mut all, mut unfinished) = (Vec::new(), 0);
        for &game in games {
            let outcome = match early.next().flatten() {
                Some(outcome) => Some(outcome),
                None => self.one(game)?.inspect(watch),
            };
            let Some(outcome) = outcome else {
                all.extend(early.flatten());
                return Ok(Outcomes { all, interrupted: true });
            };
            unfinished += usize::from(!outcome.verdict.finished());
            all.push(outcome);
            if unfinished == MOST_UNFINISHED {
                break;
            }
        }
        Ok(Outcomes { all, interrupted: false })
    }

    /// `None` if the run was cancelled.
    fn one(&self, (dice, expected): (Dice, Score)) -> Result<Option<Outcome>, JudgeError> {
        let run = self.runner.run(&dice)?;
        Ok((run.end != End::Cancelled).then(|| Outcome::new(dice, expected, run)))
    }

    /// Stops at the first timeout and leaves that game undone: our own load may have caused it.
    fn in_parallel(
        &self,
        games: &[(Dice, Score)],
        watch: &(impl Fn(&Outcome) + Sync),
    ) -> Vec<Option<Outcome>> {
        let outcomes: Vec<OnceLock<Outcome>> = games.iter().map(|_| OnceLock::new()).collect();
        let (next, unfinished, stop) =
            (AtomicUsize::new(0), AtomicUsize::new(0), AtomicBool::new(false));
        let work = || {
            while !stop.load(Relaxed) && unfinished.load(Relaxed) < MOST_UNFINISHED {
                let index = next.fetch_add(1, Relaxed);
                match games.get(index).map(|&game| self.one(game)) {
                    Some(Ok(Some(outcome))) if outcome.verdict != Verdict::TimeLimit => {
                        unfinished.fetch_add(usize::from(!outcome.verdict.finished()), Relaxed);
                        watch(outcomes[index].get_or_init(|| outcome));
                    }
                    _ => stop.store(true, Relaxed),
                }
            }
        };
        let workers = self.jobs.min(games.len());
        std::thread::scope(|scope| {
            // A thread that cannot start only leaves more for the others.
            (0..workers)
                .filter(|_| workers > 1)
                .for_each(|_| _ = std::thread::Builder::new().spawn_scoped(scope, work));
        });
        outcomes.into_iter().map(OnceLock::into_inner).collect()
    }
}
