//! Reads the questions that a game's panels ask, and writes the answers.

use alloc::{string::String, vec::Vec};

use serde::Serialize;

/// A word and then whole numbers, as in `tile 3 4`.
pub fn topic_and_numbers(question: &str) -> Option<(&str, Vec<i64>)> {
    let mut words = question.split(' ');
    Some((words.next()?, words.map(|word| word.parse().ok()).collect::<Option<_>>()?))
}

/// Held to where a length in pixels cannot overflow. That is far beyond any board.
pub fn small(number: i64) -> i32 {
    number.clamp(-100_000, 100_000) as i32
}

pub fn json(value: &impl Serialize) -> Option<String> {
    serde_json::to_string(value).ok()
}
