//! Writes the site into a folder that may hold other people's files.

use std::{collections::BTreeSet, fs, io, path::Path};

use anyhow::{Context, Result, bail};
use sha2::{Digest, Sha256};

use super::Site;
use crate::files;

/// Lists what was written, so that a later run can tell its own files from any others.
const LEDGER: &str = ".tickreel-site";
const LEDGER_HEADING: &str = "# The files that \"tickreel site\" wrote, and may replace.";

/// Digests of files' content, each with its path.
type Ledger = BTreeSet<(String, String)>;

/// Nothing is written unless all of it can be, and nothing is ever deleted: a replay from an earlier
/// run may be embedded somewhere.
pub(crate) fn write(site: &Site, folder: &Path) -> Result<()> {
    if folder.exists() && !folder.is_dir() {
        bail!("{} is a file, not a folder", folder.display());
    }
    let mut ledger = read_ledger(&folder.join(LEDGER))?;
    let (mut changes, mut in_the_way) = (Vec::new(), Vec::new());
    for (name, content) in site {
        let path = folder.join(name);
        match fs::read(&path) {
            Ok(old) if old == *content => {}
            Ok(old) if ledger.contains(&entry(name, &old)) => changes.push((name, content)),
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                return Err(error).with_context(|| files::cannot_write(&path));
            }
            Err(_) if !path.is_symlink() => changes.push((name, content)),
            _ => in_the_way.push(path.display().to_string()),
        }
    }
    if !in_the_way.is_empty() {
        bail!(
            "the site would overwrite what it did not write, or what has been changed since:\n{}\n\
             Nothing was written. Choose another folder, or move these away.",
            in_the_way.join("\n")
        );
    }

    // Until the end, the ledger has both versions, so that an interrupted run can be repeated.
    let written: Ledger = changes.iter().map(|(name, content)| entry(name, content)).collect();
    write_ledger(folder, ledger.union(&written))?;
    for (name, content) in &changes {
        files::replace(&folder.join(name), content)?;
        ledger.retain(|(_, listed)| listed != *name);
    }
    write_ledger(folder, ledger.union(&written))
}

fn entry(name: &str, content: &[u8]) -> (String, String) {
    (files::hex(&Sha256::digest(content)), name.to_owned())
}

fn read_ledger(path: &Path) -> Result<Ledger> {
    let text = match fs::read_to_string(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Ledger::new()),
        read => read.with_context(|| files::cannot_read(path))?,
    };
    let mut lines = text.lines();
    if lines.next() != Some(LEDGER_HEADING) {
        bail!("{} is not this program's list of a site's files: move it away", path.display());
    }
    let entries = lines.filter_map(|line| line.split_once("  "));
    Ok(entries.map(|(digest, name)| (digest.to_owned(), name.to_owned())).collect())
}

fn write_ledger<'a>(
    folder: &Path,
    entries: impl Iterator<Item = &'a (String, String)>,
) -> Result<()> {
    let lines: String = entries.map(|(digest, name)| format!("{digest}  {name}\n")).collect();
    files::replace(&folder.join(LEDGER), format!("{LEDGER_HEADING}\n{lines}").as_bytes())
}
