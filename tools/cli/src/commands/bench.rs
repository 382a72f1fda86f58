//! `tickreel bench`

use std::{fs, io, iter, time::Instant};

use anyhow::{Result, bail, ensure};
use indicatif::HumanCount;
use rayon::ThreadPoolBuilder;
use serde_json::json;
use tickreel_core::{Recorder, StateHash};

use crate::{
    agents::{Agents, Limits},
    games::{Choice, Common, Hosted, for_choice},
    misuse::Misuse,
    runner, terminal,
};

const AFTER_HELP: &str = "\
Each match is set up, played, hashed and recorded as `match` does it, less the write to disk.
Nothing is carried from one to the next. The seeds count from 1. A world of Gospers first
evolves for --warm-up ticks, which are not timed.";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[command(subcommand)]
    game: Choice,

    /// How many matches to play [default: 500 of Deathmatch, 1 of Gospers, 200 of Zappy, 10 of
    /// Protozoa or Garden]
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    matches: Option<u32>,

    /// How many threads one match may use; only Gospers uses more than one
    #[arg(long, global = true, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,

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
    let (matches, threads) = (u64::from(args.matches.unwrap_or(G::BENCH_MATCHES)), args.threads);
    let pool = ThreadPoolBuilder::new().num_threads(threads.into()).build()?;
    let (mut ticks, mut bytes, mut most_bytes, mut seconds) = (0, 0, 0, 0.0);
    let mut work: Vec<(&str, u64)> = Vec::new();
    let mut last_hash = None;
    for seed in 1..=matches {
        let warm = G::warmed_up(&plan, seed);
        let (outcome, time) = pool.install(|| {
            let started = Instant::now();
            let recorder = Recorder::<G>::start(&warm.unwrap_or_else(|| G::setup(&plan, seed)))?;
            let players = G::players(&plan, recorder.game(), seed, &agents);
            let players = runner::until(G::last_tick(&plan), players);
            anyhow::Ok((runner::run(recorder, players, None, &mut io::sink())?, started.elapsed()))
        })?;
        if let Some(fault) = outcome.fault {
            bail!("seed {seed} ended in a fault at tick {}: {fault}", outcome.ticks);
        }
        seconds += time.as_secs_f64();
        ticks += u64::from(outcome.ticks.0);
        bytes += outcome.bytes as u64;
        most_bytes = most_bytes.max(outcome.bytes as u64);
        let sums = work.iter().map(|&(_, sum)| sum).chain(iter::repeat(0));
        work =
            outcome.game.work().into_iter().zip(sums).map(|((it, n), sum)| (it, sum + n)).collect();
        last_hash = Some(StateHash::of(&outcome.game));
    }
    let per_second = |count: u64| (count as f64 / seconds) as u64;
    let (rate, each) = (per_second(ticks), seconds * 1000.0 / matches as f64);
    let (mean_bytes, memory) = (bytes / matches, peak_memory());

    if args.json {
        let mut figures = json!({
            "game": G::NAME,
            "matches": matches,
            "threads": threads,
            "ticks": ticks,
            "seconds": seconds,
            "ticks_per_second": rate,
            "ms_per_match": each,
            "mean_replay_bytes": mean_bytes,
            "max_replay_bytes": most_bytes,
            "peak_memory_bytes": memory,
            "last_hash": last_hash,
        });
        for (things, count) in work {
            let key = things.replace('-', "_");
            figures[format!("{key}_per_second")] = per_second(count).into();
            figures[key] = count.into();
        }
        return terminal::print_json(&figures);
    }
    let played = terminal::matches(matches as usize);
    let threads = if threads == 1 { "one thread".into() } else { format!("{threads} threads") };
    terminal::print(&format!("{}: {played} in {seconds:.2} s on {threads}", G::TITLE))?;
    terminal::print(&format!("  {} a second, {each:.2} ms a match", terminal::ticks(rate)))?;
    for (things, count) in work {
        let [rate, each] = [per_second(count), count / ticks.max(1)].map(HumanCount);
        terminal::print(&format!("  {rate} {things} a second, {each} a tick"))?;
    }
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
