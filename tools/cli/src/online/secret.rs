//! Tokens, and the names of rooms, which nobody can guess.

use sha2::{Digest, Sha256};

use crate::files::hex;

/// Only this is stored and compared, so neither a copy of the database nor a clock gives a token away.
pub(super) fn digest(token: &str) -> String {
    hex(&Sha256::digest(token))
}

/// 128 bits.
pub(super) fn token() -> String {
    hex(&random::<16>())
}

/// 60 bits, in characters that are not mistaken for each other.
pub(super) fn id() -> String {
    const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    random::<12>().map(|byte| char::from(LETTERS[usize::from(byte % 32)])).iter().collect()
}

/// For a ping, which only its reader must be able to answer.
pub(super) fn nonce() -> u64 {
    // JavaScript's numbers hold no more than 53 bits.
    u32::from_le_bytes(random()).into()
}

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    bytes
}
