//! `yut check`: judges programs, and names their mistakes.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::check_progress::CheckProgress;
use super::failure::Failure;
use super::files;
use super::game_list::GameList;
use super::input::Input;
use super::mistakes::test_set;
use super::options::{Common, Jobs, between};
use super::output::{print, print_json, warn};
use super::programs;
use super::usage::examples;
use crate::diagnosis::{self, Plan, Purpose, Report, Verdict};
use crate::game::{Dice, Rules};
use crate::judge::supervisor::Supervisor;
use crate::judge::{Judge, JudgeError, Options, Submission};
use crate::mistakes::TestSet;
use crate::render::check::{Context, Place, blocks};
use crate::render::{check_json, check_table, check_text, page};
use crate::{Lang, Message};

/// About as long as a learner will watch a progress bar.
const FIX_SECONDS: u64 = 60;

#[derive(Args)]
#[command(after_help = examples(&[
    "yut check solution.cpp",
    "yut check solution.cpp --fix",
    "yut check solution.py -o report.html",
    "yut check Main.java --dice \"5 5 5 5 5 5 5 1 4 3\"",
    "yut check study-group/",
    "yut check -- ruby solution.rb",
]))]
pub struct Check {
    #[arg(value_name = "SOURCE", required_unless_present = "command")]
    #[arg(display_order = 0)]
    sources: Vec<PathBuf>,
    #[arg(last = true, conflicts_with = "sources")]
    command: Vec<OsString>,
    #[arg(long)]
    fix: bool,
    #[arg(long, value_name = "SECONDS", requires = "fix", value_parser = between(1u64, 86_400))]
    fix_time: Option<u64>,
    #[arg(long, value_name = "GAME")]
    dice: Vec<String>,
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = between(0usize, 100_000))]
    random: Option<usize>,
    #[arg(long, value_name = "N", value_parser = between(0, u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = between(0.001, 3600.0))]
    time_limit: Option<f64>,
    #[arg(long, value_name = "MB", value_parser = between(1u64, 1 << 20))]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "COMMAND")]
    python: Option<String>,
    #[command(flatten)]
    jobs: Jobs,
    #[arg(long)]
    json: bool,
}

/// A report, or why the program could not be judged.
type Judged = Result<Report, Box<dyn Message>>;

/// What every program of one check is run on.
struct Games<'r> {
    rules: &'r Rules,
    list: GameList<'r>,
    /// `None` if the user asked only to see the output of some games.
    test_set: Option<TestSet>,
    /// Whether the list has the test set, in place of games of the user's.
    has_test_set: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Json,
    OneReport,
    Table,
}

impl Check {
    pub fn run(self, rules: &Rules, common: &Common, lang: Lang) -> Result<(), Failure> {
        self.jobs.start(lang)?;
        let programs = programs::find(&self.sources, &self.command, lang)?;
        let is_alone = programs.len() == 1 && !self.sources.iter().any(|path| path.is_dir());
        let form = match (self.json, is_alone) {
            (true, _) => Form::Json,
            (false, true) => Form::OneReport,
            (false, false) => Form::Table,
        };
        if let Some(path) = &self.output {
            files::extension(path, ["html"], lang)?;
            if !is_alone {
                return Err(Failure::new(lang.one_program_for_a_page()));
            }
        }
        let mut games = self.games(rules, lang)?;
        let supervisor = interruptible_supervisor()?;
        let flags = [common.flags(), self.flags()].concat();

        let (mut rows, mut verdicts) = (Vec::new(), Vec::new());
        for program in &programs {
            let name = programs::name(program);
            let judged = self.judge(program, &mut games, &supervisor, is_alone, lang);
            tell_of_trouble(&name, &judged, lang);
            let report = judged.as_ref().ok();
            let example = report.and_then(|report| report.counterexample());
            let rerun = example.map(|example| programs::rerun(program, &example.dice, &flags));
            let context = games.context(rerun.clone(), lang);
            let blocks = report.map(|report| blocks(report, &context)).unwrap_or_default();
            match form {
                Form::Json => read_or_not(print_json(&check_json::checked(
                    &name, &judged, rerun, rules, lang,
                )))?,
                Form::OneReport => read_or_not(print(&check_text::text(&blocks, lang)))?,
                Form::Table => {
                    rows.push(check_table::row(name.clone(), report, rules.board(), lang))
                }
            }
            if let (Some(path), Some(_)) = (&self.output, report) {
                files::save(path, &page::check::page(&name, &blocks, lang), lang)?;
            }
            verdicts.push(report.and_then(Report::verdict));
            if report.is_some_and(|report| report.interrupted) {
                break;
            }
        }
        if form == Form::Table {
            read_or_not(print(&check_table::of_rows(&rows, lang)))?;
        }
        exit_status(&verdicts)
    }

