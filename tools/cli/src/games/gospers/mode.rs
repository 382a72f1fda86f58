//! Which mode the options ask for, with its bots and its mission.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::Value;
use tickreel_gospers::internal::{MAX_SEATS, Mission, Mode, REALM_SEATS, Skill};

use super::{Options, options::one_of};
use crate::{
    games::levels::{self, Wanted},
    misuse::Misuse,
    settings,
};

const REALM_BOTS: usize = 6;

/// `None` if neither the options nor the config's file name one.
pub(super) fn choose_mode(options: &Options, table: &mut settings::Table) -> Result<Option<Mode>> {
    let named = |mode: Value| {
        let text = mode.as_str().context("mode must be text in quotes")?;
        one_of(text, Mode::ALL, Mode::name).map_err(|hint| anyhow!("mode is \"{text}\": {hint}"))
    };
    let in_file = settings::take(table, "mode").map(named).transpose()?;
    Ok(options.mode.or(options.level.as_ref().map(|_| Mode::Mission)).or(in_file))
}

pub(super) fn choose_skills(options: &Options, mode: Option<Mode>) -> Result<Vec<Skill>> {
    let (counts, why) = match mode.unwrap_or_default() {
        Mode::Battle => (2..=MAX_SEATS, "Battle takes from 2 to 4 --bots, as in hard,easy"),
        Mode::Realm => (1..=REALM_SEATS, "Realm takes from 1 to 32 --bots, as in hard,easy"),
        mode if mode.has_scenario() => {
            (1..=1, "only Battle and Realm take more than one of --bots")
        }
        _ => (0..=0, "--bots is for --mode mission, zombie, hunt, battle, voyage or realm"),
    };
    if options.bots.is_empty() {
        let count = if mode == Some(Mode::Realm) { REALM_BOTS } else { *counts.start() };
        return Ok(vec![Skill::Hard; count]);
    }
    ensure!(counts.contains(&options.bots.len()), Misuse(why.into()));
    Ok(options.bots.clone())
}

pub(super) fn choose_mission(
    options: &Options,
    mode: Option<Mode>,
    sources: &mut Vec<PathBuf>,
) -> Result<Option<Mission>> {
    if mode != Some(Mode::Mission) {
        ensure!(options.level.is_none(), Misuse("--level is for --mode mission".into()));
        return Ok(None);
    }
    let names: Vec<&str> = Mission::names().collect();
    let wanted = options.level.as_deref().unwrap_or(names[0]);
    match levels::find(wanted, &names)? {
        Wanted::BuiltIn(place) => Ok(Mission::built_in(names[place])),
        Wanted::File(text) => {
            sources.push(wanted.into());
            Mission::from_file(&text).map(Some).context(wanted.to_owned())
        }
    }
}
