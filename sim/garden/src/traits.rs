//! What a genome does on the lawn.

use alloc::vec::Vec;

use tickreel_core::PX;

use crate::{
    Config, RATE,
    genome::{Genome, Kind, Label},
    lawn::Foe,
    level::Sky,
    organs::{Elements, HIGH, Organ, organs},
};

/// So many genes cost no more than their prices.
const PLAIN_GENES: i32 = 4;
const QUICKEST: i32 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Traits {
    /// In sun.
    pub cost: i32,
    /// Ticks until its packet is ready again.
    pub(crate) recharge: u32,
    pub(crate) health: i32,
    /// The percentage that is taken off every bite.
    pub(crate) guard: i32,
    /// A second, for itself and its four neighbours.
    pub(crate) healing: i32,
    /// A minute, under each sky.
    pub(crate) sun: [i32; 3],
    pub(crate) stops_moles: bool,
    pub(crate) weapons: Vec<Weapon>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub(crate) struct Weapon {
    pub(crate) kind: Kind,
    /// Its place among the genome's genes.
    pub(crate) gene: u8,
    pub(crate) damage: i32,
    /// In ticks.
    pub(crate) period: u16,
    /// In 1/256 px.
    pub(crate) reach: i32,
    /// How many lanes down it works.
    pub(crate) lane: i32,
    pub(crate) is_backward: bool,
    pub(crate) is_high: bool,
    pub(crate) elements: Elements,
}

impl Traits {
    pub fn of(genome: &Genome, config: &Config) -> Self {
        let (plant, armour, count) = (&config.plant, &config.armour, genome.genes().len() as i32);
        let dear = (count - PLAIN_GENES).max(0);
        let prices: i32 = genome.genes().iter().map(|gene| config.price(gene.kind)).sum();
        let cost = plant.price + prices + plant.surcharge * dear * (dear + 1) / 2 / 5 * 5;

        let organs = organs(genome);
        let working = || (0..).zip(&organs).filter(|(_, organ)| organ.idle.is_none());
        let sum = |amount: &dyn Fn(&Organ) -> i32| -> i32 {
            working().map(|(_, organ)| amount(organ) * organ.output(config) / 100).sum()
        };
        let of = |kind, amount| sum(&|organ| if organ.kind == kind { amount } else { 0 });
        let pace = 100 + of(Kind::Fern, plant.fern).min(100);
        let toughness = sum(&|organ| match organ.kind {
            Kind::Trunk => armour.trunk,
            Kind::Taproot => armour.taproot,
            Kind::Shell => armour.shell,
            Kind::Bark => armour.bark[(1 - organ.lean.signum()) as usize],
            _ => 0,
        });
        let sun = |sky| {
            let made = working().map(|(_, organ)| organ.sun(sky, config)).filter(|&made| made > 0);
            let mut made: Vec<_> = made.collect();
            made.sort_unstable();
            made.into_iter().fold(0, |lesser, made| made + lesser * config.sun.shade / 100)
        };
        let health = plant.health + plant.gene_health * count + toughness;
        let [least, by_cost, by_health] = plant.recharge;
        Self {
            cost,
            recharge: (least + by_cost * cost / 100 + by_health * (health / 100) / 10)
                .cast_unsigned(),
            health,
            guard: of(Kind::Shell, armour.guard[0]).min(armour.guard[1]),
            healing: of(Kind::Aloe, armour.aloe),
            sun: [Sky::Day, Sky::Dusk, Sky::Night].map(sun),
            stops_moles: working().any(|(_, organ)| organ.kind == Kind::Taproot),
            weapons: working()
                .filter_map(|(gene, organ)| organ.weapon(gene, pace, config))
                .collect(),
        }
    }

    /// How much of one zombie's health it takes in a minute, if all of its weapons that can hurt
    /// that kind are in reach, whatever their lanes and directions.
    pub(crate) fn damage_to(&self, foe: Foe, config: &Config) -> i32 {
        damage_a_minute(self.weapons.iter(), foe, config)
    }
}

/// The same for any weapons.
pub(crate) fn damage_a_minute<'a>(
    weapons: impl Iterator<Item = &'a Weapon> + Clone,
    foe: Foe,
    config: &Config,
) -> i32 {
    let weapons = weapons.filter(|weapon| weapon.can_hurt(foe));
    let any = |has: fn(Elements) -> bool| weapons.clone().any(|weapon| has(weapon.elements));
    let (is_poisoned, is_burning) = (any(|it| it.venom), any(|it| it.ember));
    let [health, ..] = config.zombie(foe).map(i64::from);
    let each = |weapon: &Weapon| {
        let hit = if foe == Foe::Knight && !is_poisoned {
            through_plate(weapon.damage, config)
        } else {
            weapon.damage
        };
        let dealt = i64::from(hit) * 60 * i64::from(RATE) / i64::from(weapon.period);
        let is_stopped = foe == Foe::Doorman && weapon.meets_doors();
        if is_stopped { dealt * health / (health + i64::from(config.tricks.door)) } else { dealt }
    };
    let poison = if is_poisoned { config.elements.venom[0] } else { 0 };
    let healing = if foe == Foe::Mummy && !is_burning { config.tricks.healing } else { 0 };
    let total = weapons.clone().map(each).sum::<i64>() + 60 * i64::from(poison - healing);
    total.clamp(0, i32::MAX.into()) as i32
}

