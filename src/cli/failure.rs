//! The ways in which a command stops short, and their exit codes.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitCode;

use super::options::lang;
use super::output::tell;
use crate::Message;
use crate::game::printable;
use crate::render::text::{BAD, paint};

pub enum Failure {
    /// Bad input or usage, or a job that cannot be done, as the text to print.
    Error(String),
    /// The same, where the reason has been given already.
    Unfinished,
    /// A program that was checked did not pass.
    ProgramFailed,
    /// Nothing more is wanted: the pipe was closed, or help was printed.
    Done,
}

impl Failure {
    pub fn new(sentence: String) -> Failure {
        Failure::Error(format!("{}: {sentence}", paint(BAD, lang().error())))
    }

    pub fn reading(path: &Path, error: &io::Error) -> Failure {
        Failure::new(lang().cannot_read(shown(path), error.text(lang())))
    }

    pub fn writing(path: &Path, error: &io::Error) -> Failure {
        match error.kind() {
            ErrorKind::BrokenPipe => Failure::Done,
            _ => Failure::new(lang().cannot_write(shown(path), error.text(lang()))),
        }
    }

    pub fn report(self) -> ExitCode {
        match self {
            Failure::Error(text) => {
                tell(&text);
                ExitCode::from(2)
            }
            Failure::Unfinished => ExitCode::from(2),
            Failure::ProgramFailed => ExitCode::from(1),
            Failure::Done => ExitCode::SUCCESS,
        }
    }
}

impl<E: Message> From<E> for Failure {
    fn from(error: E) -> Failure {
        Failure::new(error.text(lang()))
    }
}

/// A path, safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
