//! What every program of one check is run on: the user's games or else the test set, and then any
//! random games.

use std::path::Path;
use std::sync::OnceLock;

use super::Check;
use super::game_list::GameList;
use super::interrupt::Interrupt;
use crate::Lang;
use crate::cli::failure::Failure;
use crate::cli::input::Input;
use crate::cli::mistakes::test_set;
use crate::diagnosis::{Plan, Purpose};
use crate::game::{Dice, Rules};
use crate::mistakes::TestSet;

pub struct Games<'r> {
    pub rules: &'r Rules,
    own: GameList<'r>,
    random: Option<usize>,
    seed: u64,
    /// Whether the user asked only to see the output of some games.
    pub shows_output: bool,
    test_set: OnceLock<TestSet>,
}

impl<'r> Games<'r> {
    pub fn read(check: &Check, rules: &'r Rules, lang: Lang) -> Result<Games<'r>, Failure> {
        let Check { dice, input, random, seed, fix, .. } = check;
        let mut games = Games {
            rules,
            own: GameList::new(rules.board())?,
            random: *random,
            seed: seed.unwrap_or(0),
            shows_output: !dice.is_empty() && input.is_none() && random.is_none() && !fix,
            test_set: OnceLock::new(),
        };
        for text in dice {
            games.own.add(&[Dice::parse(rules.board(), text)?])?;
        }
        if let Some(path) = input {
            games.add_file(path, lang)?;
        }
        Ok(games)
    }

    fn add_file(&mut self, path: &Path, lang: Lang) -> Result<(), Failure> {
        let mut input = Input::open(self.rules.board(), Some(path), lang)?;
        while let Some(more) = input.next_games()? {
            self.own.add(more)?;
        }
        Ok(())
    }

    /// Gets the test set, which on a variant can take long.
    pub fn prepare(&self, interrupt: &Interrupt, lang: Lang) -> Result<(), Failure> {
        if !self.shows_output && self.test_set.get().is_none() {
            let rules = self.rules.clone();
            let set = interrupt.race(move || test_set(&rules, false, lang))??;
            self.test_set.get_or_init(|| set);
        }
        Ok(())
    }

    /// The test set, if its games are the ones that are run.
    pub fn judging_set(&self) -> Option<&TestSet> {
        self.test_set.get().filter(|_| self.own.count() == 0)
    }

    pub fn plan(&self) -> Plan<'_> {
        let tests = self.judging_set().map_or(&[][..], |set| &set.games);
        let random_count = self.random.unwrap_or(0);
        let random = self.rules.board().random_games(self.seed).take(random_count);
        Plan {
            rules: self.rules,
            games: Box::new(self.own.read().chain(tests.iter().copied()).chain(random)),
            count: self.own.count() + tests.len() + random_count,
            then_random: (!tests.is_empty() && self.random.is_none()).then_some(self.seed),
            purpose: match self.test_set.get() {
                Some(set) => Purpose::FindCause { test_set: &set.games },
                None => Purpose::ShowOutput,
            },
        }
    }
}
