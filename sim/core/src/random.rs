//! Seeded random numbers.

use rand_pcg::{Pcg32, rand_core::Rng};

use crate::{Sink, Wire};

/// PCG with our own seeding and range sampling, so that no library update can change a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random {
    // The key and the number of draws fix the generator's state, which it does not expose.
    key: u64,
    draws: u64,
    generator: Pcg32,
}

impl Random {
    /// Different `purpose`s give unrelated sequences from one seed.
    #[inline]
    pub fn new(seed: u64, purpose: u32) -> Self {
        Self::resume(scramble(scramble(seed) ^ u64::from(purpose)), 0)
    }

    #[inline]
    fn resume(key: u64, draws: u64) -> Self {
        let mut generator = Pcg32::new(key, scramble(key));
        generator.advance(draws);
        Self { key, draws, generator }
    }

    /// 32 random bits.
    #[inline]
    pub fn bits(&mut self) -> u32 {
        self.draws = self.draws.wrapping_add(1);
        self.generator.next_u32()
    }

    /// A number from 0 to `bound - 1`, each equally likely. A bound of 0 gives 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        let surplus = bound.wrapping_neg().checked_rem(bound).unwrap_or(0);
        loop {
            let product = u64::from(self.bits()) * u64::from(bound);
            if product as u32 >= surplus {
                return (product >> 32) as u32;
            }
        }
    }

    /// A number from `least` to `most`, both included. They must be in order, and less than 2³¹
    /// apart.
    pub fn between(&mut self, least: i32, most: i32) -> i32 {
        least + self.below(most.abs_diff(least) + 1) as i32
    }

    /// True once in so many times; never for 0.
    pub fn one_in(&mut self, times: u32) -> bool {
        times > 0 && self.below(times) == 0
    }

    /// True half of the time.
    pub fn coin(&mut self) -> bool {
        self.below(2) == 1
    }

    /// One of the items; `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// Every order is equally likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// A bell curve about 0 with a standard deviation of 256: twelve bytes, summed.
    pub fn bell(&mut self) -> i32 {
        let bytes = [self.bits(), self.bits(), self.bits()].map(u32::to_le_bytes);
        bytes.as_flattened().iter().map(|&byte| i32::from(byte)).sum::<i32>() - 6 * 255
    }
}

/// SplitMix64's step. Neighbouring seeds would otherwise start related sequences.
#[inline]
fn scramble(value: u64) -> u64 {
    let mut z = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

impl Wire for Random {
    #[inline]
    fn write(&self, out: &mut Sink) {
        self.key.write(out);
        self.draws.write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        Some(Self::resume(u64::read(input)?, u64::read(input)?))
    }
}
