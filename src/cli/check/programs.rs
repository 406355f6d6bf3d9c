//! The programs that `yut check` was given: how to find them, name them and run them again.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::Lang;
use crate::cli::failure::{Failure, shown};
use crate::game::{Dice, printable};
use crate::judge::{Submission, is_source, known_extensions};

/// The command if there is one, or else each file, and each source within each folder.
pub fn find(
    paths: &[PathBuf],
    command: &[OsString],
    lang: Lang,
) -> Result<Vec<Submission>, Failure> {
    if !command.is_empty() {
        return Ok(vec![Submission::Command(command.to_vec())]);
    }
    let mut sources = Vec::new();
    for path in paths {
        let found = if path.is_dir() { sources_in(path) } else { vec![path.clone()] };
        if found.is_empty() {
            return Err(Failure::new(lang.no_sources(shown(path), known_extensions())));
        }
        sources.extend(found.into_iter().map(Submission::Source));
    }
    Ok(sources)
}

pub fn name(program: &Submission) -> String {
    match program {
        Submission::Source(path) => shown(path),
        Submission::Command(words) => printable(&words.join(" ".as_ref()).to_string_lossy()),
    }
}

/// The command line that runs a program on one game, with those of the flags that are set.
pub fn rerun(program: &Submission, dice: &Dice, flags: &[(&str, Option<String>)]) -> String {
    let mut options = format!("--dice \"{dice}\"");
    for (flag, value) in flags {
        if let Some(value) = value {
            options += &format!(" {flag} {}", quote(value));
        }
    }
    match program {
        Submission::Source(path) => {
            format!("yut check {} {options}", quote(&path.to_string_lossy()))
        }
        Submission::Command(words) => {
            let words: Vec<String> =
                words.iter().map(|word| quote(&word.to_string_lossy())).collect();
            format!("yut check {options} -- {}", words.join(" "))
        }
    }
}

/// A folder that cannot be read is listed too, so that it gets a row and an error.
fn sources_in(folder: &Path) -> Vec<PathBuf> {
    let is_clutter = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() > 0
            && (name.starts_with('.') || ["node_modules", "target", "venv"].contains(&&*name))
    };
    let entries =
        WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(|it| !is_clutter(it));
    let source = |entry: Result<DirEntry, walkdir::Error>| match entry {
        Ok(entry) => Some(entry.into_path()).filter(|path| path.is_file() && is_source(path)),
        Err(error) => error.path().map(Into::into),
    };
    entries.filter_map(source).collect()
}

/// A word as the system's shell reads it back, with no character that a terminal would obey.
fn quote(word: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:".contains(c) || c == std::path::MAIN_SEPARATOR;
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    if !cfg!(unix) {
        return format!("\"{}\"", printable(word));
    }
    match shlex::try_quote(word) {
        Ok(quoted) if printable(word) == word => quoted.into(),
        _ => format!("$'{}'", word.as_bytes().escape_ascii()),
    }
}
