//! What no merger or split may do, for any cells.

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

/// A size and a health in thousandths, and whether it is a person.
fn any_cells() -> impl Strategy<Value = Vec<(i32, i32, bool)>> {
    let cell = (1..=1000 * WHOLE).prop_flat_map(|size| (Just(size), 1..=size, any::<bool>()));
    prop::collection::vec(cell, 2..=8)
}

fn world_of(cells: &[(i32, i32, bool)]) -> Protozoa {
    let people = cells.iter().filter(|cell| cell.2).count();
    let marks: Vec<_> = (people..cells.len()).map(|n| (2 * n as i32 + 12, 4, 'c')).collect();
    let config = tank(&marks, "c = { kind = 'cell', colour = 60, temper = 'sleeper' }");
    let mut world = start(Config { starters: vec![100; people], ..config });
    for (cell, &(size, health, _)) in world.cells.iter_mut().zip(cells) {
        (cell.size, cell.health) = (size, health);
    }
    world
}

fn total(world: &Protozoa, of: fn(&Cell) -> i32) -> i32 {
    world.cells.iter().map(of).sum()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::with_cases(400)
    })]

    #[test]
    fn merging_never_creates_health_and_splitting_never_raises_the_total_size(
        cells in any_cells(),
        moves in prop::collection::vec((0..3_u8, any::<u8>(), any::<u8>()), 1..40),
    ) {
        let mut world = world_of(&cells);
        for (kind, first, second) in moves {
            let [size, health, members] = [|it: &Cell| it.size, |it: &Cell| it.health, Cell::members]
                .map(|of| total(&world, of));
            let [a, b] = [first, second].map(|n| usize::from(n) % world.cells.len());
            if kind > 0 && a != b {
                let sum = world.cells[a].size + world.cells[b].size;
                world.merge([a.min(b), a.max(b)], &mut Vec::new());
                prop_assert!(total(&world, |it| it.health) <= health);
                prop_assert_eq!(total(&world, |it| it.size), size - (sum - 1000 * WHOLE).max(0));
            } else {
                world.send(&[(Seat(u32::from(first) % 8), Command::Split)]);
                prop_assert!(total(&world, |it| it.size) <= size);
            }
            prop_assert_eq!(total(&world, Cell::members), members);
            prop_assert!(world.cells.iter().all(|it| (1..=it.size).contains(&it.health)));
        }
    }

    #[test]
    fn a_split_is_exact_for_any_team(cells in any_cells(), health in 1..=1000_i32) {
        let mut world = world_of(&[&cells[1..], &[(cells[0].0, cells[0].1, true)]].concat());
        world.unite();
        let (size, x) = (world.own(A).size, cells.len() as i32);
        let health = (size / 1000 * health).max(x).min(size);
        prop_assume!(health >= x);
        world.own_mut(A).health = health;
        world.send(&[(A, Command::Split)]);
        let rest = &world.cells[0];
        prop_assert_eq!((rest.size, rest.health), (size - size / x, health.min(size - size / x)));
        prop_assert_eq!(world.vitals(A), (health / x, health / x));
    }
}
