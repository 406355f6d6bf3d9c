//! The form of a catalogue entry. The entries are in `named.rs` and `families.rs`.

use crate::Lang;
use crate::game::{Blueprint, Board, Cell, Colour, Die, Score};

/// A named mistake, or a family of slips: all that the catalogue knows about it.
pub(super) struct Kind {
    pub id: &'static str,
    /// What follows the id in a spec, for people to read.
    pub form: &'static str,
    /// Where on a board it can happen: nowhere, if it makes no sense there.
    pub sites: fn(&Board) -> Vec<Site>,
    pub apply: fn(&mut Blueprint, Site),
    pub message: fn(&Board, Site, Lang) -> String,
    pub hint: fn(Lang) -> String,
}

/// Where a mistake happens. Each kind uses the fields that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Site {
    pub cell: Cell,
    /// Which of the cell's arrows.
    pub colour: Colour,
    pub other: Option<Cell>,
    pub points: Option<Score>,
    /// A die, and how many steps it moves instead.
    pub miscount: Option<(Die, usize)>,
}

impl Site {
    /// The site of a mistake that is about no cell in particular.
    pub const ANYWHERE: Site = Site::at(Cell::START);

    pub const fn at(cell: Cell) -> Site {
        Site { cell, colour: Colour::Red, other: None, points: None, miscount: None }
    }

    pub fn pair(cell: Cell, other: Cell) -> Site {
        Site { other: Some(other), ..Site::at(cell) }
    }

    /// The second cell, for the kinds that have one.
    pub fn other(self) -> Cell {
        self.other.unwrap_or(self.cell)
    }

    pub fn is_on(self, board: &Board) -> bool {
        self.cell.max(self.other()).index() < board.cells().len()
    }
}

/// Each pair of cells that have the same number.
pub(super) fn twins(board: &Board) -> Vec<Site> {
    let cells = board.cells().filter(|cell| cell.is_ordinary());
    let pairs = cells.clone().flat_map(|a| cells.clone().map(move |b| (a, b)));
    let twins = pairs.filter(|&(a, b)| a < b && board.points(a) == board.points(b));
    twins.map(|(a, b)| Site::pair(a, b)).collect()
}
