//! The usual scenario of each mode, and the settings of the world that go with it.

use alloc::{format, vec, vec::Vec};

use tickreel_core::ConfigError;

use super::{
    Act, Charter, Does, MAX_SEATS, Manner, REALM_SEATS, Reach, Scenario, Side, Spell, bestiary,
};
use crate::{
    Config, Mode,
    map::{Ground, Map, Shape, Theme},
};

/// The names and colours of Battle's sides, in the order of their seats.
pub const BATTLE_SIDES: [(&str, [u8; 3]); MAX_SEATS] = [
    ("Blue", [60, 140, 255]),
    ("Orange", [255, 135, 30]),
    ("Pink", [250, 100, 205]),
    ("Lemon", [235, 235, 70]),
];

/// Those that a mode's own rules make.
pub(super) fn needed_kinds(mode: Mode) -> &'static [&'static str] {
    match mode {
        Mode::Zombie => &["colonist", "zombie", "runner", "brute"],
        Mode::Hunt => &["watcher", "quarry", "wanderer", "colonist"],
        Mode::Voyage => &["gunner"],
        _ => &[],
    }
}

impl Config {
    /// A mode with its usual rules, on a new map of its usual size. Only Battle heeds `seats`.
    pub fn usual(mode: Mode, seats: usize, theme: Theme, seed: u64) -> Result<Self, ConfigError> {
        let (width, height) = mode.usual_size(seats);
        let mut config = Self::new(Map::generate(theme, Shape::default(), width, height, seed)?);
        config.set_mode(mode, seats);
        Ok(config)
    }

    /// A usual realm. All its seats are vacant.
    pub fn realm(theme: Theme, seed: u64) -> Result<Self, ConfigError> {
        Self::usual(Mode::Realm, REALM_SEATS, theme, seed)
    }

    /// Sets the mode, with its usual scenario if it has one. Only Battle heeds `seats`. Voyage
    /// keeps the world's life and settings; Zombie Defense, Hunt, Battle and Realm keep only its
    /// map and its sky. A mission comes from [`Mission`](crate::Mission) instead.
    pub fn set_mode(&mut self, mode: Mode, seats: usize) {
        if matches!(mode, Mode::Zombie | Mode::Hunt | Mode::Battle | Mode::Realm) {
            *self = Self { sky: self.sky, kinds: Vec::new(), ..Self::new(self.map.clone()) };
            // Only a power brings a plague, and the dead soon clear the way.
            (self.disease.odds, self.combat.meat, self.food.decay) = (0, 0, 400);
        }
        self.mode = mode;
        self.scenario = match mode {
            Mode::Zombie => Some(zombie(self)),
            Mode::Hunt => Some(hunt(self)),
            Mode::Battle => Some(battle(self, seats.clamp(2, MAX_SEATS))),
            Mode::Voyage => Some(voyage()),
            Mode::Realm => Some(realm(self)),
            _ => None,
        };
        let powers = self.scenario.iter().flat_map(|scenario| &scenario.powers);
        let made: Vec<&str> = powers.filter_map(|power| power.act.kind.as_deref()).collect();
        let mut kinds = bestiary();
        kinds.retain(|kind| {
            let name = kind.name.as_str();
            (made.contains(&name) || needed_kinds(mode).contains(&name))
                && self.kind(name).is_none()
        });
        self.kinds.extend(kinds);
    }
}

