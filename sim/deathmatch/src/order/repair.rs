//! The one validator that every order goes through, from a script or from a model.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use super::{Draft, Intent, Order, Place, Repair, Target, Task, squeeze};
use crate::{Zone, config::Talk, observation::Observation};

/// Makes a valid order of any draft. `standing` gives the task that stays if it names none.
pub(crate) fn repair(
    mut draft: Draft,
    seen: &Observation,
    limits: Talk,
    standing: impl FnOnce() -> Task,
) -> Order {
    let mut mender = Mender { seen, repairs: core::mem::take(&mut draft.repairs) };
    let face = draft.face.as_ref().and_then(|place| mender.spot(place));
    let task = if draft.names_an_order() {
        let intent = mender.intent(draft.intent.as_deref());
        // A name in `to` or a point in `at` is plain enough, and is read as the other field.
        let (mut at, mut to) = (None, None);
        for place in [&draft.at, &draft.to].into_iter().flatten() {
            match place {
                Place::Name(name) => at = at.or_else(|| mender.target(name)),
                Place::Point(point) => to = to.or_else(|| Some(mender.point(*point))),
            }
        }
        Task { intent, at, to, face }
    } else {
        Repair::NoOrder.note_in(&mut mender.repairs);
        let task = standing();
        Task { face: face.or(task.face), ..task }
    };
    Order {
        task,
        say: mender.text(draft.say, limits.say_chars),
        radio: mender.text(draft.radio, limits.radio_chars),
        notes: mender.text(draft.notes, limits.notes_chars),
        repairs: mender.repairs,
    }
}

struct Mender<'a> {
    seen: &'a Observation,
    repairs: Vec<Repair>,
}

impl Mender<'_> {
    fn intent(&mut self, word: Option<&str>) -> Intent {
        match squeeze(word.unwrap_or_default()).as_str() {
            "hunt" => Intent::Hunt,
            "hold" => Intent::Hold,
            "moveto" => Intent::MoveTo,
            "flank" => Intent::Flank,
            "retreat" => Intent::Retreat,
            "regroup" => Intent::Regroup,
            _ => {
                Repair::UnknownIntent.note_in(&mut self.repairs);
                Intent::Hunt
            }
        }
    }

    fn target(&mut self, name: &str) -> Option<Target> {
        let name = squeeze(name);
        let contacts = self.seen.contacts.iter().map(|contact| contact.id);
        let mut nameable = contacts.chain((0..self.seen.map.medkits.len()).map(Target::Medkit));
        let target = Zone::parse(name.strip_prefix("zone").unwrap_or(&name))
            .map(Target::Zone)
            .or_else(|| nameable.find(|target| squeeze(&target.to_string()) == name));
        if target.is_none() {
            Repair::UnknownTarget.note_in(&mut self.repairs);
        }
        target
    }

    /// A place to face: a point, or where a name is now.
    fn spot(&mut self, place: &Place) -> Option<[i32; 2]> {
        match place {
            Place::Point(point) => Some(self.point(*point)),
            Place::Name(name) => self.seen.place_of(self.target(name)?),
        }
    }

    fn point(&mut self, [x, y]: [i64; 2]) -> [i32; 2] {
        let clamp = |value: i64, side: i32| value.clamp(0, i64::from(side) - 1) as i32;
        let point = [clamp(x, self.seen.map.w), clamp(y, self.seen.map.h)];
        if point.map(i64::from) != [x, y] {
            Repair::PointClamped.note_in(&mut self.repairs);
        }
        point
    }

    /// One line of at most `limit` characters; `None` if that leaves nothing.
    fn text(&mut self, text: Option<String>, limit: u32) -> Option<String> {
        let text = text?;
        let is_blank = |c: char| c.is_whitespace() || c.is_control();
        let mut chars = text.trim_matches(is_blank).chars();
        let plain = |c: char| if is_blank(c) { ' ' } else { c };
        let kept: String = chars.by_ref().take(limit as usize).map(plain).collect();
        if chars.next().is_some() {
            Repair::TextCut.note_in(&mut self.repairs);
        }
        (!kept.is_empty()).then_some(kept)
    }
}
