//! A gosper's mind: a weight for each thing that can count for or against each action.
//!
//! A weight is named for its row and its factor, as in `attack.kin`.

use alloc::{format, string::String};

use tickreel_core::{Sink, Wire};

use crate::being::Action;

/// What a factor is at its fullest.
pub(crate) const FULL: i32 = 64;

/// What a gosper knows of itself, with no blur. `urge` is always full.
pub(crate) const MOOD: [&str; 6] = ["urge", "energy", "fullness", "pain", "crowd", "sun"];
/// What it perceives of an occupant.
pub(crate) const THING: [&str; 12] = [
    "gosper", "egg", "corpse", "kin", "red", "green", "blue", "size", "armed", "leafy", "sick",
    "fighting",
];
/// What it perceives of a tile. It can only see the first three of a distant one.
pub(crate) const GROUND: [&str; 6] = ["light", "difficulty", "advantage", "shade", "lure", "ahead"];
/// What it tastes in a mouthful.
pub(crate) const FLAVOUR: [&str; 4] = ["urge", "rot", "taint", "kin"];

const MOODS: usize = 0;
const THINGS: usize = MOODS + Action::ALL.len() * MOOD.len();
const LURE: usize = THINGS + 4 * THING.len();
const PATH: usize = LURE + THING.len();
const NEST: usize = PATH + GROUND.len();
const HORIZON: usize = NEST + GROUND.len();
const TASTE: usize = HORIZON + 3;
pub(crate) const WEIGHTS: usize = TASTE + FLAVOUR.len();

/// The actions that are done to an occupant, in the order of their rows.
const DEEDS: [Action; 4] = [Action::Attack, Action::Leech, Action::Eat, Action::Give];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Weights(pub(crate) [i8; WEIGHTS]);

impl Weights {
    /// How much it feels like an action, whatever that would be done to.
    #[inline]
    pub(crate) fn mood(&self, action: Action) -> &[i8; 6] {
        self.row(MOODS + action as usize * MOOD.len())
    }

    /// What makes an occupant a good one to attack, leech, eat or give to.
    #[inline]
    pub(crate) fn target(&self, deed: Action) -> &[i8; 12] {
        self.row(THINGS + (deed as usize - DEEDS[0] as usize) * THING.len())
    }

    /// What draws it toward an occupant, or drives it away.
    #[inline]
    pub(crate) fn lure(&self) -> &[i8; 12] {
        self.row(LURE)
    }

    /// What makes a tile a good one to move to, or else to leave a child on.
    #[inline]
    pub(crate) fn ground(&self, action: Action) -> &[i8; 6] {
        self.row(if action == Action::Move { PATH } else { NEST })
    }

    /// What draws it toward distant ground.
    #[inline]
    pub(crate) fn horizon(&self) -> &[i8; 3] {
        self.row(HORIZON)
    }

    /// What makes it go on with a meal.
    pub(crate) fn taste(&self) -> &[i8; 4] {
        self.row(TASTE)
    }

    /// The name of each weight, in order.
    pub(crate) fn names() -> impl Iterator<Item = String> {
        let moods = Action::ALL.iter().map(|action| (action.name(), MOOD.as_slice()));
        let targets = DEEDS.map(|deed| (deed.name(), THING.as_slice()));
        let rest: [(_, &[_]); 5] = [
            ("lure", &THING),
            ("move", &GROUND),
            ("nest", &GROUND),
            ("lure", &GROUND[..3]),
            ("taste", &FLAVOUR),
        ];
        let rows = moods.chain(targets).chain(rest);
        rows.flat_map(|(row, factors)| factors.iter().map(move |factor| format!("{row}.{factor}")))
    }

    #[inline]
    fn row<const N: usize>(&self, first: usize) -> &[i8; N] {
        self.0[first..].first_chunk().expect("every row lies within the weights")
    }
}

impl Wire for Weights {
    fn write(&self, out: &mut Sink) {
        out.put(&self.0.map(i8::cast_unsigned));
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        let bytes: &[u8; WEIGHTS] = input.split_off(..WEIGHTS)?.try_into().ok()?;
        Some(Self(bytes.map(u8::cast_signed)))
    }
}

/// The sum of each factor times its weight.
#[inline]
pub(crate) fn weigh<const N: usize>(weights: &[i8; N], factors: &[i16; N]) -> i32 {
    // It cannot overflow, and saying so lets the compiler use vector instructions.
    let products = weights.iter().zip(factors).map(|(&w, &f)| i32::from(w) * i32::from(f));
    products.fold(0, i32::wrapping_add)
}
