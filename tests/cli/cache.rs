//! A variant's test set is derived once.

use std::fs;
use std::time::SystemTime;

use crate::common::*;

/// The test set, as `export` writes it.
fn games(cache: &str, flags: &[&str]) -> Vec<String> {
    let folder = Folder::new();
    let dir = folder.path("");
    let mut export = command(&[&["export", &dir, "--board", "boards/tiny.toml"], flags].concat());
    finish(export.env("YUT_CACHE_DIR", cache), "").ok();
    let secret = |number| fs::read_to_string(folder.path(&format!("secret-{number:02}.in"))).ok();
    (1..).map_while(secret).collect()
}

#[test]
fn it_is_reused_and_a_damaged_stale_or_unwritable_one_costs_only_time() {
    let cache = Folder::new();
    let derived = games(&cache.path(""), &[]);
    let file = fs::read_dir(cache.path("")).unwrap().next().unwrap().unwrap().path();
    let kept = fs::read_to_string(&file).unwrap();

    let long_ago = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30);
    fs::File::options().write(true).open(&file).unwrap().set_modified(long_ago).unwrap();
    assert_eq!(games(&cache.path(""), &[]), derived);
    assert_eq!(file.metadata().unwrap().modified().unwrap(), long_ago);

    let other = Folder::new();
    games(&other.path(""), &["--pieces", "1"]);
    let stale = fs::read_dir(other.path("")).unwrap().next().unwrap().unwrap().path();
    assert_ne!(stale.file_name(), file.file_name());
    let stale = fs::read_to_string(stale).unwrap();
    for damaged in ["", &kept[..kept.len() / 2], &kept.replace("1 1 1", "1 1 2"), &stale] {
        fs::write(&file, damaged).unwrap();
        assert_eq!(games(&cache.path(""), &[]), derived);
        assert_eq!(fs::read_to_string(&file).unwrap(), kept);
    }
    assert_eq!(games(file.to_str().unwrap(), &[]), derived);
}

#[test]
fn checks_at_once_leave_one_whole_file() {
    let cache = Folder::new();
    let sets = std::thread::scope(|scope| {
        [(); 6].map(|()| scope.spawn(|| games(&cache.path(""), &[]))).map(|it| it.join().unwrap())
    });
    assert!(!sets[0].is_empty() && sets.iter().all(|set| *set == sets[0]));
    assert_eq!((cache.count(""), &games(&cache.path(""), &[])), (1, &sets[0]));
}
