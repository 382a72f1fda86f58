//! One player's mind. All that it knows follows from the lines that it sent and received, whoever
//! chose them, so it can also look over a person's shoulder or take up a recorded player.

use alloc::{collections::VecDeque, string::String, vec::Vec};

use super::{
    meeting::Beacon,
    memory::Memory,
    plan::Plan,
    report::{Errand, Report},
};
use crate::{
    Resource::{self, Food},
    Stock,
    config::{TOP_LEVEL, Times},
    protocol::{Reply, Request},
};

const COUNT_TICKS: u32 = 120;
const REPORT_TICKS: u32 = 300;
/// Silence for this long means death: a living mate is quiet for a report's time and a ritual's.
const SILENCE_TICKS: u32 = 1000;
/// So that a flood of made-up names costs little.
const MAX_MATES: usize = 64;

#[derive(Clone, Debug)]
pub struct Brain {
    pub(super) tag: String,
    pub(super) id: u32,
    /// The world's width and height together.
    pub(super) span: u32,
    /// The protocol has no clock, so this is the sum of the usual times of its own commands.
    pub(super) clock: u32,
    pub(super) level: u8,
    pub(super) stock: Stock,
    pub(super) memory: Memory,
    pub(super) beacon: Option<Beacon>,
    /// Each with the time at which it was heard.
    pub(super) mates: Vec<(Report, u32)>,
    pub(super) said: Option<(Report, u32)>,
    /// When its errand last changed, or it last rose.
    pub(super) since: u32,
    pub(super) forked: Option<u32>,
    counted: Option<u32>,
    pending: VecDeque<Request>,
    is_frozen: bool,
    has_met_someone: bool,
    eggs: u32,
}

impl Brain {
    /// `size` is from the handshake. `id` is any number that no teammate has.
    pub fn new(team: &str, [width, height]: [u32; 2], id: u32) -> Self {
        Self {
            tag: Report::tag(team),
            id,
            span: width.saturating_add(height),
            clock: 0,
            level: 1,
            stock: Stock::default(),
            memory: Memory::default(),
            beacon: None,
            mates: Vec::new(),
            said: None,
            since: 0,
            forked: None,
            counted: None,
            pending: VecDeque::new(),
            is_frozen: false,
            has_met_someone: false,
            eggs: 0,
        }
    }

    /// What it would send now; `None` while it waits for a reply.
    pub fn advice(&self) -> Option<Request> {
        if self.is_frozen || !self.pending.is_empty() {
            return None;
        }
        if self.counted.is_none_or(|then| self.age(then) > COUNT_TICKS) {
            return Some(Request::Inventory);
        }
        let plan = self.plan();
        let errand = self.errand(&plan);
        Some(match errand {
            _ if self.has_news(errand, &plan) => self.announce(errand),
            Errand::Roam => self.forage(&plan),
            Errand::Call(goal) => self.lead(goal, &plan),
            Errand::Come | Errand::Here => self.attend(&plan),
        })
    }

    /// Takes note of a line that has been sent.
    pub fn sent(&mut self, request: &Request) {
        self.pending.push_back(request.clone());
    }

    pub fn hear(&mut self, reply: &Reply) {
        match reply {
            Reply::Message(bearing, text) => self.listen(*bearing, text),
            Reply::Ejected(bearing) => {
                self.memory.pose.at += -self.memory.pose.toward(*bearing);
                self.is_frozen = false;
            }
            Reply::Underway => self.is_frozen = true,
            Reply::Level(level) => {
                self.rise((*level).clamp(1, TOP_LEVEL));
                self.thaw();
            }
            Reply::Ko if self.is_frozen => self.thaw(),
            Reply::Dead => {}
            _ => self.take_answer(reply),
        }
    }

    /// How many eggs it has laid since this was last asked. Each is a call for one more client.
    pub fn take_eggs(&mut self) -> u32 {
        core::mem::take(&mut self.eggs)
    }

    fn take_answer(&mut self, reply: &Reply) {
        // A guest at another's ritual cannot tell that its own `Incantation` is still to be
        // answered. The stray `ko` fits no command that follows a ritual, and is passed over.
        let Some(request) = self.pending.pop_front_if(|request| answers(reply, request)) else {
            return;
        };
        if request != Request::Incantation {
            self.clock = self.clock.wrapping_add(request.ticks(&Times::default()));
        }
        match (&request, reply) {
            (_, Reply::Sight(tiles)) => self.memory.see(tiles, self.clock),
            (_, Reply::Inventory(stock)) => (self.stock, self.counted) = (*stock, Some(self.clock)),
            (&Request::Take(resource), _) => self.carry(resource, 1, *reply == Reply::Ok),
            (&Request::Set(resource), _) => self.carry(resource, -1, *reply == Reply::Ok),
            (Request::Incantation, _) => self.memory.forget(),
            (Request::Broadcast(text), _) => self.remember_saying(text),
            (Request::Fork, _) => {
                self.forked = Some(self.clock);
                self.eggs = self.eggs.saturating_add((*reply == Reply::Ok).into());
            }
            _ => self.memory.follow(&request),
        }
    }

