//! What a seat can do.

use serde::Serialize;
use tickreel_core::{Sink, Vec2, Wire, internal::plane::limited, wire_struct};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Enters at the start with the size that it brings, as far as the level allows.
    Join { size: u32 },
    /// Leaves the game, and so its team.
    Leave,
    /// Replaces the seat's push, which lasts until the next.
    Push(Push),
    /// Sets the seat's slider, from 0 to 100.
    Color(u8),
    /// Says yes or no to the offer that its cell has.
    Answer(bool),
    /// Leaves the team, as a cell of its own.
    Split,
    /// Leaves for another level, once the seat has reached the goal.
    Travel,
}

/// To the right and down, in percent of a full push. One that is longer counts as full.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Push(pub i16, pub i16);

wire_struct!(Push { 0, 1 });

impl Push {
    pub(crate) const FULL: i32 = 100;

    /// The push along `offset`, which is full at a length of `reach`.
    pub(crate) fn toward(offset: Vec2, reach: i32) -> Self {
        let Vec2 { x, y } = offset.scaled(Self::FULL, offset.length().max(reach).max(1));
        Self(x as i16, y as i16)
    }

    pub(crate) fn vector(self) -> Vec2 {
        limited(Vec2::new(self.0.into(), self.1.into()), Self::FULL)
    }
}

impl Wire for Command {
    fn write(&self, out: &mut Sink) {
        match self {
            Self::Join { size } => {
                out.put(&[0]);
                size.write(out);
            }
            Self::Leave => out.put(&[1]),
            Self::Push(push) => {
                out.put(&[2]);
                push.write(out);
            }
            Self::Color(hue) => out.put(&[3, *hue]),
            Self::Answer(is_yes) => out.put(&[4, u8::from(*is_yes)]),
            Self::Split => out.put(&[5]),
            Self::Travel => out.put(&[6]),
        }
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        Some(match u8::read(input)? {
            0 => Self::Join { size: u32::read(input)? },
            1 => Self::Leave,
            2 => Self::Push(Push::read(input)?),
            3 => Self::Color(u8::read(input)?),
            4 => Self::Answer(bool::read(input)?),
            5 => Self::Split,
            6 => Self::Travel,
            _ => return None,
        })
    }
}
