//! Tells whether a bundle was built from the sources as they are now.

use std::{fs, path::Path};

use anyhow::Result;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::shell::hex;

const FILE: &str = "stamp";
pub(crate) const STALE: &str =
    "the committed web bundle is stale: run \"cargo xtask web\" and commit it";

/// Everything that goes into the bundle, or decides how it is built.
const SOURCES: [&str; 11] = [
    "CHANGELOG.md",
    "Cargo.lock",
    "Cargo.toml",
    "replays/gallery",
    "sim",
    "tools/xtask/src/web.rs",
    "web",
    "www/build.js",
    "www/package-lock.json",
    "www/site",
    "www/src",
];

/// Runs `build` and stamps its bundle, unless that is already from these sources.
pub(crate) fn refresh(bundle: &Path, build: impl FnOnce() -> Result<()>) -> Result<()> {
    if is_fresh(bundle)? {
        return Ok(());
    }
    // Taken first, so that an edit during the build leaves the bundle stale.
    let sources = digest()?;
    build()?;
    Ok(fs::write(bundle.join(FILE), sources)?)
}

pub(crate) fn is_fresh(bundle: &Path) -> Result<bool> {
    Ok(fs::read_to_string(bundle.join(FILE)).ok() == Some(digest()?))
}

fn digest() -> Result<String> {
    let mut hasher = Sha256::new();
    for source in SOURCES {
        let walk = WalkDir::new(source).sort_by_file_name().into_iter().filter_entry(|entry| {
            let name = entry.file_name().to_string_lossy();
            !name.starts_with('.') && name != "tests" && name != "tests.rs"
        });
        for entry in walk {
            let entry = entry?;
            if entry.file_type().is_file() {
                hasher.update(entry.path().to_string_lossy().replace('\\', "/"));
                hasher.update(Sha256::digest(fs::read(entry.path())?));
            }
        }
    }
    Ok(hex(&hasher.finalize()) + "\n")
}
