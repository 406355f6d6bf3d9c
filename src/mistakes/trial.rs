//! Chooses the games that are likeliest to refute an explanation.

use indexmap::IndexSet;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::candidates::Explanation;
use super::finder::{Baseline, answers, differ, sample};
use super::{Mistake, apply};
use crate::game::{Board, Dice, Rules, Score};
use crate::solve::{Difference, best_score};

/// Games in the first, cheap test.
const FIRST: usize = 4;
/// Games on which the leader differs from the truth, in all.
const AGAINST_TRUTH: usize = 20;
/// If it changes no more games than this, all of them are run.
const HANDFUL: usize = 32;
/// Games on which a pair differs from each of its halves.
const AGAINST_HALF: usize = 8;
/// Random games that are tried before a sweep, with as many that are like the failing ones.
const SAMPLE: usize = 64;
const SAMPLE_WORK: usize = 1_000_000;
/// The most sweeps that go to the search for a hidden second mistake.
const SWEEPS_FOR_RICHER: usize = 24;

type Asked = FxHashSet<Dice>;

/// The games that every trial looks through before it sweeps.
pub(super) fn sample_for_trials(truth: &Rules, failing: &[Dice]) -> Vec<Dice> {
    let mut games = sample(truth, SAMPLE, SAMPLE_WORK, 2);
    games.extend(neighbours(truth.board(), failing).into_iter().take(games.len()));
    games
}

/// The leading explanation, on trial.
pub(super) struct Trial<'r> {
    truth: &'r Rules,
    leader: Explanation,
    rules: &'r Rules,
    baseline: Baseline<'r>,
    sample: &'r [Dice],
    predicted: Vec<Option<Score>>,
    /// What the leader is set against: the truth, and for a pair each half alone.
    opponents: Vec<Opponent>,
    /// The fingerprints of rules that need no more search, and whether they are the leader's equal.
    settled: rustc_hash::FxHashMap<Vec<u32>, bool>,
    /// In sweeps of the standard game.
    sweeps: f64,
    sweeps_for_richer: usize,
}

struct Opponent {
    /// Games on which it and the leader differ, the most telling first.
    games: Vec<Dice>,
    /// How many there are, if that is known.
    total: Option<u64>,
}

impl<'r> Trial<'r> {
    /// `rules` are the leader's. `None` if there are no games to test it on.
    pub fn new(
        truth: &'r Rules,
        leader: &Explanation,
        rules: &'r Rules,
        sample: &'r [Dice],
        sweeps: f64,
    ) -> Option<Self> {
        let mut trial = Trial {
            truth,
            leader: leader.clone(),
            predicted: answers(rules, sample),
            settled: [(rules.fingerprint(), true)].into_iter().collect(),
            rules,
            baseline: Baseline::new(rules),
            sample,
            opponents: Vec::new(),
            sweeps,
            sweeps_for_richer: SWEEPS_FOR_RICHER,
        };
        let halves = leader.iter().filter(|_| leader.len() > 1).map(std::slice::from_ref);
        for other in [&[][..]].into_iter().chain(halves) {
            let opponent = trial.opponent(other)?;
            trial.opponents.push(opponent);
        }
        Some(trial)
    }

    pub fn rules(&self) -> &Rules {
        self.rules
    }

    pub fn changes(&self) -> Option<u64> {
        self.opponents[0].total
    }

    pub fn sweeps_left(&self) -> f64 {
        self.sweeps
    }

    fn opponent(&mut self, mistakes: &[Mistake]) -> Option<Opponent> {
        let rules = apply(self.truth, mistakes).ok()?;
        let sampled: Vec<Dice> = self.differing_in_sample(&rules).collect();
        let swept = self.sweep(&rules, 2 * HANDFUL);
        let total = swept.as_ref().map(|swept| swept.games);
        // The simplest game makes the best counterexample, but simple games are all alike.
        let simplest = swept.map(|swept| swept.simplest).unwrap_or_default();
        let games: IndexSet<&Dice> =
            simplest.iter().take(1).chain(&sampled).chain(&simplest).collect();
        let can_be_tested = total.is_some() || games.len() >= FIRST;
        can_be_tested.then(|| Opponent { games: games.into_iter().copied().collect(), total })
    }

    fn differing_in_sample(&self, other: &Rules) -> impl Iterator<Item = Dice> {
        let games = self.sample.iter().zip(&self.predicted);
        games
            .filter(|(dice, own)| differ(**own, best_score(other, dice).ok()))
            .map(|(dice, _)| *dice)
    }

    fn sweep(&mut self, other: &Rules, examples: usize) -> Option<Difference> {
        self.sweeps = Some(self.sweeps - self.baseline.cost()).filter(|&left| left >= 0.0)?;
        self.baseline.difference(other, examples)
    }

