//! What Tickreel's own games and program share. Any release may change it.

pub mod colors;
mod config;
mod decimal;
#[cfg(feature = "fields")]
pub mod fields;
pub mod noise;
pub mod plane;
pub mod progress;
pub mod questions;
mod refusal;
mod variants;
pub mod words;

pub use self::{
    config::Setting,
    decimal::Thousandths,
    refusal::{Checked, refuse},
};
pub use crate::{
    broadcast::{Broadcast, Dispatch},
    live::mirror::{Mirror, Visitor},
};
