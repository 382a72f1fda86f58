//! Names the files that people mistake for replays.

use super::ReplayError;

/// The most helpful thing to say about bytes that lack the magic.
pub(super) fn identify(bytes: &[u8]) -> ReplayError {
    let text = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).trim_ascii_start();
    let opening = text[..text.len().min(512)].to_ascii_lowercase();
    let mentions = |tag: &[u8]| opening.windows(tag.len()).any(|window| window == tag);
    let tags: [&[u8]; 6] = [b"html", b"<head", b"<body", b"<title", b"<h1", b"<meta"];

    if text.is_empty() {
        ReplayError::Empty
    } else if text.starts_with(b"COWLDVZD") {
        ReplayError::OriginalGame
    } else if text.starts_with(b"version https://git-lfs") {
        ReplayError::LfsPointer
    } else if text.starts_with(b"<") && tags.into_iter().any(mentions) {
        ReplayError::Html
    } else {
        ReplayError::NotAReplay
    }
}