fn zombie(config: &mut Config) -> Scenario {
    (config.pace.rest_ticks, config.body.lifespan) = (10, [720, 2200]);
    config.light.harvest = [0, 300];
    let brief = "Keep the green colony alive for as long as you can. It cannot breed, and each \
        wave of red zombies is larger than the last.";
    let mut scenario = Scenario::bare(brief, 0);
    (scenario.mana.start, scenario.mana.most, scenario.mana.per_minute) = (80, 120, 360);
    scenario.sides = vec![
        Side { ages: false, ..barren("colonists", [70, 215, 90], 1, Manner::Free, 1) },
        Side { ages: false, ..barren("zombies", [225, 45, 45], 2, Manner::Raid, 2) },
        barren("guards", [80, 160, 255], 1, Manner::Guard, 6),
    ];
    let guard = Act { side: Some("guards".into()), ..create("guard", 1, 1) };
    scenario.powers = vec![
        spell("Guard", "Fights zombies that come near, for 30 seconds", 25, Reach::Anywhere, guard),
        spell(
            "Lightning",
            "Kills a knot of zombies. A brute takes more.",
            30,
            Reach::Anywhere,
            act(Does::Smite, 3, 90),
        ),
        spell(
            "Wall",
            "Drag to build. Zombies go round, or gnaw through.",
            2,
            Reach::Anywhere,
            ground(Ground::Rock, 0),
        ),
        spell(
            "Mire",
            "Marsh, which slows whoever wades in it",
            10,
            Reach::Anywhere,
            ground(Ground::Marsh, 2),
        ),
        spell("Heal", "Restores colonists and guards", 20, Reach::Anywhere, act(Does::Feed, 3, 80)),
        spell("Call", "Draws all guards to one place", 5, Reach::Anywhere, act(Does::Call, 0, 10)),
    ];
    scenario
}

fn hunt(config: &mut Config) -> Scenario {
    (config.pace.rest_ticks, config.body.lifespan) = (10, [480, 1680]);
    let senses = &mut config.senses;
    (senses.sight_limit, senses.hearing_limit, senses.smell_limit) = (8, 13, 4);
    let brief = "Somewhere a red gosper hides. It runs from yours, and never tires. Find it and \
        kill it as fast as you can: you see only what your gospers perceive.";
    let mut scenario = Scenario::bare(brief, 600);
    (scenario.mana.start, scenario.mana.most, scenario.mana.per_minute) = (60, 100, 270);
    scenario.sides = vec![
        barren("hunters", [80, 160, 255], 1, Manner::Guard, 4),
        Side { ages: false, ..barren("quarry", [240, 50, 60], 2, Manner::Hide, 7) },
        Side { ages: false, ..barren("wildlife", [205, 190, 140], 0, Manner::Free, 1) },
    ];
    scenario.powers = vec![
        spell(
            "Watcher",
            "Turns and looks, and hears much further, for 40 seconds",
            15,
            Reach::Anywhere,
            create("watcher", 1, 1),
        ),
        spell(
            "Hounds",
            "Two that chase the quarry once they smell it, for 20 seconds",
            35,
            Reach::Seen,
            create("hound", 1, 2),
        ),
        spell(
            "Lightning",
            "Takes a quarter of the quarry's life, if it hits",
            30,
            Reach::Seen,
            act(Does::Smite, 1, 65),
        ),
        spell(
            "Mire",
            "Marsh, which slows whoever wades in it",
            10,
            Reach::Seen,
            ground(Ground::Marsh, 2),
        ),
        spell("Call", "Draws all hounds to one place", 5, Reach::Anywhere, act(Does::Call, 0, 8)),
    ];
    scenario
}

