//! A board drawn in characters, within 80 columns.
//!
//! It is plain ASCII: Korean consoles draw box and arrow characters two columns wide.

use anstyle::Style;
use kurbo::{ParamCurve, Point, Vec2};
use yut_core::Lang;
use yut_core::game::{Cell, Colour, Move, Piece};

use super::layout::{Arrow, Layout, caption, shows_name};
use super::text::{BAD, BLUE, COLUMNS, DIM, GOOD, paint, paragraph, width};
use crate::messages::*;

/// The rows in which a cell's pieces may be written, from its own. The second choice is for a crowd.
const PIECE_ROWS: [&[isize]; 2] = [&[0], &[0, -1, 1]];

/// The board with the pieces on it, the end of the `next` move, and a legend. If the board file has no
/// map that fits, it only says how to get a picture.
pub fn board(layout: &Layout, pieces: &[(Piece, Cell)], next: Option<Move>, lang: Lang) -> String {
    match map(layout, pieces, next, lang) {
        Some(map) => map + "\n" + &paragraph(0, &lang.legend_map()),
        None => paragraph(0, &lang.no_terminal_map()),
    }
}

fn map(
    layout: &Layout,
    pieces: &[(Piece, Cell)],
    next: Option<Move>,
    lang: Lang,
) -> Option<String> {
    // An automatic layout lets arrows cross, which characters cannot show.
    if !layout.follows_file {
        return None;
    }
    let tokens = |cell| {
        let here: Vec<String> =
            pieces.iter().filter(|p| p.1 == cell).map(|p| p.0.to_string()).collect();
        let here = if here.is_empty() { String::new() } else { format!("[{}]", here.join(",")) };
        let coming = next.filter(|played| played.to == cell).map(|it| format!("{{{}}}", it.piece));
        paint(GOOD, here) + &paint(BAD, coming.unwrap_or_default())
    };
    let board = layout.board;
    let labels: Vec<_> =
        board.cells().map(|cell| label(layout, cell, tokens(cell), lang)).collect();
    Canvas::new(layout, &labels)?.with_arrows(layout)
}

/// "25", "(10)" for a blue cell, or "well:7" for a named one.
fn label(layout: &Layout, cell: Cell, tokens: String, lang: Lang) -> Label {
    let board = layout.board;
    let text = match shows_name(board, cell) || !cell.is_ordinary() {
        true => caption(board, cell, 12, lang),
        false => board.points(cell).to_string(),
    };
    let is_blue = board.arrow(cell, Colour::Blue).is_some();
    let (text, style) = if is_blue { (format!("({text})"), BLUE) } else { (text, Style::new()) };
    Label { text: paint(style, text), tokens }
}

struct Label {
    text: String,
    /// The pieces, such as "[1]", which hang off to the right.
    tokens: String,
}

#[derive(Clone, PartialEq)]
enum Square {
    Free,
    Shaft(String),
    Head(String),
    /// A label stands in its first square, and its other squares hold nothing.
    Label(String),
}

struct Canvas {
    rows: Vec<Vec<Square>>,
    /// Squares a pixel, and where the pixel at the origin falls.
    scale: Vec2,
    shift: Vec2,
}

impl Canvas {
    /// Spreads the labels out as far as they need, or gives up if they cannot all be read.
    fn new(layout: &Layout, labels: &[Label]) -> Option<Canvas> {
        let widest = if layout.named { 14 } else { 7 };
        let height = if layout.named { 3.0 } else { 1.95 };
        PIECE_ROWS.into_iter().find_map(|piece_rows| {
            (5..=widest).rev().find_map(|columns| {
                let scale = Vec2::new(f64::from(columns), height) / layout.spacing();
                Canvas::with_scale(layout, labels, scale, piece_rows)
            })
        })
    }

    fn with_scale(
        layout: &Layout,
        labels: &[Label],
        scale: Vec2,
        piece_rows: &[isize],
    ) -> Option<Canvas> {
        let mut canvas = Canvas { rows: Vec::new(), scale, shift: Vec2::ZERO };
        let start = |canvas: &Canvas, cell: Cell| {
            let (x, y) = canvas.square(layout.disc(cell).centre);
            (x - width(&labels[cell.index()].text) as isize / 2, y)
        };
        let middles = layout.arrows.iter().map(|arrow| canvas.square(arrow.curve.eval(0.5)));
        let corners: Vec<_> = layout.board.cells().map(|cell| start(&canvas, cell)).collect();
        let left = corners.iter().map(|corner| corner.0).min()?;
        let heights: Vec<isize> = corners.iter().copied().chain(middles).map(|at| at.1).collect();
        let (top, bottom) = (*heights.iter().min()?, *heights.iter().max()?);
        canvas.shift = Vec2::new(1.0 - left as f64, -top as f64);
        canvas.rows = vec![vec![Square::Free; COLUMNS + 1]; (bottom - top + 1) as usize];

        let corners = corners.into_iter().map(|(x, y)| ((x - left + 1) as usize, y - top));
        for (label, (x, y)) in labels.iter().zip(corners.clone()) {
            canvas.write(&label.text, x, y, 1)?;
        }
        for (label, (x, y)) in labels.iter().zip(corners).filter(|it| !it.0.tokens.is_empty()) {
            let x = x + width(&label.text);
            piece_rows
                .iter()
                .find_map(|&row| canvas.write(&label.tokens, x, y + row, row.unsigned_abs()))?;
        }
        Some(canvas)
    }

