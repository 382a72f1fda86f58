//! How a gosper decides: it scores all that it could do next, and takes the best.
//!
//! This only reads the world, so any number of gospers can decide at once.

use tickreel_core::Random;

use crate::{
    Gospers,
    being::{Action, Being, Phase},
    contest::Drive,
    genome::Scramble,
    grid::Direction,
    map::{MAX_LEVEL, Tile},
    noise::Noise,
    senses::{Crowd, Sense, Senses},
    sky::NOON,
    weights::{FULL, GROUND, MOOD, THING, Weights, weigh},
    world::Purpose,
};

/// What a gosper has chosen, and what follows from that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) action: Action,
    pub(crate) toward: Direction,
    pub(crate) ticks: u32,
    pub(crate) sun: i32,
    pub(crate) burn: i32,
}

/// Part of an option's score: factors by name, with their weights.
pub(crate) struct Terms<'a> {
    pub(crate) names: &'a [&'static str],
    pub(crate) weights: &'a [i8],
    pub(crate) factors: &'a [i16],
}

/// Is told how a decision is made, for the inspector and the picture. The rules pass `()`.
pub(crate) trait Onlooker {
    /// `appeal` is positive for something that draws the gosper.
    fn percept(&mut self, _sense: Sense, _offset: [i32; 2], _appeal: i32) {}
    fn option(&mut self, _: Action, _toward: Direction, _score: i32, _terms: &[Terms]) {}
}

impl Onlooker for () {}

impl Gospers {
    /// What a gosper would choose if it were woken now.
    pub(crate) fn decide(&self, slot: usize, onlooker: &mut impl Onlooker) -> Plan {
        self.decide_as(slot, &self.settled(slot), onlooker)
    }

    /// `being` is the slot's, settled.
    #[inline]
    pub(crate) fn decide_as(
        &self,
        slot: usize,
        being: &Being,
        onlooker: &mut impl Onlooker,
    ) -> Plan {
        let (genome, body) = (self.beings.genome(slot), self.body(slot));
        let mut random = self.random(Purpose::Deciding, being.id);
        let mut noise = Noise::new(&mut random);
        let (sunlight, crowd) = (self.sunlight(being.place), Crowd::around(self, being.place));
        let (senses, shade) = (Senses::of(self, slot, sunlight), crowd.at([0, 0]));
        let (energy_cap, stomach_cap) = (body.energy_cap(), body.stomach_cap());
        let mood = [
            FULL,
            being.energy * 2 * FULL / energy_cap - FULL,
            being.stomach * FULL / stomach_cap.max(being.stomach).max(1),
            FULL * i32::from(being.hurts_until > self.clock),
            shade * 4,
            sunlight * FULL / NOON,
        ];
        let mut mood = mood.map(|factor| factor as i16);
        // The last two are of the world, and are felt like the tiles beside it.
        [mood[4], mood[5]] = senses.blurred([mood[4], mood[5]], Sense::Touch, &mut noise);

        let mut mind = Mind {
            world: self,
            slot,
            senses,
            weights: &genome.weights,
            urges: core::array::from_fn(|at| weigh(genome.weights.mood(Action::ALL[at]), &mood)),
            mood,
            noise,
            onlooker,
            pull: [0, 0],
            drive: self.drive(slot),
            best: (i32::MIN, Action::Rest, being.facing),
        };
        mind.consider(Action::Rest, being.facing, &[], &[], &[]);
        mind.look_around();
        mind.weigh_neighbours(being.stomach < stomach_cap);
        mind.weigh_free_tiles(&crowd, body.can_breed(being, self.clock));

        let (_, action, mut toward) = mind.best;
        // To turn the choice comes to the same as to have turned all that it was made from.
        if genome.scramble == Scramble::Places {
            toward = toward.turned(random.below(8));
        }
        self.plan(slot, action, toward, body.harvest(sunlight, shade), &mut random)
    }

