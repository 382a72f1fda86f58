//! Carries out one cog's order, tick by tick, knowing only what the cog knows.

use tickreel_core::{Angle, PX, Random, Tick, Vec2};

use super::{
    Nav, Reflexes, gunner,
    reflexes::Attention,
    walker::{Progress, Walker},
};
use crate::{
    Alias, Buttons, Team, Zone,
    observation::Outcome,
    order::{Intent, Target, Task},
    senses::{Figure, Senses},
};

/// A retreating cog holds its fire while it is further than this from its spawn.
const RETREAT_FIRES_WITHIN: i32 = 300 * PX;
/// A hunter stops this far from a quarry that it can shoot, rather than walk into it.
const STAND_OFF: i32 = 70 * PX;
/// A cog that is sent to another stops this far from it.
const BESIDE: i32 = 26 * PX;
/// A flank's waypoint is passed when the cog is this near.
const WAYPOINT_RADIUS: i32 = 30 * PX;
/// The way ahead changes slowly, so it is looked up only this often.
const HEADING_TICKS: u32 = 4;
/// How far a sweep goes to each side, in brads.
const SWEEP: i32 = 32;

pub(super) struct Driver {
    task: Task,
    /// Where the task leads, as last known.
    goal: Vec2,
    /// A flank's waypoint, until it is passed.
    waypoint: Option<Vec2>,
    walker: Walker,
    has_arrived: bool,
    /// The way it was last walking, and the side that its sweep is going to.
    heading: Angle,
    sweeps_left: bool,
    /// The enemy that it is turning onto.
    engaged: Option<Alias>,
    /// When an enemy was last seen in each row of zones.
    contact_in_row: [Option<Tick>; Zone::ROWS as usize],
    was_dead: bool,
    respawned: bool,
    attention: Attention,
    random: Random,
}

impl Driver {
    /// The task of a cog that has had no order.
    pub(super) const IDLE: Task = Task { intent: Intent::Hold, at: None, to: None, face: None };

    pub(super) fn new(senses: Senses, reflexes: Reflexes, mut random: Random) -> Self {
        Self {
            task: Self::IDLE,
            goal: senses.me.pos,
            waypoint: None,
            walker: Walker::default(),
            has_arrived: false,
            heading: senses.me.aim.angle(),
            sweeps_left: random.coin(),
            engaged: None,
            contact_in_row: [None; _],
            was_dead: false,
            respawned: false,
            attention: Attention::new(reflexes),
            random,
        }
    }

    /// The same task again carries on where it was, so a repeated flank does not turn back.
    pub(super) fn assign(&mut self, task: Task, senses: Senses) {
        let is_new = Task { face: task.face, ..self.task } != task;
        (self.task, self.respawned) = (task, false);
        self.choose_goal(senses, is_new);
        if is_new {
            self.set_out(senses);
        }
    }

    pub(super) fn drive(&mut self, senses: Senses, nav: &Nav) -> Buttons {
        if !senses.me.is_alive() {
            self.was_dead = true;
            return Buttons::NONE;
        }
        if core::mem::take(&mut self.was_dead) {
            self.respawned = true;
            self.choose_goal(senses, false);
            self.set_out(senses);
        }
        let senses = self.attention.filter(senses, &mut self.random);
        for enemy in senses.enemies_in_sight() {
            self.contact_in_row[senses.board.zone(enemy.pos).row() as usize] = Some(senses.now);
        }

        let enemy = gunner::pick_target(senses, self.engaged);
        self.engaged = enemy.map(|enemy| enemy.alias);
        let walk = self.walk(senses, nav);
        if enemy.is_some() && !self.holds_fire(senses) && gunner::should_fire(senses) {
            return walk | Buttons::FIRE;
        }
        // The aim is locked during a wind-up, so there is nothing to press.
        if senses.me.windup > 0 { walk } else { walk | self.turn(senses, enemy) }
    }

