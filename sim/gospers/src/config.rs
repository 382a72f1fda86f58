//! Every tunable number, with its default and its range.
//!
//! The ranges keep every sum in the rules from overflowing.

use alloc::{format, string::String, vec::Vec};

use serde::{Deserialize, Serialize};
use tickreel_core::{ConfigError, config, wire_struct};

use crate::{
    Kind, Mode, kind,
    map::Map,
    scenario::{Scenario, Side},
    senses::{FARTHEST, MAX_BLUR},
};

/// What a stat gives at 0 points and at 100. Between them it goes in a straight line.
pub(crate) type Curve = [i32; 2];

pub(crate) const MAX_DAY_TICKS: u32 = 1_000_000;
const MAX_RATE: i64 = 10_000;
const MAX_ENERGY: i64 = 1_000_000;
const MAX_TICKS: i64 = 1_000_000;
const MAX_ODDS: i64 = 1_000_000_000;

config! {
    /// Energy is in thousandths of a unit, and a rate is so much of it for each tick. A pair of
    /// numbers is what a stat gives at 0 points and at 100. Odds of 0 mean never.
    pub struct Config {
        pub mode: Mode,
        pub hero: HeroChoice,
        /// What the founders, and a creator's new gospers, are made from.
        pub kinds: Vec<Kind>,
        pub map: Map,
        /// All that lives in a saved world, packed. With none, the world begins with founders.
        pub life: Option<String>,
        /// What the modes with goals add. The others have none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub scenario: Option<Scenario>,
    }
    /// The sky at the start. A creator can change it.
    sky: Sky {
        /// The length of a day and its night; 0 for a lasting noon.
        day_ticks: u32 = 0 in 0..=MAX_DAY_TICKS.into(),
        /// About how much of the sky is cloud, in percent.
        clouds: u32 = 0 in 0..=100,
    }
    light: Light {
        /// What is left of the light, in percent, at night and under thick cloud.
        night: i32 = 35 in 0..=100,
        under_cloud: i32 = 45 in 0..=100,
        /// The width of a cloud, in tiles, and the ticks that it takes to drift across one.
        cloud_size: u32 = 18 in 2..=200,
        cloud_ticks: u32 = 20 in 1..=10_000,
        /// The rate of photosynthesis on the brightest tile.
        harvest: Curve = [0, 800] in 0..=MAX_RATE,
        /// The thousandths of it that each gosper within two tiles takes, or twice that within one.
        shade: i32 = 55 in 0..=1000,
    }
    body: Body {
        bank: u32 = 200 in 1..=1500,
        /// The rate that life itself costs.
        upkeep: i32 = 50 in 0..=MAX_RATE,
        energy_cap: Curve = [60_000, 260_000] in 1000..=MAX_ENERGY,
        lifespan: Curve = [700, 2200] in 1..=MAX_TICKS,
        /// The age at which a gosper can first breed.
        maturity: Curve = [160, 20] in 0..=MAX_TICKS,
        /// How far into its lifespan it still can, in percent.
        fertility: Curve = [60, 160] in 0..=1000,
    }
    food: Food {
        stomach: Curve = [0, 90_000] in 0..=MAX_ENERGY,
        /// The rate at which a stomach empties.
        digestion: Curve = [40, 800] in 1..=MAX_RATE,
        /// How much of that becomes energy, in percent.
        nourishment: Curve = [50, 100] in 0..=100,
        /// The percent of that in turn which is left to a gosper with leaves.
        with_leaves: Curve = [100, 0] in 0..=100,
        bite: i32 = 12_000 in 1..=MAX_ENERGY,
        /// What a leech draws, by its stomach.
        draught: Curve = [0, 4000] in 0..=MAX_ENERGY,
        gift: i32 = 5000 in 1..=MAX_ENERGY,
        /// The rate at which a corpse decays.
        decay: i32 = 160 in 1..=MAX_RATE,
        /// The age at which a corpse is wholly rotten, and what a bite of it then costs.
        rot_ticks: i32 = 300 in 1..=MAX_TICKS,
        poison: i32 = 5000 in 0..=MAX_ENERGY,
    }
    combat: Combat {
        blow: Curve = [0, 42_000] in 0..=MAX_ENERGY,
        /// The percent of a blow or a draught that gets through a defence.
        pierced: Curve = [100, 10] in 0..=100,
        /// What a defence costs whoever strikes it.
        thorns: Curve = [0, 2500] in 0..=MAX_ENERGY,
        /// The percent that each level of a tile's advantage adds to whoever stands on it.
        advantage: i32 = 15 in 0..=100,
        /// The percent of a wound that is left as meat on the corpse.
        meat: i32 = 75 in 0..=100,
    }
    pace: Pace {
        rest_ticks: i32 = 20 in 1..=200,
        move_ticks: Curve = [12, 2] in 1..=200,
        /// For an attack, a draught, a bite or a gift.
        deed_ticks: Curve = [9, 2] in 1..=200,
        bud_ticks: Curve = [60, 30] in 1..=1000,
        lay_ticks: Curve = [18, 9] in 1..=1000,
        hatch_ticks: u32 = 110 in 1..=MAX_TICKS,
        /// The percent that each level of difficulty adds to an action's time.
        difficulty: i32 = 12 in 0..=100,
        /// The percent that leaves add to a move's.
        leaves: Curve = [0, 150] in 0..=1000,
        /// The rates that moving and fighting cost, beyond upkeep.
        move_effort: i32 = 25 in 0..=MAX_RATE,
        fight_effort: i32 = 60 in 0..=MAX_RATE,
    }
    /// Ranges are in tenths of a tile. A blur of 64 is as large as what is perceived.
    senses: Senses {
        sight_range: Curve = [25, 400] in 0..=1000,
        hearing_range: Curve = [20, 500] in 0..=1000,
        smell_range: Curve = [15, 200] in 0..=1000,
        /// No stat reaches further than this many tiles.
        sight_limit: i32 = 13 in 0..=FARTHEST as i64,
        hearing_limit: i32 = 13 in 0..=FARTHEST as i64,
        smell_limit: i32 = 6 in 0..=FARTHEST as i64,
        /// At 0 points. Each is halved by `sharpening` points, and is a third at twice that.
        sight_blur: i32 = 24 in 0..=MAX_BLUR as i64,
        hearing_blur: i32 = 48 in 0..=MAX_BLUR as i64,
        smell_blur: i32 = 56 in 0..=MAX_BLUR as i64,
        touch_blur: i32 = 20 in 0..=MAX_BLUR as i64,
        taste_blur: i32 = 48 in 0..=MAX_BLUR as i64,
        sharpening: i32 = 10 in 1..=1000,
        /// What utter darkness adds to the blur of sight. It also halves the range.
        dark_blur: i32 = 48 in 0..=MAX_BLUR as i64,
        /// Colours this far apart, summed over red, green and blue, are no kin at all.
        kin_distance: i32 = 160 in 1..=765,
        /// How long a wound is felt.
        pain_ticks: u32 = 36 in 1..=10_000,
    }
    birth: Birth {
        /// What a parent puts into a child's body, which is meat when it dies.
        flesh: i32 = 12_000 in 1..=MAX_ENERGY,
        /// The energy that a child starts with.
        dowry: i32 = 12_000 in 1..=MAX_ENERGY,
    }
    mutation: Mutation {
        /// How many of a child's weights change, and by how much at the most.
        weights: u32 = 3 in 0..=128,
        weight_step: i32 = 24 in 0..=255,
        /// The odds that a child moves points between two stats, and how many at the most.
        stat_odds: u32 = 2 in 0..=MAX_ODDS,
        stat_step: u32 = 10 in 1..=100,
        color_step: i32 = 5 in 0..=255,
        /// The odds of a leap: as many changes as this many generations make, and a new colour.
        leap_odds: u32 = 300 in 0..=MAX_ODDS,
        leap: u32 = 10 in 0..=100,
        /// How far each founder is from its kind, in generations of change.
        founders: u32 = 8 in 0..=100,
        /// How far each channel of a founding colony's colour may be from its kind's.
        tint: i32 = 70 in 0..=255,
    }
    disease: Diseases {
        /// The odds that a birth begins a new plague.
        odds: u32 = 2500 in 0..=MAX_ODDS,
        ticks: u32 = 150 in 1..=MAX_TICKS,
        /// How many tiles within two of it a sick gosper reaches in 1,000 ticks, by severity.
        reach: Curve = [60, 260] in 0..=1000,
        /// The rate that a wasting disease costs. The others cost a quarter of it.
        wasting: Curve = [0, 400] in 0..=MAX_RATE,
        /// A strain cannot infect a colour that is this far from the one that it prefers.
        breadth: u32 = 110 in 1..=765,
        /// The odds that a strain changes as it is passed on.
        mutation_odds: u32 = 6 in 0..=MAX_ODDS,
    }
    annals: Annals {
        census_ticks: u32 = 48 in 8..=100_000,
        /// A child this far from its lineage's first, in colour and stats, founds a new lineage.
        split: u32 = 80 in 1..=10_000,
        /// A lineage is named, and a plague is news, with at least this many gospers, and this
        /// many thousandths of those of its diet, or of all.
        notable: u32 = 20 in 1..=1_000_000,
        notable_share: u32 = 20 in 0..=1000,
    }
    /// What sets a person's gosper apart. Most are percents of what its stats would give.
    play: Play {
        speed: i32 = 260 in 10..=1000,
        quickness: u32 = 160 in 10..=1000,
        energy_cap: i32 = 200 in 10..=400,
        digestion: i32 = 130 in 10..=1000,
        harvest: i32 = 170 in 10..=250,
        strength: i32 = 170 in 10..=400,
        /// The percent that each minute adds to its upkeep, so that every run ends.
        hunger: i32 = 200 in 1..=1000,
        /// What it loses of the blows and draughts that would be another's.
        harm: i32 = 45 in 0..=100,
        /// Any gosper with so many points of attack stalks it from so many tiles, unless it is kin.
        stalker_attack: u32 = 25 in 0..=101,
        scent: i32 = 13 in 4..=40,
        /// How often a stalker is sent after it, if too few are on its scent; 0 for never. Nobody
        /// stalks it before the first time.
        stalker_ticks: u32 = 360 in 0..=MAX_TICKS,
        /// Arcade's points for each unit of food or light, each kill and each child.
        food_points: u32 = 1 in 0..=1000,
        kill_points: u32 = 10 in 0..=1000,
        child_points: u32 = 60 in 0..=1000,
    }
}

