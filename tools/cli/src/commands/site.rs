//! `tickreel site`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use tickreel_core::Verdict;

use super::verify::{problem, verdict};
use crate::{
    files::ReplayFile,
    games::for_replay,
    site::{self, Listing, folder},
    terminal,
};

const AFTER_HELP: &str = "\
The site works from any host, under any path, and from file://. Run again, this replaces only
the files that it wrote itself, and it deletes nothing.";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The folder to write to
    dir: PathBuf,

    /// Replays to show before the gallery's; the first is featured
    #[arg(value_name = "REPLAY")]
    replays: Vec<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    // `tickreel site final.replay` is a slip, even where there is no such file.
    ensure!(
        args.dir.is_dir()
            || args.dir.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case("replay")),
        "{} is not a folder: name the folder first, and then the replays",
        args.dir.display()
    );
    let (paths, mut listings) = list(&args.replays)?;
    let site = site::build(&mut listings, false)?;
    folder::write(&site, &args.dir)?;
    let kilobytes = site.values().map(Vec::len).sum::<usize>().div_ceil(1000);
    let index = args.dir.join("index.html");
    terminal::print(&format!("{} ({} files, {kilobytes} KB)", index.display(), site.len()))?;
    for (path, listing) in paths.iter().zip(&listings) {
        terminal::print(&format!(
            "{} (from {})",
            args.dir.join(listing.path()).display(),
            path.display()
        ))?;
    }
    if let Some(address) = listings.first().map(Listing::path) {
        let advice = format!(
            "to put it in a page, paste this, with the site's address in place of SITE:\n\
             <script src=\"SITE/tickreel.js\"></script>\n\
             <tickreel-player src=\"SITE/{address}\"></tickreel-player>"
        );
        terminal::report("next", &advice);
    }
    Ok(())
}

/// Each of these replays once, verified, as the site is to list it.
pub(super) fn list(paths: &[PathBuf]) -> Result<(Vec<&PathBuf>, Vec<Listing>)> {
    let (mut listed, mut listings) = (Vec::new(), Vec::new());
    for path in paths {
        if listed.contains(&path) {
            continue;
        }
        listed.push(path);
        let file = &ReplayFile::open(path)?;
        let verdict = for_replay!(file, verdict())?;
        if let Some(problem) = problem(file, verdict) {
            terminal::report("warning", &format!("{problem}; the site will say so"));
        }
        let caption = match verdict {
            Verdict::Verified | Verdict::Checking(_) => "",
            Verdict::CutOff => "This recording is cut off before the end of the match.",
            Verdict::Flawed(_) => {
                "This recording does not verify, so it may not show what happened."
            }
        };
        listings.push(Listing::new(file, caption)?);
    }
    Ok((listed, listings))
}
