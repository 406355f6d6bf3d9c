//! The `yut` command, end to end.

mod check;
mod common;
mod explain;
mod languages;
#[cfg(target_os = "linux")]
mod limits;
mod mistakes;
mod solve;
