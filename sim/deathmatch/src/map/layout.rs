//! A map as people write it: one half, and how to make the other.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize};
use tickreel_core::ConfigError;

use super::{Area, Map};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[doc(hidden)]
pub enum Symmetry {
    /// The map is just what is listed.
    None,
    /// Everything listed is also reflected from left to right.
    Mirror,
    /// Everything listed is also turned half a circle about the centre.
    Rotate,
}

/// The content of a map file. Its fields are those of [`Map`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Layout {
    pub name: String,
    pub width: i32,
    pub height: i32,
    pub symmetry: Symmetry,
    /// If absent, in the middle of the left edge.
    pub red_spawn: Option<Area>,
    /// If absent, opposite RED's.
    pub(crate) blue_spawn: Option<Area>,
    pub walls: Vec<Area>,
    pub cover: Vec<Area>,
    pub glass: Vec<Area>,
    pub medkits: Vec<[i32; 2]>,
}

impl Default for Layout {
    /// An empty board of the standard size.
    fn default() -> Self {
        Self {
            name: String::new(),
            width: 1235,
            height: 659,
            symmetry: Symmetry::None,
            red_spawn: None,
            blue_spawn: None,
            walls: Vec::new(),
            cover: Vec::new(),
            glass: Vec::new(),
            medkits: Vec::new(),
        }
    }
}

impl Layout {
    /// The whole map, if it is within the limits.
    pub fn unfold(&self) -> Result<Map, ConfigError> {
        // What was written comes first in each list, so an error quotes that and not its image.
        let map = self.unfolded();
        map.check().map(|()| map)
    }

    pub(super) fn unfolded(&self) -> Map {
        let middle = [16, self.height / 2 - 80, 80, 160 + self.height % 2];
        let red_spawn = self.red_spawn.unwrap_or(middle);
        let areas = |half: &[Area]| self.with_images(half, |area| self.image(area));
        Map {
            name: self.name.clone(),
            width: self.width,
            height: self.height,
            red_spawn,
            blue_spawn: self.blue_spawn.unwrap_or(self.image(red_spawn)),
            walls: areas(&self.walls),
            cover: areas(&self.cover),
            glass: areas(&self.glass),
            medkits: self.with_images(&self.medkits, |[x, y]| {
                let [x, y, ..] = self.image([x, y, 1, 1]);
                [x, y]
            }),
        }
    }

    fn with_images<T: Copy + PartialEq>(&self, half: &[T], image: impl Fn(T) -> T) -> Vec<T> {
        let mut whole = half.to_vec();
        // A list that is over the limit already is refused later, without this quadratic work.
        if self.symmetry != Symmetry::None && half.len() <= super::MAX_BLOCKS {
            whole.extend(half.iter().map(|&item| image(item)).filter(|item| !half.contains(item)));
        }
        whole
    }

    /// The numbers are not yet checked here, so they saturate.
    fn image(&self, [x, y, width, height]: Area) -> Area {
        let flip =
            |start: i32, length, side: i32| side.saturating_sub(start).saturating_sub(length);
        let y = if self.symmetry == Symmetry::Rotate { flip(y, height, self.height) } else { y };
        [flip(x, width, self.width), y, width, height]
    }
}
