//! The branch and bound of [`search`](super::search) for sixteen games at once, one in each vector
//! lane. One game's search mostly waits on branches that cannot be predicted, and this has none.
//!
//! A lane has a stack of nodes. In each step every lane pops one, and pushes those of its moves
//! that beat its best score, the most hopeful last. A lane whose stack is empty takes a new game.
//!
//! ```text
//!  a node's cells    slot 3 | slot 2 | slot 1 | slot 0     8 bits each; spare slots are on Finish
//!  a node's key      hope (16) | where its throw's entries begin (16)
//!  a cell's entry    hope lost if its piece waits (12) | gained back if it moves (12) | to (8)
//! ```

use std::hint::select_unpredictable;

use fearless_simd::{Level, dispatch};

use super::bound::flat_price;
use crate::game::{Cell, Dice, Moves, Rules, Score, limits};

const LANES: usize = 16;
const SLOTS: usize = 4;
/// No search gives up here, so even one that prunes nothing must be short.
const MOST_THROWS: usize = 10;
/// Each throw adds at most three nodes, and a step writes four.
const STACK: usize = 64;
/// A power of two, as is the stack, so that a mask does for a bounds check.
const ENTRIES: usize = (MOST_THROWS * limits::CELLS).next_power_of_two();
/// Then every number fits its bits.
const MOST_SCORE: Score = 1000;
const FINISH: i32 = Cell::FINISH.index() as i32;
const ALL_FINISHED: i32 = FINISH * 0x0101_0101;

type Each<T> = [T; LANES];

#[derive(Clone, Copy, Default)]
struct Node {
    cells: i32,
    key: i32,
}

struct Lane {
    /// A row for each throw, with an entry for each cell.
    entries: [i32; ENTRIES],
    stack: [Node; STACK],
    height: usize,
    /// The place of its game.
    game: Option<usize>,
}

/// Only the true rules do, in which a piece is blocked by one on the very cell where it lands.
pub(super) fn suits(rules: &Rules) -> bool {
    let board = rules.board();
    !rules.is_mistaken()
        && board.pieces() <= SLOTS
        && board.throws() <= MOST_THROWS
        && rules.score_limit() <= MOST_SCORE
}

pub(super) fn scores(rules: &Rules, games: &[Dice]) -> Vec<Score> {
    dispatch!(Level::new(), _ => search(rules, games))
}

#[inline(always)]
fn search(rules: &Rules, games: &[Dice]) -> Vec<Score> {
    let mut lanes = Vec::from_iter((0..LANES).map(|_| Lane::idle()));
    let mut best: Each<i32> = [0; LANES];
    let (mut scores, mut waiting, mut done) = (vec![0; games.len()], 0..games.len(), 0);
    while done < games.len() {
        for (lane, best) in lanes.iter_mut().zip(&mut best) {
            if lane.height == 0 {
                if let Some(game) = lane.game {
                    scores[game] = *best as Score;
                    done += 1;
                }
                lane.game = waiting.next();
                if let Some(game) = lane.game {
                    lane.begin(rules, &games[game]);
                    *best = 0;
                }
            }
        }
        step(&mut lanes[..LANES], &mut best, rules);
    }
    scores
}

#[inline(always)]
fn step(lanes: &mut [Lane], best: &mut Each<i32>, rules: &Rules) {
    let row = row_length(rules) as i32;
    let last_row = row * (rules.board().throws() as i32 - 1);
    let (mut cells, mut keys, mut entries) = ([0; LANES], [0; LANES], [[0; LANES]; SLOTS]);
    for (at, lane) in lanes.iter_mut().enumerate() {
        let node = lane.pop();
        (cells[at], keys[at]) = (node.cells, node.key);
        for (slot, cell) in node.cells.to_le_bytes().into_iter().enumerate() {
            entries[slot][at] =
                lane.entries[(node.key as u16 as usize + usize::from(cell)) % ENTRIES];
        }
    }

    // This is the loop that the compiler turns into vector code.
    let (mut next_cells, mut next_keys) = ([[0; LANES]; SLOTS], [[0; LANES]; SLOTS]);
    for at in 0..LANES {
        let node = Node { cells: cells[at], key: keys[at] };
        let children =
            children(node, [entries[0][at], entries[1][at], entries[2][at], entries[3][at]], row);
        // After the last throw the hope is the score, which no child then beats.
        let is_last_throw = node.key & 0xffff == last_row;
        best[at] = best[at].max(if is_last_throw { children[SLOTS - 1].key >> 16 } else { 0 });
        for (rank, child) in children.into_iter().enumerate() {
            (next_cells[rank][at], next_keys[rank][at]) = (child.cells, child.key);
        }
    }

    for (at, lane) in lanes.iter_mut().enumerate() {
        for rank in 0..SLOTS {
            lane.stack[lane.height % STACK] =
                Node { cells: next_cells[rank][at], key: next_keys[rank][at] };
            lane.height += usize::from(next_keys[rank][at] >> 16 > best[at]);
        }
    }
}

