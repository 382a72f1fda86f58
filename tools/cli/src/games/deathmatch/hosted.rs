//! A match on a server, between policies that people register.

use std::sync::Arc;

use anyhow::Result;
use tickreel_core::{ConfigError, replay::MAX_NAME_CHARS};
use tickreel_deathmatch::{Config, SEATS, internal::check_playable};

use super::{Plan, briefing::ROSTER, room::built_in};
use crate::{
    agents::{Model, Policy},
    games::Entrant,
    online::{MatchRequest, Signup},
};

/// A seat that nobody has registered plays rusher.
pub(crate) fn entrant(signup: &Signup, model: &Model) -> Result<Entrant> {
    let Signup { prompt, scripted, name } = signup;
    let policy = Policy::given(prompt.as_deref(), scripted.as_deref(), &ROSTER, model)?;
    let policy = policy.unwrap_or_else(|| Policy::script("rusher"));
    let name = name.as_deref().map(str::trim).filter(|name| !name.is_empty());
    let name = name.unwrap_or(&policy.name).chars().take(MAX_NAME_CHARS).collect();
    Ok((name, Arc::new(policy)))
}

pub(crate) fn hosted_plan(request: &MatchRequest, seats: [Entrant; SEATS]) -> Result<Plan> {
    let (map, mut config) =
        (built_in(request.map.as_deref().unwrap_or("arena"))?, Config::default());
    config.clock.ticks = request.ticks.unwrap_or(config.clock.ticks);
    ConfigError::check("the number of ticks", config.clock.ticks, 1..=30_000)?;
    let uses_pool = map.is_none();
    config.map = map.unwrap_or(config.map);
    check_playable(&config)?;
    Ok(Plan { config, uses_pool, seats, sources: Vec::new() })
}
