//! `tickreel match`

use std::{
    fs,
    hash::{BuildHasher, RandomState},
    io::Write,
    path::{self, Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use serde_json::json;
use tickreel_core::Recorder;

use super::summary::Summary;
use crate::{
    files,
    games::{Choice, Common, Hosted, for_choice},
    page, runner, terminal,
};

#[derive(clap::Args)]
#[command(
    after_help = "For a game's own options, such as its map and seats: tickreel match GAME --help"
)]
pub(crate) struct Args {
    #[command(subcommand)]
    game: Choice,

    /// With the same options, the same seed gives the same match [default: a random one]
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,

    /// Where to save the replay [default: GAME-SEED.replay, numbered if that is taken]
    #[arg(long, global = true, value_name = "FILE", value_parser = file_path)]
    out: Option<PathBuf>,

    /// Also write a page that plays the replay, and open it in the browser
    #[arg(long, global = true)]
    open: bool,

    /// Print the result as one JSON object
    #[arg(long, global = true)]
    json: bool,

    #[command(flatten)]
    common: Common,

    /// End the match as it stands after this much real time, or "off"
    #[arg(long, global = true, value_name = "SECONDS", default_value = "660")]
    #[arg(value_parser = deadline)]
    deadline: Deadline,
}

fn file_path(text: &str) -> Result<PathBuf, &'static str> {
    if text == "-" {
        Err("give a file: standard output is for the result")
    } else {
        Ok(text.into())
    }
}

#[derive(Clone)]
struct Deadline(Option<Duration>);

fn deadline(text: &str) -> Result<Deadline, &'static str> {
    if text.eq_ignore_ascii_case("off") {
        return Ok(Deadline(None));
    }
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.map(Some).map(Deadline).ok_or("give a number of seconds, or \"off\"")
}

pub(crate) fn run(args: &Args) -> Result<()> {
    for_choice!(&args.game, play(args))
}

fn play<G: Hosted>(options: &G::Options, args: &Args) -> Result<()> {
    // Everything that can be refused is refused before any file is touched.
    let plan = G::plan(options, &args.common)?;
    // Short enough to read out and to type.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let setup = G::setup(&plan, seed);
    let recorder = Recorder::<G>::start(&setup)?;
    let players = G::players(&plan, recorder.game(), seed);

    let (mut file, path) = match &args.out {
        Some(out) => {
            G::sources(&plan).try_for_each(|source| files::check_distinct(out, source))?;
            (files::create(out)?, out.clone())
        }
        None => files::create_beside(Path::new(&format!("{}-{seed}.replay", G::NAME)))?,
    };
    let outcome = runner::run(recorder, players, args.deadline.0, &mut file)
        .with_context(|| files::cannot_write(&path))?;
    let page = args.open.then(|| write_page::<G>(&path, seed)).transpose()?;

    let summary = Summary {
        game: &outcome.game,
        players: &setup.players,
        seed,
        ticks: outcome.ticks,
        id: outcome.id,
        reason: Some(outcome.reason),
    };
    if args.json {
        let page = page.as_deref().map(Path::to_string_lossy);
        summary.print_json(json!({ "replay": path.to_string_lossy(), "page": page }))?;
    } else {
        summary.print()?;
        let size = outcome.bytes as f64 / 1000.0;
        terminal::print(&format!("Replay  {} ({size:.1} KB)", path.display()))?;
        if let Some(page) = &page {
            terminal::print(&format!("Page    {}", page.display()))?;
        }
    }

    if let Some(page) = page.filter(|page| !page::open(page)) {
        let message = format!("no browser could be started, so open {} yourself", page.display());
        terminal::report("note", &message);
    }
    if let Some(fault) = outcome.fault {
        bail!("the match ended in a fault at tick {}: {fault}", outcome.ticks);
    }
    Ok(())
}

fn write_page<G: Hosted>(replay: &Path, seed: u64) -> Result<PathBuf> {
    let bytes = fs::read(replay).with_context(|| format!("cannot read {}", replay.display()))?;
    let html = page::render::<G>(&bytes, seed, &[])?;
    let (mut file, path) = files::create_beside(&replay.with_extension("html"))?;
    file.write_all(html.as_bytes()).with_context(|| files::cannot_write(&path))?;
    Ok(path::absolute(path)?)
}
