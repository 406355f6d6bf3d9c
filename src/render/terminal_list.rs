//! A board as a column of cells with its routes beside them, as version control draws branches.
//! It suits any board, where a map in characters suits only one that was laid out for it.

use renderdag::{Ancestor, GraphRowRenderer, Renderer};

use super::text::{BLUE, COLUMNS, GOOD, clip, paint, width};
use crate::Lang;
use crate::game::{Board, Cell, Colour};

/// `tokens` gives the marks of the pieces on a cell. Returns `None` if too many routes run side
/// by side to fit.
pub fn list(board: &Board, tokens: impl Fn(Cell) -> String, lang: Lang) -> Option<String> {
    let mut order = Vec::new();
    last_first(board, Cell::START, &mut order);
    let mut graph = GraphRowRenderer::new().output().with_min_row_height(1).build_ascii();
    let mut text = String::new();
    for &cell in order.iter().rev() {
        let mut exits: Vec<Cell> = board.exits(cell).map(|(_, to)| to).collect();
        exits.dedup();
        let blue = board
            .arrow(cell, Colour::Blue)
            .map(|to| format!(" >> {}", clip(&board.label(to, lang), 14)));
        let glyph = if blue.is_some() { "B" } else { "o" };
        let label = format!(
            "{}{}{}",
            super::layout::caption(board, cell, 24, lang),
            paint(GOOD, tokens(cell)),
            paint(BLUE, blue.unwrap_or_default()),
        );
        text += &graph.next_row(
            cell,
            exits.into_iter().map(Ancestor::Parent).collect(),
            glyph.into(),
            label,
        );
    }
    text.lines().all(|line| width(line) <= COLUMNS).then_some(text)
}

/// Adds each cell after all that it leads to. Backwards, a shortcut then follows its fork.
fn last_first(board: &Board, cell: Cell, order: &mut Vec<Cell>) {
    if !order.contains(&cell) {
        board.exits(cell).for_each(|(_, to)| last_first(board, to, order));
        order.push(cell);
    }
}
