//! Offers, mergers and splits.

use alloc::{vec, vec::Vec};

use tickreel_core::{
    PX, Seat, Vec2,
    internal::plane::{limited, sized},
};

use super::contact::{SKIN, Touch};
use crate::{
    Event, Protozoa, Push, Temper,
    cell::{Cell, Seats, Voice, thousandths},
    world::{Meeting, Stage},
};

/// With more than this between them, two cells are apart.
const APART: i32 = 40 * PX;
/// How hard two that have agreed are drawn together.
const ATTRACTION: i32 = 100;

impl Protozoa {
    fn remember(&mut self, [a, b]: [u32; 2], stage: Stage) {
        let cells = [a.min(b), a.max(b)];
        if let Err(place) = self.meetings.binary_search_by_key(&cells, |meeting| meeting.cells) {
            self.meetings.insert(place, Meeting { cells, stage, ayes: Seats::default(), apart: 0 });
        }
    }

    fn has_room(&self, a: &Cell, b: &Cell) -> bool {
        a.members() + b.members() <= self.config.cell.most_members.cast_signed()
    }

    /// A cell has one offer at a time. Any other cell of its colour only blocks it meanwhile.
    pub(super) fn make_offers(&mut self, touches: &[Touch], events: &mut Vec<Event>) {
        let mut is_engaged = vec![false; self.cells.len()];
        let open = self.meetings.iter().filter(|meeting| meeting.stage != Stage::Refused);
        for place in open.flat_map(|meeting| meeting.cells).filter_map(|id| self.place_by_id(id)) {
            is_engaged[place] = true;
        }
        for &touch in touches {
            let [a, b] = touch.map(|place| &self.cells[place]);
            if self.is_similar(a.hue, b.hue)
                && !touch.iter().any(|&place| is_engaged[place])
                && self.meeting(a, b).is_none()
                && self.has_room(a, b)
            {
                events.push(Event::Offer { cells: [a.who(), b.who()] });
                self.remember([a.id, b.id], Stage::Offered);
                touch.into_iter().for_each(|place| is_engaged[place] = true);
            }
        }
    }

    /// Every person in both cells must say yes, and any one can refuse until they merge.
    pub(super) fn answer(
        &mut self,
        seat: Seat,
        place: usize,
        is_yes: bool,
        events: &mut Vec<Event>,
    ) {
        let cell = &self.cells[place];
        let Some((&Meeting { cells, .. }, other)) = self.offer_to(cell) else {
            return;
        };
        let refusal = Event::Refusal { by: cell.who(), to: other.who() };
        let Some(meeting) = self.meetings.iter_mut().find(|one| one.cells == cells) else { return };
        meeting.apart = 0;
        if is_yes {
            meeting.ayes.0 |= Seats::only(seat).0;
        } else {
            meeting.stage = Stage::Refused;
            events.push(refusal);
        }
    }

    pub(super) fn settle_offers(&mut self, events: &mut Vec<Event>) {
        let mut meetings = core::mem::take(&mut self.meetings);
        meetings.retain_mut(|meeting| {
            let [Some(a), Some(b)] = meeting.cells.map(|id| self.place_by_id(id)) else {
                return false;
            };
            let is_near = self.cells[a].is_near(&self.cells[b], APART);
            meeting.apart = if is_near { 0 } else { meeting.apart.saturating_add(1) };
            meeting.apart < self.config.contact.parting_ticks
                && self.settle(meeting, [a, b], events)
        });
        self.meetings = meetings;
    }

    /// Gives whether the meeting goes on.
    fn settle(&mut self, meeting: &mut Meeting, touch: Touch, events: &mut Vec<Event>) -> bool {
        let [a, b] = touch.map(|place| &self.cells[place]);
        if meeting.stage == Stage::Offered {
            if !self.is_similar(a.hue, b.hue) {
                return false;
            }
            // A wild cell answers last, so that a person is never asked too late.
            if (a.seats.0 | b.seats.0) & !meeting.ayes.0 == 0 {
                let refusal = [(a, b), (b, a)].into_iter().find(|(cell, to)| refuses(cell, to));
                events
                    .extend(refusal.map(|(by, to)| Event::Refusal { by: by.who(), to: to.who() }));
                meeting.stage = if refusal.is_some() { Stage::Refused } else { Stage::Agreed };
            }
        }
        if meeting.stage != Stage::Agreed {
            return true;
        } else if !self.has_room(a, b) {
            return false;
        } else if a.is_near(b, SKIN) {
            self.merge(touch, events);
            return false;
        }
        let (pull, most) = (sized(b.at - a.at, ATTRACTION), self.config.water.top_speed);
        // People are not dragged about by a wild cell.
        let is_drawn = [a.is_wild() || !b.is_wild(), b.is_wild() || !a.is_wild()];
        for ((place, pull), is_drawn) in touch.into_iter().zip([pull, -pull]).zip(is_drawn) {
            let speed = &mut self.cells[place].speed;
            *speed = limited(*speed + pull * i32::from(is_drawn), most);
        }
        true
    }

