//! What `cargo xtask fuzz` tries. No input may panic, hang or exhaust memory, and what a parser
//! accepts is then used as the product would use it.

mod chunks;
mod games;
mod lines;
mod matches;

use std::{env, fs, path::Path, sync::LazyLock};

/// One way in for bytes that anyone may have written.
pub struct Target {
    name: &'static str,
    /// Gives `None` if the input is refused.
    pub run: fn(&[u8]) -> Option<()>,
    /// Sound inputs, for the fuzzer to start from.
    seeds: fn() -> Vec<Vec<u8>>,
}

impl Target {
    /// Adds its seeds to the folder that `TICKREEL_FUZZ_CORPUS` names, if that is set.
    pub fn sow(&self) {
        let Some(corpus) = env::var_os("TICKREEL_FUZZ_CORPUS") else { return };
        for (number, seed) in (self.seeds)().iter().enumerate() {
            fs::write(Path::new(&corpus).join(format!("seed-{number}")), seed).unwrap();
        }
    }
}

/// The one that `TICKREEL_FUZZ` names.
pub static CHOSEN: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("TICKREEL_FUZZ").expect("TICKREEL_FUZZ names a target");
    TARGETS.iter().find(|target| target.name == name).expect("there is such a target")
});

const TARGETS: &[Target] = &[
    Target { name: "replay", run: matches::replay, seeds: matches::replay_seeds },
    Target { name: "state", run: matches::state, seeds: matches::state_seeds },
    Target { name: "message", run: matches::message, seeds: matches::message_seeds },
    Target { name: "text", run: matches::text, seeds: matches::text_seeds },
    Target { name: "panel", run: matches::panel, seeds: matches::panel_seeds },
    Target { name: "order", run: lines::order, seeds: lines::order_seeds },
    Target { name: "zappy", run: lines::zappy, seeds: lines::zappy_seeds },
    Target { name: "genome", run: lines::genome, seeds: lines::genome_seeds },
];

/// One of the project's own files. It is not built in, or this crate could not be packaged.
fn checked_out(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)).expect(path)
}

fn text_of(path: &str) -> String {
    String::from_utf8(checked_out(path)).expect(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A seed that is refused at the door would leave all that lies behind it untried.
    #[test]
    fn every_seed_is_read() {
        for Target { name, run, seeds } in TARGETS {
            let seeds = seeds();
            assert!(!seeds.is_empty(), "{name} has no seeds");
            for (number, seed) in seeds.iter().enumerate() {
                assert!(run(seed).is_some(), "{name} refuses its seed {number}");
            }
        }
    }
}
