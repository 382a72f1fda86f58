//! `tickreel match`

use std::{
    fs::File,
    io::{self, Write},
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use serde_json::json;
use tickreel_core::{Reason, Recorder, Replay};

use super::summary::Summary;
use crate::{
    agents::{Agents, LimitOptions, Limits},
    conduct::Conduct,
    files,
    games::{Choice, Common, Hosted, for_choice},
    page,
    progress::Progress,
    runner::{self, Players},
    terminal,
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
    #[arg(long, global = true, value_name = "FILE", value_parser = files::output_path)]
    out: Option<PathBuf>,

    /// Also write a page that plays the replay, and open it in the browser
    #[arg(long, global = true)]
    open: bool,

    /// Print the result as one JSON object
    #[arg(long, global = true)]
    json: bool,

    #[command(flatten)]
    common: Common,

    #[command(flatten)]
    limits: LimitOptions,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    for_choice!(&args.game, play(args))
}

fn play<G: Hosted>(options: &G::Options, args: &Args) -> Result<()> {
    // Everything that can be refused is refused before any file is touched.
    let plan = G::plan(options, &args.common)?;
    let seed = args.seed.unwrap_or_else(runner::random_seed);
    let setup = G::setup(&plan, seed);
    let recorder = Recorder::<G>::start(&setup)?;
    let (policies, last_tick) = (G::policies(&plan), G::last_tick(&plan));
    // The usual deadline is for seats that may hang, and would only cut a long world short.
    let usual = Limits::default();
    let whole_match = usual.whole_match.filter(|_| !policies.is_empty());
    let limits = args.limits.over(Limits { whole_match, ..usual });
    let agents = Agents::new(&policies, limits)?;

    let (file, path) = create_replay::<G>(args.out.as_deref(), G::sources(&plan), seed)?;
    agents.warn_of_missing_keys();
    let mut players = G::players(&plan, recorder.game(), seed, &agents);
    if !policies.iter().all(|policy| policy.is_scripted()) {
        players = with_progress(players, G::turns(&plan), "turns", G::is_turn_start);
    } else if let Some(last) = last_tick {
        players = with_progress(players, last.0, "ticks", |_| true);
    }
    let players = runner::until(last_tick, players);
    let mut out = Tee { file, copy: Vec::new() };
    let outcome = runner::run(recorder, players, limits.whole_match, &mut out)
        .with_context(|| files::cannot_write(&path))?;
    let page = args.open.then(|| write_page::<G>(&out.copy, &path, seed)).transpose()?;

    let conduct = Conduct::of(&Replay::open(&out.copy)?);

    let summary = Summary::of(&outcome, &setup.players, seed, &conduct);
    if args.json {
        let page = page.as_deref().map(Path::to_string_lossy);
        summary.print_json(json!({ "replay": path.to_string_lossy(), "page": page }))?;
    } else {
        summary.print()?;
        print_replay(&path, outcome.bytes)?;
        if let Some(page) = &page {
            terminal::print(&format!("Page    {}", page.display()))?;
        }
    }

    let models = policies.iter().zip(&conduct).filter(|(policy, _)| policy.model().is_some());
    if models.map(|(_, seat)| seat.never_played()).reduce(|a, b| a && b) == Some(true) {
        terminal::report("warning", "no model played: the fallback gave all of their orders");
    }
    if outcome.reason == Reason::Deadline {
        terminal::report("warning", "the match ran out of real time: --deadline gives it more");
    }
    if let Some(page) = page {
        page::open(&page);
    }
    if let Some(fault) = outcome.fault {
        bail!("the match ended in a fault at tick {}: {fault}", outcome.ticks);
    }
    Ok(())
}

/// `sources` are the files that the match was set up from.
pub(super) fn create_replay<'a, G: Hosted>(
    out: Option<&Path>,
    sources: impl IntoIterator<Item = &'a Path>,
    seed: u64,
) -> Result<(File, PathBuf)> {
    let Some(out) = out else {
        return files::create_beside(Path::new(&format!("{}-{seed}.replay", G::NAME)));
    };
    sources.into_iter().try_for_each(|source| files::check_distinct(out, source))?;
    Ok((files::create(out)?, out.into()))
}

pub(super) fn print_replay(path: &Path, bytes: usize) -> Result<()> {
    let (unit, name) = if bytes < 1_000_000 { (1e3, "KB") } else { (1e6, "MB") };
    terminal::print(&format!("Replay  {} ({:.1} {name})", path.display(), bytes as f64 / unit))
}

fn with_progress<G: Hosted>(
    mut players: Players<G>,
    total: u32,
    things: &'static str,
    counts: fn(&G) -> bool,
) -> Players<G> {
    let progress = Progress::start(total.into(), things);
    Box::new(move |game, events, input, budget| {
        players(game, events, input, budget);
        if counts(game) {
            progress.advance();
        }
    })
}

/// Keeps a copy of what it writes, since `--out` may name something that cannot be read back.
struct Tee {
    file: File,
    copy: Vec<u8>,
}

impl Write for Tee {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.file.write(bytes)?;
        self.copy.extend(&bytes[..count]);
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

fn write_page<G: Hosted>(bytes: &[u8], replay: &Path, seed: u64) -> Result<PathBuf> {
    let html = page::render::<G>(bytes, seed, &[])?;
    let (mut file, path) = files::create_beside(&replay.with_extension("html"))?;
    file.write_all(html.as_bytes()).with_context(|| files::cannot_write(&path))?;
    Ok(path::absolute(path)?)
}
