//! A quick 64-bit hash, which stands in for the bulky parts of a state in each tick's digest.
//!
//! It catches any accident, but is not built to withstand a search for collisions.

use tickreel_core::{Sink, Wire};

pub(crate) fn of_bytes(bytes: &[u8]) -> u64 {
    bytes.chunks(8).fold(of_number(bytes.len() as u64), |sum, chunk| {
        of_number(sum ^ chunk.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)))
    })
}

pub(crate) fn of(value: &impl Wire) -> u64 {
    let mut bytes = Sink::default();
    value.write(&mut bytes);
    of_bytes(bytes.bytes())
}

pub(crate) fn of_number(number: u64) -> u64 {
    const ODD: u64 = 0xd6e8_feb8_6659_fd93;
    let stir = |word: u64| (word ^ word >> 32).wrapping_mul(ODD);
    let stirred = stir(stir(number.wrapping_add(ODD)));
    stirred ^ stirred >> 32
}
