//! Places the cells of a board whose file does not say where they go.

mod bands;
mod ring;

use kurbo::Point;

use crate::game::{Board, Cell, Colour};

/// A ring of more cells than this is mostly empty paper.
const LONGEST_RING: usize = 48;

/// A point for each cell, with neighbours about 1 apart.
pub fn places(board: &Board) -> Vec<Point> {
    let has_shortcuts = board.arrows().any(|arrow| arrow.1 == Colour::Blue);
    // A shortcut tangles with the turns of a folded line, and crosses a ring freely.
    if has_shortcuts && bands::is_folded(board) && board.track(Cell::START).count() <= LONGEST_RING
    {
        ring::places(board)
    } else {
        bands::places(board)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::random_board::random_board;

    #[test]
    fn every_cell_has_room_around_it() {
        for board in (0..500).map(|seed| random_board(seed, 1..=1, 1..=1)) {
            let places = places(&board);
            assert_eq!(places.len(), board.cells().len());
            for (index, place) in places.iter().enumerate() {
                assert!(
                    places[..index].iter().all(|other| other.distance(*place) > 0.5),
                    "{board:?}"
                );
            }
        }
    }
}
