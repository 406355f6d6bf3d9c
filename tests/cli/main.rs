//! The `yut` command, end to end.

mod common;
mod explain;
mod mistakes;
mod solve;
