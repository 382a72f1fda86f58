use tickreel_core::{Brads, Vec2};

use super::*;
use crate::{Genome, RATE, Steering, contest::Ship, grid, gun::Gun};

/// No gunners hatch.
fn flying() -> Pen {
    Pen::playing(Mode::Voyage, |it| it.voyage.most_gunners = 0)
}

impl Pen {
    fn ship(&self) -> &Ship {
        &self.world.voyage().unwrap().ship
    }

    fn steer(&mut self, walk: [i8; 2], buttons: u8) {
        self.step([Command::Steer(Steering { walk, aim: Brads(0), buttons })]);
    }

    /// So many tiles east of the ship. It stands still, and fires one straight shot at a time.
    fn add_gunner(&mut self, east: i32) -> u32 {
        let at = self.ship().at / grid::SIDE;
        let id = self.enlist("plant", 2, [at.x + east, at.y]);
        let gun = Some(Gun([0, 0, 128, 0, 128, 255]));
        let slot = self.slot(id);
        self.world
            .beings
            .set_genome(slot, Genome { gun, ..self.world.beings.genome(slot).clone() });
        id
    }
}

#[test]
fn the_ship_flies_at_its_speed_comes_to_rest_and_stays_on_the_map() {
    let mut pen = flying();
    pen.steer([127, 0], 0);
    pen.run(12);
    let from = pen.ship().at;
    pen.run(RATE);
    assert_eq!((pen.ship().at - from + Vec2::new(99, 0)) / grid::SIDE, Vec2::new(8, 0));
    pen.steer([0, 0], 0);
    pen.run(RATE);
    assert_eq!(pen.ship().velocity, Vec2::ZERO);
    pen.steer([127, 127], Steering::DASH);
    pen.run(200);
    assert_eq!(pen.ship().at / grid::SIDE, Vec2::new(39, 39));
}

#[test]
fn bolts_pass_through_the_wild_and_a_gunner_raises_the_multiplier() {
    let mut pen = flying();
    let at = pen.ship().at / grid::SIDE;
    let [before, behind] = [2, 8].map(|east| pen.enlist("plant", 0, [at.x + east, at.y]));
    let gunner = pen.add_gunner(5);
    pen.steer([0, 0], Steering::FIRE);
    pen.run_until(|pen| !pen.is_alive(gunner));
    assert_eq!([before, behind].map(|id| pen.is_alive(id)), [false, true]);
    assert_eq!(pen.report().score, 2 + 100);
    pen.run_until(|pen| !pen.is_alive(behind));
    assert_eq!(pen.report().score, 2 + 100 + 2 * 2);
}

#[test]
fn shots_wear_the_hull_down_and_the_gun_that_hits_is_the_one_that_breeds() {
    let mut pen = flying();
    pen.add_gunner(6);
    assert!(pen.world.pattern().unwrap().1.range < 110);
    pen.run_until(|pen| pen.world.is_over());
    assert_eq!(pen.feed()[0], "strike: The ship is hit, and has 90 hull left");
    assert_eq!(pen.world.pattern().unwrap().1.range, 140);
    assert_eq!((pen.ship().hull, pen.report().winner), (0, None));
}

#[test]
fn a_dash_goes_through_a_shot() {
    let hull = |buttons| {
        let mut pen = flying();
        pen.add_gunner(8);
        pen.run_until(|pen| {
            let mut shots = pen.world.voyage().unwrap().shots.iter();
            shots.any(|shot| (shot.at - pen.ship().at).within(2 * grid::SIDE))
        });
        pen.steer([127, 0], buttons);
        pen.run(6);
        pen.ship().hull
    };
    assert_eq!([hull(0), hull(Steering::DASH)], [90, 100]);
}

#[test]
fn a_world_that_is_saved_from_a_voyage_opens_in_creative_with_its_gunners_gone_wild() {
    let mut pen = flying();
    let gunner = pen.add_gunner(6);
    pen.run(30);
    let saved = Pen::of(Config::from_file(&pen.world.world_file(None)).unwrap());
    assert_eq!(
        (saved.world.config.mode, saved.world.side_of(saved.slot(gunner))),
        (Mode::Creative, 0)
    );
}
