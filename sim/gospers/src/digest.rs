//! What each tick's hash covers: sums of hashes, kept up to date as things change.
//!
//! A sum does not depend on which slot a being has, and costs nothing for those that sleep.

use tickreel_core::{Sink, Wire};

use crate::{
    Gospers,
    being::{Being, Intake, Phase, Task},
    disease::{Sickness, Strain},
    grid::Place,
    map::Tile,
};

/// Hashes words into a running value. Changing any one of them changes the result.
#[inline]
pub(crate) fn mix(start: u64, words: &[u64]) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let stir = |sum: u64, word: &u64| (sum ^ word).wrapping_mul(ODD).rotate_left(29);
    let stirred = words.iter().fold(start, stir);
    let spread = (stirred ^ stirred >> 32).wrapping_mul(ODD);
    (spread ^ spread >> 29).wrapping_mul(ODD)
}

/// The hash of a value's encoding.
pub(crate) fn of(value: &impl Wire, scratch: &mut Sink) -> u64 {
    scratch.clear();
    value.write(scratch);
    let length = scratch.bytes().len() as u64;
    scratch.put(&[0; 7]);
    let words = scratch.bytes().as_chunks().0.iter();
    words.fold(length, |sum, &bytes| mix(sum, &[u64::from_le_bytes(bytes)]))
}

pub(crate) fn of_tile(place: Place, tile: Tile) -> u64 {
    let Tile { ground, light, difficulty, advantage } = tile;
    mix(1, &[pair(place.0, u32::from_le_bytes([ground as u8, light, difficulty, advantage]))])
}

/// This runs at every decision, so it packs the fields itself. One that is left out does not
/// compile.
#[inline]
pub(crate) fn of_being(being: &Being, genome: u64) -> u64 {
    let Being {
        id,
        phase,
        place,
        facing,
        since,
        head_start,
        generation,
        lineage,
        children,
        energy,
        stomach,
        flesh,
        settled,
        sun,
        burn,
        task: Task { action, began, ends },
        due,
        hurts_until,
        intake: Intake([light, meat, leeched]),
        sickness,
        immune_to,
        spurned,
        cause,
    } = *being;
    if phase == Phase::Gone {
        return 0;
    }
    let sickness = sickness.map_or(0, |Sickness { strain, until }| {
        let Strain { plague, effect, severity, prefers } = strain;
        let [red, green, blue] = prefers.0;
        let rest = pair(u32::from_le_bytes([red, green, blue, severity]), effect as u32);
        mix(1, &[pair(plague, until), rest])
    });
    let cause = cause.map_or(0, |cause| cause as u8 + 1);
    let words = [
        pair(id, u32::from_le_bytes([phase as u8, facing as u8, action as u8, cause])),
        pair(place.0, since),
        pair(generation, lineage),
        pair(u32::from(children) << 16 | u32::from(head_start), energy.cast_unsigned()),
        pair(stomach.cast_unsigned(), flesh.cast_unsigned()),
        pair(sun.cast_unsigned(), burn.cast_unsigned()),
        pair(settled, began),
        pair(ends, due),
        pair(hurts_until, light),
        pair(meat, leeched),
        pair(immune_to, spurned),
        sickness,
    ];
    mix(genome, &words)
}

#[inline]
fn pair(high: u32, low: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

impl Gospers {
    pub(crate) fn write_digest(&self, out: &mut Sink) {
        self.write_head(out);
        [self.beings.sum(), self.tiles_sum, self.annals.sum()].write(out);
    }
}
