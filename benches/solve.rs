//! The fast solvers beside the reference. Each checks its answers before it is timed.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use yut::game::{Board, Dice, Rules, Score};
use yut::solve::{Batch, SolveError, Sweep, backtrack, best_play, best_score};

type Solver = fn(&Rules, &Dice) -> Result<Score, SolveError>;

fn each(solver: Solver, rules: &Rules, games: &[Dice]) -> Vec<Score> {
    games.iter().map(|dice| solver(rules, dice).unwrap()).collect()
}

/// Throughputs are in games, so their ratios are the speed-ups over the reference.
fn standard_games(criterion: &mut Criterion) {
    let rules = Rules::standard();
    let games: Vec<Dice> = rules.board().random_games(1).take(20_000).collect();
    let few = &games[..50];
    let batch = || Batch::new(&rules).scores(&games).unwrap();
    let sweep = || Sweep::new(&rules).unwrap().summary().unwrap();
    assert_eq!(each(best_score, &rules, few), each(backtrack, &rules, few));
    assert_eq!(batch(), each(best_score, &rules, &games));
    assert_eq!(sweep().sum, 2_097_858_958);

    let mut group = criterion.benchmark_group("standard");
    group.sample_size(10).throughput(Throughput::Elements(few.len() as u64));
    group.bench_function("backtrack", |b| b.iter(|| each(backtrack, &rules, few)));
    group.throughput(Throughput::Elements(games.len() as u64));
    group.bench_function("search", |b| b.iter(|| each(best_score, &rules, &games)));
    group.bench_function("batch", |b| b.iter(batch));
    group.throughput(Throughput::Elements(sweep().games));
    group.bench_function("sweep", |b| b.iter(sweep));
}

fn long_games(criterion: &mut Criterion) {
    let rules = Rules::new(Board::standard().with_throws(100).unwrap());
    let games: Vec<Dice> = rules.board().random_games(1).take(10).collect();
    let replayed = |rules: &Rules, dice: &Dice| Ok(best_play(rules, dice)?.score());
    assert_eq!(each(best_score, &rules, &games), each(replayed, &rules, &games));

    let mut group = criterion.benchmark_group("100 throws");
    group.sample_size(10).throughput(Throughput::Elements(games.len() as u64));
    group.bench_function("search", |b| b.iter(|| each(best_score, &rules, &games)));
}

criterion_group!(benches, standard_games, long_games);
criterion_main!(benches);
