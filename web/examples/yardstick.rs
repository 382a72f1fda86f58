//! What `www/bench/wasm.js` compares a match with: SHA-256 alone, in wasm of its own.

use sha2::{Digest, Sha256};

/// Hashes `count` blocks of 240 bytes. Each depends on the last, so none can be optimised away.
#[expect(unsafe_code, reason = "a plain export, which needs no bindings")]
#[unsafe(no_mangle)]
pub extern "C" fn hash_blocks(count: u32) -> u8 {
    let mut block = std::hint::black_box([0; 240]);
    for _ in 0..count {
        let sum = Sha256::digest(block);
        block[..32].copy_from_slice(&sum);
    }
    block[0]
}
