//! The manual: its examples run, its picture is current, and the help is complete.

use crate::common::*;
use crate::korean::COMMANDS;

#[test]
fn the_examples_in_the_manual_print_what_they_show() {
    let cases = trycmd::TestCases::new();
    cases.env("LC_ALL", "C.UTF-8").env("LANGUAGE", "en");
    cases.case("README.md").case("README.ko.md").case("docs/*.md");
}

#[test]
fn the_readme_shows_the_picture_that_yut_draws() {
    let folder = Folder::new();
    yut(&["explain", SAMPLE, "-o", &folder.path("play.svg")]).ok();
    let remedy = "run: yut explain 1234123412 --lang en -o docs/best-play.svg";
    assert!(folder.read("play.svg") == include_str!("../../docs/best-play.svg"), "{remedy}");
}

#[test]
fn every_command_has_an_example_a_completion_and_a_man_section() {
    let (man, completions) = (yut(&["man"]).ok(), yut(&["completions", "fish"]).ok());
    for name in COMMANDS {
        let help = yut(&[name, "--help"]).ok();
        assert_has(help.split_once("Examples:").unwrap().1, &[&format!("yut {name}")]);
        assert_has(&man, &[&format!(".SH \"YUT {}\"", name.to_uppercase())]);
        assert_has(&completions, &[&format!("-a \"{name}\"")]);
    }
    for shell in ["bash", "zsh", "powershell", "elvish"] {
        assert_has(&yut(&["completions", shell]).ok(), &["--time-limit"]);
    }
}
