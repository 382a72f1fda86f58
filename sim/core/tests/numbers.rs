//! Angles, random numbers and the byte encoding, which are all part of every game's rules.

use std::f64::consts::TAU;

use proptest::prelude::*;
use tickreel_core::{Angle, Brads, Random, Sink, UNIT, Vec2, Wire};

fn bytes(value: &impl Wire) -> Vec<u8> {
    let mut sink = Sink::default();
    value.write(&mut sink);
    sink.bytes().to_vec()
}

#[test]
fn every_direction_is_right_to_its_last_place_and_can_be_read_back() {
    for angle in (0..=u16::MAX).map(Angle) {
        let (sin, cos) = (f64::from(angle.0) * TAU / 65_536.0).sin_cos();
        let Vec2 { x, y } = angle.unit();
        assert!((f64::from(x) - cos * f64::from(UNIT)).abs() < 0.6, "{angle:?}");
        assert!((f64::from(-y) - sin * f64::from(UNIT)).abs() < 0.6, "{angle:?}");
        assert_eq!(Angle::of(angle.unit()), angle);
    }
}

#[test]
fn a_mirrored_aim_is_exactly_mirrored() {
    for brads in 0..=255 {
        let Vec2 { x, y } = Brads(brads).unit();
        assert_eq!(Brads(128u8.wrapping_sub(brads)).unit(), Vec2::new(-x, y));
    }
}

#[test]
fn draws_are_even_even_for_a_bound_that_does_not_divide_the_range() {
    let mut random = Random::new(1, 0);
    let mut thirds = [0; 3];
    for _ in 0..30_000 {
        let draw = random.below(3 << 30);
        thirds[(draw % 3) as usize] += 1;
    }
    assert!(thirds.iter().all(|count| (9700..10_300).contains(count)), "{thirds:?}");
}

#[test]
fn counts_have_one_encoding() {
    assert_eq!(bytes(&300u32), [0xac, 0x02]);
    for padded_or_too_large in [&[0x80, 0x00][..], &[0xff, 0xff, 0xff, 0xff, 0x1f], &[0x80; 6]] {
        assert_eq!(u32::read_all(padded_or_too_large), None);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(256))]

    #[test]
    fn values_survive_their_encoding(counts: Vec<Option<u32>>, texts: [String; 2], wide: [i64; 2]) {
        prop_assert_eq!(Wire::read_all(&bytes(&counts)), Some(counts));
        prop_assert_eq!(Wire::read_all(&bytes(&texts)), Some(texts));
        prop_assert_eq!(Wire::read_all(&bytes(&wide)), Some(wide));
    }

    #[test]
    fn a_saved_generator_goes_on_as_it_would_have(seed: u64, draws in 0..100u32) {
        let mut random = Random::new(seed, 3);
        (0..draws).for_each(|bound| _ = random.below(bound));
        let mut restored = Random::read_all(&bytes(&random)).unwrap();
        prop_assert_eq!([restored.bits(), restored.bits()], [random.bits(), random.bits()]);
    }
}
