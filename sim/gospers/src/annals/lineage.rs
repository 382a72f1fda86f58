//! Lineages: a child that has come far enough from its lineage's first begins one of its own.

use tickreel_core::wire_struct;

use super::Annals;
use crate::{Diet, Genome, Rgb, config, stat::Stats};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lineage {
    /// Counted from 1.
    pub(crate) id: u32,
    /// Its nearest ancestor that is still on record, or 0.
    pub(crate) parent: u32,
    first: Build,
    pub(crate) born: u32,
    pub(crate) died: Option<u32>,
    /// The number of its name. One with no parent has it from the start, and others once they are large.
    pub(crate) name: Option<u32>,
    /// These are of the last census that found any of it. Its members are living gospers, with those
    /// of its offshoots that have no names.
    pub(crate) mean: Build,
    pub(crate) diet: Diet,
    pub(crate) members: u32,
    pub(crate) peak: u32,
}

/// The part of a genome that tells lineages apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Build {
    pub(crate) color: Rgb,
    pub(crate) stats: Stats,
}

wire_struct!(Build { color, stats });
wire_struct!(Lineage { id, parent, first, born, died, name, mean, diet, members, peak });

impl Build {
    fn of(genome: &Genome) -> Self {
        Self { color: genome.color, stats: genome.stats }
    }

    fn distance(&self, other: &Self) -> u32 {
        let pairs = self.stats.0.into_iter().zip(other.stats.0);
        let points: u32 = pairs.map(|(a, b)| u32::from(a.abs_diff(b))).sum();
        points + self.color.distance(other.color).cast_unsigned()
    }
}

impl Lineage {
    pub(super) fn is_sound(&self, now: u32) -> bool {
        self.parent < self.id && (self.born..=now).contains(&self.died.unwrap_or(now))
    }
}

impl Annals {
    pub(crate) fn find(&self, id: u32) -> Option<&Lineage> {
        self.place_of(id).map(|place| &self.lineages[place])
    }

    /// A lineage if it is named, and otherwise its nearest ancestor that is.
    pub(crate) fn named(&self, id: u32) -> Option<&Lineage> {
        let mut line = core::iter::successors(self.find(id), |lineage| self.find(lineage.parent));
        line.find(|lineage| lineage.name.is_some())
    }

    /// The lineage of a newborn.
    pub(crate) fn lineage_of(
        &mut self,
        child: &Genome,
        parents: u32,
        rules: &config::Annals,
        now: u32,
    ) -> u32 {
        let build = Build::of(child);
        match self.find(parents) {
            Some(lineage) if lineage.first.distance(&build) >= rules.split => {
                self.begin(build, parents, now)
            }
            _ => parents,
        }
    }

    /// A lineage with no parent, for gospers that are made. Those made alike share one.
    pub(crate) fn root(&mut self, genome: &Genome, now: u32) -> u32 {
        let build = Build::of(genome);
        let is_same = |it: &&Lineage| it.parent == 0 && it.died.is_none() && it.first == build;
        self.lineages
            .iter()
            .find(is_same)
            .map(|same| same.id)
            .unwrap_or_else(|| self.begin(build, 0, now))
    }

    /// The lineage for a copy of a being, which may be a corpse whose own has ended.
    pub(crate) fn revive(&mut self, id: u32, genome: &Genome, now: u32) -> u32 {
        if self.find(id).is_some_and(|lineage| lineage.died.is_none()) {
            id
        } else {
            self.root(genome, now)
        }
    }

    pub(crate) fn place_of(&self, id: u32) -> Option<usize> {
        self.lineages.binary_search_by_key(&id, |lineage| lineage.id).ok()
    }

    fn begin(&mut self, first: Build, parent: u32, born: u32) -> u32 {
        let id = self.next_lineage;
        let Some(next) = id.checked_add(1) else { return parent };
        let (died, name, diet) = (None, (parent == 0).then(|| self.next_name()), Diet::Mixed);
        let lineage =
            Lineage { id, parent, first, born, died, name, mean: first, diet, members: 0, peak: 0 };
        self.next_lineage = next;
        self.add(lineage);
        id
    }

    /// Forgets the dead lineages that never had a name, and the least of those that had. Their
    /// descendants pass to their parents. Gives whether one with a name was forgotten.
    pub(super) fn prune(&mut self) -> bool {
        /// Of dead lineages.
        const MOST_REMEMBERED: usize = 60;

        let dead = || self.lineages.iter().filter(|it| it.name.is_some() && it.died.is_some());
        let is_ancestor = |id| self.lineages.iter().any(|it| it.parent == id && it.died.is_none());
        let least = (dead().count() > MOST_REMEMBERED)
            .then(|| dead().min_by_key(|it| (is_ancestor(it.id), it.peak)).map(|it| it.id))
            .flatten();
        let is_forgotten =
            |it: &Lineage| it.died.is_some() && (it.name.is_none() || Some(it.id) == least);
        for place in 0..self.lineages.len() {
            let parent =
                self.find(self.lineages[place].parent).filter(|parent| is_forgotten(parent));
            if let Some(grandparent) = parent.map(|parent| parent.parent) {
                self.lineages[place].parent = grandparent;
            }
        }
        self.lineages.retain(|lineage| !is_forgotten(lineage));
        least.is_some()
    }
}
