//! The board reader must not panic, and whatever it accepts must be solvable.

#![no_main]

use yut::game::{Board, Rules};
use yut::solve::{backtrack, best_score};
use yut::{Lang, Message};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    match Board::parse(data) {
        Err(error) => assert!(!error.text(Lang::Ko).contains(char::is_control)),
        Ok(board) => {
            let throws = board.throws().min(4);
            let rules = Rules::new(board.with_throws(throws).unwrap());
            let dice = rules.board().game(data.len() as u64);
            assert_eq!(best_score(&rules, &dice).unwrap(), backtrack(&rules, &dice).unwrap());
        }
    }
});
