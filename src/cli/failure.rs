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
    /// Nothing more is wanted: the pipe was closed, or help was printed.
    Done,
}

impl Failure {
    pub fn new(sentence: String) -> Failure {
        Failure::Error(format!("{}: {sentence}", paint(BAD, lang().error())))
    }

    pub fn reading(path: &Path, error: &io::Error) -> Failure {
        Failure::new(lang().cannot_read(shown(path), reason(error)))
    }

    pub fn writing(path: &Path, error: &io::Error) -> Failure {
        match error.kind() {
            ErrorKind::BrokenPipe => Failure::Done,
            _ => Failure::new(lang().cannot_write(shown(path), reason(error))),
        }
    }

    pub fn report(self) -> ExitCode {
        match self {
            Failure::Error(text) => {
                tell(&text);
                ExitCode::from(2)
            }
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

/// The common causes in the user's language, and the rest in the system's words.
pub fn reason(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => lang().not_found(),
        ErrorKind::PermissionDenied => lang().permission_denied(),
        ErrorKind::IsADirectory => lang().is_a_folder(),
        ErrorKind::NotADirectory => lang().not_a_folder(),
        ErrorKind::StorageFull => lang().disk_full(),
        _ => error.to_string(),
    }
}
