//! The bot in battle: sun first, and then whatever most shortens a lane's fight for its cost.

use alloc::vec::Vec;

use tickreel_core::PX;

use super::worth::{firepower, staying_power};
use crate::{
    Command, Foe, Tile, Traits,
    battle::Battle,
    lawn::{COLUMNS, Setting, TILE},
};

/// Makers of sun keep to the columns before this one, and walls to those from that one.
const GUNS: u8 = 2;
const WALLS: u8 = 5;
/// With this much in hand, plants are dug up to make room for better ones.
const RICH: i32 = 700;

/// A plant that is there, or might be.
type Sown = (Tile, u8);

struct Survey<'a> {
    battle: &'a Battle,
    setting: Setting<'a>,
    sown: Vec<Sown>,
}

pub(super) fn choose(battle: &Battle, setting: Setting) -> Option<Command> {
    let sown = battle.lawn.plants.iter().map(|plant| (plant.tile, plant.packet)).collect();
    let survey = Survey { battle, setting, sown };
    let is_pressed = survey.lanes().any(|lane| survey.is_falling(lane));
    let sun = survey.sunflower().filter(|_| !is_pressed);
    let is_ready = |packet| battle.check_packet(packet, setting).is_ok();
    if let Some((tile, packet)) = sun.filter(|&(_, packet)| is_ready(packet)) {
        return Some(Command::Plant { packet, tile });
    }
    let (tile, packet) = survey.defence(is_pressed)?;
    let kept = sun.map_or(0, |(_, packet)| setting.traits(packet).cost);
    if !is_ready(packet) || battle.sun - setting.traits(packet).cost < kept {
        return None;
    }
    Some(if battle.lawn.plant_at(tile).is_some() {
        Command::Dig { tile }
    } else {
        Command::Plant { packet, tile }
    })
}

