//! From runs of a program to a verdict and a cause.
//!
//! Start at [`check`], which goes through the stages in order. Nothing here starts a process or
//! reads a file: runs are asked of a [`Runner`].

mod check;
mod crash;
mod games;
pub mod naming;
pub mod play;
pub mod repair;
mod report;
mod runner;
mod simpler_failure;
mod verdict;
mod wrong_answers;

pub use crate::source::Warning;
pub use check::{GAMES_WITH_A_COUNT, Plan, Purpose, Watcher, check};
pub use crash::Crash;
pub use report::{Oddity, Report, Tally};
pub use runner::{Built, End, File, Job, Limits, MB, Run, Runner, Stop, Usage, Version};
pub use verdict::{Outcome, Verdict};
