use super::*;
use crate::{MAX_COMMANDS, Mode, Stat::*};

fn create(x: i16, radius: u8) -> Power {
    Power::Create { x, y: 20, radius, kind: "plant".into() }
}

#[test]
fn a_creator_makes_copies_and_removes_gospers_while_the_clock_is_held() {
    let mut pen = Pen::new();
    pen.wield(create(5, 0));
    assert_eq!((pen.world.population(), pen.xy(1)), (1, [5, 20]));
    pen.wield(Power::SetColor { id: 1, color: [1, 2, 3] });
    pen.wield(Power::Copy { id: 1, x: 25, y: 20, radius: 8 });
    let colors = pen.world.beings.iter().map(|(slot, _)| pen.world.beings.genome(slot).color);
    assert!(colors.filter(|&color| color == Rgb([1, 2, 3])).count() > 20);
    pen.wield(Power::Remove { x: 25, y: 20, radius: 8 });
    assert_eq!((pen.world.population(), pen.world.clock), (1, 0));
}

#[test]
fn a_gosper_may_be_raised_beyond_the_bank_but_not_its_children() {
    let mut pen = Pen::new();
    let id = pen.add([10, 10], &[], &[("bud.urge", 50)]);
    for stat in [Attack, Defence, Sight, Smell] {
        pen.wield(Power::SetStat { id, stat, value: 255 });
    }
    pen.run_until(|pen| pen.world.births == 1);
    let [parent, child] = [id, id + 1].map(|id| pen.world.beings.genome(pen.slot(id)).stats);
    assert_eq!([parent.spent(), child.spent(), child[Attack].into()], [400, 200, 50]);
}

#[test]
fn closing_a_tile_takes_its_occupant_and_shows_in_the_saved_map() {
    let mut pen = Pen::new();
    let id = pen.add([10, 10], &[], &[]);
    let ground = Some(Ground::Rock);
    pen.wield(Power::SetTiles {
        x: 10,
        y: 10,
        radius: 0,
        ground,
        light: Some(200),
        difficulty: None,
        advantage: None,
    });
    assert!(!pen.has(id));
    let saved = Config::from_file(&pen.world.map_file()).unwrap().map;
    assert_eq!(saved.tiles()[10 * 40 + 10], Ground::Rock.tile());
}

#[test]
fn a_cure_ends_a_plague() {
    let mut pen = Pen::new();
    let id = pen.add([10, 10], &[], &[]);
    pen.wield(Power::Infect { x: 10, y: 10, radius: 1 });
    assert!(pen.get(id).sickness.is_some() && pen.feed()[0].contains("breaks out"));
    pen.wield(Power::Cure { x: 10, y: 10, radius: 1 });
    assert!(pen.get(id).sickness.is_none());
}

#[test]
fn a_power_that_can_do_nothing_says_why() {
    let mut pen = Pen::new();
    pen.wield(create(5, 0));
    for power in [
        create(5, 0),
        create(-9, 2),
        Power::Create { x: 1, y: 1, radius: 0, kind: "dragon".into() },
        Power::SetEnergy { id: 9, percent: 50 },
    ] {
        pen.wield(power);
    }
    let whys = [
        "there is no free, open tile there",
        "that is off the map",
        "there is no such kind",
        "that gosper is no longer alive",
    ];
    assert_eq!(pen.feed(), whys.map(|why| alloc::format!("refusal: Nothing happens: {why}")));
}

#[test]
fn only_seat_0_has_powers_only_in_creative_and_only_so_many_a_tick() {
    let mut pen = Pen::new();
    pen.world.step(&[(Seat(1), Command::Power(create(5, 0)))], &mut Vec::new());
    assert_eq!(pen.world.population(), 0);
    let each = |at: i16| {
        Command::Power(Power::Create { x: at % 40, y: at / 40, radius: 0, kind: "plant".into() })
    };
    pen.step((0..100).map(each));
    assert_eq!(pen.world.population(), MAX_COMMANDS as u32);

    let mut pen = Pen::with(|config| config.mode = Mode::Arcade);
    pen.wield(create(5, 9));
    assert_eq!((pen.world.population(), pen.world.clock), (1, 1));
}
