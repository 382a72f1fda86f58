//! The framing of one chunk.

use alloc::{boxed::Box, vec::Vec};

use miniz_oxide::{
    deflate::core::{
        CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
    },
    inflate::decompress_to_vec_with_limit,
};

use super::{FORMAT, ReplayError};
use crate::Tick;

pub(crate) const MAGIC: &[u8; 8] = b"TICKREEL";

/// A capital first letter means that a reader must understand the chunk.
pub(crate) type Kind = [u8; 4];
pub(crate) const HEAD: Kind = *b"HEAD";
pub(crate) const INPUTS: Kind = *b"INPT";
pub(crate) const HASHES: Kind = *b"HASH";
pub(crate) const DONE: Kind = *b"DONE";
pub(crate) const NOTES: Kind = *b"note";
pub(crate) const KEYFRAME: Kind = *b"keyf";

/// Kind, tick, packed size, inflated size and the checksum of those four.
const FRAME: usize = 20;

/// The CRC-32 of zlib. A faster kind would add 15 KB of tables to every reader's download.
static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// What a file starts with.
pub(crate) fn preamble() -> Vec<u8> {
    [MAGIC.as_slice(), &FORMAT.to_le_bytes()].concat()
}

pub(super) struct Chunk<'a> {
    pub(super) kind: Kind,
    pub(super) tick: Tick,
    pub(super) packed: &'a [u8],
    /// What the chunk says it inflates to.
    pub(super) size: usize,
}

/// Writes chunks. Setting up a compressor costs more than running it on one, so it is kept.
pub(crate) struct Packer(Box<CompressorOxide>);

impl Packer {
    pub(crate) fn new() -> Self {
        const LEVEL: i32 = 3;
        Self(Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(LEVEL, 0, 0))))
    }

    pub(crate) fn write(&mut self, out: &mut Vec<u8>, kind: Kind, tick: Tick, content: &[u8]) {
        // Hashes do not compress.
        if kind == HASHES {
            store(out, kind, tick, content);
        } else {
            frame(out, kind, tick, &self.deflate(content), content.len());
        }
    }

    fn deflate(&mut self, content: &[u8]) -> Vec<u8> {
        let mut packed = Vec::new();
        compress_to_output(&mut self.0, content, TDEFLFlush::Finish, |bytes| {
            packed.extend_from_slice(bytes);
            true
        });
        self.0.reset();
        packed
    }
}

/// Appends a chunk in deflate's stored blocks, which need no compressor. It must have content.
pub(crate) fn store(out: &mut Vec<u8>, kind: Kind, tick: Tick, content: &[u8]) {
    let (mut packed, mut blocks) = (Vec::new(), content.chunks(u16::MAX.into()).peekable());
    while let Some(block) = blocks.next() {
        let size = block.len() as u16;
        packed.push(u8::from(blocks.peek().is_none()));
        packed.extend([size, !size].map(u16::to_le_bytes).as_flattened());
        packed.extend(block);
    }
    frame(out, kind, tick, &packed, content.len());
}

/// Appends a chunk whose content is packed already, and inflates to `size`.
pub(super) fn frame(out: &mut Vec<u8>, kind: Kind, tick: Tick, packed: &[u8], size: usize) {
    let start = out.len();
    out.extend(kind);
    for number in [tick.0, packed.len() as u32, size as u32] {
        out.extend(number.to_le_bytes());
    }
    out.extend(CRC.checksum(&out[start..]).to_le_bytes());
    out.extend(packed);
    out.extend(CRC.checksum(&out[start..]).to_le_bytes());
}

/// The chunk that `bytes` start with, and what follows it; `None` if they end inside it. `at` is
/// their place in the file.
///
/// The frame has a checksum of its own so that a damaged length is not taken for a cut-off file.
pub(super) fn read(bytes: &[u8], at: usize) -> Result<Option<(Chunk<'_>, &[u8])>, ReplayError> {
    let Some(frame) = bytes.get(..FRAME) else { return Ok(None) };
    let words = frame.as_chunks::<4>().0;
    let number = |index: usize| u32::from_le_bytes(words[index]);
    if CRC.checksum(&frame[..FRAME - 4]) != number(4) {
        return Err(ReplayError::Damaged { at, what: "the checksum of its frame is wrong" });
    }

    let split = bytes.split_at_checked(FRAME.saturating_add(number(2) as usize));
    let Some((covered, rest)) = split else { return Ok(None) };
    let Some((checksum, rest)) = rest.split_first_chunk() else { return Ok(None) };
    if CRC.checksum(covered) != u32::from_le_bytes(*checksum) {
        return Err(ReplayError::Damaged { at, what: "the checksum of its content is wrong" });
    }
    let (kind, tick, size) = (words[0], Tick(number(1)), number(3) as usize);
    Ok(Some((Chunk { kind, tick, packed: &covered[FRAME..], size }, rest)))
}

/// The content, if it inflates to exactly the stated size.
pub(super) fn inflate(packed: &[u8], size: usize) -> Option<Vec<u8>> {
    decompress_to_vec_with_limit(packed, size).ok().filter(|content| content.len() == size)
}
