//! `yut` with no command: a drop-in solution for the online judge.

use super::failure::Failure;
use super::input::Input;
use super::output::Lines;
use crate::game::Rules;
use crate::solve::best_score;

pub fn run(rules: &Rules) -> Result<(), Failure> {
    let dice = Input::open(rules.board(), None)?.first_game()?;
    let mut out = Lines::new();
    out.score(best_score(rules, &dice)?)?;
    out.flush()
}