    pub(super) fn outcome(&self, senses: Senses) -> Outcome {
        let is_chase = self.task.intent == Intent::Hunt
            && matches!(self.task.at, Some(Target::Cog(quarry)) if quarry.team() != senses.alias.team());
        if !senses.me.is_alive() {
            Outcome::Dead
        } else if self.respawned || self.was_dead {
            Outcome::Respawned
        } else if self.walker.progress == Progress::NoRoute {
            Outcome::NoRoute
        } else if !senses.me.is_ready_to_fire() {
            Outcome::Firing
        } else if !self.has_arrived {
            if is_chase { Outcome::Chasing } else { Outcome::Moving }
        } else if matches!(self.task.intent, Intent::Hold | Intent::Regroup) {
            Outcome::Holding
        } else {
            Outcome::Arrived
        }
    }

    fn set_out(&mut self, senses: Senses) {
        self.walker.halt();
        self.heading = senses.me.aim.angle();
        self.waypoint = (self.task.intent == Intent::Flank).then(|| self.flank_waypoint(senses));
    }

    fn choose_goal(&mut self, senses: Senses, is_new_task: bool) {
        if is_new_task || (self.task.at, self.task.to) == (None, None) {
            self.goal = self.default_goal(senses);
        }
        self.update_goal(senses);
    }

    /// Where a task with no target leads: toward the enemy for the two that attack, else nowhere.
    fn default_goal(&self, senses: Senses) -> Vec2 {
        if !matches!(self.task.intent, Intent::Hunt | Intent::Flank) {
            return senses.me.pos;
        }
        let known = senses.known_enemies().map(|(_, seen)| seen.at);
        let nearest = known.min_by_key(|&at| (at - senses.me.pos).length_squared());
        nearest.unwrap_or_else(|| post(Zone::CENTRE, senses))
    }

    /// A cog that is no longer known leaves the goal where it last was.
    fn update_goal(&mut self, senses: Senses) {
        let goal = match (self.task.intent, self.task.at) {
            (Intent::Retreat, _) => Some(senses.board.pocket(senses.alias.team()).centre()),
            (Intent::Regroup, _) => centroid(senses),
            (_, Some(Target::Zone(zone))) => Some(post(zone, senses)),
            (_, Some(Target::Medkit(kit))) => senses.board.medkits.get(kit).copied(),
            (_, Some(Target::Cog(cog))) => whereabouts(cog, senses),
            (_, None) => self.task.to.map(Vec2::pixel_centre),
        };
        self.goal = goal.unwrap_or(self.goal);
    }

    /// In the column halfway to the goal, on the wing that has been quiet. If both have been, the
    /// nearer; if neither, the one that has been quiet for longer.
    fn flank_waypoint(&mut self, senses: Senses) -> Vec2 {
        let column = senses.board.zone((senses.me.pos + self.goal) / 2).column();
        let memory = senses.config.sight.memory_ticks;
        let [north, south] = [0, Zone::ROWS - 1].map(|row| {
            let at = senses.board.zone_centre(Zone::new(column, row));
            let contact = self.contact_in_row[row as usize];
            let recent = contact.filter(|&tick| senses.now.since(tick) <= memory);
            ((recent, (at.y - senses.me.pos.y).abs() / PX, self.random.bits()), at)
        });
        if north.0 < south.0 { north.1 } else { south.1 }
    }

    fn walk(&mut self, senses: Senses, nav: &Nav) -> Buttons {
        let pos = senses.me.pos;
        let follows_cogs =
            self.task.intent == Intent::Regroup || matches!(self.task.at, Some(Target::Cog(_)));
        if follows_cogs {
            self.update_goal(senses);
        }
        if let Some(waypoint) = self.waypoint {
            let buttons = self.walker.walk(waypoint, 0, senses, nav, &mut self.random);
            if self.walker.progress == Progress::Moving && !(waypoint - pos).within(WAYPOINT_RADIUS)
            {
                self.has_arrived = false;
                return buttons;
            }
            self.waypoint = None;
        }
        if follows_cogs && self.is_close_enough(senses) {
            self.has_arrived = true;
            return self.walker.halt();
        }

        // A far goal must move further before a new route is worth its cost.
        let slack = if follows_cogs { 8 * PX + (self.goal - pos).extent() / 4 } else { 0 };
        let buttons = self.walker.walk(self.goal, slack, senses, nav, &mut self.random);
        self.has_arrived = self.walker.progress == Progress::Arrived;
        buttons
    }

