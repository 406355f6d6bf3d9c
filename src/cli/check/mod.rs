//! `yut check`: judges programs, and names their mistakes.

mod game_list;
mod games;
mod interrupt;
mod programs;
mod progress;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::failure::Failure;
use super::files;
use super::options::{Common, Jobs, between};
use super::output::{print, print_json, warn};
use super::usage::examples;
use crate::diagnosis::{self, Report, Verdict};
use crate::game::Rules;
use crate::judge::{Judge, Judged, Options, Submission, judge};
use crate::render::check::{Context, Place, blocks};
use crate::render::{check_json, check_table, check_text, page};
use crate::{Lang, Message};
use games::Games;
use interrupt::Interrupt;
use progress::CheckProgress;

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
    #[arg(long, allow_hyphen_values = true, conflicts_with = "command")]
    flags: Option<String>,
    #[command(flatten)]
    jobs: Jobs,
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Json,
    OneReport,
    Table,
}

impl Check {
    pub fn run(self, rules: &Rules, common: &Common, lang: Lang) -> Result<(), Failure> {
        self.jobs.start_apart(lang)?;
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
        let games = Games::read(&self, rules, lang)?;
        let interrupt = Interrupt::listen()?;
        let flags = [common.flags(), self.rerun_flags()].concat();

        let (mut rows, mut verdicts) = (Vec::new(), Vec::new());
        for program in &programs {
            let name = programs::name(program);
            let judged = self.judge(program, &games, &interrupt, is_alone, lang)?;
            tell_of_trouble(&name, &judged, lang);
            let report = judged.as_ref().ok();
            let example = report.and_then(|report| report.counterexample());
            let rerun = example.map(|example| programs::rerun(program, &example.dice, &flags));
            let undecided = games.judging_set().map(|set| set.undecided.len());
            let context =
                Context { rules, undecided, rerun: rerun.clone(), place: Place::Command, lang };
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

    fn judge(
        &self,
        program: &Submission,
        games: &Games,
        interrupt: &Interrupt,
        is_alone: bool,
        lang: Lang,
    ) -> Result<Judged, Failure> {
        let options = Options {
            cpu: self.time_limit.map(Duration::from_secs_f64),
            megabytes: self.memory_limit,
            python: self.python.as_deref(),
            flags: &self.compiler_flags(lang)?,
            keep_all_output: games.shows_output,
            jobs: &rayon::current_num_threads,
        };
        let fix_within =
            self.fix.then(|| Duration::from_secs(self.fix_time.unwrap_or(FIX_SECONDS)));
        let mut prepared = Ok(());
        let judged = judge(&interrupt.supervisor, program, &options, |judge: &Judge| {
            if judge.compiles() {
                prepared = games.prepare(interrupt, lang);
            }
            if prepared.is_err() {
                return Ok(Report::interrupted());
            }
            let (name, plan) = (programs::name(program), games.plan());
            let tells_early = is_alone && !games.shows_output;
            let watcher = CheckProgress::new(&name, plan.count, tells_early, games.rules, lang);
            pollster::block_on(diagnosis::check(judge, plan, &watcher, async |_| fix_within))
        });
        prepared.map(|()| judged)
    }

    /// Split as a shell would, but a backslash is a part of a Windows path.
    fn compiler_flags(&self, lang: Lang) -> Result<Vec<String>, Failure> {
        let flags = self.flags.clone().unwrap_or_default();
        let flags = if cfg!(windows) { flags.replace('\\', r"\\") } else { flags };
        shlex::split(&flags).ok_or_else(|| Failure::new(lang.open_quote_in_flags()))
    }

    /// The flags that a rerun needs to behave the same.
    fn rerun_flags(&self) -> Vec<(&'static str, Option<String>)> {
        vec![
            ("--time-limit", self.time_limit.map(|seconds| seconds.to_string())),
            ("--memory-limit", self.memory_limit.map(|megabytes| megabytes.to_string())),
            ("--python", self.python.clone()),
            ("--flags", self.flags.clone()),
        ]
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