    fn carry(&mut self, resource: Resource, gain: i16, has_worked: bool) {
        if has_worked {
            self.stock[resource] = self.stock[resource].saturating_add_signed(gain);
        } else if gain < 0 {
            self.stock[resource] = 0;
        }
        if let Some(spot) = self.memory.underfoot_mut() {
            let left = spot.stock[resource].saturating_add_signed(-gain);
            spot.stock[resource] = if has_worked { left } else { 0 };
        }
    }

    /// Those at its meeting have risen too. Until they said so, the squad would seem to have split.
    fn rise(&mut self, level: u8) {
        let is_meeting = |errand| matches!(errand, Errand::Here | Errand::Call(_));
        let has_company = is_meeting(self.last_errand());
        for (mate, _) in &mut self.mates {
            if has_company && is_meeting(mate.errand) && mate.level == self.level {
                mate.level = level;
            }
        }
        self.level = level;
    }

    fn thaw(&mut self) {
        self.pending.pop_front_if(|request| *request == Request::Incantation);
        self.is_frozen = false;
        self.clock = self.clock.wrapping_add(Times::default().incantation);
        (self.since, self.counted) = (self.clock, None);
        self.memory.forget();
    }

    fn listen(&mut self, bearing: u8, text: &str) {
        let Some(report) = Report::read(text, &self.tag).filter(|it| it.id != self.id) else {
            return;
        };
        let clock = self.clock;
        self.mates.retain(|(_, heard)| clock.wrapping_sub(*heard) < SILENCE_TICKS);
        match self.mates.iter().position(|(known, _)| known.id == report.id) {
            Some(place) if self.mates[place].0.number >= report.number => return,
            Some(place) => self.mates[place] = (report, clock),
            None if self.mates.len() == MAX_MATES => return,
            None => {
                self.mates.push((report, clock));
                self.has_met_someone = true;
            }
        }
        self.track_caller(&report, bearing);
    }

    fn remember_saying(&mut self, text: &str) {
        let Some(report) = Report::read(text, &self.tag) else { return };
        if self.last_errand() != report.errand {
            self.since = self.clock;
        }
        (self.id, self.said) = (report.id, Some((report, self.clock)));
        self.has_met_someone = false;
    }

    pub(super) fn age(&self, then: u32) -> u32 {
        self.clock.wrapping_sub(then)
    }

    pub(super) fn last_errand(&self) -> Errand {
        self.said.map_or(Errand::Roam, |(report, _)| report.errand)
    }

    pub(crate) fn plan(&self) -> Plan {
        let living = self.mates.iter().filter(|(_, heard)| self.age(*heard) < SILENCE_TICKS);
        let team = living.map(|(report, _)| *report).chain([self.report(self.last_errand())]);
        Plan::new(team.collect(), self.span)
    }

    fn report(&self, errand: Errand) -> Report {
        let number = self.said.map_or(1, |(report, _)| report.number.saturating_add(1));
        let stock = Stock::from_fn(|it| self.stock[it].min(if it == Food { u16::MAX } else { 9 }));
        Report { id: self.id, number, errand, level: self.level, stock }
    }

    pub(crate) fn announce(&self, errand: Errand) -> Request {
        Request::Broadcast(self.report(errand).write(&self.tag))
    }

    /// Whether the team's picture of it is out of date in a way that matters.
    pub(crate) fn has_news(&self, errand: Errand, plan: &Plan) -> bool {
        let Some((said, then)) = self.said else { return true };
        let (now, is_fed) = (self.report(errand), |report: Report| report.stock[Food] >= plan.food);
        let has_gathered = said.stock.0[1..] != now.stock.0[1..] || is_fed(said) != is_fed(now);
        (said.errand, said.level) != (errand, self.level)
            || self.age(then) > REPORT_TICKS
            || self.age(then) > REPORT_TICKS / 8 && (has_gathered || self.has_met_someone)
    }
}

fn answers(reply: &Reply, request: &Request) -> bool {
    match request {
        Request::Look => matches!(reply, Reply::Sight(_)),
        Request::Inventory => matches!(reply, Reply::Inventory(_)),
        Request::ConnectNbr => matches!(reply, Reply::Slots(_)),
        Request::Incantation | Request::Bad(_) => *reply == Reply::Ko,
        _ => matches!(reply, Reply::Ok | Reply::Ko),
    }
}
