//! Every tunable number. Lengths are in pixels, of which a tile has 100, and there are 30 ticks a second.

use alloc::string::String;
use core::ops::RangeInclusive;

use tickreel_core::{ConfigError, config};

use crate::{
    Level,
    genome::{Genome, Kind},
    lab::{Mc, Nursery, Tool},
    lawn::Foe,
    level::Sky,
};

const PERCENT: RangeInclusive<i64> = 0..=100;
const PRICE: RangeInclusive<i64> = 1..=1000;
const AMOUNT: RangeInclusive<i64> = 0..=10_000;
const SOME: RangeInclusive<i64> = 1..=10_000;

config! {
    pub struct Config {
        /// The name of the built-in level that this is, if it counts toward the campaign.
        pub stage: String,
        pub level: Level,
        /// What the gardener brings, before the level has paid anything.
        pub nursery: Nursery,
    }

    /// What each use costs, in quarters of an MC.
    tools: ToolCosts {
        allelic_crossover: u32 = 4 in AMOUNT,
        categoric_crossover: u32 = 4 in AMOUNT,
        combine: u32 = 4 in AMOUNT,
        random_deletion: u32 = 4 in AMOUNT,
        random_mutation: u32 = 4 in AMOUNT,
        remove: u32 = 6 in AMOUNT,
        add: u32 = 8 in AMOUNT,
        swap: u32 = 1 in AMOUNT,
        swap_places: u32 = 6 in AMOUNT,
        batch_mutation: u32 = 12 in AMOUNT,
        batch_controlled_mutation: u32 = 20 in AMOUNT,
        create: u32 = 40 in AMOUNT,
    }
    /// The same unit.
    shop: ShopPrices {
        categoric_crossover: u32 = 4 in AMOUNT,
        random_mutation: u32 = 4 in AMOUNT,
        swap: u32 = 16 in AMOUNT,
        batch_mutation: u32 = 8 in AMOUNT,
        batch_controlled_mutation: u32 = 12 in AMOUNT,
        /// For each gene of a template.
        template_gene: u32 = 3 in AMOUNT,
        /// For each gene of a plant that is grown from its code.
        coded_gene: u32 = 4 in AMOUNT,
    }
    /// What each gene adds to a plant's cost in sun.
    prices: Prices {
        stalk: i32 = 5 in PRICE,
        trunk: i32 = 15 in PRICE,
        vine: i32 = 10 in PRICE,
        taproot: i32 = 15 in PRICE,
        tuber: i32 = 30 in PRICE,
        bramble: i32 = 40 in PRICE,
        leaf: i32 = 10 in PRICE,
        bloom: i32 = 35 in PRICE,
        mooncap: i32 = 35 in PRICE,
        fern: i32 = 30 in PRICE,
        aloe: i32 = 25 in PRICE,
        pod: i32 = 65 in PRICE,
        needle: i32 = 65 in PRICE,
        gourd: i32 = 110 in PRICE,
        jaw: i32 = 75 in PRICE,
        puff: i32 = 65 in PRICE,
        bark: i32 = 25 in PRICE,
        thorn: i32 = 25 in PRICE,
        shell: i32 = 35 in PRICE,
        frost: i32 = 45 in PRICE,
        ember: i32 = 45 in PRICE,
        venom: i32 = 45 in PRICE,
        twin: i32 = 35 in PRICE,
        giant: i32 = 30 in PRICE,
    }
    plant: Plant {
        /// The seed's own cost.
        price: i32 = 10 in PRICE,
        /// Each gene after the fourth costs this much more than the one before. Their sum is
        /// rounded down to fives.
        surcharge: i32 = 2 in PERCENT,
        health: i32 = 240 in SOME,
        gene_health: i32 = 20 in AMOUNT,
        /// A packet is ready again after so many ticks, and then so many for each 100 of its cost, and
        /// for each 1,000 of its health.
        recharge: [i32; 3] = [90, 80, 100] in AMOUNT,
        /// The percentage of its work that a gene does for each gene that chokes it.
        choked: i32 = 65 in PERCENT,
        /// Each of these four adds so many percent. A leaf or a weapon gains by two stems at most.
        stem: i32 = 20 in PERCENT,
        twin: i32 = 70 in PERCENT,
        giant: i32 = 60 in PERCENT,
        fern: i32 = 25 in PERCENT,
    }
    armour: Armour {
        trunk: i32 = 350 in AMOUNT,
        taproot: i32 = 300 in AMOUNT,
        /// In front, on top and behind.
        bark: [i32; 3] = [1500, 1100, 700] in AMOUNT,
        shell: i32 = 400 in AMOUNT,
        /// The percentage of a bite that one shell takes off, and the most for any number.
        guard: [i32; 2] = [30, 70] in 0..=90,
        /// Health a second.
        aloe: i32 = 18 in 0..=1000,
    }
    /// Sun a minute: by day, at dusk and by night.
    sun: Sun {
        sky: [i32; 3] = [300, 200, 100] in AMOUNT,
        leaf: [i32; 3] = [16, 10, 0] in AMOUNT,
        bloom: [i32; 3] = [80, 48, 12] in AMOUNT,
        mooncap: [i32; 3] = [16, 60, 88] in AMOUNT,
        tuber: [i32; 3] = [60, 60, 60] in AMOUNT,
        /// Each maker of sun gives this percentage of what it would as the next better one.
        shade: i32 = 70 in PERCENT,
    }
    /// Damage, ticks between attacks, and reach.
    weapons: Weapons {
        pod: [i32; 3] = [17, 40, 1000] in SOME,
        needle: [i32; 3] = [8, 30, 1000] in SOME,
        gourd: [i32; 3] = [50, 96, 1000] in SOME,
        jaw: [i32; 3] = [90, 75, 150] in SOME,
        puff: [i32; 3] = [15, 45, 400] in SOME,
        thorn: [i32; 3] = [14, 15, 60] in SOME,
        bramble: [i32; 3] = [16, 20, 110] in SOME,
        /// How far a gourd splashes, for half its damage.
        splash: i32 = 70 in AMOUNT,
    }
    /// A strength, and how many ticks it lasts.
    elements: Elements {
        /// The percentage of its pace that a zombie loses.
        frost: [i32; 2] = [50, 90] in PERCENT,
        /// The percentage that is added to a hit. Nothing heals while it burns.
        ember: [i32; 2] = [35, 90] in PERCENT,
        /// Damage a second. Plate is no use while it lasts.
        venom: [i32; 2] = [8, 120] in 0..=1000,
    }
    /// Health, pixels a second, and the damage of a bite.
    zombies: Zombies {
        shambler: [i32; 3] = [190, 21, 45] in SOME,
        potter: [i32; 3] = [520, 21, 45] in SOME,
        sprinter: [i32; 3] = [300, 58, 45] in SOME,
        balloonist: [i32; 3] = [200, 28, 45] in SOME,
        knight: [i32; 3] = [400, 19, 90] in SOME,
        mole: [i32; 3] = [260, 50, 45] in SOME,
        doorman: [i32; 3] = [260, 21, 45] in SOME,
        mummy: [i32; 3] = [420, 20, 45] in SOME,
        imp: [i32; 3] = [60, 42, 25] in SOME,
        ogre: [i32; 3] = [3000, 15, 1100] in SOME,
    }
    tricks: Tricks {
        /// What a knight's plate takes off every hit. A tenth always gets through.
        plate: i32 = 24 in AMOUNT,
        door: i32 = 1500 in AMOUNT,
        /// What a mummy heals in a second.
        healing: i32 = 80 in AMOUNT,
        bite_ticks: u32 = 15 in 1..=200,
        club_ticks: u32 = 60 in 1..=200,
    }
}

