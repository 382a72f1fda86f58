//! A replay's chunks laid bare. A fuzzer cannot guess a checksum or write deflate, so it is given
//! each chunk as its kind, its tick and its content, and they are framed for it.

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};

/// Parts one piece of an input from the next. A length would break at each insertion.
const BREAK: &[u8] = b"\xf5\xf6\xf7";
const PREAMBLE: &[u8] = b"TICKREEL\x01\x00";
static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

pub(crate) fn joined(pieces: &[Vec<u8>]) -> Vec<u8> {
    pieces.join(BREAK)
}

pub(crate) fn pieces(mut input: &[u8]) -> Vec<&[u8]> {
    let mut pieces = Vec::new();
    while let Some(end) = input.windows(BREAK.len()).position(|bytes| bytes == BREAK) {
        pieces.push(&input[..end]);
        input = &input[end + BREAK.len()..];
    }
    pieces.push(input);
    pieces
}

/// From a sound file, or a part of one.
pub(crate) fn bared(file: &[u8]) -> Vec<u8> {
    let (mut rest, mut chunks) = (file.strip_prefix(PREAMBLE).unwrap_or(file), Vec::new());
    while !rest.is_empty() {
        let size = u32::from_le_bytes(rest[8..12].try_into().unwrap()) as usize;
        chunks.push([&rest[..8], &decompress_to_vec(&rest[20..20 + size]).unwrap()].concat());
        rest = &rest[24 + size..];
    }
    joined(&chunks)
}

/// One chunk, after the start of a file if it is a header.
pub(crate) fn framed(bare: &[u8]) -> Vec<u8> {
    let Some((label, content)) = bare.split_at_checked(8) else { return bare.into() };
    let packed = compress_to_vec(content, 0);
    let mut chunk = label.to_vec();
    chunk.extend([packed.len(), content.len()].map(|size| (size as u32).to_le_bytes()).concat());
    chunk.extend(CRC.checksum(&chunk).to_le_bytes());
    chunk.extend(packed);
    chunk.extend(CRC.checksum(&chunk).to_le_bytes());
    if label.starts_with(b"HEAD") { [PREAMBLE, &chunk].concat() } else { chunk }
}
