//! The `tickreel` program.

mod agents;
mod bundle;
mod commands;
mod conduct;
mod files;
mod games;
mod json;
mod league;
mod misuse;
mod network;
mod online;
mod page;
mod pairs;
mod picture;
mod progress;
mod remote;
mod runner;
mod server;
mod settings;
mod site;
mod stream;
mod template;
mod terminal;
mod zappy;

use std::{io, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{bench, completions, export, host, inspect, join, play, serve, verify};

const AFTER_HELP: &str = "\
Start with:
  tickreel match deathmatch --open
  tickreel match gospers --open
  tickreel match zappy --open
  tickreel match protozoa --open
  tickreel match garden --open

Exit status: 0 done; 1 the work failed or a file is bad; 2 wrong usage.";

/// Deterministic games whose matches anyone can replay, verify and embed
#[derive(Parser)]
#[command(name = "tickreel", version, after_help = AFTER_HELP, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play one match and record it
    Match(play::Args),
    /// Re-simulate replays and check the hash at every tick
    Verify(verify::Args),
    /// Show a replay's result, events, orders, model calls or state
    Inspect(inspect::Args),
    /// Make a replay into a page that plays offline, a PNG or a GIF
    Export(export::Args),
    /// Write a static site that shows replays
    Site(commands::site::Args),
    /// Serve that site, with rooms and realms to play in together
    Serve(serve::Args),
    /// Open a Deathmatch on a server, for others to join with their policies
    Host(host::Args),
    /// Register a prompt or a script for one seat of such a match
    Join(join::Args),
    /// Play policies against each other, and rate them
    League(commands::league::Args),
    /// Time whole matches on one thread
    Bench(bench::Args),
    /// Run a Zappy server for any AI and GUI clients, and record its game
    Zappy(commands::zappy::Args),
    /// Play on a Zappy server with the built-in AI
    ZappyAi(commands::zappy_ai::Args),
    /// Print a script that completes these commands in a shell
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Match(args) => play::run(&args),
        Command::Verify(args) => verify::run(&args),
        Command::Inspect(args) => inspect::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Site(args) => commands::site::run(&args),
        Command::Serve(args) => serve::run(&args),
        Command::Host(args) => host::run(&args),
        Command::Join(args) => join::run(&args),
        Command::League(args) => commands::league::run(&args),
        Command::Bench(args) => bench::run(&args),
        Command::Zappy(args) => commands::zappy::run(&args),
        Command::ZappyAi(args) => commands::zappy_ai::run(&args),
        Command::Completions(args) => completions::run(&args, Cli::command()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has had enough.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::report("error", &format!("{error:#}"));
            if error.is::<misuse::Misuse>() { ExitCode::from(2) } else { ExitCode::FAILURE }
        }
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
