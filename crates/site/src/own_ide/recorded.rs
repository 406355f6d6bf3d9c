//! A [`Runner`] that looks runs up, and notes those that the learner has still to make.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::time::Duration;

use indexmap::IndexSet;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit as inflated;
use yut_core::game::{Dice, Rules};
use yut_core::solve::best_score;
use yut_diagnosis::{Built, End, File, Job, Limits, MB, Run, Runner, Stop, Usage, Version};
use yut_source::probes::log::{Clock, Setting};
use yut_source::probes::narrow::{Ending, narrowed};

use super::output::{Output, Recording};
use crate::languages;

/// A recording has the details of so many events at its beginning.
pub const DETAILED: Clock = 200_000;
const LARGEST_LOG: usize = 256 * MB as usize;

/// How much of each recording is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Any fault that shows there can be replayed at once.
    DetailedPart,
    Whole,
}

pub struct Recorded<'a> {
    pub file: &'a File,
    pub rules: &'a Rules,
    pub output: &'a Output,
    /// The text of the copy that the recordings are of.
    pub probed: Option<&'a str>,
    pub reach: Reach,
    /// In a rehearsal: the rules that answer in the program's place.
    pub guess: Option<Rules>,
    /// The inputs that they answered.
    pub wanted_games: RefCell<IndexSet<String>>,
    pub wanted_recordings: RefCell<Vec<(String, Setting)>>,
}

pub fn input(dice: &Dice) -> String {
    format!("{dice}\n")
}

pub fn run_that(end: End, stdout: String) -> Run {
    let (usage, stderr, log) = (Usage::default(), String::new(), Vec::new());
    Run { end, usage, stdout, stderr, read_stdin: true, log }
}

impl Recorded<'_> {
    fn guessed_run(&self, input: &str) -> Option<Run> {
        let dice = Dice::parse(self.rules.board(), input.trim_end()).ok()?;
        let answer = best_score(self.guess.as_ref()?, &dice).ok()?;
        self.wanted_games.borrow_mut().insert(input.into());
        Some(run_that(End::Exited(0), answer.to_string()))
    }

    /// A run that no recording shows has an empty log, which says nothing.
    fn probed_run(&self, input: &str, setting: Setting) -> Run {
        let mut recordings = self.output.recordings.iter().rev().filter(|it| it.input == input);
        recordings.find_map(|it| self.narrowed_run(it, &setting)).unwrap_or_else(|| {
            self.wanted_recordings.borrow_mut().push((input.into(), setting));
            run_that(End::OverMemory, String::new())
        })
    }

    fn narrowed_run(
        &self,
        Recording { setting, run, .. }: &Recording,
        wanted: &Setting,
    ) -> Option<Run> {
        let mut wide = setting.clone();
        if self.reach == Reach::DetailedPart {
            wide.stop_at = wide.stop_at.min(DETAILED - 1);
        }
        let found = narrowed(&inflated(&run.log, LARGEST_LOG).ok()?, &wide, wanted)?;
        let run = match found.ending {
            _ if found.lacks_details => return None,
            Ending::Stopped => run_that(End::Exited(0), String::new()),
            Ending::AsRecorded => run.clone(),
            // It is read as far as it got, as a slow run is.
            Ending::Unknown => run_that(End::OverCpu, String::new()),
        };
        Some(Run { log: found.log, ..run })
    }
}

impl Runner for Recorded<'_> {
    type Program = ();

    fn limits(&self) -> Limits {
        languages::limits(self.file.language)
    }

    fn file(&self) -> Option<&File> {
        Some(self.file)
    }

    fn clock(&self) -> Duration {
        Duration::ZERO
    }

    async fn build(&self, version: Version<'_>) -> Result<Built<()>, Stop> {
        Ok(match version {
            Version::Altered(copy) if Some(&*copy.text) != self.probed => {
                Built::Refused(String::new())
            }
            _ => Built::Ready(()),
        })
    }

    async fn run(
        &self,
        jobs: &[Job<'_, ()>],
        each: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let find = |job: &Job<()>| match &job.setting {
            Some(setting) => Some(self.probed_run(&job.input, Setting::parse(setting)?)),
            None => {
                self.output.runs.get(&job.input).cloned().or_else(|| self.guessed_run(&job.input))
            }
        };
        let _ = jobs.iter().map_while(find).try_for_each(each);
        Ok(())
    }

    fn is_live(&self) -> bool {
        false
    }

    fn can_watch(&self, dice: &Dice) -> bool {
        self.output.recordings.first().is_some_and(|it| it.input == input(dice))
    }
}
