//! What the modes with goals add to the picture, under the gospers and over them.

mod fog;
mod signs;
mod territory;
mod voyage;
pub(super) mod walls;

use tickreel_core::{Look, View, scene::Scene};

use super::Frame;
use crate::{
    Gospers,
    contest::{Perception, Play},
};

/// What the picture is limited to, if it is. Before a hunt begins, nobody is shown where the quarry
/// is, so that the menu cannot give it away.
pub(super) fn veil(world: &Gospers, look: &Look) -> Option<Perception> {
    let is_ended = world.contest.as_ref()?.ending.is_some();
    let is_veiled = (look.pov.is_some() || world.played() == 0) && !is_ended;
    world.hunt().filter(|_| is_veiled).map(|_| Perception::of(world))
}

pub(super) fn draw_under(frame: &Frame, scene: &mut Scene) {
    let (Some(contest), Some(scenario)) = (&frame.world.contest, &frame.world.config.scenario)
    else {
        return;
    };
    match &contest.play {
        Play::Mission(errand) => {
            signs::draw_omens(frame, scenario, scene);
            signs::draw_zones(frame, errand, scenario, scene);
        }
        Play::Zombie(zombie) => signs::draw_fronts(frame, zombie, scenario, scene),
        Play::Battle(_) | Play::Realm(_) => territory::draw(frame, scenario, scene),
        Play::Voyage(voyage) => voyage::draw_under(frame, voyage, scene),
        Play::Hunt(_) => {}
    }
}

pub(super) fn draw_over(frame: &Frame, view: &View<Gospers>, scene: &mut Scene) {
    let Some(contest) = &frame.world.contest else { return };
    match &contest.play {
        Play::Hunt(hunt) => fog::draw(frame, hunt, scene),
        Play::Voyage(voyage) => voyage::draw_over(frame, voyage, view, scene),
        _ => {}
    }
    signs::draw_beacons(frame, contest, scene);
}
