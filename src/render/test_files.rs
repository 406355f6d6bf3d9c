//! A test set as files for another judge.

use super::mistakes::description;
use crate::Lang;
use crate::game::Rules;
use crate::mistakes::{TestSet, catches};
use crate::solve::{SolveError, best_score};

/// Each file's path, with `/` between its parts, and its text.
pub type Files = Vec<(String, String)>;

/// `sample-01.in`, `sample-01.out`, and so on, in one folder.
pub fn flat(rules: &Rules, set: &TestSet) -> Result<Files, SolveError> {
    let mut files = Files::new();
    for (index, dice) in set.games.iter().enumerate() {
        let (group, number) = place(set, index);
        let stem = format!("{group}-{number:02}");
        files.push((format!("{stem}.in"), format!("{dice}\n")));
        files.push((format!("{stem}.out"), format!("{}\n", best_score(rules, dice)?)));
    }
    Ok(files)
}

/// The `data` folder of a problem package.
pub fn icpc(rules: &Rules, set: &TestSet, lang: Lang) -> Result<Files, SolveError> {
    let catches = catches(rules, &set.games);
    let mut files = Files::new();
    for (index, dice) in set.games.iter().enumerate() {
        let (group, number) = place(set, index);
        let stem = format!("data/{group}/{number:02}");
        files.push((format!("{stem}.in"), format!("{dice}\n")));
        files.push((format!("{stem}.ans"), format!("{}\n", best_score(rules, dice)?)));
        files.push((format!("{stem}.desc"), description(index, &catches, rules.board(), lang)));
    }
    Ok(files)
}

/// A game's group, and its number there.
fn place(set: &TestSet, index: usize) -> (&'static str, usize) {
    match index.checked_sub(set.samples) {
        None => ("sample", index + 1),
        Some(secret) => ("secret", secret + 1),
    }
}
