#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]
#![warn(missing_docs)]

extern crate alloc;

mod afterglow;
mod angle;
#[doc(hidden)]
mod broadcast;
mod feed;
mod game;
mod geometry;
mod hash;
#[doc(hidden)]
pub mod internal;
pub mod live;
mod playback;
mod random;
mod recorder;
pub mod replay;
pub mod scene;
mod spectacle;
mod timeline;
mod verifier;
mod wire;

pub use angle::{Angle, Brads, UNIT};
pub use feed::{FeedLine, Span, Unaware};
pub use game::{ConfigError, Game, Player, Reason, Seat, Setup, Tick};
pub use geometry::{PX, Rect, Vec2};
pub use hash::{ReplayId, StateHash};
pub use playback::Playback;
pub use random::Random;
pub use recorder::{Input, Recorder};
pub use replay::{Replay, ReplayError};
pub use spectacle::{Look, Overlay, Spectacle, Swatch, Theme, View, Viewpoint};
pub use timeline::Timeline;
pub use verifier::{Flaw, Verdict, Verifier, verify};
pub use wire::{Sink, Wire};
