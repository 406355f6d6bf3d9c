//! Whole processes, from start to exit, beside an empty program. Each checks its output.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use criterion::{Criterion, criterion_group, criterion_main};
use yut::game::Rules;
use yut::solve::best_score;

fn output(program: &Path, arguments: &[&str], input: &Path) -> String {
    let mut command = Command::new(program);
    command.args(arguments).stdin(File::open(input).unwrap()).stderr(Stdio::inherit());
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

fn processes(criterion: &mut Criterion) {
    let (folder, yut) = (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_BIN_EXE_yut")));
    let [source, empty, one, many] =
        ["empty.rs", "empty.exe", "one", "many"].map(|name| folder.path().join(name));
    fs::write(&source, "fn main() {}").unwrap();
    let built = Command::new("rustc").arg("-O").arg(&source).arg("-o").arg(&empty).status();
    assert!(built.unwrap().success());

    let rules = Rules::standard();
    let games: Vec<_> = rules.board().random_games(1).take(3000).collect();
    let answers: String =
        games.iter().map(|dice| format!("{}\n", best_score(&rules, dice).unwrap())).collect();
    fs::write(&one, "1 2 3 4 1 2 3 4 1 2\n").unwrap();
    fs::write(&many, games.iter().map(|dice| format!("{dice}\n")).collect::<String>()).unwrap();

    let mut group = criterion.benchmark_group("process");
    for (name, program, arguments, input, expected) in [
        ("empty program", &*empty, &[][..], &one, ""),
        ("one game", yut, &[], &one, "190\n"),
        ("3000 games", yut, &["solve", "--jobs", "1"], &many, &answers),
        ("sweep", yut, &["sweep", "--json"], &one, "\"sum\":2097858958"),
    ] {
        assert!(output(program, arguments, input).contains(expected));
        group.bench_function(name, |b| b.iter(|| output(program, arguments, input)));
    }
}

criterion_group!(benches, processes);
criterion_main!(benches);
