//! Where in a tree a gene is: the slots that lead to it from the seed.

use alloc::{format, string::String};
use core::{fmt, str::FromStr};

use tickreel_core::{Sink, Wire};

use crate::encoding::serde_as_text;

/// No gene is further from the seed.
pub const MOST_DEPTH: u32 = 6;
const BITS: u32 = 3;
const LETTERS: [char; 4] = ['t', 'f', 'b', 'u'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Top,
    /// Toward the zombies.
    Front,
    Back,
    /// In the soil. Only the seed has one.
    Under,
}

impl Slot {
    pub(crate) const ALL: [Self; 4] = [Self::Top, Self::Front, Self::Back, Self::Under];
}

/// An octal digit for each slot, from the highest down. Places therefore sort with each gene
/// straight before all that it carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place(u32);

impl Place {
    pub const SEED: Self = Self(0);

    pub const fn depth(self) -> u32 {
        MOST_DEPTH.saturating_sub(self.0.trailing_zeros() / BITS)
    }

    const fn shift(depth: u32) -> u32 {
        (MOST_DEPTH - depth) * BITS
    }

    /// `None` if there is no such slot, or it would be too deep.
    pub(crate) fn child(self, slot: Slot) -> Option<Self> {
        let depth = self.depth() + 1;
        (depth <= MOST_DEPTH && (slot != Slot::Under || depth == 1))
            .then(|| Self(self.0 | (slot as u32 + 1) << Self::shift(depth)))
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        Slot::ALL.into_iter().filter_map(move |slot| self.child(slot))
    }

    /// The seed is its own.
    #[must_use]
    pub const fn parent(self) -> Self {
        Self(self.0 & !(7 << Self::shift(self.depth())))
    }

    pub(crate) fn slots(self) -> impl Iterator<Item = Slot> {
        let slot = move |depth| Slot::ALL[(self.0 >> Self::shift(depth) & 7) as usize - 1];
        (1..=self.depth()).map(slot)
    }

    /// The last of its slots; the top for the seed.
    pub(crate) fn slot(self) -> Slot {
        self.slots().last().unwrap_or(Slot::Top)
    }

    pub(crate) fn is_buried(self) -> bool {
        self.slots().next() == Some(Slot::Under)
    }

    /// Whether the other is this place, or grows from it.
    pub(crate) const fn carries(self, other: Self) -> bool {
        let shift = Self::shift(self.depth());
        self.0 >> shift == other.0 >> shift
    }

    /// Where it is once the branch at `from`, which carries it, has moved to `to`.
    pub fn moved(self, from: Self, to: Self) -> Option<Self> {
        self.slots().skip(from.depth() as usize).try_fold(to, Self::child)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.slots().try_for_each(|slot| write!(f, "{}", LETTERS[slot as usize]))
    }
}

impl FromStr for Place {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let step = |place: Self, letter: char| {
            let slot = LETTERS.iter().position(|one| one.eq_ignore_ascii_case(&letter))?;
            place.child(Slot::ALL[slot])
        };
        text.chars().try_fold(Self::SEED, step).ok_or_else(|| {
            let text: String = text.chars().take(20).collect();
            format!(
                "\"{text}\" is no place: one is up to {MOST_DEPTH} of the letters t, f and b, \
                 and may begin with u"
            )
        })
    }
}

serde_as_text!(Place);

impl Wire for Place {
    fn write(&self, out: &mut Sink) {
        self.0.write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        let digits = u32::read(input)?;
        let slots = (1..=MOST_DEPTH).map_while(|depth| {
            Slot::ALL.get((digits >> Self::shift(depth) & 7).checked_sub(1)? as usize).copied()
        });
        slots.into_iter().try_fold(Self::SEED, Self::child).filter(|place| place.0 == digits)
    }
}
