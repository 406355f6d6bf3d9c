//! What the file for an IDE prints, and writes to its result file.
//!
//! ```text
//! yut:STAMP:run:INPUT:END:OUTPUT:ERROR;
//! yut:STAMP:log:INPUT:END:OUTPUT:ERROR:SETTING:LOG;     a run of the probed copy, in the result file alone
//! yut:STAMP:end:ROUND:RUNS;
//! yut:STAMP:file:ROUND;                                 in the result file alone
//! ```
//!
//! STAMP tells one text of the program from another. END is an exit code, or `slow`. The texts and
//! the compressed log are in Base64, so that no terminal or IDE alters them.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use tsify::Tsify;
use yut_core::game::decode;
use yut_diagnosis::{End, Run};
use yut_source::probes::log::Setting;
use yut_source::runnable::pattern;

use super::recorded::run_that;
use super::wrapper::SIGNATURE;

/// Whatever gives a wrong paste away is near its beginning.
const BYTES_TO_RECOGNISE: usize = 200_000;

#[derive(Default)]
pub struct Output {
    /// By input.
    pub runs: HashMap<String, Run>,
    pub recordings: Vec<Recording>,
    /// Each round that ran to its end, with how many runs it made.
    pub rounds: BTreeMap<usize, usize>,
    /// The rounds whose result file was given.
    pub files: BTreeSet<usize>,
}

pub struct Recording {
    pub input: String,
    pub setting: Setting,
    /// Its log is compressed.
    pub run: Run,
}

/// Why something that was handed back is of no use. After `ide_`, each is the key of one of the site's words.
#[derive(Serialize, Tsify, Debug, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Useless {
    OurFile,
    CompilerError,
    OtherCode,
    EarlierRound,
    Incomplete,
}

impl Output {
    pub fn parse(text: &str, stamp: &str, read_stdin: bool) -> Output {
        let unwrapped: String = text.split_whitespace().collect();
        let mut output = Output::default();
        for record in unwrapped.split(&format!("yut:{stamp}:")).skip(1) {
            let fields = record.split_once(';').map(|it| Vec::from_iter(it.0.split(':')));
            fields.and_then(|fields| output.add(&fields, read_stdin));
        }
        output
    }

    fn add(&mut self, fields: &[&str], read_stdin: bool) -> Option<()> {
        let text = |field: &str| Some(decode(&BASE64_STANDARD.decode(field).ok()?).into_owned());
        let run = |end: &str, stdout, stderr| {
            let end = end.parse().map_or(End::OverCpu, End::Exited);
            Some(Run { stderr: text(stderr)?, read_stdin, ..run_that(end, text(stdout)?) })
        };
        match *fields {
            ["run", input, end, stdout, stderr] => {
                _ = self.runs.insert(text(input)?, run(end, stdout, stderr)?)
            }
            ["log", input, end, stdout, stderr, setting, log] => self.recordings.push(Recording {
                input: text(input)?,
                setting: Setting::parse(&text(setting)?)?,
                run: Run { log: BASE64_STANDARD.decode(log).ok()?, ..run(end, stdout, stderr)? },
            }),
            ["end", round, runs] => _ = self.rounds.insert(round.parse().ok()?, runs.parse().ok()?),
            ["file", round] => _ = self.files.insert(round.parse().ok()?),
            _ => {}
        }
        Some(())
    }

    /// `self` was read from `text`.
    pub fn useless_after(&self, earlier: &Output, text: &str) -> Option<Useless> {
        let is_whole = self.rounds.values().max().is_some_and(|&runs| self.runs.len() >= runs);
        let is_new = self.rounds.keys().any(|it| !earlier.rounds.contains_key(it))
            || !self.files.is_subset(&earlier.files);
        let start = &text[..text.floor_char_boundary(BYTES_TO_RECOGNISE)];
        let compiler = r"(?m)\berror: |^(java|e): |Unresolved compilation|\.(java|kt):\d+:";
        Some(match () {
            () if is_whole && is_new => return None,
            () if is_whole => Useless::EarlierRound,
            () if start.contains(SIGNATURE) => Useless::OurFile,
            () if !self.runs.is_empty() || !self.rounds.is_empty() => Useless::Incomplete,
            () if pattern(r"yut:[0-9a-f]{4}:").is_match(start) => Useless::OtherCode,
            () if pattern(compiler).is_match(start) => Useless::CompilerError,
            () => Useless::Incomplete,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_wrong_paste_is_told_apart() {
        let whole = "yut:abcd:run:MQ==:0:\nMg==:;\nyut:abcd:end:1:1;";
        let useless = |earlier, text| {
            Output::parse(text, "abcd", true)
                .useless_after(&Output::parse(earlier, "abcd", true), text)
        };
        assert_eq!(useless("", whole), None);
        assert_eq!(useless(whole, whole), Some(Useless::EarlierRound));
        assert_eq!(useless("", "yut:abcd:end:1:1;"), Some(Useless::Incomplete));
        assert_eq!(useless("", "yut:1234:end:1:0;"), Some(Useless::OtherCode));
        assert_eq!(useless("", "Main.java:3: error: ';' expected"), Some(Useless::CompilerError));
        assert_eq!(useless("", SIGNATURE), Some(Useless::OurFile));
    }
}
