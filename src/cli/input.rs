//! Games from arguments, a file or standard input.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::failure::{Failure, shown};
use super::options::lang;
use super::output::{note, tell};
use crate::Message;
use crate::game::{Board, Dice, DiceReader};

/// How much is read at once. The games in it are solved together.
const CHUNK_BYTES: usize = 256 << 10;

/// The dice of one game, spread over any number of arguments.
pub fn game_in_arguments(board: &Board, words: &[String]) -> Result<Dice, Failure> {
    Dice::parse(board, &words.join(" ")).map_err(|error| match words {
        [word] if Path::new(word).is_file() => {
            Failure::new(lang().file_as_dice(shown(word.as_ref())))
        }
        _ => error.into(),
    })
}

/// Games that are read as they arrive.
pub struct Input {
    /// `None` is standard input.
    path: Option<PathBuf>,
    source: Box<dyn Read>,
    reader: DiceReader,
    chunk: Vec<u8>,
    games: Vec<Dice>,
    titles_noted: usize,
    /// How the input ended, once it has.
    end: Option<Result<(), Failure>>,
}

impl Input {
    /// Opens a file, or standard input for `None` or `-`.
    pub fn open(board: &Board, path: Option<&Path>) -> Result<Input, Failure> {
        let path = path.filter(|&path| path != "-");
        let source: Box<dyn Read> = match path {
            Some(path) => Box::new(File::open(path).map_err(|e| Failure::reading(path, &e))?),
            None => Box::new(io::stdin().lock()),
        };
        if path.is_none() && io::stdin().is_terminal() {
            tell(&lang().waiting(board.throws(), board.faces()));
        }
        Ok(Input {
            path: path.map(Into::into),
            source,
            reader: DiceReader::new(board),
            chunk: vec![0; CHUNK_BYTES],
            games: Vec::new(),
            titles_noted: 0,
            end: None,
        })
    }

    /// Reads once, and returns the games that this completes, or `None` at the end. Games that
    /// stand before an error come before it.
    pub fn next_games(&mut self) -> Result<Option<&[Dice]>, Failure> {
        if let Some(end) = self.end.take() {
            return end.map(|()| None);
        }
        self.games.clear();
        self.end = self.read().transpose();
        for line in self.reader.titles().skip(self.titles_noted) {
            note(&lang().title_skipped(line));
            self.titles_noted += 1;
        }
        Ok(Some(&self.games))
    }

    /// The first game, as soon as the line that completes it has ended.
    pub fn first_game(mut self) -> Result<Dice, Failure> {
        loop {
            let whole = self.next_games()?.and_then(|games| games.first().copied());
            if let Some(dice) = whole.or(self.reader.held_game()) {
                return Ok(dice);
            }
        }
    }

    /// Returns `Some` at the end of the input.
    fn read(&mut self) -> Result<Option<()>, Failure> {
        let read = match self.source.read(&mut self.chunk) {
            Ok(0) => self.reader.finish(&mut self.games).map(Some),
            Ok(count) => self.reader.feed(&self.chunk[..count], &mut self.games).map(|()| None),
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(None),
            Err(error) => {
                let path = self.path.clone().unwrap_or_else(|| lang().standard_input().into());
                return Err(Failure::reading(&path, &error));
            }
        };
        read.map_err(|error| match &self.path {
            Some(path) => Failure::new(format!("{}: {}", shown(path), error.text(lang()))),
            None => error.into(),
        })
    }
}
