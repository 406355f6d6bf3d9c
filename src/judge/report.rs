//! Judges one program: runs the games, then looks for its mistake and for a simpler failure.

use super::{JudgeError, Limits, Outcome, Session, Usage, Verdict, Warning};
use crate::game::{Dice, Rules, Score};
use crate::mistakes::{Diagnosis, diagnose, simplify};
use crate::solve::best_score;

/// What to run.
pub struct Plan<'r> {
    pub rules: &'r Rules,
    pub games: Vec<(Dice, Score)>,
    /// The games that a diagnosis starts from. With `None`, failures are not looked into.
    pub test_set: Option<Vec<Dice>>,
}

#[derive(Default)]
pub struct Report {
    /// The plan's games that were run, in order.
    pub outcomes: Vec<Outcome>,
    pub limits: Option<Limits>,
    pub compiler_message: Option<String>,
    /// The simplest game found that fails as the verdict says.
    pub counterexample: Option<Outcome>,
    pub diagnosis: Option<Diagnosis>,
    /// Whether a diagnosis was tried to its end.
    pub investigated: bool,
    pub interrupted: bool,
    pub warnings: Vec<Warning>,
}

impl Report {
    pub fn new(session: &Session, plan: &Plan) -> Result<Report, JudgeError> {
        let outcomes = session.run(&plan.games)?;
        let read_stdin = outcomes.all.is_empty() || outcomes.all.iter().any(|it| it.run.read_stdin);
        let mut report = Report {
            outcomes: outcomes.all,
            interrupted: outcomes.interrupted,
            limits: Some(session.runner.limits()),
            warnings: session.runner.warnings(read_stdin),
            ..Report::default()
        };
        report.counterexample = report.simplest_of(&report.outcomes);
        if let Some(test_set) = plan.test_set.as_ref().filter(|_| !report.interrupted) {
            report.investigate(session, plan, test_set);
        }
        Ok(report)
    }

    /// The first failure's, as on an online judge. An interrupted check without one has none.
    pub fn verdict(&self) -> Option<Verdict> {
        let failure = self.failures().next().map(|outcome| outcome.verdict);
        let compile_error = self.compiler_message.as_ref().map(|_| Verdict::CompileError);
        compile_error.or(failure).or((!self.interrupted).then_some(Verdict::Accepted))
    }

    pub fn failures(&self) -> impl Iterator<Item = &Outcome> {
        self.outcomes.iter().filter(|outcome| outcome.failed())
    }

    /// The slowest time and the peak memory.
    pub fn usage(&self) -> Usage {
        self.outcomes.iter().map(|outcome| outcome.run.usage).fold(Usage::default(), Usage::max)
    }

    /// A wrong number says more than a stray print does.
    fn simplest_of(&self, outcomes: &[Outcome]) -> Option<Outcome> {
        let verdict = self.verdict();
        let candidates = self.counterexample.iter().chain(outcomes);
        let alike = candidates.filter(|it| it.failed() && Some(it.verdict) == verdict);
        alike.min_by_key(|it| (!it.has_wrong_number(), it.dice.simplicity())).cloned()
    }

