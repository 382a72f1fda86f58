//! The fuzzer, which `cargo xtask fuzz` builds and runs.

#![no_main]

use tickreel_fuzz::CHOSEN;

libfuzzer_sys::fuzz_target!(init: CHOSEN.sow(), |input: &[u8]| {
    (CHOSEN.run)(input);
});