    pub(crate) fn merge(&mut self, [a, b]: Touch, events: &mut Vec<Event>) {
        let cells = [self.cells[a].who(), self.cells[b].who()];
        // The one that stays takes the other in, which keeps a person's camera still.
        let rank = |place: usize| (!self.cells[place].is_wild(), self.cells[place].size);
        let (stays, goes) = if rank(a) >= rank(b) { (a, b) } else { (b, a) };
        let other = self.cells[goes].clone();
        let whole = &mut self.cells[stays];
        let total = whole.size + other.size;
        whole.speed += (other.speed - whole.speed).scaled(other.size, total);
        whole.hue +=
            (i64::from(other.hue - whole.hue) * i64::from(other.size) / i64::from(total)) as i32;
        whole.size = total.min(thousandths(self.config.cell.most_size).max(whole.size));
        whole.health = (whole.health + other.health).min(whole.size);
        whole.seats.0 |= other.seats.0;
        whole.voice = match (whole.voice.take(), other.voice) {
            (Some(first), Some(second)) => Some(united(first, second)),
            (first, second) => first.or(second),
        };
        events.push(Event::Merger { cells, whole: whole.who() });
        self.cells.remove(goes);
    }

    /// Takes a person out of a team of x, which loses 1/x of its size.
    pub(super) fn withdraw(&mut self, seat: Seat, place: usize) {
        let team = &mut self.cells[place];
        team.size -= team.size / team.members();
        team.health = team.health.min(team.size);
        team.seats.0 &= !Seats::only(seat).0;
        if let Some(voice) = team.voice.as_mut().filter(|_| team.seats.is_empty()) {
            voice.push = Push::default();
        }
    }

    /// The leaver has 1/x of the team's health, as both its size and its health.
    pub(super) fn split(&mut self, seat: Seat, place: usize, events: &mut Vec<Event>) {
        let team = &self.cells[place];
        let (share, at, speed, hue) = (team.health / team.members(), team.at, team.speed, team.hue);
        if team.members() == 1 || share == 0 {
            return;
        }
        // It comes out on the side that it pushes toward, or else on top.
        let push = self.swimmers[seat.0 as usize].push.vector();
        let side = sized(if push == Vec2::ZERO { Vec2::new(0, -1) } else { push }, PX);
        self.withdraw(seat, place);
        let leaver = self.new_cell(self.pond.bounds().nearest(at + side), share, hue);
        let leaver = Cell { seats: Seats::only(seat), speed, ..leaver };
        let rest = &self.cells[place];
        events.push(Event::Split { leaver: leaver.who(), rest: rest.who() });
        // Or they would be asked to join again at once, and then drain each other as their colours part.
        self.remember([rest.id, leaver.id], Stage::Refused);
        self.cells.push(leaver);
    }
}

/// Whether a wild cell turns an offer down. Those that always join keep themselves for people.
fn refuses(cell: &Cell, other: &Cell) -> bool {
    let Some(voice) = cell.voice.as_ref().filter(|_| cell.is_wild()) else { return false };
    if voice.temper.always_joins() { other.is_wild() } else { !voice.is_sociable }
}

/// One voice that stands for all the cells of both. It has the gentler temper, so that no merger
/// takes away the sleeper or the friend that a puzzle needs.
fn united(first: Voice, second: Voice) -> Voice {
    let gentleness = |voice: &Voice| match voice.temper {
        Temper::Hunter => 0,
        Temper::Grazer => 1,
        Temper::Friend => 2,
        Temper::Sleeper => 3,
    };
    let (mut lead, other) =
        if gentleness(&first) >= gentleness(&second) { (first, second) } else { (second, first) };
    let (own, added) = (lead.nests.len() as u32, other.nests.len() as u32);
    lead.hue = ((u32::from(lead.hue) * own + u32::from(other.hue) * added) / (own + added)) as u8;
    lead.wish = lead.hue;
    lead.nests.extend(other.nests);
    lead
}
