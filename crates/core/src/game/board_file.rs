//! Reads a board file, and points at whatever keeps it from being a valid board.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::board::CellInfo;
use super::board_syntax::{self, Syntax};
use super::{Board, Cell, OutOfRange, Score, Setting, decode, limits, nearest};

/// The newest version of the file format.
const FORMAT: i64 = 1;
const FILE_KEYS: &[&str] = &["format", "pieces", "faces", "throws", "cells"];
const CELL_KEYS: &[&str] = &["points", "next", "blue", "at"];
const ODD_SPACES: [char; 2] = ['\u{a0}', '\u{3000}'];

/// Why a file, or a board built in code, is not a valid board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardError {
    #[doc(hidden)]
    pub problem: BoardProblem,
    /// The file's text, and the part of it that is at fault.
    #[doc(hidden)]
    pub place: Option<(String, Range<usize>)>,
}

impl BoardError {
    /// The line at fault, from 1, unless the fault lies with the whole file or there is no file.
    pub fn line(&self) -> Option<usize> {
        let (text, span) = self.place.as_ref()?;
        Some(1 + text.bytes().take(span.start).filter(|&b| b == b'\n').count())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum BoardProblem {
    TooLarge,
    Syntax(Syntax),
    NewerFormat(i64),
    MissingKey(&'static str),
    UnknownKey { key: String, nearest: String, known: &'static [&'static str] },
    WrongKind(Kind),
    OutOfRange(OutOfRange),
    TooManyCells(usize),
    MissingCell(&'static str),
    EmptyName,
    UnknownCell { name: String, nearest: String },
    Points,
    PointsOnEnd,
    ArrowFromFinish,
    NoWayOn(String),
    Loop(Vec<String>),
    Unreachable(String),
    // Only a board that is built in code has the rest.
    RepeatedName(String),
    NotAdded { name: String, nearest: String },
    NoRedArrow(String),
}

/// What a value had to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Kind {
    Format,
    Cells,
    Cell,
    Name,
    Place,
}

type LocatedProblem = (BoardProblem, Option<Range<usize>>);
type Value<'a> = Spanned<DeValue<'a>>;
type Key<'a> = Spanned<DeString<'a>>;

fn fault<T>(problem: BoardProblem, at: &Spanned<T>) -> LocatedProblem {
    (problem, Some(at.span()))
}

impl Board {
    /// Reads a board file, in UTF-8, UTF-16 or CP949.
    ///
    /// ```
    /// # use yut_core as yut;
    /// let board = yut::game::Board::parse(
    ///     r#"
    ///     format = 1
    ///     pieces = 2
    ///     faces = 2
    ///     throws = 3
    ///
    ///     [cells]
    ///     start = { next = "well" }
    ///     well = { points = 7, next = "finish" }
    ///     finish = {}
    ///     "#,
    /// )?;
    /// assert_eq!(board.cells().len(), 3);
    /// # Ok::<(), yut::game::BoardError>(())
    /// ```
    pub fn parse(file: impl AsRef<[u8]>) -> Result<Board, BoardError> {
        if file.as_ref().len() > limits::BOARD_BYTES {
            return Err(BoardError { problem: BoardProblem::TooLarge, place: None });
        }
        let mut text = decode(file.as_ref());
        // Old Macs end lines with a carriage return alone, which TOML refuses.
        if !text.contains('\n') {
            text = text.replace('\r', "\n").into();
        }
        // A web page leaves spaces that TOML refuses, and that nobody can see to mend.
        if text.contains(ODD_SPACES) && DeTable::parse(&text).is_err() {
            text = text.replace(ODD_SPACES, " ").into();
        }
        read(&text).map_err(|(problem, span)| BoardError {
            problem,
            place: span.map(|span| (text.to_string(), span)),
        })
    }
}

fn read(text: &str) -> Result<Board, LocatedProblem> {
    let file = DeTable::parse(text)
        .map_err(|error| board_syntax::explain(text, &error))
        .map_err(|(syntax, span)| (BoardProblem::Syntax(syntax), span))?
        .into_inner();
    let required = |key| file.get(key).ok_or((BoardProblem::MissingKey(key), None));

    // The format comes first: a newer one may well have keys that this one lacks.
    if let Some(format) = file.get("format") {
        match integer(format) {
            Some(1..=FORMAT) => {}
            Some(newer @ 2..) => return Err(fault(BoardProblem::NewerFormat(newer), format)),
            _ => return Err(fault(BoardProblem::WrongKind(Kind::Format), format)),
        }
    }
    check_keys(&file, FILE_KEYS)?;
    required("format")?;
    let setting = |setting: Setting| {
        let value = required(setting.key_and_limit().0)?;
        let number = integer(value).and_then(|n| n.try_into().ok()).unwrap_or(0);
        setting.check(number).map_err(|error| fault(BoardProblem::OutOfRange(error), value))
    };
    let pieces = setting(Setting::Pieces)?;
    let faces = setting(Setting::Faces)?;
    let throws = setting(Setting::Throws)?;

    let entries = cell_entries(required("cells")?)?;
    let names: Vec<&str> = entries.iter().map(|(key, _)| key.get_ref().as_ref()).collect();
    let cells = entries.iter().map(|(key, value)| read_cell(key, value, &names));
    let cells = cells.collect::<Result<_, _>>()?;
    let board = Board { cells, pieces, faces, throws, fewest_moves: 0 };
    check_routes(&board).map_err(|(problem, cell)| fault(problem, entries[cell.index()].0))?;
    Ok(Board { fewest_moves: board.count_fewest_moves(), ..board })
}

/// The entries of `[cells]`, in the order in which [`Cell`] numbers them.
fn cell_entries<'t, 'a>(
    cells: &'t Value<'a>,
) -> Result<Vec<(&'t Key<'a>, &'t Value<'a>)>, LocatedProblem> {
    let table = table(cells, Kind::Cells)?;
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| {
        (key.get_ref() != "start", key.get_ref() != "finish", key.span().start)
    });
    if let Some((key, _)) = entries.get(limits::CELLS) {
        return Err(fault(BoardProblem::TooManyCells(entries.len()), key));
    }
    match ["start", "finish"].into_iter().find(|&name| !table.contains_key(name)) {
        Some(name) => Err(fault(BoardProblem::MissingCell(name), cells)),
        None => Ok(entries),
    }
}

fn read_cell(key: &Key, value: &Value, names: &[&str]) -> Result<CellInfo, LocatedProblem> {
    let name = key.get_ref().to_string();
    if name.trim().is_empty() {
        return Err(fault(BoardProblem::EmptyName, key));
    }
    let fields = table(value, Kind::Cell)?;
    check_keys(fields, CELL_KEYS)?;
    let arrow = |key| match fields.get(key) {
        Some(value) if name == "finish" => Err(fault(BoardProblem::ArrowFromFinish, value)),
        value => value.map(|value| target(value, names)).transpose(),
    };
    let (next, blue) = (arrow("next")?, arrow("blue")?);
    if next.is_none() && name != "finish" {
        return Err(fault(BoardProblem::NoWayOn(name), key));
    }
    let points = fields.get("points").map_or(Ok(0), |value| points(value, &name))?;
    let at = fields.get("at").map(place).transpose()?;
    Ok(CellInfo { name, points, next, blue, at })
}

fn table<'t, 'a>(value: &'t Value<'a>, kind: Kind) -> Result<&'t DeTable<'a>, LocatedProblem> {
    value.get_ref().as_table().ok_or_else(|| fault(BoardProblem::WrongKind(kind), value))
}

fn integer(value: &Value) -> Option<i64> {
    let integer = value.get_ref().as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix()).ok()
}