wire_struct!(Sky { day_ticks, clouds });

/// Which gosper is taken over in Arcade and Rogue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct HeroChoice {
    /// The name of a kind. A new gosper is made from it.
    pub kind: String,
    /// Or, the id of one that lives in the saved world.
    pub gosper: Option<u32>,
}

impl Config {
    /// The default rules on a map, in Creative.
    pub fn new(map: Map) -> Self {
        let hero = HeroChoice { kind: "hunter".into(), gosper: None };
        Self::with_defaults(Mode::default(), hero, kind::defaults(), map, None, None)
    }

    pub(crate) fn check(&self) -> Result<(), ConfigError> {
        self.check_numbers()?;
        kind::check(&self.kinds, self.body.bank)?;
        let wanted = &self.hero.kind;
        if self.mode.has_hero() && self.hero.gosper.is_none() && self.kind(wanted).is_none() {
            let names: Vec<&str> = self.kinds.iter().map(|kind| kind.name.as_str()).collect();
            let names = names.join(", ");
            return Err(ConfigError(format!("hero.kind is {wanted:?}, but the kinds are {names}")));
        }
        let mode = self.mode.name();
        match (&self.scenario, self.mode.has_scenario()) {
            (Some(scenario), true) => scenario.check(self),
            (None, false) => Ok(()),
            (None, true) => Err(ConfigError(format!("the mode {mode} needs a scenario"))),
            (Some(_), false) => Err(ConfigError(format!("the mode {mode} takes no scenario"))),
        }
    }

    /// How many seats a match has.
    pub fn seats(&self) -> usize {
        let shared =
            self.scenario.as_ref().filter(|_| matches!(self.mode, Mode::Battle | Mode::Realm));
        shared.map_or(1, |scenario| scenario.sides.len())
    }

    /// The side that a genome has this number for; `None` for the wild.
    #[inline]
    pub(crate) fn side(&self, number: u8) -> Option<&Side> {
        if number == 0 { None } else { self.scenario.as_ref()?.numbered(number) }
    }

    /// Has the hero made from the kind of this name, or if there is none, from the last.
    pub fn prefer_hero(&mut self, name: &str) {
        let kind = self.kind(name).or(self.kinds.last());
        self.hero.kind = kind.map_or(name, |kind| &kind.name).into();
    }

    pub(crate) fn kind(&self, name: &str) -> Option<&Kind> {
        self.kinds.iter().find(|kind| kind.name == name)
    }
}

/// What so many points of a stat give.
#[inline]
pub(crate) fn along([at_none, at_all]: Curve, points: u8) -> i32 {
    at_none + (at_all - at_none) * i32::from(points) / 100
}
