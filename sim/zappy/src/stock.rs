//! Food and stones, and counts of them.

use core::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};
use tickreel_core::{Sink, Wire};

/// In the protocol's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Resource {
    Food,
    Linemate,
    Deraumere,
    Sibur,
    Mendiane,
    Phiras,
    Thystame,
}

impl Resource {
    pub const ALL: [Self; 7] = [
        Self::Food,
        Self::Linemate,
        Self::Deraumere,
        Self::Sibur,
        Self::Mendiane,
        Self::Phiras,
        Self::Thystame,
    ];

    pub(crate) const fn name(self) -> &'static str {
        ["food", "linemate", "deraumere", "sibur", "mendiane", "phiras", "thystame"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|resource| resource.name() == name)
    }
}

/// What lies on a tile, or is carried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stock(pub [u16; 7]);

impl Stock {
    pub(crate) fn from_fn(count: impl FnMut(Resource) -> u16) -> Self {
        Self(Resource::ALL.map(count))
    }

    pub(crate) fn counts(self) -> impl Iterator<Item = (Resource, u16)> {
        Resource::ALL.into_iter().zip(self.0)
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }

    #[must_use]
    pub(crate) fn plus(self, other: Self) -> Self {
        Self::from_fn(|it| self[it].saturating_add(other[it]))
    }

    /// What this has and `other` lacks.
    #[must_use]
    pub(crate) fn beyond(self, other: Self) -> Self {
        Self::from_fn(|it| self[it].saturating_sub(other[it]))
    }

    pub(crate) fn covers(self, need: Self) -> bool {
        need.beyond(self).is_empty()
    }
}

impl Index<Resource> for Stock {
    type Output = u16;

    fn index(&self, resource: Resource) -> &u16 {
        &self.0[resource as usize]
    }
}

impl IndexMut<Resource> for Stock {
    fn index_mut(&mut self, resource: Resource) -> &mut u16 {
        &mut self.0[resource as usize]
    }
}

impl Serialize for Stock {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.counts().map(|(resource, count)| (resource.name(), count)))
    }
}

/// Most tiles hold little, so a byte says which counts follow.
impl Wire for Stock {
    fn write(&self, out: &mut Sink) {
        self.0.iter().rfold(0, |mask, &count| mask << 1 | u8::from(count > 0)).write(out);
        self.0.iter().filter(|&&count| count > 0).for_each(|&count| u32::from(count).write(out));
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        let (mask, mut stock) = (u8::read(input).filter(|&mask| mask < 0x80)?, Self::default());
        for resource in Resource::ALL.into_iter().filter(|&it| mask >> it as u8 & 1 != 0) {
            stock[resource] = u32::read(input).filter(|&count| count > 0)?.try_into().ok()?;
        }
        Some(stock)
    }
}

impl Wire for Resource {
    fn write(&self, out: &mut Sink) {
        (*self as u8).write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        Self::ALL.get(usize::from(u8::read(input)?)).copied()
    }
}
