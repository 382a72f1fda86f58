//! Wording that several games use.

use alloc::{format, string::String};

use crate::FeedLine;

/// With its first letter in capitals.
pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// As in "12:05".
pub fn minutes(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The first line of a level's feed.
pub fn level_opening(name: &str, about: &str) -> FeedLine {
    let line = FeedLine::new("gamestart").plain(name);
    if about.is_empty() { line } else { line.plain(format!(": {about}")) }
}
