//! A solution as a learner might write it. It passes all four official samples, and it is wrong.
//! Find out why with `yut check examples/learner.rs`.

const FINISH: usize = 21;

// Cells 0 to 21 are the outer track; the three shortcuts and their common end follow.
const SCORE: [u32; 33] = [
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 0, //
    13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35,
];

fn step(cell: usize, is_first: bool) -> usize {
    match cell {
        5 if is_first => 22,
        10 if is_first => 25,
        15 if is_first => 27,
        24 | 26 => 30,
        32 => 20,
        FINISH => FINISH,
        _ => cell + 1,
    }
}

fn best(pieces: [usize; 4], dice: &[usize]) -> u32 {
    let Some((&die, later)) = dice.split_first() else { return 0 };
    let mut most = 0;
    for piece in 0..4 {
        let to = (0..die).fold(pieces[piece], |cell, i| step(cell, i == 0));
        if to != FINISH && pieces.contains(&to) {
            continue;
        }
        let mut moved = pieces;
        moved[piece] = to;
        most = most.max(SCORE[to] + best(moved, later));
    }
    most
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let dice: Vec<usize> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", best([0; 4], &dice));
}
