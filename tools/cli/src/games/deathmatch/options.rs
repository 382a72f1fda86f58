//! Deathmatch's own options.

use clap::Args;
use tickreel_core::{Player, replay::MAX_NAME_CHARS};
use tickreel_deathmatch::{
    Alias, SEATS, Team,
    bots::{Bot, Policy},
    map::Map,
};

#[derive(Args)]
#[command(next_help_heading = "Deathmatch", after_help = after_help())]
pub(crate) struct Options {
    /// "arena", "pool" (one of 20, by seed), a pool map's name, or a map file [default: arena]
    #[arg(long, value_name = "MAP")]
    pub(super) map: Option<String>,

    /// The policy of the even seats
    #[arg(long, value_name = "POLICY", default_value = "rusher", value_parser = policy)]
    red: Bot,

    /// The policy of the odd seats
    #[arg(long, value_name = "POLICY", default_value = "rusher", value_parser = policy)]
    blue: Bot,

    /// The policy of one seat, 0 to 7; may be repeated
    #[arg(long, value_name = "N=POLICY", value_parser = |text: &str| seated(text, policy))]
    seat: Vec<(Alias, Bot)>,

    /// The name that spectators see for one seat; may be repeated [default: its policy]
    #[arg(long, value_name = "N=TEXT", value_parser = |text: &str| seated(text, name))]
    name: Vec<(Alias, String)>,
}

fn after_help() -> String {
    let maps: Vec<&str> = Map::names().skip(1).collect();
    format!(
        "Policies:\n  \
           rusher  goes to where the enemy is\n  \
           sentry  guards a post in its own half\n  \
           squad   uses cover, crossfire and the radio\n\
         Add -casual or -novice to a name for a person's reflexes, as in squad-casual.\n\n\
         Pool maps: {}\n\n\
         Example:\n  \
           tickreel match deathmatch --map pool --blue sentry --name 0=Ada --seed 7 --open",
        maps.join(", ")
    )
}

impl Options {
    pub(super) fn policy(&self, alias: Alias) -> Bot {
        let team = if alias.team() == Team::Red { self.red } else { self.blue };
        last_for(alias, &self.seat).copied().unwrap_or(team)
    }

    pub(super) fn player(&self, alias: Alias) -> Player {
        let policy = self.policy(alias).to_string();
        Player { name: last_for(alias, &self.name).unwrap_or(&policy).clone(), policy }
    }
}

fn last_for<T>(alias: Alias, given: &[(Alias, T)]) -> Option<&T> {
    given.iter().rfind(|(seat, _)| *seat == alias).map(|(_, value)| value)
}

fn policy(text: &str) -> Result<Bot, String> {
    let names: Vec<&str> = Policy::ALL.iter().map(|policy| policy.name()).collect();
    let unknown =
        || format!("the policies are {}; each may end in -casual or -novice", names.join(", "));
    Bot::named(text.trim()).ok_or_else(unknown)
}

fn name(text: &str) -> Result<String, String> {
    match text.chars().count() {
        1..=MAX_NAME_CHARS => Ok(text.to_owned()),
        _ => Err(format!("a name has from 1 to {MAX_NAME_CHARS} characters")),
    }
}

/// Reads `N=VALUE`.
fn seated<T>(text: &str, value: fn(&str) -> Result<T, String>) -> Result<(Alias, T), String> {
    let usage = || format!("start with a seat from 0 to {} and \"=\", as in 3=sentry", SEATS - 1);
    let (seat, rest) = text.split_once('=').ok_or_else(usage)?;
    let alias = seat.trim().parse().ok().and_then(|seat: usize| Alias::ALL.get(seat));
    Ok((*alias.ok_or_else(usage)?, value(rest)?))
}
