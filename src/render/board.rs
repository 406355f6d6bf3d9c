//! A board on its own: as a summary for the terminal, and as a board file.

use std::fmt::Write;

use toml_writer::{ToTomlKey, ToTomlValue};

use super::layout::{Layout, caption};
use super::terminal_board;
use super::text::{BOLD, paint, paragraph};
use crate::Lang;
use crate::game::{Board, Cell, Colour};
use crate::messages::grouped;

pub fn summary(layout: &Layout, lang: Lang) -> String {
    let board = layout.board;
    let shortcuts: Vec<_> = board.arrows().filter(|arrow| arrow.1 == Colour::Blue).collect();
    let (cells, faces, throws) = (board.cells().len(), board.faces(), board.throws());
    let games = board.games().map_or_else(|| format!("{faces}^{throws}"), grouped);
    let mut text =
        paragraph(0, &lang.board_summary(cells, shortcuts.len(), board.pieces(), throws, faces));
    text += &paragraph(0, &lang.board_games(games));
    text += &format!("\n{}\n", terminal_board::board(layout, &[], lang));

    // Each route is spelt out up to the first cell that an earlier one has.
    let mut listed = vec![false; cells];
    let mut route = |first| {
        let mut labels = Vec::new();
        for cell in board.track(first) {
            labels.push(caption(board, cell, 24, lang));
            if std::mem::replace(&mut listed[cell.index()], true) {
                break;
            }
        }
        labels.join(" > ")
    };
    text += &paragraph(0, &format!("{} {}", paint(BOLD, lang.board_track()), route(Cell::START)));
    for (from, _, first) in shortcuts {
        let (title, from) = (paint(BOLD, lang.board_shortcut()), board.label(from, lang));
        text += &paragraph(0, &format!("{title} {from} >> {}", route(first)));
    }
    text
}

/// A file that reads back as the same board. The standard one comes with its comments.
pub fn file(board: &Board) -> String {
    if *board == Board::standard() {
        return Board::STANDARD_FILE.into();
    }
    let (pieces, faces, throws) = (board.pieces(), board.faces(), board.throws());
    let mut text = format!("format = 1\npieces = {pieces}\nfaces = {faces}\nthrows = {throws}\n\n");
    let legend = Board::STANDARD_FILE.lines().skip_while(|line| !line.starts_with("# One line"));
    legend.take_while(|line| line.starts_with('#')).for_each(|line| text += &format!("{line}\n"));
    text += "[cells]\n";
    let ordinary = board.cells().filter(|cell| cell.is_ordinary());
    for cell in [Cell::START].into_iter().chain(ordinary).chain([Cell::FINISH]) {
        let points = cell.is_ordinary().then(|| format!("points = {}", board.points(cell)));
        let arrows = board.exits(cell).map(|(colour, to)| {
            let key = if colour == Colour::Red { "next" } else { "blue" };
            format!("{key} = {}", board.name(to).to_toml_value())
        });
        let at = board.at(cell).map(|[x, y]| format!("at = [{x}, {y}]"));
        let fields: Vec<String> = points.into_iter().chain(arrows).chain(at).collect();
        let _ = writeln!(text, "{} = {{ {} }}", board.name(cell).to_toml_key(), fields.join(", "));
    }
    text
}
