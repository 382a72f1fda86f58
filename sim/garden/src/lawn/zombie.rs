//! The kinds of zombie, and how each takes a hit.

use tickreel_core::wire_struct;

use crate::{Config, Weapon, encoding::named_enum, genome::Kind, traits::through_plate};

named_enum! {
    pub enum Foe as "zombie" {
        Shambler = "shambler",
        Potter = "potter",
        Sprinter = "sprinter",
        Balloonist = "balloonist",
        Knight = "knight",
        Mole = "mole",
        Doorman = "doorman",
        Mummy = "mummy",
        Imp = "imp",
        Ogre = "ogre",
    }
}

impl Foe {
    pub(crate) const fn plural(self) -> &'static str {
        [
            "shamblers",
            "potters",
            "sprinters",
            "balloonists",
            "knights",
            "moles",
            "doormen",
            "mummies",
            "imps",
            "ogres",
        ][self as usize]
    }

    /// What it does, and what answers it.
    pub(crate) const fn about(self) -> &'static str {
        match self {
            Self::Shambler => "Slow and soft. Anything will do.",
            Self::Potter => "Wears a flowerpot, and takes three times the beating.",
            Self::Sprinter => "Very quick. Chill it, or put a wall in its way.",
            Self::Balloonist => {
                "Floats over everything. Needles reach it, and so do pods, jaws and puffs that are two stems up."
            }
            Self::Knight => "Its plate blunts every hit. Use heavy ones, or venom.",
            Self::Mole => {
                "Tunnels to the back, and eats from behind. Use a taproot, a bramble, or a weapon that leans back."
            }
            Self::Doorman => {
                "Its door stops what comes straight at it. Gourds, puffs and brambles get past."
            }
            Self::Mummy => "Heals quickly, unless it is burning.",
            Self::Imp => {
                "Comes in swarms, and runs under high pods, needles and jaws. Hit many at once."
            }
            Self::Ogre => "Huge, and clubs plants flat. Chill it, and hold it up with shells.",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Zombie {
    pub(crate) id: u32,
    pub(crate) foe: Foe,
    pub(crate) lane: u8,
    pub(crate) x: i32,
    /// In the last tick, for pictures between ticks.
    pub(crate) moved: i32,
    pub(crate) health: i32,
    pub(crate) door: i32,
    /// Ticks that are left of each.
    pub(crate) chill: u16,
    pub(crate) burn: u16,
    pub(crate) poison: u16,
    pub(crate) sting: u8,
    /// How far its next bite has come, in hundredths of a tick; 0 while it walks.
    pub(crate) chew: u16,
    pub(crate) is_under: bool,
    /// Whether it walks away from the house, as a mole does once it has come up there.
    pub(crate) is_turned: bool,
}

wire_struct!(Zombie {
    id,
    foe,
    lane,
    x,
    moved,
    health,
    door,
    chill,
    burn,
    poison,
    sting,
    chew,
    is_under,
    is_turned
});

impl Zombie {
    pub(crate) const STING_TICKS: u8 = 4;

    pub(crate) fn new(id: u32, foe: Foe, lane: u8, x: i32, config: &Config) -> Self {
        Self {
            id,
            foe,
            lane,
            x,
            moved: 0,
            health: config.zombie(foe)[0],
            door: if foe == Foe::Doorman { config.tricks.door } else { 0 },
            chill: 0,
            burn: 0,
            poison: 0,
            sting: 0,
            chew: 0,
            is_under: foe == Foe::Mole,
            is_turned: false,
        }
    }

    pub(crate) fn is_open_to(&self, weapon: &Weapon) -> bool {
        self.health > 0
            && self.x <= super::SIGHT
            && weapon.can_hurt(self.foe)
            && (!self.is_under || weapon.kind == Kind::Bramble)
    }

    pub(crate) fn blocks(&self, weapon: &Weapon) -> bool {
        self.door > 0 && weapon.meets_doors()
    }

    /// Gives the health that it lost, with its door's.
    pub(crate) fn take_hit(&mut self, weapon: &Weapon, damage: i32, config: &Config) -> i32 {
        if self.blocks(weapon) {
            let dealt = damage.min(self.door);
            self.door -= dealt;
            return dealt;
        }
        let (has, lasts) = (weapon.elements, &config.elements);
        if has.frost {
            (self.chill, self.burn) = (lasts.frost[1] as u16, 0);
        }
        if has.ember {
            (self.burn, self.chill) = (lasts.ember[1] as u16, 0);
        }
        if has.venom {
            self.poison = lasts.venom[1] as u16;
        }
        let is_plated = self.foe == Foe::Knight && self.poison == 0;
        let dealt = if is_plated { through_plate(damage, config) } else { damage }.min(self.health);
        self.health -= dealt;
        self.sting = Self::STING_TICKS;
        dealt
    }
}
