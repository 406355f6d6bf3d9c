//! The objects that `--json` prints. Their keys are a promise: add to them, and rename none.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::game::{Dice, Score};
use crate::solve::Summary;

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