fn points(value: &Value, cell: &str) -> Result<Score, LocatedProblem> {
    match integer(value).and_then(|n| Score::try_from(n).ok()) {
        Some(1..) if matches!(cell, "start" | "finish") => {
            Err(fault(BoardProblem::PointsOnEnd, value))
        }
        Some(points @ 0..=limits::POINTS) => Ok(points),
        _ => Err(fault(BoardProblem::Points, value)),
    }
}

fn target(value: &Value, names: &[&str]) -> Result<Cell, LocatedProblem> {
    let Some(name) = value.get_ref().as_str() else {
        return Err(fault(BoardProblem::WrongKind(Kind::Name), value));
    };
    let index = names.iter().position(|&known| known == name).ok_or_else(|| {
        let nearest = nearest(name, names.iter().copied());
        fault(BoardProblem::UnknownCell { name: name.into(), nearest }, value)
    })?;
    Ok(Cell(index as u8))
}

fn place(value: &Value) -> Result<[f64; 2], LocatedProblem> {
    let number = |value: &Value| {
        let float = || value.get_ref().as_float()?.as_str().parse().ok();
        integer(value).map(|n| n as f64).or_else(float).filter(|n: &f64| n.abs() <= 1e9)
    };
    let place = match value.get_ref().as_array().map(|items| &items[..]) {
        Some([x, y]) => number(x).zip(number(y)),
        _ => None,
    };
    place.map(Into::into).ok_or_else(|| fault(BoardProblem::WrongKind(Kind::Place), value))
}

fn check_keys(table: &DeTable, known: &'static [&'static str]) -> Result<(), LocatedProblem> {
    let Some(key) = table.keys().find(|key| !known.contains(&key.get_ref().as_ref())) else {
        return Ok(());
    };
    let nearest = nearest(key.get_ref(), known.iter().copied());
    Err(fault(BoardProblem::UnknownKey { key: key.get_ref().to_string(), nearest, known }, key))
}

/// Walks from Start, to find a loop or a cell that no route reaches.
pub(super) fn check_routes(board: &Board) -> Result<(), (BoardProblem, Cell)> {
    fn visit(
        board: &Board,
        cell: Cell,
        route: &mut Vec<Cell>,
        seen: &mut [bool],
    ) -> Result<(), (BoardProblem, Cell)> {
        if let Some(first) = route.iter().position(|&earlier| earlier == cell) {
            let names = route[first..].iter().chain([&cell]).map(|&c| board.name(c).into());
            return Err((BoardProblem::Loop(names.collect()), route[route.len() - 1]));
        }
        if !std::mem::replace(&mut seen[cell.index()], true) {
            route.push(cell);
            board.exits(cell).try_for_each(|(_, to)| visit(board, to, route, seen))?;
            route.pop();
        }
        Ok(())
    }
    let mut seen = vec![false; board.cells.len()];
    visit(board, Cell::START, &mut Vec::new(), &mut seen)?;
    // Of a run of lost cells, the one to mend is the first: no arrow points to it.
    let lost = board.cells().filter(|cell| !seen[cell.index()]);
    match lost.min_by_key(|&cell| board.arrows().any(|(_, _, to)| to == cell)) {
        Some(cell) => Err((BoardProblem::Unreachable(board.name(cell).into()), cell)),
        None => Ok(()),
    }
}
