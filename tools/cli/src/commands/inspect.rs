//! `tickreel inspect`

use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};
use tickreel_core::{Replay, Seat, Spectacle, StateHash, Tick, Verdict, Verifier, replay::Parent};

use super::{summary::Summary, verify::problem};
use crate::{
    agents::{BRIEFING, Briefing, CALL},
    conduct::Conduct,
    files::ReplayFile,
    games::{Hosted, for_replay},
    json::joined,
    pairs, terminal,
};

const AFTER_HELP: &str = "\
Tick 0 is the starting state, and tick N the state after N steps.

Examples:
  tickreel inspect final.replay --events | jq -r 'select(.kind == \"kill\") | .feed'
  tickreel inspect final.replay --tick 1200";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// A replay, gzipped or not
    file: PathBuf,

    /// Print the summary as one JSON object
    #[arg(long)]
    json: bool,

    /// Print every event, as JSON Lines
    #[arg(long, group = "part")]
    events: bool,

    /// Print the lines that this seat sent and received, as JSON Lines
    #[arg(long, group = "part", value_name = "SEAT")]
    transcript: Option<u32>,

    /// Print every seat's order for every turn, as JSON Lines
    #[arg(long, group = "part")]
    orders: bool,

    /// Print what each model or program was shown and replied, as JSON Lines
    #[arg(long, group = "part")]
    calls: bool,

    /// Print each observation with the order that answered it, as JSON Lines
    #[arg(long, group = "part")]
    pairs: bool,

    /// Print the rules as a model is told them, as JSON
    #[arg(long, group = "part")]
    briefing: bool,

    /// Print the state at this tick as JSON, with its hash
    #[arg(long, group = "part", value_name = "N")]
    tick: Option<u32>,

    /// Print the whole config as JSON, in the form that `match --config` takes
    #[arg(long, group = "part")]
    config: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let file = &ReplayFile::open(&args.file)?;
    let verdict = for_replay!(file, inspect(args))?;
    // What was printed of a cut-off replay is true as far as it goes; of a flawed one it is not.
    match problem(file, verdict) {
        Some(problem) if verdict == Verdict::CutOff => {
            terminal::report("warning", &problem.to_string());
        }
        Some(problem) => return Err(problem),
        None => {}
    }
    Ok(())
}

fn inspect<G: Hosted>(file: &ReplayFile, args: &Args) -> Result<Verdict> {
    let replay = &file.replay;
    let mut verifier = Verifier::<G>::new(replay).map_err(|error| file.error(error))?;
    let last = args.tick.map_or(replay.ticks(), Tick);
    file.check_tick(last)?;
    if args.transcript.is_some() && !G::RECOUNTS {
        let title = G::TITLE;
        return Err(file.error(format!("has no transcripts, as {title} has none: try --events")));
    }
    let (mut events, mut recounted) = (Vec::new(), 0);
    while verifier.tick() < last && verifier.step(replay, &mut events) {
        for event in events.drain(..) {
            if args.events {
                print_event(verifier.game(), verifier.tick(), &event)?;
            } else if let Some(seat) = args.transcript {
                recounted += print_lines::<G>(Seat(seat), verifier.tick(), &event)?;
            }
        }
    }

    let (game, verdict) = (verifier.game(), verifier.verdict(replay));
    if args.tick.is_some() {
        let head = json!({ "tick": last, "hash": StateHash::of(game) });
        terminal::print_json(&joined([head, serde_json::to_value(game.describe())?]))?;
    } else if let Some(seat) = args.transcript {
        if recounted == 0 {
            terminal::report("note", &format!("there are no lines: nobody played in seat {seat}"));
        }
    } else if args.orders {
        print_notes(file, "order")?;
    } else if args.calls {
        print_notes(file, CALL)?;
    } else if args.pairs {
        pairs::each::<G>(replay, |_, pair| terminal::print_json(&pair))?;
    } else if args.briefing {
        let briefing = noted_briefing(replay).or_else(|| game.for_models());
        let none = || file.error(format!("has no briefing, since no model plays {}", G::TITLE));
        terminal::print_json(&briefing.ok_or_else(none)?)?;
    } else if args.config {
        terminal::print_json(&replay.setup::<G>().map_err(|error| file.error(error))?.config)?;
    } else if !args.events {
        print_summary(file, game, verdict == Verdict::Verified, args.json)?;
    }
    Ok(verdict)
}

fn print_event<G: Spectacle>(game: &G, tick: Tick, event: &G::Event) -> Result<()> {
    let feed = game.narrate(event).map_or(json!({}), |line| json!({ "feed": line.to_string() }));
    terminal::print_json(&joined([json!({ "tick": tick }), serde_json::to_value(event)?, feed]))
}

/// Gives how many lines the event put in the seat's transcript.
fn print_lines<G: Spectacle>(seat: Seat, tick: Tick, event: &G::Event) -> Result<usize> {
    let mut lines = Vec::new();
    G::recount(event, seat, &mut lines);
    for line in &lines {
        let text = line.to_string();
        terminal::print_json(&json!({ "tick": tick, "kind": line.kind, "text": text }))?;
    }
    Ok(lines.len())
}

fn noted_briefing(replay: &Replay) -> Option<Briefing> {
    let mut notes = replay.notes().filter_map(|note| serde_json::from_slice::<Value>(note).ok());
    serde_json::from_value(notes.find(|note| note["kind"] == BRIEFING)?).ok()
}

fn print_notes(file: &ReplayFile, wanted: &str) -> Result<()> {
    for note in file.replay.notes() {
        let Ok(Value::Object(mut note)) = serde_json::from_slice(note) else {
            return Err(file.error("has a note that is not a JSON object"));
        };
        // In a file that is cut off, notes may have outlived the ticks that they are about.
        let tick = note.get("tick").and_then(Value::as_u64);
        let was_played = tick.is_some_and(|tick| tick < file.replay.ticks().0.into());
        if was_played && note.shift_remove("kind").is_some_and(|kind| kind == wanted) {
            terminal::print_json(&note)?;
        }
    }
    Ok(())
}

fn print_summary<G: Hosted>(file: &ReplayFile, game: &G, verified: bool, json: bool) -> Result<()> {
    let replay = &file.replay;
    let (rules, id) = (replay.rules(), replay.id());
    let summary = Summary {
        game,
        players: replay.players(),
        seed: replay.seed(),
        ticks: replay.ticks(),
        id,
        reason: replay.reason(),
        conduct: &Conduct::of(replay),
    };
    if json {
        let parent = replay.parent().map(|p| json!({ "id": p.id, "tick": p.tick, "seat": p.seat }));
        return summary
            .print_json(json!({ "rules": rules, "verified": verified, "parent": parent }));
    }
    summary.print()?;
    let status = if verified { "every tick verified" } else { "not verified" };
    terminal::print(&format!("Rules version {rules}, {status}"))?;
    if let Some(Parent { id, tick, seat, .. }) = replay.parent() {
        terminal::print(&format!("Seat {} was taken over at tick {tick} of {id}", seat.0))?;
    }
    terminal::print(&format!("Id {id}"))
}
