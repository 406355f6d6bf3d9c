//! Builds a program once, in a temporary folder, and runs it on games.

use std::ffi::OsString;
use std::fs;
use std::io::Read;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use encoding_rs::Encoding;
use tempfile::TempDir;

use super::JudgeError;
use super::commands::Template;
use super::languages::{BASE_LIMITS, EXPERIMENT_OPTIONS, Language, PYPY, SANITIZERS};
use super::parallel::{Timeouts, run_in_order};
use super::supervisor::{Request, Supervisor};
use crate::diagnosis::{Built, End, File, Job, Limits, MB, Run, Runner, Stop, Version, Warning};
use crate::game::encoding::decode_with_encoding;
use crate::source::runnable::{INPUT_FILE, Runnable};
use crate::source::{self, clang, diff::Storage};

const COMPILER_LIMITS: Limits = Limits { cpu: Duration::from_secs(120), megabytes: 4096 };
/// How many bytes are kept from each end of a compiler's output, and of a program's, which must
/// hold the top of a stack trace.
const COMPILER_OUTPUT: usize = 8 << 10;
const PROGRAM_OUTPUT: usize = 4 << 10;
/// An altered copy can have an error in each of hundreds of edits, and all must be seen at once.
const DRAFT_COMPILER_OUTPUT: usize = 256 << 10;

#[derive(Default)]
pub struct Options {
    /// Final values, which replace the language's.
    pub cpu: Option<Duration>,
    pub megabytes: Option<u64>,
    pub python: Option<String>,
    pub keep_all_output: bool,
    /// How many runs may go on at once.
    pub jobs: usize,
}

impl Options {
    fn limits(&self, usual: Limits) -> Limits {
        Limits {
            cpu: self.cpu.unwrap_or(usual.cpu),
            megabytes: self.megabytes.unwrap_or(usual.megabytes),
        }
    }
}

/// What a user hands in to be judged.
pub enum Submission {
    Source(PathBuf),
    /// As the user typed it. It has at least one word.
    Command(Vec<OsString>),
}

/// The [`Runner`] of one submission.
pub struct Judge<'a> {
    supervisor: &'a Supervisor,
    options: &'a Options,
    limits: Limits,
    code: Code,
    began: Instant,
}

enum Code {
    Source(Box<SourceFile>),
    Command(Vec<OsString>),
}

struct SourceFile {
    language: &'static Language,
    /// As the learner knows it.
    name: String,
    text: String,
    storage: Storage,
    runnable: Runnable,
}

pub struct Program {
    command: Vec<OsString>,
    /// Where and from what it was built. `None` for the user's own command, which runs in the
    /// user's folder.
    built: Option<(TempDir, Runnable)>,
}

impl<'a> Judge<'a> {
    pub fn new(
        supervisor: &'a Supervisor,
        submission: &Submission,
        options: &'a Options,
    ) -> Result<Self, JudgeError> {
        let (code, limits) = match submission {
            Submission::Command(words) => (Code::Command(find_command(words)?), BASE_LIMITS),
            Submission::Source(path) => {
                let bytes = read_source(path)?;
                let (text, encoding) = decode_with_encoding(&bytes);
                let storage = Storage { encoding, has_bom: Encoding::for_bom(&bytes).is_some() };
                let text = text.into_owned();
                let language = language_of(path, options)?;
                let name = path.file_name().unwrap_or_default().to_string_lossy().into();
                let runnable = Runnable::new(&text, language.extensions[0]);
                (
                    Code::Source(Box::new(SourceFile { language, name, text, storage, runnable })),
                    language.limits(),
                )
            }
        };
        Ok(Judge {
            supervisor,
            options,
            limits: options.limits(limits),
            code,
            began: Instant::now(),
        })
    }

    fn compile(&self, file: &SourceFile, version: Version) -> Result<Built<Program>, JudgeError> {
        let (options, limits, language) = (self.options, self.limits, file.language);
        let source = match version {
            Version::Altered(altered) => Runnable::new(&altered.text, language.extensions[0]),
            _ => file.runnable.clone(),
        };
        let folder = tempfile::Builder::new().prefix("yut-").tempdir()?;
        let template =
            Template { language, options, source: &source, folder: folder.path(), limits };
        let (mut build, command) = (template.fill(language.build)?, template.fill(language.run)?);
        let mut keep = COMPILER_OUTPUT;
        match version {
            Version::Original => {}
            Version::Sanitized => build.extend(SANITIZERS.split(' ').map(OsString::from)),
            // An error in an altered script will show when it is run.
            Version::Altered(_) if language.grammar.is_some_and(source::Language::is_script) => {
                return Ok(Built::Ready(Program { command, built: Some((folder, source)) }));
            }
            Version::Altered(altered) => {
                keep = DRAFT_COMPILER_OUTPUT;
                if altered.is_draft {
                    build.extend(language.draft_flags.iter().map(OsString::from));
                }
                if let Some(companion) = altered.companion {
                    let name = format!("companion.{}", language.extensions[0]);
                    fs::write(folder.path().join(&name), companion)?;
                    build.push(name.into());
                }
            }
        }

        fs::write(folder.path().join(&source.file_name), &source.text)?;
        fs::create_dir_all(folder.path().join("include/bits"))?;
        fs::write(folder.path().join("include/bits/stdc++.h"), clang::ALL_HEADERS)?;

        let request = Request { input: String::new(), limits: COMPILER_LIMITS, keep };
        let compiled = self.supervisor.run(&build, Some(folder.path()), &[], &request)?;
        if compiled.end == End::Exited(0) {
            return Ok(Built::Ready(Program { command, built: Some((folder, source)) }));
        }
        let message = compiled.stderr + &compiled.stdout;
        Ok(Built::Refused(message.replace(&source.file_name, &file.name)))
    }

