//! Undoes the gzip (RFC 1952) that people and web hosts put around a replay.

use alloc::borrow::Cow;

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::{MAX_FILE_BYTES, ReplayError};

/// The bytes inside, or `bytes` themselves if they are not gzipped.
///
/// The trailer's checksum is not compared, since every chunk inside has its own.
pub(super) fn unwrap(bytes: &[u8]) -> Result<Cow<'_, [u8]>, ReplayError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReplayError::TooLarge);
    }
    if !bytes.starts_with(&[0x1f, 0x8b]) {
        return Ok(Cow::Borrowed(bytes));
    }
    let stream = after_header(bytes).ok_or(ReplayError::Gzip)?;
    match decompress_to_vec_with_limit(stream, MAX_FILE_BYTES) {
        Ok(inner) => Ok(Cow::Owned(inner)),
        Err(error) => match error.status {
            TINFLStatus::HasMoreOutput => Err(ReplayError::InflatesTooFar),
            TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => {
                // A cut-off download. The library pads what it got with zeros, which would look
                // like damage; dropping real zeros with them loses one chunk at the most.
                let mut inner = error.output;
                inner.truncate(inner.iter().rposition(|&byte| byte != 0).map_or(0, |at| at + 1));
                if inner.is_empty() { Err(ReplayError::NoHeader) } else { Ok(Cow::Owned(inner)) }
            }
            _ => Err(ReplayError::Gzip),
        },
    }
}

fn after_header(bytes: &[u8]) -> Option<&[u8]> {
    const DEFLATE: u8 = 8;
    const HEADER_CRC: u8 = 2;
    const EXTRA: u8 = 4;
    const NAME: u8 = 8;
    const COMMENT: u8 = 16;

    let (&[_, _, method, flags, ..], mut rest) = bytes.split_first_chunk::<10>()?;
    if flags & EXTRA != 0 {
        let (length, extra) = rest.split_first_chunk()?;
        rest = extra.get(usize::from(u16::from_le_bytes(*length))..)?;
    }
    for text in [NAME, COMMENT] {
        if flags & text != 0 {
            rest = &rest[rest.iter().position(|&byte| byte == 0)? + 1..];
        }
    }
    if flags & HEADER_CRC != 0 {
        rest = rest.get(2..)?;
    }
    (method == DEFLATE).then_some(rest)
}
