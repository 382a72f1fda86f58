//! Every being, in flat arrays of slots. A slot that falls free is used again.
//!
//! No rule may depend on a slot's number, since a restored world deals them out anew.

use alloc::vec::Vec;
use core::ops::Index;

use tickreel_core::Sink;

use crate::{
    Genome,
    being::{Being, Phase},
    digest,
};

#[derive(Clone, Default)]
pub(crate) struct Beings {
    slots: Vec<Slot>,
    free: Vec<u32>,
    /// The slots that have changed since they were last hashed.
    changed: Vec<u32>,
    sum: u64,
    scratch: Sink,
}

#[derive(Clone)]
#[repr(C)]
struct Slot {
    being: Being,
    genome: Genome,
    genome_hash: u64,
    /// What it has added to the sum.
    hash: u64,
    is_changed: bool,
}

impl Beings {
    /// Gives its slot.
    pub(crate) fn add(&mut self, being: Being, genome: Genome) -> usize {
        let slot = self.free.pop().map_or(self.slots.len(), |slot| slot as usize);
        if slot == self.slots.len() {
            let genome = genome.clone();
            self.slots.push(Slot { being, genome, genome_hash: 0, hash: 0, is_changed: false });
        } else {
            self.slots[slot].being = being;
        }
        self.set_genome(slot, genome);
        slot
    }

    pub(crate) fn remove(&mut self, slot: usize) {
        self.edit(slot).phase = Phase::Gone;
        self.free.push(slot as u32);
    }

    /// The hash that a slot would have with this being in it.
    #[inline]
    pub(crate) fn hash_as(&self, slot: usize, being: &Being) -> u64 {
        digest::of_being(being, self.slots[slot].genome_hash)
    }

    /// With its hash from [`Self::hash_as`]. The caller shows it on the grid.
    #[inline]
    pub(crate) fn replace(&mut self, slot: usize, being: Being, hash: u64) {
        let entry = &mut self.slots[slot];
        self.sum = self.sum.wrapping_sub(entry.hash).wrapping_add(hash);
        (entry.being, entry.hash, entry.is_changed) = (being, hash, false);
    }

    /// The only other way to change a being, so that none can miss the hash.
    #[inline]
    pub(crate) fn edit(&mut self, slot: usize) -> &mut Being {
        self.edit_with_genome(slot).0
    }

    #[inline]
    pub(crate) fn edit_with_genome(&mut self, slot: usize) -> (&mut Being, &Genome) {
        let entry = &mut self.slots[slot];
        if !entry.is_changed {
            entry.is_changed = true;
            self.changed.push(slot as u32);
        }
        (&mut entry.being, &entry.genome)
    }

    #[inline]
    pub(crate) fn genome(&self, slot: usize) -> &Genome {
        &self.slots[slot].genome
    }

    /// Reads from each part of a slot, to bring it into the cache. The result means nothing.
    #[inline]
    pub(crate) fn glance(&self, slot: usize) -> u8 {
        let Slot { being, genome, hash, .. } = &self.slots[slot];
        let weights = &genome.weights.0;
        let body = being.id as u8 ^ being.due as u8 ^ being.phase as u8 ^ *hash as u8;
        body ^ (weights[0] ^ weights[63] ^ weights[126]) as u8 ^ genome.stats.0[0]
    }

    pub(crate) fn set_genome(&mut self, slot: usize, genome: Genome) {
        self.slots[slot].genome_hash = digest::of(&genome, &mut self.scratch);
        self.slots[slot].genome = genome;
        self.edit(slot);
    }

    /// Brings the sum up to date, and calls `each` for those that have changed and are still there.
    pub(crate) fn seal(&mut self, mut each: impl FnMut(usize, &Being, &Genome)) {
        for slot in self.changed.drain(..).map(|slot| slot as usize) {
            let entry = &mut self.slots[slot];
            if !entry.is_changed {
                continue;
            }
            let hash = digest::of_being(&entry.being, entry.genome_hash);
            self.sum = self.sum.wrapping_sub(entry.hash).wrapping_add(hash);
            (entry.hash, entry.is_changed) = (hash, false);
            if entry.being.phase != Phase::Gone {
                each(slot, &entry.being, &entry.genome);
            }
        }
    }

    pub(crate) fn sum(&self) -> u64 {
        self.sum
    }

    /// With their slots, in no order that a rule may rely on.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, &Being)> {
        let all = self.slots.iter().map(|slot| &slot.being).enumerate();
        all.filter(|(_, being)| being.phase != Phase::Gone)
    }

    /// The slot of the being with an id.
    pub(crate) fn find(&self, id: u32) -> Option<usize> {
        let same = self.iter().filter(|(_, being)| being.id == id);
        // Ids come round again after four billion births.
        same.min_by_key(|(_, being)| being.place).map(|(slot, _)| slot)
    }

    /// How many slots have been made.
    #[cfg(test)]
    pub(crate) fn capacity(&self) -> usize {
        self.slots.len()
    }
}

impl Index<usize> for Beings {
    type Output = Being;

    #[inline]
    fn index(&self, slot: usize) -> &Being {
        &self.slots[slot].being
    }
}
