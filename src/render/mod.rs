//! Turns results into text, JSON and pictures. It reads no input and writes no file.
//!
//! Text carries colour codes, which the output stream drops where they are not wanted.

pub mod board_error;
pub mod json;
pub mod sweep;
pub mod text;