/// A node for each slot's move, the most hopeful last. One that is no choice has a negative key.
#[inline(always)]
fn children(node: Node, entries: [i32; SLOTS], row: i32) -> [Node; SLOTS] {
    let cell = |slot: usize| node.cells >> (8 * slot) & 0xff;
    let if_all_wait = (node.key >> 16) - entries.into_iter().map(|entry| entry >> 20).sum::<i32>();
    let mut children = [Node::default(); SLOTS];
    for (slot, child) in children.iter_mut().enumerate() {
        let (from, to, gain) = (cell(slot), entries[slot] & 0xff, entries[slot] << 12 >> 20);
        let is_taken = (to == cell(0)) | (to == cell(1)) | (to == cell(2)) | (to == cell(3));
        // Once every piece has finished, a move from Finish leaves the throw unused.
        let may_move = (from != FINISH) | (node.cells == ALL_FINISHED);
        let is_a_twin = slot > 0 && from == cell(slot - 1);
        let is_a_choice = (node.key >= 0) & may_move & !is_a_twin & ((to == FINISH) | !is_taken);
        let key = (if_all_wait + gain) << 16 | ((node.key & 0xffff) + row);
        *child = Node {
            cells: node.cells ^ (from ^ to) << (8 * slot),
            key: if is_a_choice { key } else { -1 },
        };
    }
    for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        let (a, b) = (children[low], children[high]);
        let cells = select_unpredictable(a.key > b.key, a.cells ^ b.cells, 0);
        children[low] = Node { cells: a.cells ^ cells, key: a.key.min(b.key) };
        children[high] = Node { cells: b.cells ^ cells, key: a.key.max(b.key) };
    }
    children
}

impl Lane {
    fn idle() -> Lane {
        Lane { entries: [0; ENTRIES], stack: [Node::default(); STACK], height: 0, game: None }
    }

    /// An idle lane gives a node that has no moves.
    #[inline(always)]
    fn pop(&mut self) -> Node {
        let is_idle = self.height == 0;
        self.height -= usize::from(!is_idle);
        let node = self.stack[self.height % STACK];
        Node { key: select_unpredictable(is_idle, -1, node.key), ..node }
    }

    /// Fills the entries from the flat [`Bound`](super::bound::Bound), and pushes the opening.
    #[inline(always)]
    fn begin(&mut self, rules: &Rules, dice: &Dice) {
        let price = flat_price(rules) as i32;
        let row = row_length(rules);
        let (mut later, mut now) = (&mut [0; limits::CELLS], &mut [0; limits::CELLS]);
        for (throw, &die) in dice.iter().enumerate().rev() {
            fill_row(&mut self.entries[throw * row..][..row], now, later, rules.moves(die), price);
            std::mem::swap(&mut later, &mut now);
        }
        let pieces = rules.board().pieces();
        let hope = price * dice.len() as i32 + pieces as i32 * later[Cell::START.index()];
        let cell = |slot| if slot < pieces { Cell::START } else { Cell::FINISH }.index() as u8;
        self.stack[0] =
            Node { cells: i32::from_le_bytes(std::array::from_fn(cell)), key: hope << 16 };
        self.height = 1;
    }
}

/// In whole vectors.
fn row_length(rules: &Rules) -> usize {
    rules.cells().len().next_multiple_of(8)
}

/// `now` and `later` are a lone piece's profits, by cell, before the throw and after it.
#[inline(always)]
fn fill_row(
    entries: &mut [i32],
    now: &mut [i32; limits::CELLS],
    later: &[i32; limits::CELLS],
    moves: Moves,
    price: i32,
) {
    let (landings, points) = moves.tables();
    for at in 0..entries.len().min(limits::CELLS) {
        let to = landings[at].index();
        let gain = points[at] as i32 + later[to % limits::CELLS] - price - later[at];
        now[at] = later[at] + gain.max(0);
        entries[at] = gain.max(0) << 20 | (gain & 0xfff) << 8 | to as i32;
    }
}
