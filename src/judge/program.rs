//! A program that is ready to run: built once, in a temporary folder that goes with it.

use std::ffi::OsString;
use std::fs;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use super::languages::{BASE_LIMITS, Language, PYPY, PYTHONS};
use super::source::{INPUT_FILE, Source, Warning};
use super::supervisor::{End, Request, Run, Supervisor};
use super::{JudgeError, Limits, MB, Runner, os};
use crate::game::Dice;

const COMPILER_LIMITS: Limits = Limits { cpu: Duration::from_secs(120), megabytes: 4096 };
/// How many bytes are kept from each end of a compiler's output, and of a program's.
const COMPILER_OUTPUT: usize = 8 << 10;
const PROGRAM_OUTPUT: usize = 1 << 10;

/// Stands in for GCC's catch-all header, which Clang lacks.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio \
    cstdlib cstring deque fstream functional iomanip iostream iterator limits list map memory numeric \
    queue set sstream stack string tuple unordered_map unordered_set utility vector";

#[derive(Default)]
pub struct Options {
    /// Final values, which replace the language's.
    pub cpu: Option<Duration>,
    pub megabytes: Option<u64>,
    pub python: Option<String>,
    pub keep_all_output: bool,
}

impl Options {
    fn limits(&self, usual: Limits) -> Limits {
        Limits {
            cpu: self.cpu.unwrap_or(usual.cpu),
            megabytes: self.megabytes.unwrap_or(usual.megabytes),
        }
    }
}

pub struct Program<'s> {
    supervisor: &'s Supervisor,
    command: Vec<OsString>,
    limits: Limits,
    keep: usize,
    /// `None` for the user's own command, which runs in the user's folder.
    built: Option<(TempDir, Source)>,
}

pub enum Built<'s> {
    Program(Box<Program<'s>>),
    /// With the compiler's message.
    CompileError(String, Vec<Warning>),
    Interrupted,
}

impl<'s> Program<'s> {
    fn new(
        supervisor: &'s Supervisor,
        command: Vec<OsString>,
        limits: Limits,
        options: &Options,
    ) -> Self {
        let keep = if options.keep_all_output { usize::MAX } else { PROGRAM_OUTPUT };
        Program { supervisor, command, limits, keep, built: None }
    }

    /// A command as the user typed it. It has at least one word.
    pub fn of_command(
        supervisor: &'s Supervisor,
        words: &[OsString],
        options: &Options,
    ) -> Result<Built<'s>, JudgeError> {
        let tool = words[0].to_string_lossy().into();
        let found =
            which::which(&words[0]).map_err(|_| JudgeError::MissingTool { tool, install: None })?;
        let command = [&[found.into()], &words[1..]].concat();
        Ok(Built::Program(Box::new(Program::new(
            supervisor,
            command,
            options.limits(BASE_LIMITS),
            options,
        ))))
    }

    pub fn of_source(
        supervisor: &'s Supervisor,
        path: &Path,
        options: &Options,
    ) -> Result<Built<'s>, JudgeError> {
        let bytes = read_source(path)?;
        let mut language = Language::of(path).ok_or(JudgeError::UnknownLanguage)?;
        if language.extensions == PYPY.extensions
            && options.python.iter().any(|it| it.contains("pypy"))
        {
            language = &PYPY;
        }
        let (source, limits) = (Source::new(&bytes, language), options.limits(language.limits()));
        let folder = tempfile::Builder::new().prefix("yut-").tempdir()?;
        let template =
            Template { language, options, source: &source, folder: folder.path(), limits };
        let (build, run) = (template.fill(language.build)?, template.fill(language.run)?);

        fs::write(folder.path().join(&source.file_name), &source.text)?;
        let headers = STANDARD_HEADERS.split(' ').map(|name| format!("#include <{name}>\n"));
        fs::create_dir_all(folder.path().join("include/bits"))?;
        fs::write(folder.path().join("include/bits/stdc++.h"), headers.collect::<String>())?;

        let request =
            Request { input: String::new(), limits: COMPILER_LIMITS, keep: COMPILER_OUTPUT };
        let compiled = supervisor.run(&build, Some(folder.path()), &request)?;
        Ok(match compiled.end {
            End::Exited(0) => {
                let program = Program::new(supervisor, run, limits, options);
                Built::Program(Box::new(Program { built: Some((folder, source)), ..program }))
            }
            End::Cancelled => Built::Interrupted,
            _ => {
                let message = compiled.stderr + &compiled.stdout;
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                Built::CompileError(message.replace(&source.file_name, &name), source.warnings)
            }
        })
    }
}

