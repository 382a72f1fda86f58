//! `cargo xtask fuzz`: each target of `tools/fuzz`, for a while.

use std::fs;

use anyhow::{Result, ensure};

use crate::{
    shell::{Run, command, heading, host, root},
    toolbox::cargo_fuzz,
};

const TARGETS: [&str; 8] =
    ["replay", "state", "message", "text", "panel", "order", "zappy", "genome"];
/// Has each target's corpus, which grows from run to run, and the inputs that failed.
const WORK: &str = "target/fuzz";

pub(crate) fn run(chosen: &[String], seconds: u32) -> Result<()> {
    for name in chosen {
        ensure!(TARGETS.contains(&&**name), "there is no target {name:?}: choose from {TARGETS:?}");
    }
    // Sanitizers need a nightly compiler, and the parsers have no unsafe code for them to check.
    let work = root().join(WORK);
    cargo_fuzz("build fuzz --fuzz-dir tools/fuzz --sanitizer none --features libfuzzer")?
        .args(["--codegen-units", "16", "--target-dir"])
        .arg(work.join("build"))
        .env("CARGO_PROFILE_RELEASE_LTO", "false")
        .run()?;
    let fuzzer = work.join("build").join(host()?).join("release/fuzz");

    // One that fails must not keep the rest from being tried.
    let mut outcomes = Vec::new();
    for name in TARGETS {
        if !chosen.is_empty() && !chosen.iter().any(|one| one == name) {
            continue;
        }
        heading(&format!("Fuzzing {name} for {seconds} s"));
        let corpus = work.join(name);
        fs::create_dir_all(&corpus)?;
        let outcome =
            command(&fuzzer, "-timeout=20 -verbosity=0 -print_funcs=0 -print_final_stats=1")
                .arg(format!("-max_total_time={seconds}"))
                .arg(format!("-artifact_prefix={WORK}/{name}-"))
                .arg(&corpus)
                .env("TICKREEL_FUZZ", name)
                .env("TICKREEL_FUZZ_CORPUS", &corpus)
                .run();
        outcomes.push(outcome);
    }
    outcomes.into_iter().collect()
}