    /// Fails unless its squares are free, and the one after, and so many before.
    fn write(&mut self, text: &str, x: usize, y: isize, free_before: usize) -> Option<()> {
        let (row, end) = (self.rows.get_mut(usize::try_from(y).ok()?)?, x + width(text));
        if row.get(x - free_before..=end)?.iter().any(|square| *square != Square::Free) {
            return None;
        }
        row[x..end].fill(Square::Label(String::new()));
        row[x] = Square::Label(text.into());
        Some(())
    }

    fn square(&self, point: Point) -> (isize, isize) {
        let place =
            |pixels: f64, scale: f64, shift: f64| ((pixels * scale).round() + shift) as isize;
        (place(point.x, self.scale.x, self.shift.x), place(point.y, self.scale.y, self.shift.y))
    }

    fn at(&mut self, (x, y): (isize, isize)) -> Option<&mut Square> {
        self.rows.get_mut(usize::try_from(y).ok()?)?[..COLUMNS].get_mut(usize::try_from(x).ok()?)
    }

    /// Gives up if long names leave no room for an arrow.
    fn with_arrows(mut self, layout: &Layout) -> Option<String> {
        if layout.named && layout.arrows.iter().any(|arrow| self.marks(arrow).is_empty()) {
            return None;
        }
        layout.arrows.iter().for_each(|arrow| self.draw(arrow));
        let line = |row: &Vec<Square>| {
            let squares = row.iter().map(|square| match square {
                Square::Free => " ",
                Square::Shaft(text) | Square::Head(text) | Square::Label(text) => text,
            });
            squares.collect::<String>().trim_end().to_string() + "\n"
        };
        Some(self.rows.iter().map(line).collect())
    }

    /// The free squares along an arrow, each with the head that would point its way: one a
    /// column where it runs across, and one a row where it runs up or down.
    fn marks(&mut self, arrow: &Arrow) -> Vec<((isize, isize), char)> {
        const SAMPLES: u32 = 1000;
        let [(x0, y0), (x1, y1)] = [arrow.curve.p0, arrow.curve.p2].map(|end| self.square(end));
        let (across, down) = (x0.abs_diff(x1), y0.abs_diff(y1));
        let mut marks: Vec<((isize, isize), char)> = Vec::new();
        for t in (0..SAMPLES).map(|sample| f64::from(sample) / f64::from(SAMPLES)) {
            let point = arrow.curve.eval(t);
            let way = arrow.curve.eval(t + 0.001) - point;
            let ((x, y), row) = (self.square(point), point.y * self.scale.y);
            // With no row between its cells, an arrow runs along the row that it ends on.
            let y = if down == 1 { y1 } else { y };
            let last = marks.last().map(|mark| mark.0);
            let (head, wanted) = if down > 1 && (across <= 8 || way.y.abs() > way.x.abs()) {
                let centred = (row - row.round()).abs() < 0.1 && y != y0 && y != y1;
                (if way.y > 0.0 { 'v' } else { '^' }, centred && last.is_none_or(|at| at.1 != y))
            } else {
                (if way.x > 0.0 { '>' } else { '<' }, last.is_none_or(|at| at.0 != x))
            };
            let crowded = (-1..=1).any(|dx| matches!(self.at((x + dx, y)), Some(Square::Label(_))));
            if wanted && !crowded {
                marks.push(((x, y), head));
            }
        }
        if down == 1 {
            marks.drain(..marks.len().saturating_sub(2));
        }
        marks
    }

    fn draw(&mut self, arrow: &Arrow) {
        let mut marks = self.marks(arrow);
        let is_blue = arrow.colour == Colour::Blue;
        let ink = |glyph: char| paint(if is_blue { BLUE } else { DIM }, glyph);
        let Some(((x, y), head)) = marks.pop() else { return };
        for (place, way) in marks {
            let shaft = match way {
                _ if is_blue => '=',
                '<' | '>' if place.1 == y => '-',
                '^' | 'v' if place.0 == x => '|',
                _ => '.',
            };
            if let Some(square @ Square::Free) = self.at(place) {
                *square = Square::Shaft(ink(shaft));
            }
        }
        // A blue arrow has two heads, so that it needs no colour.
        let twin = if head == '<' { x + 1 } else { x - 1 };
        for x in [x].into_iter().chain(is_blue.then_some(twin)) {
            if let Some(square @ (Square::Free | Square::Shaft(_))) = self.at((x, y)) {
                *square = Square::Head(ink(head));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use yut_core::game::{Board, Dice, Play, Rules};

    use super::*;

    #[test]
    fn the_standard_board_has_a_map_wherever_the_pieces_crowd() {
        let (board, rules) = (Board::standard(), Rules::standard());
        let layout = Layout::new(&board);
        let play = Play::new(&rules, Dice::parse(&board, "1111111111").unwrap()).unwrap();
        let first_move = play.choices().next().unwrap().0;
        let neighbours = board.cells().zip(board.cells().skip(1));
        for (one, other) in board.cells().zip(board.cells()).chain(neighbours) {
            let pieces = Vec::from_iter(
                [one, one, other, other]
                    .into_iter()
                    .enumerate()
                    .map(|(nth, cell)| (Piece::new(nth + 1), cell)),
            );
            let map = map(&layout, &pieces, Some(first_move.ending(one, 0)), Lang::En);
            let map =
                map.unwrap_or_else(|| panic!("{} and {}", board.name(one), board.name(other)));
            assert!(map.contains("[1,2") && map.contains("3,4]") && map.contains("{1}"), "{map}");
        }
    }
}
