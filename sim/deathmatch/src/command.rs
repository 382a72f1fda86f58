//! What a seat can do.

use alloc::string::String;
use core::ops::BitOr;

use tickreel_core::{Sink, Wire, wire_struct};

/// The buttons that are held down. Opposite buttons cancel out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(pub u8);

wire_struct!(Buttons { 0 });

impl Buttons {
    /// Nothing is held.
    pub const NONE: Self = Self(0);
    /// Walks up the board.
    pub const UP: Self = Self(1);
    /// Walks down the board.
    pub const DOWN: Self = Self(2);
    /// Walks to the left of the board.
    pub const LEFT: Self = Self(4);
    /// Walks to the right of the board.
    pub const RIGHT: Self = Self(8);
    /// Turns counter-clockwise.
    pub const TURN_LEFT: Self = Self(16);
    /// Turns clockwise.
    pub const TURN_RIGHT: Self = Self(32);
    /// Makes a turn a fine one.
    pub const FINE: Self = Self(64);
    /// Pulls the trigger.
    pub const FIRE: Self = Self(128);

    pub(crate) const fn has(self, button: Self) -> bool {
        self.0 & button.0 != 0
    }

    /// The walking direction, with each axis -1, 0 or 1.
    pub(crate) const fn push(self) -> (i32, i32) {
        (self.axis(Self::LEFT, Self::RIGHT), self.axis(Self::UP, Self::DOWN))
    }

    /// The buttons that walk toward the signs of `x` and `y`.
    pub(crate) fn toward(x: i32, y: i32) -> Self {
        let when = |held: bool, button: Self| Self(button.0 * u8::from(held));
        let across = when(x < 0, Self::LEFT) | when(x > 0, Self::RIGHT);
        across | when(y < 0, Self::UP) | when(y > 0, Self::DOWN)
    }

    /// 1 to the left, -1 to the right, or 0.
    pub(crate) const fn turn(self) -> i32 {
        self.axis(Self::TURN_RIGHT, Self::TURN_LEFT)
    }

    const fn axis(self, minus: Self, plus: Self) -> i32 {
        self.has(plus) as i32 - self.has(minus) as i32
    }
}

impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// What a seat can send.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Holds these buttons, and no others, until the seat's next `Press`.
    Press(Buttons),
    /// Does nothing if the cog is dead, or the text is empty or too long.
    Shout(String),
}

/// Codes below this one are button masks, so that most presses take a single byte.
const SHOUT: u32 = 256;

impl Wire for Command {
    fn write(&self, out: &mut Sink) {
        match self {
            Self::Press(buttons) => u32::from(buttons.0).write(out),
            Self::Shout(text) => {
                SHOUT.write(out);
                text.write(out);
            }
        }
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        match u32::read(input)? {
            SHOUT => String::read(input).map(Self::Shout),
            mask => mask.try_into().ok().map(|mask| Self::Press(Buttons(mask))),
        }
    }
}
