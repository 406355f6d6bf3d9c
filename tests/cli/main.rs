//! The `yut` command, end to end.

mod common;
mod solve;