    /// The user's games or else the test set, and then any random games.
    fn games<'r>(&self, rules: &'r Rules, lang: Lang) -> Result<Games<'r>, Failure> {
        let board = rules.board();
        let mut list = GameList::new(board)?;
        for text in &self.dice {
            list.add([Dice::parse(board, text)?])?;
        }
        if let Some(path) = &self.input {
            let mut input = Input::open(board, Some(path), lang)?;
            while let Some(more) = input.next_games()? {
                list.add(more.iter().copied())?;
            }
        }
        if !self.dice.is_empty() && self.input.is_none() && self.random.is_none() && !self.fix {
            return Ok(Games { rules, list, test_set: None, has_test_set: false });
        }
        let test_set = test_set(rules, false, lang)?;
        let has_test_set = list.count() == 0;
        if has_test_set {
            list.add(test_set.games.iter().copied())?;
        }
        list.add(board.random_games(self.seed.unwrap_or(0)).take(self.random.unwrap_or(0)))?;
        Ok(Games { rules, list, test_set: Some(test_set), has_test_set })
    }

    fn judge(
        &self,
        program: &Submission,
        games: &mut Games,
        supervisor: &Supervisor,
        is_alone: bool,
        lang: Lang,
    ) -> Judged {
        let boxed = |error: JudgeError| Box::new(error) as Box<dyn Message>;
        let purpose = match &games.test_set {
            Some(set) => Purpose::FindCause { test_set: &set.games },
            None => Purpose::ShowOutput,
        };
        let options = Options {
            cpu: self.time_limit.map(Duration::from_secs_f64),
            megabytes: self.memory_limit,
            python: self.python.clone(),
            keep_all_output: games.test_set.is_none(),
            jobs: rayon::current_num_threads(),
        };
        let judge = Judge::new(supervisor, program, &options).map_err(boxed)?;

        let count = games.list.count();
        let tells_early = is_alone && games.test_set.is_some();
        let watcher =
            CheckProgress::new(&programs::name(program), count, tells_early, games.rules, lang);
        let is_default = games.has_test_set && self.random.is_none();
        let then_random = is_default.then_some(self.seed.unwrap_or(0));
        let fix_within =
            self.fix.then(|| Duration::from_secs(self.fix_time.unwrap_or(FIX_SECONDS)));
        let mut list = games.list.read().map_err(|error| boxed(error.into()))?;
        let plan = Plan { rules: games.rules, games: &mut list, count, then_random, purpose };
        pollster::block_on(diagnosis::check(&judge, plan, &watcher, async |_| fix_within))
    }

    /// The flags that a rerun needs to behave the same.
    fn flags(&self) -> Vec<(&'static str, Option<String>)> {
        vec![
            ("--time-limit", self.time_limit.map(|seconds| seconds.to_string())),
            ("--memory-limit", self.memory_limit.map(|megabytes| megabytes.to_string())),
            ("--python", self.python.clone()),
        ]
    }
}

impl<'r> Games<'r> {
    fn context(&self, rerun: Option<String>, lang: Lang) -> Context<'r> {
        let test_set = self.test_set.as_ref().filter(|_| self.has_test_set);
        let undecided = test_set.map(|set| set.undecided.len());
        Context { rules: self.rules, undecided, rerun, place: Place::Command, lang }
    }
}

fn tell_of_trouble(name: &str, judged: &Judged, lang: Lang) {
    match judged {
        Ok(report) => {
            for warning in &report.warnings {
                warn(&format!("{name}: {}", warning.text(lang)), lang);
            }
        }
        Err(error) => _ = Failure::new(format!("{name}: {}", error.text(lang))).report(lang),
    }
}

/// A closed pipe does not end a check: the exit code must still tell the verdicts.
fn read_or_not(printed: Result<(), Failure>) -> Result<(), Failure> {
    match printed {
        Err(Failure::Done) => Ok(()),
        printed => printed,
    }
}

/// `None` is a program without a verdict.
fn exit_status(verdicts: &[Option<Verdict>]) -> Result<(), Failure> {
    if verdicts.contains(&None) {
        Err(Failure::Unfinished)
    } else if verdicts.iter().all(|verdict| *verdict == Some(Verdict::Accepted)) {
        Ok(())
    } else {
        Err(Failure::ProgramFailed)
    }
}

/// From here on, Ctrl-C cancels the runs and lets the check report and tidy up.
fn interruptible_supervisor() -> Result<Supervisor, Failure> {
    let (supervisor, lifeline) = Supervisor::new().map_err(JudgeError::from)?;
    let mut lifeline = Some(lifeline);
    ctrlc::set_handler(move || drop(lifeline.take()))
        .map_err(|error| JudgeError::CannotRun(error.to_string()))?;
    Ok(supervisor)
}
