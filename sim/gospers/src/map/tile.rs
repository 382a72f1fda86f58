//! One square of a map: what it is made of, and its three levels.

use serde::{Deserialize, Serialize};
use tickreel_core::{Sink, Wire};

/// Light, difficulty and advantage each run from 0 to this.
pub(crate) const MAX_LEVEL: u8 = 9;

/// What a tile is made of. The rules ask only whether it is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[repr(u8)]
pub enum Ground {
    /// What lies outside a map that is not a rectangle.
    Void,
    Sea,
    Rock,
    Lava,
    Grass,
    Sand,
    Shallows,
    Forest,
    Marsh,
    Hills,
    Snow,
    Ice,
    Ash,
    Cave,
    Clay,
}

/// Each ground's name, its symbol in a file, and its usual light, difficulty and advantage.
const GROUNDS: [(Ground, &str, char, [u8; 3]); 15] = [
    (Ground::Void, "void", ' ', [0, 0, 0]),
    (Ground::Sea, "sea", '~', [0, 0, 0]),
    (Ground::Rock, "rock", '#', [0, 0, 0]),
    (Ground::Lava, "lava", '!', [0, 0, 0]),
    (Ground::Grass, "grass", '.', [7, 1, 1]),
    (Ground::Sand, "sand", ':', [8, 3, 0]),
    (Ground::Shallows, "shallows", '-', [5, 5, 0]),
    (Ground::Forest, "forest", 'T', [4, 3, 6]),
    (Ground::Marsh, "marsh", 'm', [5, 7, 2]),
    (Ground::Hills, "hills", '^', [6, 6, 7]),
    (Ground::Snow, "snow", '*', [6, 4, 1]),
    (Ground::Ice, "ice", '=', [7, 0, 0]),
    (Ground::Ash, "ash", 'a', [5, 2, 2]),
    (Ground::Cave, "cave", 'c', [3, 1, 4]),
    (Ground::Clay, "clay", 'o', [6, 1, 2]),
];

impl Ground {
    /// Every ground, in the order of its number.
    pub const ALL: &[Self] = &{
        let mut all = [Self::Void; GROUNDS.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = GROUNDS[index].0;
            index += 1;
        }
        all
    };

    /// Whether a gosper can stand on it.
    #[inline]
    pub(crate) const fn is_open(self) -> bool {
        self as u8 >= Self::Grass as u8
    }

    pub(crate) const fn name(self) -> &'static str {
        GROUNDS[self as usize].1
    }

    pub(crate) const fn symbol(self) -> char {
        GROUNDS[self as usize].2
    }

    /// A tile of this ground with its usual levels.
    pub const fn tile(self) -> Tile {
        let [light, difficulty, advantage] = GROUNDS[self as usize].3;
        Tile { ground: self, light, difficulty, advantage }
    }
}

impl Wire for Ground {
    #[inline]
    fn write(&self, out: &mut Sink) {
        (*self as u8).write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        Self::ALL.get(usize::from(u8::read(input)?)).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub ground: Ground,
    /// Feeds plants, and lets eyes see.
    pub(crate) light: u8,
    /// Slows what is done here.
    pub(crate) difficulty: u8,
    /// Helps whoever stands here in a fight.
    pub(crate) advantage: u8,
}

impl Tile {
    /// The names of the levels, in the order of [`Self::levels`].
    pub(super) const LEVELS: [&str; 3] = ["light", "difficulty", "advantage"];

    pub(crate) const fn levels(self) -> [u8; 3] {
        [self.light, self.difficulty, self.advantage]
    }

    pub(super) const fn with_levels(self, [light, difficulty, advantage]: [u8; 3]) -> Self {
        Self { ground: self.ground, light, difficulty, advantage }
    }
}

impl Wire for Tile {
    #[inline]
    fn write(&self, out: &mut Sink) {
        out.put(&[self.ground as u8, self.light, self.difficulty, self.advantage]);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        let ground = Ground::read(input)?;
        let levels = [u8::read(input)?, u8::read(input)?, u8::read(input)?];
        levels.iter().all(|&level| level <= MAX_LEVEL).then(|| ground.tile().with_levels(levels))
    }
}
