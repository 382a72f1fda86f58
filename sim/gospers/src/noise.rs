//! The noise in what is perceived.

use tickreel_core::Random;

use crate::weights::FULL;

const LENGTH: usize = 1024;
/// The most factors that one percept has.
const WIDEST: usize = 12;

/// A decision blurs hundreds of factors. Reading on from a random place in these costs far less
/// than a draw for each.
static BYTES: [i8; LENGTH + WIDEST] = {
    let (mut bytes, mut at, mut state) = ([0; LENGTH + WIDEST], 0, 1u64);
    while at < bytes.len() {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        bytes[at] = (state >> 56) as i8;
        at += 1;
    }
    bytes
};

pub(crate) struct Noise(usize);

impl Noise {
    #[inline]
    pub(crate) fn new(random: &mut Random) -> Self {
        Self(random.below(LENGTH as u32) as usize)
    }

    /// Moves each factor by up to `blur` either way. Scrambled senses give noise and nothing else.
    #[inline(always)]
    pub(crate) fn over<const N: usize>(
        &mut self,
        mut factors: [i16; N],
        mut blur: i16,
        is_scrambled: bool,
    ) -> [i16; N] {
        if is_scrambled {
            (factors, blur) = ([0; N], FULL as i16);
        }
        let first = self.0 % LENGTH;
        for (factor, &byte) in factors.iter_mut().zip(&BYTES[first..first + N]) {
            *factor = factor.wrapping_add(i16::from(byte).wrapping_mul(blur) >> 7);
        }
        self.0 = first + N;
        factors
    }
}