    #[inline]
    pub(crate) fn plan(
        &self,
        slot: usize,
        action: Action,
        toward: Direction,
        harvest: i32,
        random: &mut Random,
    ) -> Plan {
        let (being, body) = (&self.beings[slot], self.body(slot));
        let is_move = action == Action::Move;
        let place = self.grid.offset(being.place, if is_move { toward.step() } else { [0, 0] });
        let mut hundredths = body.duration(action, self.grid.cell(place).tile, being.sickness);
        if is_move && toward.is_diagonal() {
            hundredths += hundredths * 2 / 5;
        } else if action == Action::Rest {
            // Or kin would fall into step, and the work of a tick would come in waves.
            hundredths = random.between(hundredths * 3 / 4, hundredths * 5 / 4);
        }
        Plan {
            action,
            toward,
            // Rounded by lot, so that every point of speed counts.
            ticks: ((hundredths.cast_unsigned() + random.below(100)) / 100).max(1),
            sun: if action.is_still() { harvest } else { 0 },
            burn: body.burn(action, being.sickness),
        }
    }
}

struct Mind<'a, O> {
    world: &'a Gospers,
    slot: usize,
    senses: Senses<'a>,
    weights: &'a Weights,
    mood: [i16; 6],
    /// What its mood adds to each action.
    urges: [i32; 8],
    noise: Noise,
    onlooker: &'a mut O,
    /// Which way all that it perceives draws it.
    pull: [i32; 2],
    drive: Option<Drive>,
    best: (i32, Action, Direction),
}

impl<O: Onlooker> Mind<'_, O> {
    #[inline]
    fn look_around(&mut self) {
        let Self { world, senses, weights, noise, onlooker, pull, .. } = self;
        senses.sweep(|sense, offset| {
            let appeal = weigh(weights.lure(), &senses.thing(sense, offset, noise));
            onlooker.percept(sense, offset, appeal);
            draw(pull, offset, appeal);
        });

        // It sees the ground in the middle and at the two edges of its cone.
        let (being, range) = (&world.beings[self.slot], senses.ranges.sight);
        for way in [7, 0, 1].map(|turn| being.facing.turned(turn)).into_iter().filter(|_| range > 1)
        {
            let steps = if way.is_diagonal() { range * 7 / 10 } else { range };
            let far = world.grid.offset(being.place, way.step().map(|along| along * steps));
            let seen = senses.blurred(levels(world.grid.cell(far).tile), Sense::Sight, noise);
            draw(pull, way.step(), weigh(weights.horizon(), &seen) / 4);
        }
    }

    #[inline]
    fn weigh_neighbours(&mut self, has_room: bool) {
        let (world, weights) = (self.world, self.weights);
        let (being, side) = (&world.beings[self.slot], world.side_of(self.slot));
        for &toward in Direction::ALL {
            let cell = world.grid.cell(world.grid.offset(being.place, toward.step()));
            if cell.guise.phase == Phase::Gone {
                continue;
            }
            let thing = self.senses.thing(Sense::Touch, toward.step(), &mut self.noise);
            let appeal = weigh(weights.lure(), &thing);
            self.onlooker.percept(Sense::Touch, toward.step(), appeal);
            draw(&mut self.pull, toward.step(), appeal);

            let is_friend = side != 0
                && cell.guise.phase != Phase::Corpse
                && cell.occupant().is_some_and(|it| world.are_friends(side, world.side_of(it)));
            let mut consider = |deed| {
                if deed == Action::Give || !is_friend {
                    self.consider(deed, toward, &THING, weights.target(deed), &thing);
                }
            };
            if cell.guise.phase != Phase::Corpse {
                consider(Action::Attack);
            }
            if cell.guise.phase == Phase::Gosper {
                consider(Action::Give);
                if has_room {
                    consider(Action::Leech);
                }
            } else if has_room
                && cell.occupant().is_some_and(|it| world.beings[it].id != being.spurned)
            {
                consider(Action::Eat);
            }
        }
    }

    #[inline]
    fn weigh_free_tiles(&mut self, crowd: &Crowd, can_breed: bool) {
        /// The cosine of so many eighths of a turn.
        const AHEAD: [i16; 8] = [64, 45, 0, -45, -64, -45, 0, 45];
        let (world, weights) = (self.world, self.weights);
        let being = &world.beings[self.slot];
        let [across, down] = self.pull.map(|along| along / 4096);
        for (turn, ahead) in AHEAD.into_iter().enumerate() {
            let toward = being.facing.turned(turn as u32);
            let cell = world.grid.cell(world.grid.offset(being.place, toward.step()));
            if !cell.is_free() {
                continue;
            }
            let ([light, difficulty, advantage], [x, y]) = (levels(cell.tile), toward.step());
            let shade = (crowd.at([x, y]) * 8 - FULL) as i16;
            let felt = [light, difficulty, advantage, shade];
            let [a, b, c, d] = self.senses.blurred(felt, Sense::Touch, &mut self.noise);
            let lure = (across * x + down * y) * if toward.is_diagonal() { 5 } else { 7 } / 7;
            let ground = [a, b, c, d, lure.clamp(-FULL, FULL) as i16, ahead];

            self.consider(Action::Move, toward, &GROUND, weights.ground(Action::Move), &ground);
            for birth in [Action::Bud, Action::Lay].into_iter().filter(|_| can_breed) {
                self.consider(birth, toward, &GROUND, weights.ground(birth), &ground);
            }
        }
    }

    /// Of options with the same score, the first is kept.
    #[inline]
    fn consider<const N: usize>(
        &mut self,
        action: Action,
        toward: Direction,
        names: &[&'static str; N],
        weights: &[i8; N],
        factors: &[i16; N],
    ) {
        let scent = [self.drive.map_or(0, |drive| urged(drive, action, toward))];
        let score =
            self.urges[action as usize] + weigh(weights, factors) + weigh(&[i8::MAX], &scent);
        let scent = Terms { names: &["scent"], weights: &[i8::MAX], factors: &scent };
        let mood = Terms { names: &MOOD, weights: self.weights.mood(action), factors: &self.mood };
        self.onlooker.option(
            action,
            toward,
            score,
            &[mood, Terms { names, weights, factors }, scent],
        );
        if score > self.best.0 {
            self.best = (score, action, toward);
        }
    }
}

