//! The main track on a ring, and the shortcuts across it, as on a real yut board.
//!
//! The shortcuts settle like beads on elastic: arrows pull their cells together, and cells push
//! each other, and other arrows, away.

use std::f64::consts::TAU;

use kurbo::{Line, ParamCurve, ParamCurveNearest, Point, Vec2};

use crate::game::{Board, Cell};

const ROUNDS: usize = 400;
/// How far a cell may move in one round.
const STRIDE: f64 = 0.2;

pub fn places(board: &Board) -> Vec<Point> {
    let track: Vec<Cell> = board.track(Cell::START).collect();
    let inner: Vec<Cell> = board.cells().filter(|cell| !track.contains(cell)).collect();
    let arrows: Vec<(Cell, Cell)> = board.arrows().map(|(from, _, to)| (from, to)).collect();

    // The ring has room for its own cells, with a gap between the ends, and for those within.
    let slots = (track.len() + 1) as f64;
    let radius = (slots / TAU).max(1.0 + 0.8 * (inner.len() as f64).sqrt());
    // A spiral gives the inner cells different places to begin from.
    let spiral =
        |cell: Cell| Vec2::from_angle(2.4 * cell.index() as f64) * 0.01 * cell.index() as f64;
    let mut places: Vec<Point> = board.cells().map(|cell| spiral(cell).to_point()).collect();
    for (slot, cell) in (1..).zip(&track) {
        places[cell.index()] =
            (Vec2::from_angle(-TAU * (0.25 + f64::from(slot) / slots)) * radius).to_point();
    }

    for round in 0..ROUNDS {
        // The pull comes first, to untangle the shortcuts before pushing fixes their order.
        let push = (4.0 * round as f64 / ROUNDS as f64 - 1.0).clamp(0.001, 1.0);
        for &cell in &inner {
            let here = places[cell.index()];
            let others = board.cells().filter(|&other| other != cell);
            let mut force: Vec2 =
                others.map(|other| away(here - places[other.index()]) * push).sum();
            for &(from, to) in &arrows {
                let line = Line::new(places[from.index()], places[to.index()]);
                force += if cell == from || cell == to {
                    (line.midpoint() - here) * 0.3
                } else {
                    away(here - line.eval(line.nearest(here, 0.1).t)) * 0.15 * push
                };
            }
            places[cell.index()] += force * (STRIDE / force.length()).min(1.0);
        }
    }
    places
}

/// A push that falls off steeply past a distance of 1.
fn away(offset: Vec2) -> Vec2 {
    offset * 0.2 / (offset.length_squared() + 1e-6).powi(2)
}
