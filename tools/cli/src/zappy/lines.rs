//! Cuts a stream of bytes into lines, in bounded memory.

use std::mem;

use tickreel_zappy::internal::MAX_LINE;

/// Room for a carriage return, and for one byte more to show that a line is too long.
const KEPT: usize = MAX_LINE + 2;

#[derive(Default)]
pub(super) struct Lines {
    line: Vec<u8>,
    is_whole: bool,
}

impl Lines {
    /// Takes bytes from the front of `input` until a line is whole, and gives it without its ending.
    pub(super) fn next(&mut self, input: &mut &[u8]) -> Option<&[u8]> {
        if mem::take(&mut self.is_whole) {
            self.line.clear();
        }
        let end = input.iter().position(|&byte| byte == b'\n');
        let part = &input[..end.unwrap_or(input.len())];
        self.line.extend(&part[..part.len().min(KEPT - self.line.len())]);
        *input = &input[end.map_or(input.len(), |end| end + 1)..];
        self.is_whole = end.is_some();
        end.map(|_| self.line.strip_suffix(b"\r").unwrap_or(&self.line))
    }
}
