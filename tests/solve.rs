//! The solvers against answers that were found by other means.

use std::ops::ControlFlow;

use rayon::prelude::*;
use sha2::{Digest, Sha256};
use yut::game::{Board, Dice, Rules};
use yut::solve::{Batch, SolveError, Sweep, backtrack, best_play, best_score, optimal_plays};

fn sized(pieces: usize, throws: usize) -> Rules {
    Rules::new(Board::standard().with_pieces(pieces).unwrap().with_throws(throws).unwrap())
}

fn all_answers(rules: &Rules) -> Vec<u32> {
    let mut answers = Vec::new();
    let flow = Sweep::new(rules).unwrap().answers(|score| {
        answers.push(score);
        ControlFlow::<()>::Continue(())
    });
    assert!(flow.unwrap().is_continue());
    answers
}

#[test]
fn known_answers() {
    let rules = Rules::standard();
    for line in include_str!("data/known-answers.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let dice = Dice::parse(rules.board(), fields[0]).unwrap();
        let answer = fields[1].parse().unwrap();
        assert_eq!(best_score(&rules, &dice), Ok(answer), "{line}");
        assert_eq!(backtrack(&rules, &dice), Ok(answer), "{line}");
        assert_eq!(yut::solve::plain::best_score(rules.board(), &dice), answer, "{line}");
        assert_eq!(best_play(&rules, &dice).unwrap().score(), answer, "{line}");
    }
}

#[test]
fn the_sweep_has_the_known_sum_and_extremes() {
    let rules = Rules::standard();
    let summary = Sweep::new(&rules).unwrap().summary().unwrap();
    let game = |text| Dice::parse(rules.board(), text).unwrap();
    assert_eq!((summary.games, summary.sum), (9_765_625, 2_097_858_958));
    assert_eq!(summary.lowest, (113, game("1111111115")));
    assert_eq!(summary.highest, (284, game("4531121111")));
    assert_eq!(summary.histogram.len(), 168);
    assert_eq!((summary.histogram[&113], summary.histogram[&284]), (1, 1));
}

#[test]
fn the_sweep_has_the_known_digest() {
    let text: String = all_answers(&Rules::standard()).iter().map(|n| format!("{n}\n")).collect();
    let digest: String = Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(digest, "ea70a16fea87c696100433ef6381e6a9eec51f06025664bafa978e06acb23095");
}

#[test]
#[ignore = "a minute or two in a release build"]
fn the_search_and_the_batch_match_the_sweep_on_every_game() {
    let rules = Rules::standard();
    let mut batch = Batch::new(&rules);
    for (part, answers) in all_answers(&rules).chunks(78_125).enumerate() {
        let games: Vec<Dice> =
            (0..78_125).map(|i| rules.board().game(part as u64 * 78_125 + i)).collect();
        assert!(batch.scores(&games).unwrap() == answers);
        // A short batch is searched, and a long one looked up.
        for (few, answers) in games.chunks(3125).zip(answers.chunks(3125)) {
            assert!(batch.scores(few).unwrap() == answers);
        }
        games.par_iter().zip(answers).for_each(|(dice, &answer)| {
            assert_eq!(best_score(&rules, dice), Ok(answer), "{dice}");
        });
    }
}

#[test]
fn a_batch_matches_the_search() {
    for (pieces, throws, count) in [(4, 10, 3000), (4, 10, 20), (2, 12, 1000), (5, 8, 700)] {
        let rules = sized(pieces, throws);
        let games: Vec<Dice> = rules.board().random_games(3).take(count).collect();
        let expected: Result<Vec<_>, _> = games.iter().map(|d| best_score(&rules, d)).collect();
        assert_eq!(Batch::new(&rules).scores(&games).unwrap(), expected.unwrap());
    }
}

#[test]
fn play_ends_when_every_piece_has_finished() {
    // 10, inner 30, Finish; and the second piece follows.
    let rules = sized(2, 100);
    let dice = Dice::new(rules.board(), &[5; 100]).unwrap();
    let play = best_play(&rules, &dice).unwrap();
    assert_eq!((play.score(), play.moves().len()), (80, 6));
}

#[test]
fn plays_are_counted_past_64_bits() {
    let rules = sized(4, 100);
    let count = optimal_plays(&rules, &rules.board().game(0)).unwrap();
    assert_eq!(count.to_u64(), None);
    assert!(count.to_string().parse::<u128>().unwrap() > u64::MAX.into());
}

#[test]
fn countless_plays_are_listed_one_at_a_time() {
    let rules = sized(4, 100);
    let dice = rules.board().game(0);
    let plays: Vec<_> = yut::solve::best_plays(&rules, &dice).unwrap().take(2).collect();
    assert_eq!(plays[0].moves(), best_play(&rules, &dice).unwrap().moves());
    assert_ne!(plays[0].moves(), plays[1].moves());
    assert_eq!(plays[0].score(), plays[1].score());
}

#[test]
fn jobs_that_cannot_be_done_are_refused() {
    let long = sized(4, 30);
    let dice = long.board().game(12345);
    assert_eq!(
        backtrack(&long, &dice),
        Err(SolveError::TooLongToBacktrack { pieces: 4, throws: 30 })
    );
    assert_eq!(Sweep::new(&long).err(), Some(SolveError::TooManyGames { faces: 5, throws: 30 }));
    assert!(matches!(best_score(&Rules::standard(), &dice), Err(SolveError::Dice(_))));
}

#[test]
fn errors_name_no_flag_and_no_command() {
    use yut::mistakes::Mistake;
    use yut::{Lang, Message};
    let (board, tiny) =
        (Board::standard(), Board::parse(include_str!("../boards/tiny.toml")).unwrap());
    let errors: [&dyn Message; 8] = [
        &Dice::parse(&board, "1 2 3").unwrap_err(),
        &Dice::new(&board, &[1; 11]).unwrap_err(),
        &Board::parse("").unwrap_err(),
        &SolveError::OverBudget,
        &SolveError::TooLongToBacktrack { pieces: 4, throws: 30 },
        &SolveError::TooManyGames { faces: 5, throws: 30 },
        &Mistake::parse(&board, "blue").unwrap_err(),
        &Mistake::parse(&tiny, "stuck-on-forty").unwrap_err(),
    ];
    for error in errors {
        for text in [error.text(Lang::En), error.text(Lang::Ko)] {
            assert!(!text.contains("--") && !text.contains("`yut"), "{text}");
        }
    }
}
