//! Greedy set cover: few games that between them catch every target.

/// Picks games until each target has one. A target is the sorted list of the games that catch
/// it. `chosen` starts with the games that must stay, and of equal games the first is taken.
pub(super) fn cover(targets: &[Vec<usize>], chosen: &mut Vec<usize>) {
    let fixed = chosen.len();
    let catches = |game: &usize, target: &[usize]| target.binary_search(game).is_ok();
    let games = targets.iter().flatten().max().map_or(0, |last| last + 1);
    let mut open: Vec<&Vec<usize>> = targets.iter().filter(|target| !target.is_empty()).collect();
    loop {
        open.retain(|target| !chosen.iter().any(|game| catches(game, target)));
        // A rarely caught target weighs more: common ones tend to be caught along the way.
        let mut worth = vec![0usize; games];
        for target in &open {
            target.iter().for_each(|&game| worth[game] += 1000 / target.len().isqrt().min(1000));
        }
        match (0..games).rev().max_by_key(|&game| worth[game]) {
            Some(best) if !open.is_empty() => chosen.push(best),
            _ => break,
        }
    }
    // Later picks may have made an earlier one needless.
    for index in (fixed..chosen.len()).rev() {
        let game = chosen.remove(index);
        let is_lost = |t: &Vec<usize>| catches(&game, t) && !chosen.iter().any(|g| catches(g, t));
        if targets.iter().any(is_lost) {
            chosen.insert(index, game);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fixed_games_stay_and_needless_ones_go() {
        let mut chosen = vec![9];
        cover(&[vec![0, 1], vec![0, 2], vec![1], vec![2], vec![3, 9], vec![]], &mut chosen);
        assert_eq!(chosen, [9, 1, 2]);
    }
}
