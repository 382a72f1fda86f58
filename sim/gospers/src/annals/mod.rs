//! The world's record of itself: its lineages, its plagues and its history.
//!
//! It is part of the state, so that any keyframe or saved world brings its whole past with it. No
//! gosper is affected by it.

mod census;
mod history;
mod lineage;
mod names;

use alloc::vec::Vec;

use tickreel_core::{Sink, Wire, wire_struct};

pub(crate) use self::{
    history::{History, Sample},
    lineage::Lineage,
};
use crate::digest;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Annals {
    /// From the seed that the world was founded with. Names and clouds follow from it.
    pub(crate) key: u64,
    next_lineage: u32,
    names_given: u32,
    /// In order of id, and so with parents first.
    pub(crate) lineages: Vec<Lineage>,
    /// The id of the largest, or 0.
    pub(crate) dominant: u32,
    /// Those that were news, and are not yet over.
    plagues: Vec<Plague>,
    /// From the last census.
    pub(crate) latest: Sample,
    pub(crate) history: History,
    sum: Sum,
}

/// The hashes of the annals' larger parts, added up. It is not stored, but worked out anew.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Sum(u64);

impl Wire for Sum {
    fn write(&self, _: &mut Sink) {}

    fn read(_: &mut &[u8]) -> Option<Self> {
        Some(Self(0))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Plague {
    id: u32,
    peak: u32,
}

wire_struct!(Plague { id, peak });
wire_struct!(Annals {
    key,
    next_lineage,
    names_given,
    dominant,
    latest,
    lineages,
    plagues,
    history,
    sum
});

impl Annals {
    pub(crate) fn new(key: u64) -> Self {
        Self {
            key,
            next_lineage: 1,
            names_given: 0,
            lineages: Vec::new(),
            dominant: 0,
            plagues: Vec::new(),
            latest: Sample::default(),
            history: History::default(),
            sum: Sum(0),
        }
    }

    pub(crate) fn sum(&self) -> u64 {
        digest::mix(
            self.sum.0,
            &[self.key, self.next_lineage.into(), self.names_given.into(), self.dominant.into()],
        )
    }

    /// Whether the rules can safely go on from annals that were read from a file.
    pub(crate) fn is_sound(&self, now: u32) -> bool {
        let ids = || self.lineages.iter().map(|lineage| lineage.id);
        ids().zip(ids().skip(1).chain([self.next_lineage])).all(|(id, next)| 0 < id && id < next)
            && self.lineages.iter().all(|lineage| lineage.is_sound(now))
            && self.history.is_sound()
    }

    fn add(&mut self, lineage: Lineage) {
        self.sum.0 = self.sum.0.wrapping_add(digest::of(&lineage, &mut Sink::default()));
        self.lineages.push(lineage);
    }

    /// After any other change.
    pub(crate) fn rehash(&mut self) {
        let scratch = &mut Sink::default();
        let rest = [
            digest::of(&self.latest, scratch),
            digest::of(&self.history, scratch),
            digest::of(&self.plagues, scratch),
        ];
        let lineages = self.lineages.iter().map(|lineage| digest::of(lineage, scratch));
        self.sum.0 = lineages.fold(digest::mix(1, &rest), u64::wrapping_add);
    }
}
