//! Output that is safe and tidy in a terminal. Names and shouts come from anyone's file.

use std::{
    collections::BTreeSet,
    fmt::Write as _,
    io::{self, Write},
    sync::Mutex,
};

use anyhow::Result;
use indicatif::HumanCount;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::progress;

/// Characters that a terminal would obey, or that would reorder the text around them.
pub(crate) fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with each such character written as JSON would escape it.
pub(crate) fn plain(text: &str) -> String {
    text.chars().fold(String::new(), |mut plain, c| {
        if is_unsafe(c) {
            let _ = write!(plain, "\\u{:04x}", u32::from(c));
        } else {
            plain.push(c);
        }
        plain
    })
}

/// Prints one line of results.
pub(crate) fn print(line: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", plain(line))?)
}

/// Prints a value as one line of JSON.
pub(crate) fn print_json(value: &impl Serialize) -> Result<()> {
    print(&serde_json::to_string(value)?)
}

/// Prints an error or a warning.
pub(crate) fn report(level: &str, message: &str) {
    let lines: Vec<String> = message.lines().map(plain).collect();
    // There is nowhere left to complain to if this fails.
    let _ = progress::aside(|| writeln!(io::stderr(), "{}: {}", plain(level), lines.join("\n  ")));
}

/// Warns, unless there has been a warning on that topic.
pub(crate) fn warn_once(topic: String, message: &str) {
    static TOPICS: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if TOPICS.lock().is_ok_and(|mut topics| topics.insert(topic)) {
        report("warning", message);
    }
}

/// Lays out rows in columns: the first `texts` flush left, and the rest flush right.
pub(crate) fn table(rows: &[Vec<String>], texts: usize) -> Vec<String> {
    let rows: Vec<Vec<String>> =
        rows.iter().map(|row| row.iter().map(|cell| plain(cell)).collect()).collect();
    let width =
        |column| rows.iter().filter_map(|row| row.get(column)).map(|c: &String| c.width()).max();
    let cell = |(column, cell): (usize, &String)| {
        let padding = " ".repeat(width(column).unwrap_or(0) - cell.width());
        if column < texts { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
    };
    let line = |row: &Vec<String>| row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ");
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
}

/// A count with its noun: "1 tick", "2,592 ticks".
pub(crate) fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{} {}", HumanCount(count), if count == 1 { one } else { many })
}

pub(crate) fn matches(count: usize) -> String {
    counted(count as u64, "match", "matches")
}

pub(crate) fn ticks(count: impl Into<u64>) -> String {
    counted(count.into(), "tick", "ticks")
}