fn battle(config: &mut Config, seats: usize) -> Scenario {
    config.body.lifespan = [600, 2200];
    let brief = "Place settlers, whose descendants claim the land around them. Hold a winning \
        share, or have the most when time runs out.";
    let mut scenario = Scenario::bare(brief, 180);
    (scenario.mana.start, scenario.mana.most, scenario.mana.per_minute) = (60, 120, 240);
    scenario.battle.share = [60, 50, 45][seats - 2];
    scenario.sides = (1..)
        .zip(&BATTLE_SIDES[..seats])
        .map(|(team, &(name, color))| Side {
            name: name.into(),
            color,
            team,
            manner: Manner::Raid,
            scent: 3,
            ..Side::default()
        })
        .collect();
    scenario.powers = vec![
        spell(
            "Settlers",
            "Three founders, who breed best on bright, empty ground",
            30,
            Reach::Clear,
            create("settler", 2, 3),
        ),
        spell(
            "Raiders",
            "Four that seek out rivals and kill, for 25 seconds",
            45,
            Reach::Near,
            create("raider", 2, 4),
        ),
        spell(
            "Lightning",
            "Kills rivals near your own, raiders too",
            25,
            Reach::Near,
            act(Does::Smite, 2, 70),
        ),
        spell(
            "Plague",
            "Wastes one rival's gospers, and spreads in a crowd",
            70,
            Reach::Anywhere,
            act(Does::Infect, 2, 80),
        ),
        spell(
            "Cure",
            "Ends a plague among your own, who cannot catch it again",
            30,
            Reach::Anywhere,
            act(Does::Cure, 4, 0),
        ),
        spell(
            "Wall",
            "Drag to build. Settlers cannot pass; raiders gnaw through.",
            2,
            Reach::Near,
            ground(Ground::Rock, 0),
        ),
        spell(
            "Call",
            "Draws all your raiders to one place",
            5,
            Reach::Anywhere,
            act(Does::Call, 0, 10),
        ),
    ];
    scenario
}

fn realm(config: &mut Config) -> Scenario {
    let mut scenario = battle(config, 2);
    // Months of evolution would leave a newcomer's settlers no match for anyone's.
    let mutation = &mut config.mutation;
    (mutation.weights, mutation.stat_odds, mutation.leap_odds) = (0, 0, 0);
    // Or a colony that had filled its room could grow too old to breed, all at once.
    config.body.fertility = [100, 100];
    scenario.brief =
        "A world with no end. Settle its land, and climb its leaderboard. Colonies of \
        a like colour are kin, and never harm each other."
            .into();
    (scenario.seconds, scenario.mana.start) = (0, 120);
    scenario.realm = Some(Charter::default());
    let side = |number| Side {
        name: format!("Seat {number}"),
        manner: Manner::Guard,
        scent: 9,
        ..Side::default()
    };
    scenario.sides = (1..=REALM_SEATS).map(side).collect();
    for power in &mut scenario.powers {
        power.hint = match power.name.as_str() {
            "Settlers" => "Three founders, and room for your colony to grow",
            "Raiders" => "Four that kill rivals within 9 tiles, for 25 seconds",
            "Plague" => "Wastes gospers of one colour, and spreads in a crowd",
            "Cure" => "Ends a plague among your own and your kin",
            "Wall" => "Drag to build. Nobody can pass until it crumbles, in a few minutes.",
            _ => continue,
        }
        .into();
    }
    scenario
}

fn voyage() -> Scenario {
    let brief = "Shoot gospers for points. The magenta gunners shoot back, and those that come \
        closest to hitting you are the parents of the next.";
    let mut scenario = Scenario::bare(brief, 300);
    scenario.sides = vec![
        barren("ship", [120, 230, 255], 1, Manner::Free, 1),
        barren("gunners", [255, 60, 190], 2, Manner::Free, 1),
    ];
    scenario
}

/// One that neither breeds nor hungers.
fn barren(name: &str, color: [u8; 3], team: u8, manner: Manner, scent: u8) -> Side {
    Side {
        name: name.into(),
        color,
        team,
        breeds: false,
        ages: true,
        hungers: false,
        manner,
        scent,
    }
}

fn spell(name: &str, hint: &str, cost: u32, reach: Reach, act: Act) -> Spell {
    Spell { name: name.into(), hint: hint.into(), cost, reach, act }
}

fn act(does: Does, radius: u8, amount: u32) -> Act {
    Act { does, radius, amount, ..Act::default() }
}

fn create(kind: &str, radius: u8, amount: u32) -> Act {
    Act { kind: Some(kind.into()), ..act(Does::Create, radius, amount) }
}

fn ground(ground: Ground, radius: u8) -> Act {
    Act { ground: Some(ground), ..act(Does::Ground, radius, 0) }
}
