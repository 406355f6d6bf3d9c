//! A check of a Java or Kotlin program from runs that the learner makes in their own IDE.
//!
//! A name must predict fresh outputs, and which games those are depends on the outputs so far. So
//! the check is rehearsed, with the likeliest explanation answering in the program's place. The
//! games that the rehearsal asks for are the learner's next run. One more run usually settles it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::time::Duration;

use indexmap::IndexSet;
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::check::plan;
use super::languages::SiteLanguage;
use super::runner::file;
use super::shown::{Bilingual, Shown};
use super::wrapper::Wrapper;
use super::{Reply, lang_of, reply, said};
use crate::diagnosis::{
    self, Built, End, File, GAMES_WITH_A_COUNT, Job, Limits, Outcome, Plan, Report, Run, Runner,
    Stop, Usage, Version, Warning,
};
use crate::game::{Dice, Rules};
use crate::mistakes::{TestSet, apply, unconfirmed_explanations};
use crate::solve::best_score;
use crate::source::runnable::{Input, Runnable};

/// Takes all that the learner has pasted back for this program. Gives the report so far, if there
/// is one, and the file to run next, if one is needed.
#[wasm_bindgen]
pub fn check_at_home(text: &str, extension: &str, pasted: &str, lang: &str) -> Reply {
    let (rules, lang) = (&Rules::standard(), lang_of(lang));
    let language = SiteLanguage::named(extension).ok_or(JsError::new(extension))?;
    let runnable = &Runnable::new(text, language.extension(), Input::Redirected);
    let wrapper = Wrapper { language, runnable };
    let test_set = TestSet::new(rules, |_, _| ()).map_err(said(lang))?.games;
    let runs = wrapper.runs(pasted);
    let mut recorded =
        Recorded { text, wrapper, rules, runs, guess: None, wanted: RefCell::default() };

    let (report, inputs) = match recorded.has_run(&test_set) {
        true => recorded.report_and_next_inputs(&test_set),
        false => (None, first_inputs(&test_set)),
    };
    let next = recorded.wrapper.file(&inputs).ok_or_else(|| JsError::new(&lang.no_main()))?;
    reply(&json!({
        "runs": recorded.runs.len(),
        "report": report.map(|it| Bilingual::new(|lang| Shown::of(&it, rules, lang))),
        "next": (!inputs.is_empty()).then(|| json!({"name": runnable.file_name, "text": next})),
    }))
}

fn input(dice: &Dice) -> String {
    format!("{dice}\n")
}

/// The test set, and a few of its games after a count of test cases.
fn first_inputs(test_set: &[Dice]) -> Vec<String> {
    let counted = test_set[..GAMES_WITH_A_COUNT].iter().map(|dice| format!("1\n{}", input(dice)));
    test_set.iter().map(input).chain(counted).collect()
}

/// A [`Runner`] that looks runs up. It has no run for a job that the learner has not made.
struct Recorded<'a> {
    text: &'a str,
    wrapper: Wrapper<'a>,
    rules: &'a Rules,
    /// By input.
    runs: HashMap<String, Run>,
    /// In a rehearsal: the rules that answer in the program's place.
    guess: Option<Rules>,
    /// The inputs that they answered.
    wanted: RefCell<IndexSet<String>>,
}

impl Recorded<'_> {
    /// Whether the first file was run to its end. It stops at a game that takes too long.
    fn has_run(&self, test_set: &[Dice]) -> bool {
        for input in first_inputs(test_set) {
            match self.runs.get(&input) {
                Some(run) if run.end == End::OverCpu => return true,
                Some(_) => {}
                None => return false,
            }
        }
        true
    }

    fn report_and_next_inputs(&mut self, test_set: &[Dice]) -> (Option<Report>, Vec<String>) {
        let mut report = self.check(test_set);
        let has_timed_out = self.runs.values().any(|run| run.end == End::OverCpu);
        self.guess = self.likeliest_rules().filter(|_| !has_timed_out);
        if self.guess.is_some() {
            self.check(test_set);
        }
        let inputs = Vec::from_iter(self.wanted.take());
        if let Some(report) = &mut report {
            // No play was read and no time was taken, so nothing is said of either.
            (report.reading, report.limits, report.interrupted) = (None, None, false);
            if self.guess.is_some() && report.diagnosis.is_none() {
                report.outputs_named_from = None;
            }
        }
        (report, inputs)
    }

    fn check(&self, test_set: &[Dice]) -> Option<Report> {
        let games = test_set.iter().copied().filter(|it| self.runs.contains_key(&input(it)));
        let plan = Plan { games: Box::new(games), ..plan(self.rules, test_set) };
        pollster::block_on(diagnosis::check(self, plan, &(), async |_| None)).ok()
    }

    fn likeliest_rules(&self) -> Option<Rules> {
        let mut seen = Vec::new();
        for (input, run) in &self.runs {
            if let Ok(dice) = Dice::parse(self.rules.board(), input.trim_end()) {
                let expected = best_score(self.rules, &dice).ok()?;
                seen.extend(Outcome::new(dice, expected, run.clone()).observation());
            }
        }
        apply(self.rules, &unconfirmed_explanations(self.rules, &seen).first()?.mistakes).ok()
    }

    fn guessed_run(&self, input: &str) -> Option<Run> {
        let dice = Dice::parse(self.rules.board(), input.trim_end()).ok()?;
        let stdout = best_score(self.guess.as_ref()?, &dice).ok()?.to_string();
        self.wanted.borrow_mut().insert(input.into());
        let (end, usage) = (End::Exited(0), Usage::default());
        Some(Run { end, usage, stdout, stderr: String::new(), read_stdin: true, log: Vec::new() })
    }
}

impl Runner for Recorded<'_> {
    type Program = ();

    fn limits(&self) -> Limits {
        self.wrapper.language.limits()
    }

    fn file(&self) -> Option<File<'_>> {
        Some(file(&self.wrapper.runnable.file_name, self.text, self.wrapper.language))
    }

    fn clock(&self) -> Duration {
        Duration::ZERO
    }

    async fn build(&self, _: Version<'_>) -> Result<Built<()>, Stop> {
        Ok(Built::Ready(()))
    }

    async fn run(
        &self,
        jobs: &[Job<'_, ()>],
        each: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let find = |job: &Job<()>| {
            self.runs.get(&job.input).cloned().or_else(|| self.guessed_run(&job.input))
        };
        let _ = jobs.iter().map_while(find).try_for_each(each);
        Ok(())
    }

    fn warnings(&self, read_stdin: bool) -> Vec<Warning> {
        self.wrapper.runnable.warnings_after_runs(Input::Redirected, read_stdin)
    }
}
