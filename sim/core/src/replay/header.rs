//! The JSON at each end of a replay.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use serde::{Deserialize, Serialize};

use super::{MAX_NAME_CHARS, Parent, ReplayError};
use crate::{ConfigError, Game, Player, Reason, Setup, hash::HASH_SCHEME};

/// What can be read without knowing the game. Unknown keys are ignored, so more can be added.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Header {
    pub(super) game: String,
    pub(super) rules: u32,
    hash: String,
    pub(super) seed: u64,
    pub(super) seats: Vec<Player>,
}

/// The content of the closing chunk.
#[derive(Serialize, Deserialize)]
pub(super) struct Ending {
    pub(super) reason: Reason,
}

impl Header {
    pub(super) fn parse(json: &[u8]) -> Result<Self, ReplayError> {
        let header: Self =
            serde_json::from_slice(json).map_err(|error| ReplayError::Header(error.to_string()))?;
        if header.hash != HASH_SCHEME {
            return Err(ReplayError::UnknownFeature(format!("the hash scheme {:?}", header.hash)));
        }
        if header.rules == 0 {
            return Err(ReplayError::Header("rules versions count from 1".into()));
        }
        check_players(&header.seats).map_err(|error| ReplayError::Header(error.0))?;
        Ok(header)
    }

    pub(super) fn setup<G: Game>(&self, json: &[u8]) -> Result<Setup<G::Config>, ReplayError> {
        #[derive(Deserialize)]
        struct Rest<C> {
            config: C,
        }

        // These come first: a newer config would otherwise be reported as a malformed one.
        if self.game != G::NAME {
            return Err(ReplayError::UnknownGame(self.game.clone()));
        }
        if self.rules > G::RULES {
            return Err(ReplayError::NewerRules {
                game: G::NAME,
                found: self.rules,
                known: G::RULES,
            });
        }
        let Rest { config } = serde_json::from_slice(json)
            .map_err(|error| ReplayError::Config(ConfigError(error.to_string())))?;
        Ok(Setup { rules: self.rules, seed: self.seed, players: self.seats.clone(), config })
    }
}

pub(crate) fn to_json<G: Game>(
    setup: &Setup<G::Config>,
    parent: Option<&Parent>,
) -> Result<Vec<u8>, ConfigError> {
    #[derive(Serialize)]
    struct Whole<'a, C> {
        game: &'a str,
        rules: u32,
        hash: &'a str,
        seed: u64,
        seats: &'a [Player],
        #[serde(skip_serializing_if = "Option::is_none")]
        parent: Option<&'a Parent>,
        config: &'a C,
    }

    let Setup { rules, seed, players, config } = setup;
    ConfigError::check("the rules version", *rules, 1..=G::RULES.into())?;
    check_players(players)?;
    let (rules, seed) = (*rules, *seed);
    let whole =
        Whole { game: G::NAME, rules, hash: HASH_SCHEME, seed, seats: players, parent, config };
    serde_json::to_vec(&whole).map_err(|error| ConfigError(error.to_string()))
}

/// The content of the first chunk. A segment's has the saved state that it starts from.
pub(crate) fn with_origin(json: &[u8], origin: Option<&[u8]>) -> Vec<u8> {
    origin.map_or(json.into(), |origin| [json, &[0], origin].concat())
}

/// The reverse. JSON never has a zero byte.
pub(super) fn split(head: &[u8]) -> (&[u8], Option<&[u8]>) {
    match head.iter().position(|&byte| byte == 0) {
        Some(at) => (&head[..at], head.get(at + 1..)),
        None => (head, None),
    }
}

pub(crate) fn ending(reason: Reason) -> Vec<u8> {
    serde_json::to_vec(&Ending { reason }).expect("a reason is a plain word")
}

fn check_players(players: &[Player]) -> Result<(), ConfigError> {
    let too_long = |text: &str| text.chars().nth(MAX_NAME_CHARS).is_some();
    match players.iter().position(|player| too_long(&player.name) || too_long(&player.policy)) {
        Some(seat) => Err(ConfigError(format!(
            "seat {seat} has a name over the limit of {MAX_NAME_CHARS} characters"
        ))),
        None => Ok(()),
    }
}
