//! Text from a person's file or environment, however it was saved.

use std::{env, path::Path};

use anyhow::{Context, Result, anyhow};

use crate::files;

/// Reads any file that a person wrote, with its lines ended in one way.
pub(crate) fn read_text(path: &Path, max_bytes: usize, limit: &str) -> Result<String> {
    let name = path.display();
    let bytes = files::read_limited(path, max_bytes)?
        .with_context(|| format!("{name} is over the limit of {limit}"))?;
    let text = decode(&bytes)
        .map_err(|line| anyhow!("{name} is not text in UTF-8 at line {line}: save it as UTF-8"))?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// An environment variable, trimmed. An empty one is not set.
pub(crate) fn variable(name: &str) -> Option<String> {
    Some(env::var_os(name)?.to_string_lossy().trim().to_owned()).filter(|value| !value.is_empty())
}

/// UTF-8, or UTF-16 with its mark, which is what Windows PowerShell writes. An error is the number
/// of the line that is neither.
fn decode(bytes: &[u8]) -> Result<String, usize> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = rest.as_chunks().0.iter().copied().map(unit);
        char::decode_utf16(units).map(|letter| letter.unwrap_or('\0')).collect()
    };
    // No text has a NUL, so one can stand for whatever cannot be read.
    let text: String = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => {
            let runs = bytes.utf8_chunks();
            runs.flat_map(|run| [run.valid(), if run.invalid().is_empty() { "" } else { "\0" }])
                .collect()
        }
    };
    match text.split_once('\0') {
        Some((before, _)) => Err(before.matches('\n').count() + 1),
        None => Ok(text.trim_start_matches('\u{feff}').into()),
    }
}
