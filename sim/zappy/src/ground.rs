//! What lies on the tiles.

use alloc::{vec, vec::Vec};

use tickreel_core::{Random, Sink, Wire};

use crate::{Config, Place, Resource, Stock, fingerprint, place::Torus};

#[derive(Clone)]
pub(crate) struct Ground {
    torus: Torus,
    tiles: Vec<Stock>,
    /// These two are kept up as tiles change, so that no tick has to visit them all.
    totals: [u32; 7],
    sum: u64,
}

impl Ground {
    pub(crate) fn bare(torus: Torus) -> Self {
        Self { torus, tiles: vec![Stock::default(); torus.area() as usize], totals: [0; 7], sum: 0 }
    }

    pub(crate) fn at(&self, place: Place) -> Stock {
        self.tiles[self.torus.index(place)]
    }

    pub(crate) fn totals(&self) -> [u32; 7] {
        self.totals
    }

    pub(crate) fn fingerprint(&self) -> u64 {
        self.sum
    }

    pub(crate) fn set(&mut self, place: Place, stock: Stock) {
        let index = self.torus.index(place);
        let before = core::mem::replace(&mut self.tiles[index], stock);
        for (resource, count) in stock.counts().filter(|&(it, count)| count != before[it]) {
            let change = i32::from(count) - i32::from(before[resource]);
            let total = &mut self.totals[resource as usize];
            *total = total.wrapping_add_signed(change);
            let key = fingerprint::of_number(8 * index as u64 + resource as u64);
            self.sum = self.sum.wrapping_add(key.wrapping_mul(i64::from(change).cast_unsigned()));
        }
    }

    /// Brings each resource up to its quota, and gives the tiles that gained, row by row.
    pub(crate) fn top_up(&mut self, config: &Config, random: &mut Random) -> Vec<(Place, Stock)> {
        let mut gained = Vec::new();
        for resource in Resource::ALL {
            for _ in self.totals[resource as usize]..config.quota(resource) {
                // The poorer of two tiles gets it, which keeps heaps from forming.
                let [a, b] = [(); 2].map(|()| self.torus.anywhere(random));
                let place = if self.at(b)[resource] < self.at(a)[resource] { b } else { a };
                let mut stock = self.at(place);
                stock[resource] = stock[resource].saturating_add(1);
                self.set(place, stock);
                gained.push(place);
            }
        }
        gained.sort_unstable_by_key(|&place| self.torus.index(place));
        gained.dedup();
        gained.into_iter().map(|place| (place, self.at(place))).collect()
    }

    pub(crate) fn write(&self, out: &mut Sink) {
        self.tiles.iter().for_each(|stock| stock.write(out));
    }

    pub(crate) fn read(torus: Torus, input: &mut &[u8]) -> Option<Self> {
        let mut ground = Self::bare(torus);
        for place in torus.places() {
            ground.set(place, Stock::read(input)?);
        }
        Some(ground)
    }
}
