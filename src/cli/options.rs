//! The options that several commands share.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::LazyLock;

use clap::{Args, ColorChoice};

use super::failure::{Failure, shown};
use crate::Lang;
use crate::game::{Board, Rules, limits};
use crate::mistakes::{Mistake, apply};
use crate::render::board_error;

/// The language of this run. Help and usage errors need it before the arguments are parsed.
pub fn lang() -> Lang {
    static LANG: LazyLock<Lang> = LazyLock::new(|| {
        let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
        let words: Vec<String> = words.take_while(|word| word != "--").collect();
        let chosen = words.iter().enumerate().rev().find_map(|(index, word)| match word.as_str() {
            "--lang" => words.get(index + 1).cloned(),
            _ => word.strip_prefix("--lang=").map(String::from),
        });
        let tag = chosen.or_else(sys_locale::get_locale).unwrap_or_default();
        if tag.split(['-', '_']).next() == Some("ko") { Lang::Ko } else { Lang::En }
    });
    *LANG
}

/// A parser of numbers in a range, whose error names the range.
pub fn between<T>(low: T, high: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Copy,
{
    move |text| {
        let number = text.parse().ok().filter(|number| (low..=high).contains(number));
        number.ok_or_else(|| lang().number_between(low, high))
    }
}

#[derive(Args)]
#[command(next_help_heading = lang().help_common())]
pub struct Common {
    #[arg(long, global = true, value_name = "FILE", help = lang().help_board_file())]
    board: Option<PathBuf>,
    #[arg(long, global = true, value_name = "N", help = lang().help_pieces())]
    #[arg(value_parser = between(1, limits::PIECES))]
    pieces: Option<usize>,
    #[arg(long, global = true, value_name = "N", help = lang().help_throws())]
    #[arg(value_parser = between(1, limits::THROWS))]
    throws: Option<usize>,
    #[arg(long, global = true, value_parser = ["en", "ko"], help = lang().help_lang())]
    lang: Option<String>,
    #[arg(long, global = true, value_name = "WHEN", help = lang().help_color())]
    color: Option<ColorChoice>,
}

impl Common {
    pub fn choose_colour(&self) {
        match self.color {
            Some(ColorChoice::Always) => anstream::ColorChoice::Always.write_global(),
            Some(ColorChoice::Never) => anstream::ColorChoice::Never.write_global(),
            _ => {}
        }
    }

    /// The flags that say which game is played.
    pub fn flags(&self) -> Vec<(&'static str, Option<String>)> {
        vec![
            ("--board", self.board.as_ref().map(|path| path.to_string_lossy().into())),
            ("--pieces", self.pieces.map(|pieces| pieces.to_string())),
            ("--throws", self.throws.map(|throws| throws.to_string())),
        ]
    }

    /// The true rules of the game that the options describe.
    pub fn rules(&self) -> Result<Rules, Failure> {
        let board = self.board.as_deref().map_or_else(|| Ok(Board::standard()), read_board)?;
        let pieces = self.pieces.unwrap_or(board.pieces());
        let throws = self.throws.unwrap_or(board.throws());
        Ok(Rules::new(board.with_pieces(pieces)?.with_throws(throws)?))
    }
}

fn read_board(path: &Path) -> Result<Board, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limits::BOARD_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::reading(path, &error))?;
    Board::parse(bytes)
        .map_err(|error| Failure::Error(board_error::annotated(&error, &shown(path), lang())))
}

#[derive(Args)]
pub struct Jobs {
    #[arg(short, long, value_name = "N", value_parser = between(1usize, 256), help = lang().help_jobs())]
    jobs: Option<usize>,
}

impl Jobs {
    /// Starts the solver's threads, of which this one is the first.
    pub fn start(&self) -> Result<(), Failure> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.unwrap_or(0));
        let started = pool.use_current_thread().build_global();
        started.map_err(|error| Failure::new(lang().no_threads(error)))
    }
}

#[derive(Args)]
pub struct Specs {
    #[arg(long, value_name = "SPEC", help = lang().help_mistake())]
    mistake: Vec<String>,
}

impl Specs {
    /// The mistakes and the rules that they make, if any were given.
    pub fn apply(&self, truth: &Rules) -> Result<Option<(Vec<Mistake>, Rules)>, Failure> {
        if self.mistake.is_empty() {
            return Ok(None);
        }
        let mistakes = self.mistake.iter().map(|spec| Mistake::parse(truth.board(), spec));
        let mistakes: Vec<Mistake> = mistakes.collect::<Result<_, _>>()?;
        let rules = apply(truth, &mistakes)?;
        Ok(Some((mistakes, rules)))
    }
}
