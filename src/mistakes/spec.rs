//! A mistake as one word, such as `wrong-arrow:19:30-inner`, and back.

use super::kind::Site;
use super::{Mistake, MistakeError, kinds, shapes};
use crate::game::{Board, Cell, Colour, nearest, printable};

const SELF_BLOCKING: &str = ":self-blocking";

/// A cell's name, with what a spec or a terminal would misread written as in a URL.
fn escaped(board: &Board, cell: Cell) -> String {
    let escape = |text: &str| match text {
        _ if text != ":" && text != "%" && printable(text) == text => text.to_string(),
        _ => text.bytes().map(|byte| format!("%{byte:02X}")).collect(),
    };
    board.name(cell).matches(|_| true).map(escape).collect()
}

impl Mistake {
    /// The word that names exactly this mistake, and that [`Mistake::parse`] reads.
    pub fn spec(self, board: &Board) -> String {
        let Site { cell, colour, other, points, miscount } = self.site;
        let mut parts = vec![self.id().to_string()];
        if !self.is_named() {
            parts.extend([cell].into_iter().chain(other).map(|cell| escaped(board, cell)));
            parts.extend(points.map(|points| points.to_string()));
            parts.extend(miscount.map(|(die, steps)| {
                format!("{die}:{}", if steps < die.steps() { "short" } else { "long" })
            }));
            parts.extend((colour == Colour::Blue).then(|| "blue".into()));
        }
        parts.join(":") + if self.self_blocking { SELF_BLOCKING } else { "" }
    }

    /// The form of its family's specs.
    pub(crate) fn form(self) -> String {
        format!("{}{}", self.id(), self.kind().form)
    }

    /// The mistake on `board` that has this spec.
    pub fn parse(board: &Board, spec: &str) -> Result<Mistake, MistakeError> {
        let plain =
            spec.strip_suffix(SELF_BLOCKING).and_then(|it| Mistake::parse_plain(board, it).ok());
        let variant = plain.map(|mistake| Mistake { self_blocking: true, ..mistake });
        variant.map_or_else(|| Mistake::parse_plain(board, spec), Ok)
    }

    fn parse_plain(board: &Board, spec: &str) -> Result<Mistake, MistakeError> {
        let id = spec.split(':').next().unwrap_or_default();
        let Some(kind) = kinds().find(|kind| kind.id == id) else {
            let nearest = nearest(id, kinds().map(|kind| kind.id));
            return Err(MistakeError::UnknownId { id: id.into(), nearest });
        };
        // Of a cell's wrong numbers, the one to try is the spec's own.
        let number = spec.rsplit(':').next().and_then(|last| last.parse().ok());
        let instance = |shape: Mistake| match shape.wrong_numbers(board) {
            Some(runs) => {
                let wrong = number.filter(|number| runs.iter().any(|run| run.contains(number)));
                shape.with_points(wrong.unwrap_or(runs[1].end - 1))
            }
            None => shape,
        };
        let instances = shapes(board).into_iter().filter(|shape| shape.id() == id).map(instance);
        let known: Vec<(String, Mistake)> = instances.map(|it| (it.spec(board), it)).collect();
        let Some((_, first)) = known.first() else {
            return Err(MistakeError::NotOnThisBoard(kind.id));
        };
        let found = known.iter().find(|(known, _)| known == spec).map(|&(_, mistake)| mistake);
        found.ok_or_else(|| MistakeError::UnknownSlip {
            spec: spec.into(),
            form: first.form(),
            nearest: nearest(spec, known.iter().map(|(known, _)| known.as_str())),
        })
    }
}
