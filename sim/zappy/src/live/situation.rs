//! How things stand for the person: what is worth picking up, and what a ritual here would take.

use tickreel_core::{Seat, Vec2};

use crate::{
    Place,
    Resource::{self, Food, Linemate},
    Stock, Zappy,
    bots::{Brain, Crew, Outlook, SQUAD},
    trantorian::{Ritual, Trantorian},
};

/// With this much food or less, the person is warned.
const LOW_FOOD: u16 = 3;
/// No more than this is picked up beyond what a meeting takes, so that hunger comes back after each.
const SPARE_FOOD: u16 = 4;
/// How far off anything is looked for, in tiles. It bounds the work in a large world.
const REACH: i32 = 16;

pub(super) struct Situation<'a> {
    pub(super) game: &'a Zappy,
    pub(super) me: &'a Trantorian,
    pub(super) brain: &'a Brain,
    pub(super) outlook: Outlook,
    /// Who calls the team together, which may be the person.
    pub(super) caller: Option<&'a Trantorian>,
}

/// The next ritual on the person's tile.
pub(super) struct Altar {
    /// The one that it starts from. Those of a higher level only watch.
    pub(super) level: u8,
    pub(super) needs: Stock,
    pub(super) lacks: Stock,
    /// Of the team. The AI rises six at a time, though most rituals take fewer.
    pub(super) present: usize,
    pub(super) expected: usize,
}

impl<'a> Situation<'a> {
    /// `None` unless the person is alive.
    pub(super) fn of(game: &'a Zappy, crew: &'a Crew, seat: Seat) -> Option<Self> {
        let (me, brain) = (game.player(seat)?, crew.brain(seat)?);
        let outlook = brain.outlook();
        let caller = outlook.call.filter(|_| me.level > 1).and_then(|(id, goal)| {
            // A call is still in the air for a moment after its last ritual.
            game.player(crew.seat_of(me.team, id)?).filter(|caller| caller.level < goal)
        });
        Some(Self { game, me, brain, outlook, caller })
    }

    pub(super) fn food(&self) -> u16 {
        self.me.inventory[Food]
    }

    pub(super) fn is_hungry(&self) -> bool {
        self.game.config.food.ticks > 0 && self.food() <= LOW_FOOD
    }

    /// One who is on the way to a meeting stops only for what it will take.
    pub(super) fn has_room_for_food(&self) -> bool {
        self.food() < self.outlook.food + if self.meeting().is_some() { 0 } else { SPARE_FOOD }
    }

    pub(super) fn offset(&self, to: Place) -> Vec2 {
        self.game.torus.offset(self.me.at, to)
    }

    /// How many commands it takes to get there.
    pub(super) fn steps_to(&self, to: Place) -> u32 {
        self.me.facing.steps_to(self.offset(to)).cast_unsigned()
    }

    /// Where the team is gathering, if the person is fit to join it.
    pub(super) fn meeting(&self) -> Option<Place> {
        self.caller.filter(|_| self.outlook.attends).map(|caller| caller.at)
    }

    /// The stones that are wanted for the next ritual or meeting.
    pub(super) fn sought(&self) -> Stock {
        match self.game.config.rite(1) {
            Some(rite) if self.me.level == 1 => rite.stock().beyond(self.me.inventory),
            // Those that have been laid out count as missing until they are used.
            _ if self.caller.is_some() => Stock::default(),
            _ => self.outlook.missing,
        }
    }

    /// What the person should pick up from their tile, if anything.
    pub(super) fn find(&self) -> Option<Resource> {
        let (sought, later) = (self.sought(), self.outlook.missing_in_all);
        let is_wanted = |it: Resource| match it {
            Food => self.has_room_for_food(),
            _ if self.caller.is_some() || !self.is_free(self.me.at) => false,
            Linemate if self.me.level == 1 => sought[it] > 0,
            _ => sought[it] > 0 || later[it] > 0,
        };
        let tile = self.game.ground.at(self.me.at);
        Resource::ALL.into_iter().find(|&it| tile[it] > 0 && is_wanted(it))
    }

