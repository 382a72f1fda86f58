//! `tickreel zappy-ai`

use std::thread;

use anyhow::{Result, ensure};
use clap::ArgAction;
use tickreel_zappy::internal::check_teams;

use crate::{
    misuse::Misuse,
    terminal,
    zappy::client::{Player, Venue},
};

const AFTER_HELP: &str = "\
It plays on any Zappy server, with any other copies of itself on its team. While they are fewer than
six it forks, and connects a player for each egg.";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP, disable_help_flag = true)]
pub(crate) struct Args {
    /// The server's port
    #[arg(short, long, default_value_t = super::zappy::PORT)]
    port: u16,

    /// The team to join
    #[arg(short = 'n', long)]
    team: String,

    /// The server's name or address
    #[arg(short, long, default_value = "127.0.0.1")]
    host: String,

    /// How many players to start with, as far as the team has slots
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=500))]
    count: u16,

    /// Print help
    #[arg(long, action = ArgAction::Help)]
    help: (),
}

pub(crate) fn run(args: &Args) -> Result<()> {
    check_teams(std::slice::from_ref(&args.team)).map_err(|error| Misuse(error.0))?;
    let venue = &Venue::new(&args.host, args.port, &args.team);
    thread::scope(|scope| {
        for joined in 0..args.count {
            match Player::join(venue) {
                Ok(player) => drop(scope.spawn(|| player.play(venue, scope))),
                Err(error) => {
                    ensure!(joined > 0, error);
                    terminal::report("warning", &format!("only {joined} joined: {error:#}"));
                    return Ok(());
                }
            }
        }
        let players = terminal::counted(args.count.into(), "player", "players");
        terminal::report("note", &format!("{players} joined {}", args.team));
        Ok(())
    })
}
