//! Deathmatch's own options.

use std::{path::Path, sync::Arc};

use anyhow::Result;
use clap::Args;
use tickreel_core::replay::MAX_NAME_CHARS;
use tickreel_deathmatch::{Alias, Map, SEATS, Team};

use super::briefing::ROSTER;
use crate::{
    agents::{Model, ModelOptions, Policy, Wanted},
    games::Entrant,
    terminal,
};

#[derive(Args)]
#[command(next_help_heading = "Deathmatch", after_help = after_help())]
pub(crate) struct Options {
    /// "arena", "pool" (one of 20, by seed), a pool map's name, or a map file [default: arena]
    #[arg(long, value_name = "MAP")]
    pub(super) map: Option<String>,

    /// The policy of the even seats [default: rusher]
    #[arg(long, value_name = "POLICY", value_parser = policy)]
    red: Option<Wanted>,

    /// The policy of the odd seats [default: rusher]
    #[arg(long, value_name = "POLICY", value_parser = policy)]
    blue: Option<Wanted>,

    /// The policy of one seat, 0 to 7; may be repeated
    #[arg(long, value_name = "N=POLICY", value_parser = |text: &str| seated(text, policy))]
    seat: Vec<(Alias, Wanted)>,

    /// The name that spectators see for one seat; may be repeated [default: its policy]
    #[arg(long, value_name = "N=TEXT", value_parser = |text: &str| seated(text, name))]
    name: Vec<(Alias, String)>,

    #[command(flatten)]
    model: ModelOptions,
}

fn after_help() -> String {
    let maps: Vec<&str> = Map::names().skip(1).collect();
    format!(
        "Policies:\n  \
           rusher        a script that goes to where the enemy is\n  \
           sentry        a script that guards a post in its own half\n  \
           squad         a script that uses cover, crossfire and the radio\n  \
           anvil         a prompt that holds a line and lets the enemy come\n  \
           wolfpack      a prompt that takes one wing with all four together\n  \
           prompt:FILE   your own strategy, in plain words\n  \
           exec:COMMAND  a program that reads observations and writes orders, one to a line\n\
         Add -casual or -novice to a script for a person's reflexes, as in squad-casual.\n\
         Add a model to a prompt to give it its own, as in anvil@openai:NAME.\n\n\
         Environment:\n  \
           ANTHROPIC_API_KEY or ANTHROPIC_API_KEY_URI, ANTHROPIC_BASE_URL\n  \
           OPENAI_API_KEY, OPENAI_BASE_URL\n  \
           PLAYER_PROMPT or PLAYER_SCRIPTED, PLAYER_POLICY_LABEL: for seats that are given no policy\n\n\
         Pool maps: {}\n\n\
         Examples:\n  \
           tickreel match deathmatch --map pool --blue sentry --name 0=Ada --seed 7 --open\n  \
           tickreel match deathmatch --red prompt:careful.md --blue squad --open",
        maps.join(", ")
    )
}

impl Options {
    /// Reads the files that the seats' policies name.
    pub(super) fn seats(&self) -> Result<[Entrant; SEATS]> {
        let model = self.model.model();
        let seat = |alias: Alias| {
            let team = if alias.team() == Team::Red { &self.red } else { &self.blue };
            let (policy, label) = match last_for(alias, &self.seat).or(team.as_ref()) {
                Some(wanted) => (Some(wanted.load(Path::new(""), &model)?), None),
                None => Policy::from_environment(&ROSTER, &model)?,
            };
            let policy = policy.unwrap_or_else(|| Policy::script("rusher"));
            let name = last_for(alias, &self.name).cloned().or(label);
            Ok((name.unwrap_or_else(|| policy.name.clone()), Arc::new(policy)))
        };
        let seats: Vec<Entrant> = Alias::ALL.into_iter().map(seat).collect::<Result<_>>()?;
        if model != Model::default() && seats.iter().all(|(_, policy)| policy.model().is_none()) {
            terminal::report("warning", "no seat has a prompt, so no model plays: try --red anvil");
        }
        Ok(std::array::from_fn(|seat| seats[seat].clone()))
    }
}

fn last_for<T>(alias: Alias, given: &[(Alias, T)]) -> Option<&T> {
    given.iter().rfind(|(seat, _)| *seat == alias).map(|(_, value)| value)
}

fn policy(text: &str) -> Result<Wanted, String> {
    Wanted::parse(text, &ROSTER)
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