    fn investigate(&mut self, session: &Session, plan: &Plan, test_set: &[Dice]) {
        let Some(first) = self.counterexample.clone() else { return };
        let mut seen = self.outcomes.clone();
        let was_cut_short = seen.len() < plan.games.len();
        let mut run = |games: &[Dice]| {
            let answered =
                games.iter().filter_map(|&dice| Some((dice, best_score(plan.rules, &dice).ok()?)));
            let fresh = session.run(&answered.collect::<Vec<_>>());
            self.interrupted |= fresh.as_ref().is_ok_and(|fresh| fresh.interrupted);
            let fresh = fresh.map(|fresh| fresh.all).unwrap_or_default();
            self.counterexample = self.simplest_of(&fresh);
            games
                .iter()
                .map(|dice| fresh.iter().find(|it| it.dice == *dice).cloned())
                .collect::<Vec<_>>()
        };

        let (mut diagnosis, mut simplest) = (None, first.dice);
        let can_diagnose = !was_cut_short && seen.iter().any(Outcome::has_wrong_number);
        if can_diagnose {
            let is_new = |dice: &&Dice| seen.iter().all(|it| it.dice != **dice);
            let missing: Vec<Dice> = test_set.iter().filter(is_new).copied().collect();
            seen.extend(run(&missing).into_iter().flatten());
            let observations: Vec<_> = seen.iter().filter_map(Outcome::observation).collect();
            diagnosis = diagnose(plan.rules, &observations, |games| {
                let outcomes = run(games);
                let wrong = outcomes.iter().flatten().filter(|it| it.has_wrong_number());
                simplest = wrong
                    .map(|it| it.dice)
                    .fold(simplest, |a, b| std::cmp::min_by_key(a, b, Dice::simplicity));
                outcomes.iter().map(|outcome| outcome.as_ref()?.number).collect()
            });
        }
        // A swept diagnosis has had its simplest game run. Slow failures cost too much to repeat.
        let has_simplest = diagnosis.as_ref().is_some_and(|found| found.changes.is_some());
        if !has_simplest && (first.has_wrong_number() || first.verdict == Verdict::RuntimeError) {
            let fails_alike = |it: &Outcome| {
                (it.verdict, it.has_wrong_number()) == (first.verdict, first.has_wrong_number())
            };
            simplify(plan.rules.board(), simplest, |games| {
                run(games).iter().map(|outcome| outcome.as_ref().is_some_and(fails_alike)).collect()
            });
        }
        self.investigated = can_diagnose && !self.interrupted;
        self.diagnosis = diagnosis.filter(|_| !self.interrupted);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    use std::time::Duration;

    use super::*;
    use crate::judge::supervisor::Run;
    use crate::judge::{End, Runner};

    /// A program that ends as a function of its dice says, and prints the right answer.
    struct Scripted<F>(Rules, F);

    impl<F: Fn(&Dice) -> End + Sync> Runner for Scripted<F> {
        fn limits(&self) -> Limits {
            Limits { cpu: Duration::from_secs(2), megabytes: 512 }
        }

        fn run(&self, dice: &Dice) -> Result<Run, JudgeError> {
            let (stdout, stderr) = (best_score(&self.0, dice).unwrap().to_string(), String::new());
            Ok(Run { end: self.1(dice), usage: Usage::default(), stdout, stderr, read_stdin: true })
        }

        fn warnings(&self, _: bool) -> Vec<Warning> {
            Vec::new()
        }
    }

    fn judge(jobs: usize, script: impl Fn(&Dice) -> End + Sync) -> Report {
        let rules = &Rules::standard();
        let games = rules
            .board()
            .random_games(1)
            .take(40)
            .map(|dice| (dice, best_score(rules, &dice).unwrap()));
        let plan = Plan { rules, games: games.collect(), test_set: Some(Vec::new()) };
        let session =
            Session { runner: &Scripted(rules.clone(), script), jobs, watcher: &|_, _, _| () };
        Report::new(&session, &plan).unwrap()
    }

    #[test]
    fn a_timeout_under_load_is_tried_again_alone() {
        let runs = AtomicUsize::new(0);
        let report = judge(4, |_| match runs.fetch_add(1, Relaxed) {
            5 => End::OverWall,
            _ => End::Exited(0),
        });
        assert_eq!((report.verdict(), report.outcomes.len()), (Some(Verdict::Accepted), 40));
    }

    #[test]
    fn it_stops_at_the_third_crash_however_many_jobs_run() {
        let crashes = |dice: &Dice| End::Exited((dice[0].steps() == 5).into());
        let (alone, together) = (judge(1, crashes), judge(8, crashes));
        assert_eq!((alone.verdict(), alone.failures().count()), (Some(Verdict::RuntimeError), 3));
        assert_eq!(alone.outcomes.len(), together.outcomes.len());
        let simplest = alone.counterexample.as_ref().unwrap().dice;
        assert!(alone.failures().all(|failure| simplest.simplicity() < failure.dice.simplicity()));
    }

    #[test]
    fn an_interrupted_check_is_never_accepted() {
        let runs = AtomicUsize::new(0);
        let report = judge(1, |_| match runs.fetch_add(1, Relaxed) {
            0..7 => End::Exited(0),
            _ => End::Cancelled,
        });
        assert_eq!((report.verdict(), report.outcomes.len()), (None, 7));
    }
}
