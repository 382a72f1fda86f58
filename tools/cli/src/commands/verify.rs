//! `tickreel verify`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use tickreel_core::{Verdict, verify};

use crate::{
    files::ReplayFile,
    games::{Hosted, for_replay},
    terminal,
};

#[derive(clap::Args)]
#[command(after_help = "The exit status is 0 only if every file is whole and every tick matches.")]
pub(crate) struct Args {
    /// Replays, gzipped or not
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    if let [path] = args.files.as_slice() {
        return check_file(path);
    }
    let errors = args.files.iter().filter_map(|path| check_file(path).err());
    let failed = errors.inspect(|error| terminal::report("error", &format!("{error:#}"))).count();
    if failed > 0 {
        bail!("{failed} of {} files did not verify", args.files.len());
    }
    Ok(())
}

fn check_file(path: &Path) -> Result<()> {
    let file = &ReplayFile::open(path)?;
    if let Some(problem) = problem(file, for_replay!(file, verdict())?) {
        return Err(problem);
    }
    let (ticks, id) = (terminal::ticks(file.replay.ticks().0), file.replay.id());
    // The exit status is this command's real result, so a closed pipe must not cut it short.
    let _ = terminal::print(&format!("{}: ok, {ticks} verified, id {id}", path.display()));
    Ok(())
}

pub(super) fn verdict<G: Hosted>(file: &ReplayFile) -> Result<Verdict> {
    verify::<G>(&file.replay).map_err(|error| file.error(error))
}

/// What a verdict finds wrong, if anything.
pub(super) fn problem(file: &ReplayFile, verdict: Verdict) -> Option<anyhow::Error> {
    match verdict {
        Verdict::Verified | Verdict::Checking(_) => None,
        Verdict::Flawed(flaw) => Some(file.error(flaw)),
        Verdict::CutOff => Some(file.error(format!(
            "is cut off: it plays and matches up to tick {}, but has no end",
            file.replay.ticks()
        ))),
    }
}
