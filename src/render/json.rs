//! The objects that `--json` prints. Their keys are a promise: add to them, and rename none.

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use crate::game::{Board, Dice, Move, Play, Score};
use crate::solve::{PlayCount, Review, Summary};

/// Dice as an array of numbers.
pub struct Numbers<'a>(pub &'a Dice);

impl Serialize for Numbers<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|die| die.steps()))
    }
}

#[derive(Serialize)]
pub struct Solved<'a> {
    pub dice: Numbers<'a>,
    pub score: Score,
}

pub fn sweep(summary: &Summary) -> Value {
    json!({
        "games": summary.games,
        "min": summary.lowest.0,
        "max": summary.highest.0,
        "sum": summary.sum,
        "mean": summary.sum as f64 / summary.games as f64,
        "min_dice": Numbers(&summary.lowest.1),
        "max_dice": Numbers(&summary.highest.1),
        "histogram": summary.histogram,
    })
}

#[derive(Serialize)]
pub struct Explained<'a> {
    dice: Numbers<'a>,
    score: Score,
    /// Written digit for digit: it may not fit in any integer type.
    optimal_plays: Option<Box<RawValue>>,
    moves: Vec<Value>,
    #[serde(flatten)]
    details: Map<String, Value>,
}

impl<'a> Explained<'a> {
    pub fn new(play: &'a Play, count: &PlayCount, details: Map<String, Value>) -> Self {
        Explained {
            dice: Numbers(play.dice()),
            score: play.score(),
            optimal_plays: RawValue::from_string(count.to_string()).ok(),
            moves: play.moves().iter().map(|each| a_move(each, play.rules().board())).collect(),
            details,
        }
    }
}

fn a_move(played: &Move, board: &Board) -> Value {
    json!({
        "die": played.die.steps(),
        "piece": played.piece.number(),
        "from": board.name(played.from),
        "to": board.name(played.to),
        "points": played.points,
        "blue": played.blue,
    })
}

fn fields<const N: usize>(fields: [(&str, Value); N]) -> Map<String, Value> {
    fields.into_iter().map(|(key, value)| (key.into(), value)).collect()
}

/// What `--play` adds to [`Explained`].
pub fn review(review: &Review, board: &Board) -> Map<String, Value> {
    let slip = review.slip.map(|slip| {
        json!({"throw": slip.throw, "lost": slip.lost, "better": a_move(&slip.better, board)})
    });
    fields([
        ("best", review.best.into()),
        ("reachable", review.reachable.into()),
        ("slip", slip.into()),
    ])
}