/// What a drive adds to an option, as a factor whose weight is as high as any can be.
fn urged(Drive { way, is_hostile }: Drive, action: Action, toward: Direction) -> i16 {
    let ([right, down], [x, y]) = (way, toward.step());
    let factor = match action {
        Action::Attack if is_hostile && [x, y] == way => 4 * FULL,
        Action::Move => {
            let lengths = (FULL * FULL * (right * right + down * down) * (x * x + y * y)).isqrt();
            (right * x + down * y) * FULL * FULL / lengths.max(1)
        }
        _ => 0,
    };
    factor as i16
}

/// Adds a pull that is weaker in proportion to distance.
#[inline]
fn draw(pull: &mut [i32; 2], [right, down]: [i32; 2], appeal: i32) {
    /// 1,024 over the square of a distance.
    static NEARNESS: [i16; 512] = {
        let (mut nearness, mut square) = ([0; 512], 1);
        while square < 512 {
            nearness[square] = (1024 / square) as i16;
            square += 1;
        }
        nearness
    };
    // Every factor is bounded, so none of this wraps: it only spares the checks.
    let square = right.wrapping_mul(right).wrapping_add(down.wrapping_mul(down));
    let strength = appeal.wrapping_mul(NEARNESS[square as usize % 512].into()) >> 4;
    pull[0] = pull[0].wrapping_add(strength.wrapping_mul(right));
    pull[1] = pull[1].wrapping_add(strength.wrapping_mul(down));
}

/// A tile's light, difficulty and advantage, each from minus full to full. Closed ground is as bad
/// as any can be.
#[inline]
fn levels(tile: Tile) -> [i16; 3] {
    let levels = match tile.ground.is_open() {
        true => [tile.light, tile.difficulty, tile.advantage],
        false => [0, MAX_LEVEL, 0],
    };
    levels.map(|level| (i16::from(level) * 2 - i16::from(MAX_LEVEL)) * 7)
}
