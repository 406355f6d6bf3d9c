//! The time that a diagnosis takes, apart from running the program. Each checks its result.

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use yut::game::{Dice, Rules};
use yut::mistakes::{Mistake, Observation, TestSet, apply, diagnose};
use yut::solve::best_score;

fn diagnoses(criterion: &mut Criterion) {
    let truth = Rules::standard();
    let games = TestSet::new(&truth, |_, _| ()).unwrap().games;
    let mut group = criterion.benchmark_group("diagnose");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);

    // The last program is no rule at all: it is one short whenever the first die is a 4.
    for (specs, error) in [
        (&["finished-piece-moves"][..], 0),
        (&["forty-stays-blocked"], 0),
        (&["blue-when-passing"], 0),
        (&["wrong-points:27:72"], 0),
        (&["finished-piece-moves", "wrong-arrow:13:19"], 0),
        (&[], 1),
    ] {
        let hidden: Vec<Mistake> =
            specs.iter().map(|it| Mistake::parse(truth.board(), it).unwrap()).collect();
        let rules = apply(&truth, &hidden).unwrap();
        let program = |dice: &Dice| {
            i64::from(best_score(&rules, dice).unwrap())
                - if dice[0].steps() == 4 { error } else { 0 }
        };
        let seen: Vec<_> =
            games.iter().map(|&dice| Observation { dice, output: program(&dice) }).collect();
        let run =
            || diagnose(&truth, &seen, |fresh| fresh.iter().map(|it| Some(program(it))).collect());
        assert_eq!(run().map(|found| found.mistakes).unwrap_or_default(), hidden);
        let name = if specs.is_empty() { "no rule".into() } else { specs.join(" + ") };
        group.bench_function(name, |b| b.iter(run));
    }
}

criterion_group!(benches, diagnoses);
criterion_main!(benches);
