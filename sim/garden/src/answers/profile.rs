//! All that the lab shows of one genome: its figures, and its graph with a word on each gene.

use alloc::{format, string::String, vec, vec::Vec};

use serde::Serialize;
use tickreel_core::internal::words::capital;

use crate::{
    Config, Named, RATE, Traits,
    genome::{Genome, Kind, Label, Place},
    name_of,
    names::sentence,
    organs::{HIGH, Organ, organs},
    scene::graph::{self, Node},
};

#[derive(Serialize)]
pub(super) struct Profile {
    genome: Genome,
    name: String,
    code: String,
    cost: i32,
    /// The same rows for every genome of a level, so that two can be compared.
    stats: Vec<Stat>,
    /// The seed is the first.
    nodes: Vec<Chip>,
}

#[derive(Serialize)]
struct Stat {
    title: String,
    value: i32,
    /// Whether less is better.
    is_price: bool,
    /// Whether it is worth a row. An armed plant that cannot hurt some zombie must say so.
    matters: bool,
}

#[derive(Serialize)]
struct Chip {
    place: Place,
    kind: Option<Kind>,
    label: Option<Label>,
    x: i32,
    y: i32,
    about: String,
    is_idle: bool,
    /// The places on it that are empty.
    openings: Vec<Place>,
}

impl Profile {
    pub(super) fn of(genome: &Genome, config: &Config) -> Self {
        let (traits, organs) = (Traits::of(genome, config), organs(genome));
        let chip = |Node { place, x, y }| {
            let organ = organs.iter().find(|organ| organ.place == place);
            Chip {
                place,
                kind: organ.map(|organ| organ.kind),
                label: organ.map(|organ| organ.kind.label()),
                x,
                y,
                about: organ
                    .map_or("Everything grows from the seed. Roots go under it.".into(), about),
                is_idle: organ.is_some_and(|organ| organ.idle.is_some()),
                openings: place.children().filter(|&child| genome.at(child).is_none()).collect(),
            }
        };
        Self {
            genome: genome.clone(),
            name: name_of(genome),
            code: genome.code(),
            cost: traits.cost,
            stats: stats(genome, &traits, config),
            nodes: graph::layout(genome).into_iter().map(chip).collect(),
        }
    }
}

fn stats(genome: &Genome, traits: &Traits, config: &Config) -> Vec<Stat> {
    let stat = |title: &str, value, is_price| Stat {
        title: title.into(),
        value,
        is_price,
        matters: value > 0,
    };
    let sky = config.level.sky;
    let mut stats = vec![
        stat("Cost in sun", traits.cost, true),
        stat("Recharge, seconds", ((traits.recharge + RATE / 2) / RATE).cast_signed(), true),
        stat("Genes", genome.genes().len() as i32, true),
        stat("Health", traits.health, false),
        stat("Guard, %", traits.guard, false),
        stat("Healing a second", traits.healing, false),
        stat(&format!("Sun a minute, {}", sky.name()), traits.sun[sky as usize], false),
    ];
    for (foe, _) in config.level.census() {
        let each_second = (traits.damage_to(foe, config) + 30) / 60;
        let row = stat(&format!("Damage a second to {}", foe.plural()), each_second, false);
        stats.push(Stat { matters: !traits.weapons.is_empty(), ..row });
    }
    stats
}

/// What a gene does, and what its place does to it.
fn about(organ: &Organ) -> String {
    let mut about = format!("{}: {}", capital(organ.kind.name()), organ.kind.about());
    if let Some(why) = organ.idle {
        return format!("{about} {}", sentence(&format_args!("here it is idle: {why}")));
    }
    let is_weapon = organ.kind.label() == Label::Weapon;
    let is_worker = !matches!(organ.kind.label(), Label::Stem | Label::Modifier);
    let remarks = [
        (is_worker && organ.chokes > 0, " It is weaker for growing on a gene that is no stem."),
        (is_weapon && organ.lean < 0, " It leans back, and so faces the house."),
        (is_weapon && organ.lane < 0, " It covers the lane above."),
        (is_weapon && organ.lane > 0, " It covers the lane below."),
        (is_weapon && organ.height >= HIGH, " It is high up."),
    ];
    about.extend(remarks.into_iter().filter(|&(is_so, _)| is_so).map(|(_, remark)| remark));
    about
}
