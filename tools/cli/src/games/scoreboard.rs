//! The form of a result in a terminal.

use crate::terminal;

/// A table whose first `texts` columns are not numbers, and under it one line.
pub(super) fn table_and_result(
    heads: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
    texts: usize,
    result: String,
) -> Vec<String> {
    let heads = heads.iter().copied().map(String::from).collect();
    let mut lines = vec![String::new()];
    lines.extend(terminal::table(&[heads].into_iter().chain(rows).collect::<Vec<_>>(), texts));
    lines.extend([String::new(), result, String::new()]);
    lines
}
