//! A live match's file, as far as its chunks are closed.

use alloc::vec::Vec;

/// It is kept in pieces: to grow one long buffer would take three times its memory.
#[derive(Default)]
pub(super) struct Settled {
    pieces: Vec<Vec<u8>>,
    len: usize,
}

impl Settled {
    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn add(&mut self, mut piece: Vec<u8>) {
        if !piece.is_empty() {
            piece.shrink_to_fit();
            self.len += piece.len();
            self.pieces.push(piece);
        }
    }

    /// All but the first `skip` bytes, and then `ending`.
    pub(super) fn joined(&self, mut skip: usize, ending: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.len.saturating_sub(skip) + ending.len());
        for piece in &self.pieces {
            bytes.extend_from_slice(piece.get(skip..).unwrap_or_default());
            skip = skip.saturating_sub(piece.len());
        }
        bytes.extend_from_slice(ending);
        bytes
    }
}
