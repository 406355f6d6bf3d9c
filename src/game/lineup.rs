//! Moves under plain rules, with the pieces left unsorted. It is the short way to what
//! [`Turn::step`](super::rules::Turn::step) says, and tests hold the two to the same answers.

use super::rules::{Landings, PerCell, Spot};
use super::{Cell, Die, Position, Rules, Score, bytes};

/// Each piece's cell and the spot that it takes, a byte each. Spare slots are on Finish.
#[derive(Clone, Copy)]
pub(crate) struct Lineup {
    cells: u64,
    spots: u64,
}

/// The moves of one die.
#[derive(Clone, Copy)]
pub(crate) struct Moves<'r> {
    landings: &'r Landings,
    spots: &'r PerCell<Spot>,
}

impl Rules {
    /// `None` unless the rules are plain: a move always follows the tables, and is blocked by a
    /// piece on its spot and by nothing else. The true rules are, and so are most slips.
    pub(crate) fn lineup(&self, position: Position) -> Option<Lineup> {
        if self.quirks.is_some() || self.left_bits > 0 || self.has_a_switch_on() {
            return None;
        }
        let (mut cells, mut spots) = ([Cell::FINISH.0; 8], [Spot::ROOMY.0; 8]);
        for slot in 0..self.board().pieces() {
            cells[slot] = position.cell(slot).0;
            spots[slot] = self.spots[position.cell(slot)].0;
        }
        Some(Lineup { cells: u64::from_le_bytes(cells), spots: u64::from_le_bytes(spots) })
    }

    #[inline]
    pub(crate) fn moves(&self, die: Die) -> Moves<'_> {
        Moves { landings: &self.landings[die.index()], spots: &self.spots }
    }

    /// Whether play ends here, though dice may be left.
    #[inline]
    pub(crate) fn has_ended(&self, lineup: Lineup) -> bool {
        lineup.cells == u64::from_le_bytes([Cell::FINISH.0; 8]) && self.may_end_early
    }
}

impl Lineup {
    #[inline]
    pub fn cell(self, slot: usize) -> Cell {
        Cell((self.cells >> (8 * slot)) as u8)
    }

    /// Whether the piece has not finished, and is not just a second one on the same cell.
    #[inline]
    pub fn is_a_choice(self, slot: usize) -> bool {
        let is_a_twin = slot > 0 && self.cell(slot) == self.cell(slot - 1);
        (self.cell(slot) != Cell::FINISH) & !is_a_twin
    }
}

impl<'r> Moves<'r> {
    /// Every [`landing`](Moves::landing), by the index of the cell where the move begins.
    #[inline]
    pub fn tables(self) -> (&'r [Cell; 256], &'r [Score; 256]) {
        (&self.landings.to.0, &self.landings.points.0)
    }

    /// Where a move ends and what it scores, if nothing is in its way.
    #[inline]
    pub fn landing(self, from: Cell) -> (Cell, Score) {
        (self.landings.to[from], self.landings.points[from])
    }

    /// The pieces after the move, and its points, unless another piece is in the way.
    #[inline]
    pub fn make(self, lineup: Lineup, slot: usize) -> Option<(Lineup, Score)> {
        let (to, points) = self.landing(lineup.cell(slot));
        let (spot, own) = (self.spots[to], 0xff << (8 * slot));
        if bytes::contains(lineup.spots | own, spot.0) & (spot != Spot::ROOMY) {
            return None;
        }
        let with = |bytes: u64, byte: u8| bytes & !own | u64::from(byte) << (8 * slot);
        Some((
            Lineup { cells: with(lineup.cells, to.0), spots: with(lineup.spots, spot.0) },
            points,
        ))
    }
}