    fn run_job(&self, job: &Job<Program>) -> Result<Run, JudgeError> {
        let keep = if self.options.keep_all_output { usize::MAX } else { PROGRAM_OUTPUT };
        let request = Request { input: job.input.clone(), limits: job.limits, keep };
        let Program { command, built } = job.program;
        let Some((folder, source)) = built else {
            return self.supervisor.run(command, None, &[], &request);
        };
        // Each run has a folder of its own, where a script finds its input beside itself.
        let own = tempfile::tempdir_in(folder)?;
        fs::write(own.path().join(INPUT_FILE), &request.input)?;
        fs::write(own.path().join(&source.file_name), &source.text)?;
        let Some(setting) = &job.setting else {
            return self.supervisor.run(command, Some(own.path()), &[], &request);
        };
        let environment = [&EXPERIMENT_OPTIONS[..], &[("YUT_SETTING", setting)]].concat();
        let run = self.supervisor.run(command, Some(own.path()), &environment, &request)?;
        Ok(Run { log: fs::read(own.path().join("yut-log")).unwrap_or_default(), ..run })
    }
}

impl Runner for Judge<'_> {
    type Program = Program;

    fn limits(&self) -> Limits {
        self.limits
    }

    fn file(&self) -> Option<File<'_>> {
        let Code::Source(file) = &self.code else { return None };
        Some(File {
            name: &file.runnable.file_name,
            own_name: &file.name,
            text: &file.text,
            storage: file.storage,
            language: file.language.grammar,
        })
    }

    fn clock(&self) -> Duration {
        self.began.elapsed()
    }

    async fn build(&self, version: Version<'_>) -> Result<Built<Program>, Stop> {
        match &self.code {
            Code::Source(file) => self.compile(file, version).map_err(stop),
            Code::Command(words) => {
                Ok(Built::Ready(Program { command: words.clone(), built: None }))
            }
        }
    }

    async fn run(
        &self,
        jobs: &[Job<'_, Program>],
        each: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let are_judged = jobs.iter().all(|job| job.setting.is_none());
        let timeouts = if are_judged { Timeouts::RetryAlone } else { Timeouts::Accept };
        let job = |index: usize| self.run_job(&jobs[index]);
        run_in_order(jobs.len(), self.options.jobs, timeouts, job, each).map_err(stop)
    }

    fn warnings(&self, read_stdin: bool) -> Vec<Warning> {
        let Code::Source(file) = &self.code else { return Vec::new() };
        file.runnable.warnings_after_runs(read_stdin)
    }
}

fn stop(error: JudgeError) -> Stop {
    match error {
        JudgeError::Interrupted => Stop::Interrupted,
        error => error.into(),
    }
}

fn find_command(words: &[OsString]) -> Result<Vec<OsString>, JudgeError> {
    let Ok(found) = which::which(&words[0]) else {
        let tool = words[0].to_string_lossy().into();
        return Err(JudgeError::MissingTool { tool, install: None });
    };
    Ok([&[found.into()], &words[1..]].concat())
}

fn language_of(path: &Path, options: &Options) -> Result<&'static Language, JudgeError> {
    let language = Language::of(path).ok_or(JudgeError::UnknownLanguage)?;
    let wants_pypy = options.python.as_ref().is_some_and(|python| python.contains("pypy"));
    Ok(if wants_pypy && language.extensions == PYPY.extensions { &PYPY } else { language })
}

fn read_source(path: &Path) -> Result<Vec<u8>, JudgeError> {
    let mut bytes = Vec::new();
    let read = fs::File::open(path).and_then(|file| file.take(MB + 1).read_to_end(&mut bytes));
    match read.map_err(JudgeError::Unreadable)? as u64 {
        0..=MB => Ok(bytes),
        _ => Err(JudgeError::TooLarge),
    }
}
