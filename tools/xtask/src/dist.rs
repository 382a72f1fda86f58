//! `cargo xtask dist`: the archive of a release, for the platform that it runs on.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::{
    notices,
    shell::{Run, cargo, command, empty, heading, hex, host, program_in, remapping_flags, root},
    stamp::{self, STALE},
    web,
};

const OUT: &str = "target/dist";
/// A target folder of its own, since its flags would have cargo build everything else again.
const BUILD: &str = "target/dist-build";
/// The last two are the manual's pages on the libraries.
const COPIED: [&str; 7] = [
    "README.md",
    "CHANGELOG.md",
    "LICENSE",
    "docs",
    "examples",
    "sim/core/README.md",
    "www/README.md",
];
/// Each shell, and the name under which it looks for the script.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "tickreel.bash"),
    ("zsh", "_tickreel"),
    ("fish", "tickreel.fish"),
    ("powershell", "_tickreel.ps1"),
    ("elvish", "tickreel.elv"),
];

pub(crate) fn run() -> Result<()> {
    ensure!(stamp::is_fresh(Path::new(web::COMMITTED))?, "{STALE}");
    let (host, out) = (host()?, root().join(OUT));
    let name = format!("tickreel-{}-{host}", env!("CARGO_PKG_VERSION"));
    let built = build(&host)?;

    heading(&format!("Packing {name}"));
    let work = root().join(BUILD).join("trial");
    let staged = work.join(&name);
    empty(&work)?;
    stage(&built, &staged, &host)?;
    try_out(&staged, &work)?;

    empty(&out)?;
    let file = format!("{name}.tar.gz");
    pack(&staged, &name, &out.join(&file))?;
    let sum = hex(&Sha256::digest(fs::read(out.join(&file))?));
    fs::write(out.join(format!("{file}.sha256")), format!("{sum}  {file}\n"))?;
    println!("{OUT}/{file}");
    Ok(())
}

fn build(host: &str) -> Result<PathBuf> {
    cargo("fetch --locked --quiet --target").arg(host).run()?;
    let mut build = cargo("build --locked --release --package tickreel --target-dir");
    build
        .arg(BUILD)
        .env("CARGO_PROFILE_RELEASE_STRIP", "true")
        .env("CARGO_ENCODED_RUSTFLAGS", remapping_flags("--remap-path-prefix")?.join("\x1f"));
    if !host.ends_with("msvc") {
        // TLS and SQLite are in C, whose assertions name their files.
        let quoted = remapping_flags("-ffile-prefix-map")?.into_iter().map(|it| format!("'{it}'"));
        build
            .env("CFLAGS", quoted.collect::<Vec<_>>().join(" "))
            .env("CC_SHELL_ESCAPED_FLAGS", "1");
    }
    build.run()?;
    Ok(program_in(&root().join(BUILD).join("release")))
}

fn stage(built: &Path, staged: &Path, host: &str) -> Result<()> {
    fs::create_dir_all(staged.join("completions"))?;
    fs::copy(built, program_in(staged))?;
    for entry in COPIED.into_iter().flat_map(WalkDir::new) {
        let from = entry?.into_path();
        if from.is_file() && !from.iter().any(|part| part == "__pycache__") {
            fs::create_dir_all(staged.join(&from).with_file_name(""))?;
            fs::copy(&from, staged.join(&from))?;
        }
    }
    for (shell, file) in COMPLETIONS {
        let script = File::create(staged.join("completions").join(file))?;
        command(built, "completions").arg(shell).stdout(script).run()?;
    }
    Ok(fs::write(staged.join("THIRD-PARTY.txt"), notices::of_program(host)?)?)
}

/// Does the main job with nothing but what is staged: no checkout, and no other program.
fn try_out(staged: &Path, work: &Path) -> Result<()> {
    for line in [
        "match deathmatch --seed 1 --out trial.replay",
        "verify trial.replay",
        "export trial.replay --out trial.html",
        "site site trial.replay",
    ] {
        command(program_in(staged), line)
            .current_dir(work)
            .env("PATH", "")
            .env_remove("TICKREEL_BUNDLE")
            .printed()
            .with_context(|| format!("the packed program failed at \"tickreel {line}\""))?;
    }
    Ok(())
}

/// The archive has no owners or dates, and its files are in order.
fn pack(staged: &Path, name: &str, to: &Path) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(to)?, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    for entry in WalkDir::new(staged).sort_by_file_name() {
        let path = entry?.into_path();
        archive.append_path_with_name(&path, Path::new(name).join(path.strip_prefix(staged)?))?;
    }
    archive.into_inner()?.finish()?;
    Ok(())
}
