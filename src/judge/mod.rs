//! Builds a learner's program and runs it under limits, with processes. It is no sandbox.
//!
//! | File | Its job |
//! | --- | --- |
//! | `program` | the [`Runner`](crate::diagnosis::Runner) that a check is given |
//! | `languages`, `commands` | from a source file to a command |
//! | `parallel` | many runs at once |
//! | `supervisor`, `capture`, `os` | one run of a command, under limits |

mod capture;
mod commands;
mod languages;
mod os;
mod parallel;
mod program;
pub mod supervisor;

pub use languages::{is_source, known_extensions};
pub use program::{Judge, Options, Submission};

/// Why a program could not be judged.
#[derive(Debug)]
pub enum JudgeError {
    Unreadable(std::io::Error),
    TooLarge,
    UnknownLanguage,
    MissingTool { tool: String, install: Option<&'static str> },
    CannotRun(String),
    Interrupted,
}

impl From<std::io::Error> for JudgeError {
    fn from(error: std::io::Error) -> Self {
        JudgeError::CannotRun(error.to_string())
    }
}
