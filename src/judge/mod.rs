//! Builds a learner's program, runs it under limits, and gives verdicts. It is no sandbox.
//!
//! | File | Its job |
//! | --- | --- |
//! | `languages`, `source`, `java`, `program` | from a source file to a command |
//! | `supervisor`, `capture`, `os` | one run of a command, under limits |
//! | `verdict`, `session`, `report` | from runs to a report, through [`Runner`] and without a clock |

mod capture;
mod java;
mod languages;
mod os;
mod program;
mod report;
mod session;
mod source;
pub mod supervisor;
mod verdict;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use languages::{is_source, known_extensions};
pub use os::exit_code_text;
pub use program::{Built, Options, Program};
pub use report::{Plan, Report};
pub use session::{Runner, Session};
pub use source::Warning;
pub use supervisor::End;
pub use verdict::{Outcome, Verdict};

const MB: u64 = 1 << 20;

/// What one run may use.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    pub cpu: Duration,
    pub megabytes: u64,
}

impl Limits {
    /// A program that sleeps uses no CPU time, so the clock has a cap too.
    pub fn wall(self) -> Duration {
        2 * self.cpu + Duration::from_secs(1)
    }
}

/// What a run used: its whole process tree together.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
}

impl Usage {
    pub fn max(self, other: Usage) -> Usage {
        Usage { cpu: self.cpu.max(other.cpu), memory: self.memory.max(other.memory) }
    }

    pub fn megabytes(self) -> f64 {
        self.memory as f64 / MB as f64
    }
}

/// Why a program could not be judged.
#[derive(Debug)]
pub enum JudgeError {
    Unreadable(std::io::Error),
    TooLarge,
    UnknownLanguage,
    MissingTool { tool: String, install: Option<&'static str> },
    CannotRun(String),
}

impl From<std::io::Error> for JudgeError {
    fn from(error: std::io::Error) -> Self {
        JudgeError::CannotRun(error.to_string())
    }
}