impl Runner for Program<'_> {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn run(&self, dice: &Dice) -> Result<Run, JudgeError> {
        let request = Request { input: format!("{dice}\n"), limits: self.limits, keep: self.keep };
        let Some((folder, source)) = &self.built else {
            return self.supervisor.run(&self.command, None, &request);
        };
        // Each run has a folder of its own, where a script finds its input beside itself.
        let own = tempfile::tempdir_in(folder)?;
        fs::write(own.path().join(INPUT_FILE), &request.input)?;
        fs::write(own.path().join(&source.file_name), &source.text)?;
        self.supervisor.run(&self.command, Some(own.path()), &request)
    }

    fn warnings(&self, read_stdin: bool) -> Vec<Warning> {
        let Some((_, source)) = &self.built else { return Vec::new() };
        let file = source.input_file.clone().filter(|_| !read_stdin).map(Warning::ReadsFile);
        source.warnings.iter().cloned().chain(file).collect()
    }
}

fn read_source(path: &Path) -> Result<Vec<u8>, JudgeError> {
    let mut bytes = Vec::new();
    let read = fs::File::open(path).and_then(|file| file.take(MB + 1).read_to_end(&mut bytes));
    match read.map_err(JudgeError::Unreadable)? as u64 {
        0..=MB => Ok(bytes),
        _ => Err(JudgeError::TooLarge),
    }
}

/// What fills in a command of the table of languages.
struct Template<'a> {
    language: &'a Language,
    options: &'a Options,
    source: &'a Source,
    folder: &'a Path,
    limits: Limits,
}

impl Template<'_> {
    fn fill(&self, command: &str) -> Result<Vec<OsString>, JudgeError> {
        let fill = |word: &str| match word {
            "{exe}" => os::EXECUTABLE.into(),
            "{source}" => self.source.file_name.clone().into(),
            "{class}" => self.source.class.clone().into(),
            _ => word.replace("{memory}", &self.limits.megabytes.to_string()).into(),
        };
        let mut words = command.split(' ');
        let first = match (words.next().unwrap_or_default(), &self.options.python) {
            ("{exe}", _) => vec![self.folder.join(os::EXECUTABLE).into()],
            // A path may have spaces in it, and a command may have flags, as `py -3` has.
            ("{python}", Some(python)) => {
                self.find(python).map(|tool| vec![tool]).or_else(|_| {
                    let (tool, flags) = python.split_once(' ').unwrap_or((python, ""));
                    let flags = flags.split_whitespace().map(OsString::from);
                    self.find(tool).map(|tool| [tool].into_iter().chain(flags).collect())
                })?
            }
            ("{python}", None) => vec![self.find(PYTHONS)?],
            (tools, _) => vec![self.find(tools)?],
        };
        Ok(first.into_iter().chain(words.map(fill)).collect())
    }

    fn find(&self, tools: &str) -> Result<OsString, JudgeError> {
        let found =
            tools.split('|').find_map(|tool| std::path::absolute(which::which(tool).ok()?).ok());
        found.map(Into::into).ok_or_else(|| JudgeError::MissingTool {
            tool: tools.split('|').next().unwrap_or_default().into(),
            install: Some(self.language.install),
        })
    }
}
