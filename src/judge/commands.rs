//! Turns a command of the table of languages into the words to run.

use std::ffi::OsString;
use std::path::Path;

use super::languages::{Language, PYTHONS};
use super::{JudgeError, Options, os};
use crate::diagnosis::Limits;
use crate::source::runnable::Runnable;

/// What fills in a command of the table of languages.
pub(super) struct Template<'a> {
    pub language: &'a Language,
    pub options: &'a Options,
    pub source: &'a Runnable,
    pub folder: &'a Path,
    pub limits: Limits,
}

impl Template<'_> {
    pub fn fill(&self, command: &str) -> Result<Vec<OsString>, JudgeError> {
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