impl Config {
    /// A level that is no part of the campaign.
    pub fn new(level: Level, nursery: Nursery) -> Self {
        Self::with_defaults(String::new(), level, nursery)
    }

    pub(crate) fn check(&self) -> Result<(), ConfigError> {
        self.check_numbers()?;
        self.level.check()?;
        self.nursery.check().map_err(|why| ConfigError(alloc::format!("the nursery {why}")))
    }

    pub fn cost(&self, tool: Tool) -> Mc {
        let costs = &self.tools;
        Mc(match tool {
            Tool::AllelicCrossover => costs.allelic_crossover,
            Tool::CategoricCrossover => costs.categoric_crossover,
            Tool::Combine => costs.combine,
            Tool::RandomDeletion => costs.random_deletion,
            Tool::RandomMutation => costs.random_mutation,
            Tool::Remove => costs.remove,
            Tool::Add => costs.add,
            Tool::Swap => costs.swap,
            Tool::SwapPlaces => costs.swap_places,
            Tool::BatchMutation => costs.batch_mutation,
            Tool::BatchControlledMutation => costs.batch_controlled_mutation,
            Tool::Create => costs.create,
        })
    }

    /// `None` for a tool that the shop does not sell.
    pub(crate) fn shop_price(&self, tool: Tool) -> Option<Mc> {
        let shop = &self.shop;
        Some(Mc(match tool {
            Tool::CategoricCrossover => shop.categoric_crossover,
            Tool::RandomMutation => shop.random_mutation,
            Tool::Swap => shop.swap,
            Tool::BatchMutation => shop.batch_mutation,
            Tool::BatchControlledMutation => shop.batch_controlled_mutation,
            _ => return None,
        }))
    }

    pub(crate) fn code_price(&self, genome: &Genome) -> Mc {
        Mc(self.shop.coded_gene * genome.genes().len() as u32)
    }

    pub(crate) fn price(&self, kind: Kind) -> i32 {
        let it = &self.prices;
        let prices: [i32; Kind::ALL.len()] = [
            it.stalk, it.trunk, it.vine, it.taproot, it.tuber, it.bramble, it.leaf, it.bloom,
            it.mooncap, it.fern, it.aloe, it.pod, it.needle, it.gourd, it.jaw, it.puff, it.bark,
            it.thorn, it.shell, it.frost, it.ember, it.venom, it.twin, it.giant,
        ];
        prices[kind as usize]
    }

    /// `None` for a gene that does no damage.
    pub(crate) fn weapon(&self, kind: Kind) -> Option<[i32; 3]> {
        let it = &self.weapons;
        Some(match kind {
            Kind::Pod => it.pod,
            Kind::Needle => it.needle,
            Kind::Gourd => it.gourd,
            Kind::Jaw => it.jaw,
            Kind::Puff => it.puff,
            Kind::Thorn => it.thorn,
            Kind::Bramble => it.bramble,
            _ => return None,
        })
    }

    pub(crate) fn sun_from(&self, kind: Kind, sky: Sky) -> i32 {
        let it = &self.sun;
        let by_sky = match kind {
            Kind::Leaf => it.leaf,
            Kind::Bloom => it.bloom,
            Kind::Mooncap => it.mooncap,
            Kind::Tuber => it.tuber,
            _ => return 0,
        };
        by_sky[sky as usize]
    }

    pub(crate) fn zombie(&self, foe: Foe) -> [i32; 3] {
        let it = &self.zombies;
        let zombies: [[i32; 3]; Foe::ALL.len()] = [
            it.shambler,
            it.potter,
            it.sprinter,
            it.balloonist,
            it.knight,
            it.mole,
            it.doorman,
            it.mummy,
            it.imp,
            it.ogre,
        ];
        zombies[foe as usize]
    }
}