    /// Whether the stones on a tile are not those of a teammate's ritual, or of any newborn's.
    pub(super) fn is_free(&self, at: Place) -> bool {
        let is_spared = |it: &Ritual| it.team == self.me.team || it.level == 1;
        !self.game.rituals.iter().any(|it| it.at == at && is_spared(it))
    }

    pub(super) fn surroundings(&self) -> impl Iterator<Item = Place> + use<> {
        let (torus, at) = (self.game.torus, self.me.at);
        let span = |side: i32| -REACH.min(side / 2)..=REACH.min((side - 1) / 2);
        let row = move |y| span(torus.width).map(move |x| torus.moved(at, Vec2::new(x, y)));
        span(torus.height).flat_map(row)
    }

    /// The nearest tile that has something which `is_wanted` picks.
    pub(super) fn nearest(&self, is_wanted: impl Fn(Resource) -> bool) -> Option<Place> {
        let has_some = |&at: &Place| {
            let mut counts = self.game.ground.at(at).counts();
            counts.any(|(it, count)| count > 0 && is_wanted(it) && (it == Food || self.is_free(at)))
        };
        self.surroundings().filter(has_some).min_by_key(|&at| self.steps_to(at))
    }

    /// Others who are on the person's tile.
    pub(super) fn company(&self) -> impl Iterator<Item = &'a Trantorian> + use<'a> {
        let me = self.me;
        self.game.players.iter().filter(move |it| it.at == me.at && it.seat != me.seat)
    }

    /// `None` where the person has no part in any ritual.
    pub(super) fn altar(&self) -> Option<Altar> {
        let is_alone = self.me.level == 1;
        if !is_alone && self.meeting() != Some(self.me.at) {
            return None;
        }
        let mates = || self.company().filter(|it| it.team == self.me.team && it.level > 1);
        let level = mates().map(|it| it.level).fold(self.me.level, u8::min);
        let needs = self.game.config.rite(level)?.stock();
        let (present, expected) = if is_alone { (1, 1) } else { (1 + mates().count(), SQUAD) };
        let ground = if is_alone { self.unclaimed() } else { self.game.ground.at(self.me.at) };
        Some(Altar { level, needs, lacks: needs.beyond(ground), present, expected })
    }

    /// What will be left on the person's tile once others' rituals there have ended.
    fn unclaimed(&self) -> Stock {
        let (game, me) = (self.game, self.me);
        let others =
            game.rituals.iter().filter(|it| it.at == me.at && !it.members.contains(&me.seat));
        let rites = others.filter_map(|it| game.config.rite(it.level));
        rites.fold(game.ground.at(me.at), |left, rite| left.beyond(rite.stock()))
    }

    /// The rivals' rituals that are worth wrecking: any but a newborn's.
    pub(super) fn rival_rituals(&self) -> impl Iterator<Item = &'a Ritual> + use<'a> {
        let team = self.me.team;
        self.game.rituals.iter().filter(move |it| it.team != team && it.level > 1)
    }

    /// Whether the game is lost if this one succeeds.
    pub(super) fn is_decisive(&self, ritual: &Ritual) -> bool {
        let victory = &self.game.config.victory;
        let level = |it: &Trantorian| it.level + u8::from(ritual.members.contains(&it.seat));
        let team = self.game.players.iter().filter(|it| it.team == ritual.team);
        team.filter(|it| u32::from(level(it)) >= victory.level).count() >= victory.players as usize
    }

    /// Of those that the person could get to, and push, before they end: the nearest, but first
    /// any that is decisive.
    pub(super) fn quarry(&self) -> Option<&'a Ritual> {
        let times = &self.game.config.times;
        // Half as much again, for what is picked up on the way.
        let ticks = |it: &Ritual| self.steps_to(it.at) * times.forward * 3 / 2 + times.eject;
        let in_reach = self.rival_rituals().filter(|it| ticks(it) < it.ticks_left);
        in_reach.min_by_key(|it| (!self.is_decisive(it), ticks(it)))
    }
}
