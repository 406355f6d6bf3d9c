//! One line of dice: its words, what each stands for, and whether it is only a title.

use super::{Dice, Die, decode};

/// What is wrong with some dice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiceProblem {
    /// The input holds no game.
    NoDice {
        /// How many dice a game has.
        throws: usize,
    },
    /// A word is not a whole number from 1 to `faces`.
    NotADie {
        /// The word, as it was written.
        word: String,
        /// The highest number on the die.
        faces: usize,
    },
    /// A game has too few dice, or too many.
    WrongCount {
        /// How many it has.
        found: usize,
        /// How many it needs.
        throws: usize,
    },
    /// A line is longer than [`limits::LINE_BYTES`](super::limits::LINE_BYTES).
    LineTooLong,
}

/// How many dice make a game, and how high they go.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub faces: usize,
    pub throws: usize,
}

/// A run of characters between separators.
struct Word {
    column: usize,
    text: String,
}

/// A line without its comment.
pub(super) struct Line {
    words: Vec<Word>,
}

impl Shape {
    /// The usual line, read without allocating: single digits, one space apart.
    pub fn clean_game(self, line: &[u8]) -> Option<Dice> {
        let clean = |pair: &[u8]| {
            (b'1'..=b'0' + self.faces.min(9) as u8).contains(&pair[0])
                && pair.get(1).is_none_or(|&gap| gap == b' ')
        };
        (line.len().div_ceil(2) == self.throws && line.chunks(2).all(clean))
            .then(|| Dice::collect(line.chunks(2).map(|pair| Die(pair[0] - b'0'))))
    }

    fn die(self, word: &str) -> Result<Die, DiceProblem> {
        let number = word.parse().ok().filter(|_| is_digits(word));
        let die = number.filter(|number| (1..=self.faces as u8).contains(number)).map(Die);
        die.ok_or_else(|| DiceProblem::NotADie { word: word.into(), faces: self.faces })
    }
}

fn is_digits(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;[](){}\"'“”‘’、\u{200b}\u{2060}\u{feff}\u{1a}".contains(c)
}

/// A spreadsheet's error cell is no comment: taken for one, it would drop a game in silence.
fn begins_comment(bytes: &[u8]) -> bool {
    const ERRORS: [&str; 7] = ["#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    bytes.starts_with(b"#") && !ERRORS.iter().any(|error| bytes.starts_with(error.as_bytes()))
}

/// Turns a full-width character into its ASCII twin.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    }
}

impl Line {
    pub fn new(bytes: &[u8]) -> Line {
        // The comment goes before decoding, so its encoding cannot matter.
        let comment = (0..bytes.len()).find(|&at| begins_comment(&bytes[at..]));
        let text = decode(&bytes[..comment.unwrap_or(bytes.len())]);
        let mut words: Vec<Word> = Vec::new();
        let mut in_word = false;
        for (c, column) in text.chars().take_while(|&c| c != '＃').map(narrow).zip(1..) {
            match words.last_mut() {
                _ if is_separator(c) => {}
                Some(word) if in_word => word.text.push(c),
                _ => words.push(Word { column, text: c.into() }),
            }
            in_word = !is_separator(c);
        }
        Line { words }
    }

    /// The column just past the last word.
    pub fn end(&self) -> usize {
        self.words.last().map_or(1, |word| word.column + word.text.chars().count())
    }

    /// Each die with its column, or the column of the first fault.
    pub fn dice(&self, shape: Shape) -> Result<Vec<(usize, Die)>, (usize, DiceProblem)> {
        let read = |column, word: &str| match shape.die(word) {
            Ok(die) => Ok((column, die)),
            Err(problem) => Err((column, problem)),
        };
        if let [Word { column, text }] = &self.words[..]
            && is_digits(text)
            && shape.die(text).is_err()
        {
            let (found, throws) = (text.len(), shape.throws);
            if found == throws {
                return (0..found).map(|i| read(column + i, &text[i..=i])).collect();
            } else if found > 2 {
                return Err((
                    column + found.min(throws),
                    DiceProblem::WrongCount { found, throws },
                ));
            }
        }
        self.words.iter().map(|word| read(word.column, &word.text)).collect()
    }

    /// Whether a line that is not dice is a title, rather than a mistyped game. A title has no
    /// more numbers than words, under half a game of them, and no word that is nearly a game.
    pub fn is_title(&self, shape: Shape) -> bool {
        let texts = || self.words.iter().map(|word| word.text.as_str());
        let is_number = |text: &&str| {
            text.contains(|c: char| c.is_numeric()) && !text.starts_with(char::is_alphabetic)
        };
        let nearly_a_game = |text: &str| {
            let dice = text.matches(char::is_numeric).filter(|digit| shape.die(digit).is_ok());
            dice.count() >= (shape.throws * 7 / 10).max(2)
        };
        let numbers = texts().filter(is_number).count();
        // A header such as "die 1, die 2, ..." counts its columns, after one and the same word.
        let counts_columns = self.words.len() == 2 * shape.throws
            && self.words.chunks(2).zip(1..).all(|(pair, column): (_, usize)| {
                pair[0].text == self.words[0].text && pair[1].text.parse() == Ok(column)
            });
        if counts_columns && numbers == shape.throws {
            return true;
        }
        2 * numbers <= self.words.len() && 2 * numbers < shape.throws && !texts().any(nearly_a_game)
    }
}
