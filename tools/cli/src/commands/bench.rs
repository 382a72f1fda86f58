//! `tickreel bench`

use std::{fs, io, time::Instant};

use anyhow::{Result, bail, ensure};
use serde_json::json;
use tickreel_core::Recorder;

use crate::{
    agents::{Agents, Limits},
    games::{Choice, Common, Hosted, for_choice},
    misuse::Misuse,
    runner, terminal,
};

const AFTER_HELP: &str = "\
Each match is set up, played, hashed and recorded as `match` does it, less the write to disk.
Nothing is carried from one to the next. The seeds count from 1.";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[command(subcommand)]
    game: Choice,

    /// How many matches to play
    #[arg(long, global = true, value_name = "N", default_value_t = 500)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    matches: u32,

    /// Print the figures as one JSON object
    #[arg(long, global = true)]
    json: bool,

    #[command(flatten)]
    common: Common,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    for_choice!(&args.game, bench(args))
}

fn bench<G: Hosted>(options: &G::Options, args: &Args) -> Result<()> {
    let plan = G::plan(options, &args.common)?;
    let policies = G::policies(&plan);
    let refusal = "bench plays hundreds of matches, so it takes no prompt, which would be paid for";
    ensure!(policies.iter().all(|policy| policy.model().is_none()), Misuse(refusal.into()));
    let agents = Agents::new(&policies, Limits::default())?;
    let matches = u64::from(args.matches);
    let (mut ticks, mut bytes, mut most_bytes) = (0, 0, 0);
    let started = Instant::now();
    for seed in 1..=matches {
        let recorder = Recorder::<G>::start(&G::setup(&plan, seed))?;
        let players = G::players(&plan, recorder.game(), seed, &agents);
        let outcome = runner::run(recorder, players, None, &mut io::sink())?;
        if let Some(fault) = outcome.fault {
            bail!("seed {seed} ended in a fault at tick {}: {fault}", outcome.ticks);
        }
        ticks += u64::from(outcome.ticks.0);
        bytes += outcome.bytes as u64;
        most_bytes = most_bytes.max(outcome.bytes as u64);
    }
    let seconds = started.elapsed().as_secs_f64();
    let (rate, each) = ((ticks as f64 / seconds) as u64, seconds * 1000.0 / matches as f64);
    let (mean_bytes, memory) = (bytes / matches, peak_memory());

    if args.json {
        return terminal::print_json(&json!({
            "game": G::NAME,
            "matches": matches,
            "ticks": ticks,
            "seconds": seconds,
            "ticks_per_second": rate,
            "ms_per_match": each,
            "mean_replay_bytes": mean_bytes,
            "max_replay_bytes": most_bytes,
            "peak_memory_bytes": memory,
        }));
    }
    let played = terminal::matches(args.matches as usize);
    terminal::print(&format!("{}: {played} in {seconds:.2} s on one thread", G::TITLE))?;
    terminal::print(&format!("  {} a second, {each:.2} ms a match", terminal::ticks(rate)))?;
    let [mean, most] = [mean_bytes, most_bytes].map(|bytes| bytes as f64 / 1000.0);
    terminal::print(&format!("  replays of {mean:.1} KB on average, {most:.1} KB at the most"))?;
    memory.map_or(Ok(()), |bytes| {
        terminal::print(&format!("  {:.1} MB of memory at the peak", bytes as f64 / 1e6))
    })
}

/// The most memory that this process has held, where the system tells: on Linux.
fn peak_memory() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(kibibytes.trim().strip_suffix(" kB")?.parse::<u64>().ok()? * 1024)
}