pub(crate) fn through_plate(damage: i32, config: &Config) -> i32 {
    (damage - config.tricks.plate).max(damage / 10).max(1)
}

impl Weapon {
    /// Whether it ever can. Only a bramble reaches a mole before it has come up.
    pub(crate) fn can_hurt(&self, foe: Foe) -> bool {
        match foe {
            Foe::Balloonist => match self.kind {
                Kind::Needle => true,
                Kind::Pod | Kind::Jaw | Kind::Puff => self.is_high,
                _ => false,
            },
            Foe::Imp => !self.is_high || !matches!(self.kind, Kind::Pod | Kind::Needle | Kind::Jaw),
            _ => true,
        }
    }

    /// Whether a door that is held toward it takes the hit.
    pub(crate) fn meets_doors(&self) -> bool {
        !self.is_backward && !matches!(self.kind, Kind::Gourd | Kind::Puff | Kind::Bramble)
    }

    /// Whether it works on both sides of the plant.
    pub(crate) fn is_all_round(&self) -> bool {
        matches!(self.kind, Kind::Thorn | Kind::Bramble)
    }
}

impl Organ {
    /// These three are in percent.
    fn strength(&self, config: &Config) -> i32 {
        let likes_light = matches!(self.kind.label(), Label::Leaf | Label::Weapon);
        let lift = if likes_light { config.plant.stem * self.height.min(HIGH) } else { 0 };
        let full = (100 + config.plant.giant * i32::from(self.is_giant)) * (100 + lift) / 100;
        (0..self.chokes).fold(full, |strength, _| strength * config.plant.choked / 100)
    }

    fn frequency(&self, config: &Config) -> i32 {
        100 + config.plant.twin * i32::from(self.is_twin)
    }

    fn output(&self, config: &Config) -> i32 {
        self.strength(config) * self.frequency(config) / 100
    }

    fn sun(&self, sky: Sky, config: &Config) -> i32 {
        config.sun_from(self.kind, sky) * self.output(config) / 100
    }

    fn weapon(&self, gene: u8, pace: i32, config: &Config) -> Option<Weapon> {
        let [damage, period, reach] = config.weapon(self.kind)?;
        let heat = 100 + if self.elements.ember { config.elements.ember[0] } else { 0 };
        let mut weapon = Weapon {
            kind: self.kind,
            gene,
            damage: ((damage * self.strength(config) / 10 * heat + 500) / 1000).max(1),
            period: (period * 10_000 / (self.frequency(config) * pace)).max(QUICKEST) as u16,
            reach: reach * PX,
            lane: self.lane,
            is_backward: self.lean < 0,
            is_high: self.height >= HIGH,
            elements: self.elements,
        };
        if weapon.is_all_round() {
            (weapon.lane, weapon.is_backward) = (0, false);
        }
        Some(weapon)
    }
}
