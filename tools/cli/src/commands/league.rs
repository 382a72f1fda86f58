//! `tickreel league`

use std::{
    collections::BTreeSet,
    num::NonZeroUsize,
    path::{self, Path, PathBuf},
    thread,
};

use anyhow::{Context, Result, bail, ensure};

use crate::{
    agents::{Agents, LimitOptions, Policy},
    files,
    games::{CONTESTED, Contested, for_contested},
    league::{self, Folder, LeagueFile, Schedule, Shard, report},
    page, settings, terminal,
};

const AFTER_HELP: &str = "\
A league file:
  game = \"deathmatch\"
  seeds = 50                # for each pair and map, each played from both sides
  maps = [\"arena\", \"pool\"]

  [policies]
  rusher = \"rusher\"
  careful = \"prompt:careful.md\"   # from this file's folder
  bold = { policy = \"prompt:bold.md\", model = \"openai:NAME\" }

Run again, it plays only what is missing. To join shards, copy their folders into one and run the
league there. A league's file can run commands, so read one that is not yours first.";

const MAX_LIST_BYTES: usize = 128 << 20;

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The league, in TOML or JSON
    file: PathBuf,

    /// The folder for the replays, the standings and the report
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// Play only part I of N, counting from 1
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,

    /// How many matches to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=512))]
    jobs: Option<u16>,

    /// Say how many matches and model calls it would take, and stop
    #[arg(long)]
    dry_run: bool,

    /// Send no more requests to models than this, retries included
    #[arg(long, value_name = "N")]
    max_calls: Option<u64>,

    /// Also play again each match that had a fallback or ran out of time
    #[arg(long)]
    redo_fallbacks: bool,

    /// Play nothing, and report on the matches that are there
    #[arg(long, conflicts_with_all = ["shard", "dry_run", "redo_fallbacks"])]
    no_play: bool,

    /// Play the matches that this file names, one to a line, and write no report; for launchers
    #[arg(long, value_name = "FILE", conflicts_with_all = ["shard", "no_play", "pairs", "open"])]
    only: Option<PathBuf>,

    /// Also write every observation with its order to this file, as JSON Lines
    #[arg(long, value_name = "FILE")]
    pairs: Option<PathBuf>,

    /// Open the report in the browser
    #[arg(long)]
    open: bool,

    /// Print the standings, or a dry run's plan, as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limits: LimitOptions,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let file = LeagueFile::read(&args.file)?;
    let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads =
        rayon::ThreadPoolBuilder::new().num_threads(args.jobs.map_or_else(cores, usize::from));
    threads.build_global().context("cannot start a thread for each job")?;
    let game = file.game.clone();
    for_contested!(game.as_str(), hold(file, args)).unwrap_or_else(|| {
        bail!("{}: there are no leagues of \"{game}\", only of {CONTESTED}", args.file.display())
    })
}

fn hold<G: Contested>(file: LeagueFile, args: &Args) -> Result<()> {
    // Everything that can be refused is refused before any call is paid for.
    let mut league = file.resolve::<G>()?;
    league.limits = args.limits.over(league.limits);
    league.limits.max_calls = args.max_calls;
    let folder = Folder::new(&args.out)?;
    if args.only.is_none() {
        report::check_room::<G>(&folder)?;
    }
    if let Some(pairs) = &args.pairs {
        let is_a_file = pairs != Path::new("-") && (pairs.is_file() || !pairs.exists());
        ensure!(is_a_file, "--pairs needs a file, and {} is not one", pairs.display());
        league.sources().into_iter().try_for_each(|source| files::check_distinct(pairs, source))?;
    }
    let schedule = Schedule::new(league)?;

    if !args.no_play {
        let agents = Agents::new(&schedule.league.policies(), schedule.league.limits)?;
        let chosen = chosen(&schedule, args)?;
        // A dry run may be for a machine that has the keys, such as a cluster's.
        let would_call = |policy: &Policy| args.dry_run || agents.would_call(policy);
        let missing = league::survey(&schedule, &chosen, &folder, would_call, args.redo_fallbacks)?;
        let plan = league::Plan { schedule: &schedule, chosen: chosen.len(), missing: &missing };
        if !missing.is_empty() {
            agents.warn_of_missing_keys();
        }
        match (args.dry_run, args.json) {
            (true, true) => return terminal::print_json(&plan.to_json()?),
            (true, false) => return plan.lines().iter().try_for_each(|line| terminal::print(line)),
            (false, _) => terminal::report("note", &plan.lines().join("\n")),
        }
        folder.prepare()?;
        if let left_out @ 1.. = league::play(&schedule, &missing, &folder, &agents)? {
            let left_out = terminal::matches(left_out);
            terminal::report("warning", &format!("--max-calls left {left_out} for another run"));
        }
    }
    if args.only.is_some() { Ok(()) } else { present(&schedule, &folder, args) }
}

/// The numbers of the matches that this run is about.
fn chosen<G: Contested>(schedule: &Schedule<G>, args: &Args) -> Result<Vec<usize>> {
    let all = 0..schedule.len();
    let Some(list) = &args.only else {
        return Ok(all
            .filter(|&n| args.shard.is_none_or(|shard| schedule.is_in(n, shard)))
            .collect());
    };
    let text = settings::read_text(list, MAX_LIST_BYTES, "128 MiB for a list of matches")?;
    let mut names: BTreeSet<&str> = text.split_whitespace().collect();
    let numbers = all.filter(|&number| names.remove(schedule.name(number).as_str())).collect();
    if let Some(name) = names.first() {
        bail!("this league has no match {name}: the list is from other files");
    }
    Ok(numbers)
}

fn present<G: Contested>(schedule: &Schedule<G>, folder: &Folder, args: &Args) -> Result<()> {
    let report = report::write(schedule, folder)?;
    let index = folder.root.join(report::INDEX);
    let mut lines = report.lines();
    lines.extend([String::new(), format!("Report  {}", index.display())]);
    if let Some(path) = &args.pairs {
        let count =
            terminal::counted(report::write_pairs(schedule, folder, path)?, "line", "lines");
        lines.push(format!("Pairs   {} ({count})", path.display()));
    }
    if args.json {
        terminal::print_json(&report.standings)?;
    } else {
        lines.iter().try_for_each(|line| terminal::print(line))?;
    }
    report.warn();
    if report.played < schedule.len() {
        let (played, all) = (report.played, terminal::matches(schedule.len()));
        terminal::report(
            "note",
            &format!("these standings are from {played} of the league's {all}"),
        );
    } else if report.has_ties() {
        let advice = "to tell more policies apart, raise \"seeds\" and run again: \
                      only the new matches are played";
        terminal::report("note", advice);
    }
    if args.open {
        page::open(&path::absolute(index)?);
    }
    Ok(())
}