impl Survey<'_> {
    fn lanes(&self) -> core::ops::Range<u8> {
        self.setting.config.level.lanes()
    }

    fn packets(&self) -> impl Iterator<Item = (u8, &Traits)> {
        (0..).zip(self.setting.packets.iter().map(|packet| &packet.traits))
    }

    /// Whether a tile is grass, and no zombie has reached it.
    fn is_safe(&self, tile: Tile) -> bool {
        let mut zombies =
            self.battle.lawn.zombies.iter().filter(|it| it.lane == tile.lane && !it.is_under);
        self.setting.config.level.is_fertile(tile)
            && zombies.all(|it| {
                if it.is_turned {
                    (it.x - tile.x()).abs() > TILE
                } else {
                    it.x > tile.x() + TILE / 4
                }
            })
    }

    fn is_free(&self, tile: Tile) -> bool {
        self.is_safe(tile) && self.battle.lawn.plant_at(tile).is_none()
    }

    /// The next maker of sun, while one will still pay for itself.
    fn sunflower(&self) -> Option<Sown> {
        let yields =
            |traits: &Traits| traits.sun[self.setting.sky() as usize] * 1000 / (traits.cost + 60);
        let (packet, traits) = self.packets().max_by_key(|&(packet, it)| (yields(it), packet))?;
        let has_time = (self.battle.waves as usize) + 1 < self.setting.config.level.waves.len();
        let tiles = Tile::all().filter(|&tile| tile.column < GUNS && self.is_free(tile));
        let tile = tiles.min_by_key(|tile| (tile.column, tile.lane))?;
        (yields(traits) > 120 && has_time && self.battle.sun < RICH).then_some((tile, packet))
    }

    /// The firepower that some plants bring to bear on one kind of zombie in a lane.
    fn power(&self, sown: &[Sown], lane: u8, foe: Foe) -> i64 {
        let stops = |&(tile, packet): &Sown| {
            tile.lane == lane && tile.column >= 4 && self.setting.traits(packet).stops_moles
        };
        let is_from_behind = foe == Foe::Mole && !sown.iter().any(stops);
        let weapons = sown.iter().flat_map(|&(tile, packet)| {
            self.setting.traits(packet).weapons.iter().filter(move |weapon| {
                i32::from(tile.lane) + weapon.lane == i32::from(lane)
                    && (weapon.is_all_round() || weapon.is_backward == is_from_behind)
            })
        });
        firepower(weapons, foe, self.setting.config)
    }

    /// Whether the zombies in a lane will reach its plants before they fall.
    fn is_falling(&self, lane: u8) -> bool {
        let mut zombies =
            self.battle.lawn.zombies.iter().filter(|it| it.lane == lane && it.foe != Foe::Mole);
        let mut seconds = 0;
        zombies.any(|zombie| {
            seconds +=
                60 * i64::from(zombie.health) / (self.power(&self.sown, lane, zombie.foe) + 1);
            let speed = self.setting.config.zombie(zombie.foe)[1];
            let left = i64::from((zombie.x / PX - 200) / speed);
            left < 20 && seconds > left + 4
        })
    }

    /// For each kind, how much there is to do in a lane: those in it, and a share of those to come.
    fn load(&self, lane: u8, is_pressed: bool) -> Vec<(Foe, i64)> {
        let config = self.setting.config;
        let coming = config.level.waves.iter().skip(self.battle.waves as usize).take(2);
        let load = |&foe: &Foe| {
            let [health, speed, _] = config.zombie(foe).map(i64::from);
            let due = coming.clone().flat_map(|wave| wave.members()).filter(|&it| it == foe).count()
                as i64;
            let share = due * health * if is_pressed { 10 } else { 60 } / self.lanes().len() as i64;
            let here =
                self.battle.lawn.zombies.iter().filter(|it| it.lane == lane && it.foe == foe);
            let here: i64 =
                here.map(|it| i64::from(it.health) * i64::from(320 - it.x / PX / 5)).sum();
            (foe, (share + here) * speed)
        };
        Foe::ALL.iter().map(load).filter(|&(_, load)| load > 0).collect()
    }

    /// How long a lane's fight would take, against how long the lane can hold.
    fn peril(&self, sown: &[Sown], lane: u8, load: &[(Foe, i64)]) -> i64 {
        let walls = sown.iter().filter(|(tile, _)| tile.lane == lane && tile.column >= WALLS);
        let hold = 5000
            + walls
                .map(|&(_, packet)| staying_power(self.setting.traits(packet)))
                .max()
                .unwrap_or(0);
        let time = |&(foe, load): &(Foe, i64)| {
            1000 * load
                / (self.power(sown, lane, foe) + 250)
                / if foe == Foe::Balloonist { 5000 } else { hold }
        };
        load.iter().map(time).sum()
    }

    /// Where a packet's plant would go in a lane: on a free tile, or else in a lesser one's place.
    fn site(&self, traits: &Traits, lane: u8) -> Option<Tile> {
        let is_gun = traits.weapons.iter().any(|it| it.reach > 5 * TILE && !it.is_backward)
            && !traits.stops_moles;
        // It never sows the last column.
        let columns: [u8; COLUMNS as usize - 1] =
            match traits.weapons.iter().any(|it| it.reach > 3 * TILE) {
                _ if is_gun => [2, 3, 4, 5, 1, 0, 6, 7],
                _ if traits.stops_moles && staying_power(traits) < 1500 => [4, 5, 6, 7, 3, 2, 1, 0],
                true => [4, 5, 3, 6, 2, 1, 0, 7],
                false => [6, 5, 7, 4, 3, 2, 1, 0],
            };
        let tiles = columns.iter().map(|&column| Tile { lane, column });
        let spare = || {
            let lesser = tiles.clone().filter(|&tile| self.is_safe(tile)).filter_map(|tile| {
                Some((self.setting.traits(self.battle.lawn.plant_at(tile)?.packet).cost, tile))
            });
            lesser.min().filter(|&(cost, _)| self.battle.sun >= RICH && 3 * cost < 2 * traits.cost)
        };
        tiles.clone().find(|&tile| self.is_free(tile)).or_else(|| Some(spare()?.1))
    }

    /// Under pressure, what cannot be had at once counts for less.
    fn defence(&self, is_pressed: bool) -> Option<Sown> {
        let loads: Vec<_> = self.lanes().map(|lane| (lane, self.load(lane, is_pressed))).collect();
        let peril = |sown: &[Sown], near: u8| -> i64 {
            let lanes = loads.iter().filter(|(lane, _)| lane.abs_diff(near) <= 1);
            lanes.map(|(lane, load)| self.peril(sown, *lane, load)).sum()
        };
        let mut best = None;
        for lane in self.lanes() {
            let before = peril(&self.sown, lane);
            for (packet, traits) in
                self.packets().filter(|&(it, _)| self.battle.recharges[usize::from(it)] < 30)
            {
                let Some(tile) = self.site(traits, lane) else { continue };
                let others = self.sown.iter().copied().filter(|&(taken, _)| taken != tile);
                let gain =
                    before - peril(&others.chain([(tile, packet)]).collect::<Vec<_>>(), lane);
                let short = (traits.cost - self.battle.sun).max(0);
                let merit = 1000 * gain
                    / i64::from(traits.cost + 60 + if is_pressed { 2 * short } else { 0 });
                best = best.max((gain > 0).then_some((merit, (tile, packet))));
            }
        }
        best.map(|(_, sown)| sown)
    }
}
