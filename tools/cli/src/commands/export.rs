//! `tickreel export`

use std::path::PathBuf;

use anyhow::Result;
use tickreel_core::Tick;

use super::verify::{problem, verdict};
use crate::{
    files::{self, ReplayFile},
    games::{Hosted, for_replay},
    page, terminal,
};

#[derive(clap::Args)]
#[command(
    after_help = "The page holds the replay, the rules and the player, and makes no request."
)]
pub(crate) struct Args {
    /// A replay, gzipped or not
    file: PathBuf,

    /// The page to write
    #[arg(long, value_name = "X.html", value_parser = html_path)]
    out: PathBuf,

    /// The tick that the page starts at
    #[arg(long, value_name = "TICK", default_value_t = 0)]
    at: u32,
}

fn html_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "html" || extension == "htm" => Ok(path),
        _ => Err("the name must end in .html"),
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let file = &ReplayFile::open(&args.file)?;
    for_replay!(file, export(args))
}

fn export<G: Hosted>(file: &ReplayFile, args: &Args) -> Result<()> {
    files::check_distinct(&args.out, file.path)?;
    file.check_tick(Tick(args.at))?;
    if let Some(problem) = problem(file, verdict::<G>(file)?) {
        terminal::report("warning", &format!("{problem}; the page will say so"));
    }
    let html = page::render::<G>(&file.bytes, file.replay.seed(), Tick(args.at))?;
    files::replace(&args.out, html.as_bytes())?;
    terminal::print(&format!("{} ({} KB)", args.out.display(), html.len().div_ceil(1000)))
}