    pub fn first_games(&mut self, asked: &Asked) -> Vec<Dice> {
        let each = FIRST.div_ceil(self.opponents.len());
        self.opponents.iter().flat_map(|it| fresh(&it.games, asked).take(each)).collect()
    }

    pub fn more_games(&mut self, asked: &Asked) -> Vec<Dice> {
        let mut games = Vec::new();
        let mut alike = Vec::new();
        for (opponent, wanted) in
            self.opponents.iter().zip([AGAINST_TRUTH - FIRST, AGAINST_HALF, AGAINST_HALF])
        {
            let is_handful = opponent.total.is_some_and(|total| total <= HANDFUL as u64);
            let before = games.len();
            games.extend(fresh(&opponent.games, asked).take(if is_handful {
                HANDFUL
            } else {
                wanted
            }));
            // A few games prove little: another bug could fail on just those by chance. It would
            // likely fail on games like them too, where the leader says that it does not.
            let missing = wanted.saturating_sub(games.len() - before);
            alike.extend(
                fresh(&neighbours(self.truth.board(), &opponent.games), asked).take(missing),
            );
        }
        [games, alike].concat()
    }

    /// Fresh games that tell the leader from each other explanation, and the rivals for which
    /// none could be found or ruled out.
    pub fn telling_games(
        &mut self,
        rivals: &[Explanation],
        richer: &[Explanation],
        asked: &Asked,
    ) -> (Vec<Dice>, Vec<Explanation>) {
        let mut known = FxHashSet::default();
        let others: Vec<(&Explanation, Rules, Vec<u32>)> = (rivals.iter().chain(richer))
            .filter_map(|it| {
                apply(self.truth, it).ok().map(|rules| (it, rules.fingerprint(), rules))
            })
            .filter(|(_, print, _)| {
                self.settled.get(print) != Some(&true) && known.insert(print.clone())
            })
            .map(|(it, print, rules)| (it, rules, print))
            .collect();
        let sampled: Vec<Option<Dice>> = (others.par_iter())
            .map(|(_, rules, print)| {
                let mut games = self.differing_in_sample(rules);
                (!self.settled.contains_key(print))
                    .then(|| games.find(|dice| !asked.contains(dice)))?
            })
            .collect();

        let (mut games, mut undecided) = (Vec::<(Dice, Option<Score>)>::new(), Vec::new());
        for ((other, rules, print), sampled) in others.into_iter().zip(sampled) {
            let is_rival = other.len() == self.leader.len();
            if games.iter().any(|(dice, own)| differ(*own, best_score(&rules, dice).ok())) {
                continue;
            }
            let mut found = sampled;
            if found.is_none() && !self.settled.contains_key(&print) {
                let swept = (is_rival || self.is_worth_a_sweep(other, asked))
                    .then(|| self.sweep(&rules, FIRST))
                    .flatten();
                found = swept.as_ref().and_then(|swept| fresh(&swept.simplest, asked).next());
                if found.is_none() {
                    self.settled.insert(print.clone(), swept.is_some_and(|swept| swept.games == 0));
                }
            }
            match found {
                Some(dice) => games.push((dice, best_score(self.rules, &dice).ok())),
                None if is_rival && !self.settled[&print] => undecided.push(other.clone()),
                None => {}
            }
        }
        (games.into_iter().map(|(dice, _)| dice).collect(), undecided)
    }

    /// The few sweeps for a hidden second mistake go to those that do harm on their own.
    fn is_worth_a_sweep(&mut self, pair: &Explanation, asked: &Asked) -> bool {
        let second: Explanation =
            pair.iter().copied().filter(|it| !self.leader.contains(it)).collect();
        let is_wrong =
            |rules: &Rules, dice| best_score(rules, dice) != best_score(self.truth, dice);
        let worth = self.sweeps_for_richer > 0
            && apply(self.truth, &second)
                .is_ok_and(|rules| asked.iter().any(|d| is_wrong(&rules, d)));
        self.sweeps_for_richer -= usize::from(worth);
        worth
    }
}

/// Games that differ from one of `games` in at most one die.
fn neighbours(board: &Board, games: &[Dice]) -> Vec<Dice> {
    let changes = board.random_games(3).zip((0..board.throws()).rev().cycle());
    let changed = games.iter().cycle().zip(changes).take(4 * HANDFUL);
    let found = changed.map(|(dice, (random, throw))| dice.with(throw, random[throw]));
    found.collect::<IndexSet<Dice>>().into_iter().collect()
}

fn fresh<'a>(games: &'a [Dice], asked: &'a Asked) -> impl Iterator<Item = Dice> + 'a {
    games.iter().copied().filter(|dice| !asked.contains(dice))
}
