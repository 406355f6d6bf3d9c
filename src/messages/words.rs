//! Numbers and names, as they stand inside sentences.

use crate::Lang;
use crate::game::{Board, Cell, printable};
use crate::lang::say;

/// The most characters of a user's text that a sentence repeats.
const LONGEST: usize = 40;

fn clipped(text: &str) -> String {
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// A user's text, safe to print.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", clipped(text))
}

/// A whole number with its thousands set apart: 9,765,625.
pub(crate) fn grouped(number: impl ToString) -> String {
    let mut digits = number.to_string();
    for end in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(end, ',');
    }
    digits
}

/// What people call the cell with this name: "Start", "25", "30 outer".
pub(crate) fn cell_label(name: &str, lang: Lang) -> String {
    match name.split_once('-').filter(|(number, _)| number.parse::<u32>().is_ok()) {
        Some((number, "outer")) => say!(lang, "{number} outer", "바깥 {number}"),
        Some((number, "inner")) => say!(lang, "{number} inner", "안쪽 {number}"),
        _ if name == "start" => say!(lang, "Start", "시작"),
        _ if name == "finish" => say!(lang, "Finish", "도착"),
        _ => clipped(name),
    }
}

impl Board {
    /// What people call the cell.
    pub(crate) fn label(&self, cell: Cell, lang: Lang) -> String {
        cell_label(self.name(cell), lang)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped() {
        let shown = [0, 999, 1000, 80_895, 143_710, 9_765_625].map(grouped);
        assert_eq!(shown, ["0", "999", "1,000", "80,895", "143,710", "9,765,625"]);
    }
}