    fn is_close_enough(&self, senses: Senses) -> bool {
        let (Some(Target::Cog(cog)), gap) = (self.task.at, self.goal - senses.me.pos) else {
            return false;
        };
        match self.task.intent {
            Intent::Retreat | Intent::Regroup => false,
            _ if cog.team() == senses.alias.team() => gap.within(BESIDE),
            _ => {
                let can_shoot =
                    |enemy: Figure| enemy.alias == cog && gunner::has_line(senses, enemy);
                gap.within(STAND_OFF) && senses.enemies_in_sight().any(can_shoot)
            }
        }
    }

    fn turn(&mut self, senses: Senses, enemy: Option<Figure>) -> Buttons {
        let pos = senses.me.pos;
        let toward = |point: Vec2| gunner::turn(senses, Angle::of(point - pos), true);
        if let Some(enemy) = enemy {
            // Following an enemy behind glass to the brad would only fill the replay with presses.
            let facing = Angle::of(gunner::lead(senses, enemy));
            return gunner::turn(senses, facing, gunner::has_line(senses, enemy));
        }

        let face = self.task.face.map(Vec2::pixel_centre);
        let is_moving = !self.has_arrived && self.walker.progress == Progress::Moving;
        if is_moving
            && senses.now.0.is_multiple_of(HEADING_TICKS)
            && let Some(ahead) = self.walker.ahead(pos)
        {
            self.heading = Angle::of(ahead - pos);
        }
        match (self.task.intent, face) {
            (Intent::MoveTo, Some(face)) => toward(face),
            (Intent::MoveTo, None) => gunner::turn(senses, self.heading, false),
            _ if is_moving => gunner::turn(senses, self.heading, false),
            (Intent::Hunt | Intent::Flank, _) => self.sweep(senses),
            (Intent::Hold | Intent::Regroup, Some(face)) => toward(face),
            _ => toward(lookout(senses)),
        }
    }

    /// Scans to and fro about the way it came in.
    fn sweep(&mut self, senses: Senses) -> Buttons {
        let offset = (senses.me.aim.angle() - self.heading).signed_brads();
        if offset.abs() >= SWEEP {
            self.sweeps_left = offset < 0;
        }
        let way = if self.sweeps_left { Buttons::TURN_LEFT } else { Buttons::TURN_RIGHT };
        if offset.abs() > SWEEP { way } else { way | Buttons::FINE }
    }

    fn holds_fire(&self, senses: Senses) -> bool {
        self.task.intent == Intent::Retreat
            && !(self.goal - senses.me.pos).within(RETREAT_FIRES_WITHIN)
    }
}

/// A cog's own spot near the middle of a zone. A team that is sent to one zone then stands in an
/// arc that faces the enemy, and not in a queue where only the first can shoot.
fn post(zone: Zone, senses: Senses) -> Vec2 {
    let area = zone.area(senses.board.size);
    let (back, down) = [(1, -4), (3, -1), (3, 1), (1, 4)][senses.alias.rank()];
    let back = if senses.alias.team() == Team::Red { -back } else { back };
    area.centre() + Vec2::new(area.size().x * back / 20, area.size().y * down / 14)
}

fn whereabouts(cog: Alias, senses: Senses) -> Option<Vec2> {
    let mates = senses.living_teammates().map(|mate| (mate.alias, mate.pos));
    let enemies = senses.known_enemies().map(|(alias, seen)| (alias, seen.at));
    mates.chain(enemies).find(|&(alias, _)| alias == cog).map(|(_, at)| at)
}

fn centroid(senses: Senses) -> Option<Vec2> {
    let add = |(sum, count): (Vec2, i32), mate: Figure| (sum + mate.pos, count + 1);
    let (sum, count) = senses.living_teammates().fold((Vec2::ZERO, 0), add);
    (count > 0).then(|| sum / count)
}

/// The centre of the board, or the enemy's spawn for a cog that is standing on the centre.
fn lookout(Senses { me, board, alias, .. }: Senses) -> Vec2 {
    if (board.centre() - me.pos).within(BESIDE) {
        board.pocket(alias.team().other()).centre()
    } else {
        board.centre()
    }
}
