//! The library's sentences, English beside Korean. Everything else in it returns data.

mod input;
mod puzzles;
