//! The built-in team AI. A [`Brain`] is fed one player's lines and nothing else, so the same code
//! plays inside a match and at the far end of a socket.
//!
//! A team forages apart and pools its counts by broadcast. When six have the stones and the food
//! for two levels, one calls, the rest walk toward the sound, and they hold the rituals.

mod aide;
mod brain;
mod crew;
mod forage;
mod meeting;
mod memory;
mod plan;
mod report;

pub(crate) use self::{aide::Outlook, plan::SQUAD};
pub use self::{brain::Brain, crew::Crew};
