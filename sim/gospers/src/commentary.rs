//! Events in plain words.

use alloc::{format, string::String};

use tickreel_core::{FeedLine, internal::words::minutes};

use crate::{Diet, Effect, Event, Gospers, Mode, Power, RATE, contest::tidings};

pub(crate) fn opening(world: &Gospers) -> FeedLine {
    if let Some(report) = world.report() {
        return tidings::opening(&report);
    }
    let (gospers, map) = (counted(world.population(), "gosper"), world.config.map.name());
    let verb = if world.clock == 0 { "settle" } else { "live on" };
    let verb = if world.population() == 1 { "is" } else { verb };
    FeedLine::new("gamestart").toned("life", gospers).plain(format!(" {verb} in {map}"))
}

pub(crate) fn headline(world: &Gospers) -> FeedLine {
    if let Some(report) = world.report() {
        return tidings::headline(world, &report);
    }
    let line = FeedLine::new("headline");
    if let Some(hero) = world.hero() {
        return line.toned("power", result(world.config.mode, hero.ticks, hero.score));
    }
    let generation = world.annals.latest.generation / 10;
    line.toned("life", counted(world.population(), "gosper"))
        .plain(format!(", generation {generation}"))
}

pub(crate) fn narrate(world: &Gospers, event: &Event) -> Option<FeedLine> {
    if let Some(scenario) = &world.config.scenario {
        return tidings::narrate(world, scenario, event);
    }
    let line = FeedLine::new;
    Some(match event {
        Event::Lineage { name, parent, diet, .. } => {
            let origin =
                parent.as_ref().map_or("takes hold".into(), |it| format!("branches from {it}"));
            line("lineage").toned("life", name).plain(format!(", {}, {origin}", described(*diet)))
        }
        // The passing of a lineage that never came to much is left to the family tree.
        Event::Extinction { peak, diet, .. } if *peak < memorable(world, *diet) => return None,
        Event::Extinction { name, diet, peak, ticks, .. } => {
            line("extinction").toned("death", name).plain(format!(
                ", {}, dies out after {}, once {} strong",
                described(*diet),
                clock(*ticks),
                grouped(*peak)
            ))
        }
        Event::Dominance { name, percent, .. } => line("dominance")
            .toned("life", name)
            .plain(format!(" is now the largest lineage, with {percent}% of all gospers")),
        Event::Outbreak { name, effect, cases, among, .. } => {
            let among = among.as_ref().map_or(String::new(), |name| format!(" among {name}"));
            let effect = match effect {
                Effect::Wasting => "wasting away",
                Effect::Sluggish => "sluggish",
                Effect::Blinding => "half blind",
                Effect::Barren => "barren",
            };
            let (cases, are) = (grouped(*cases), if *cases == 1 { "is" } else { "are" });
            line("plague")
                .toned("plague", name)
                .plain(format!(" breaks out{among}: {cases} {are} {effect}"))
        }
        Event::PlagueOver { name, peak, .. } => line("recovery")
            .toned("plague", name)
            .plain(format!(" is over. At its worst it had {}", counted(*peak, "case"))),
        Event::Lifeless => line("extinction").toned("death", "All life has ended"),
        Event::Power { power, count } => {
            line("power").toned("power", "The creator").plain(deed(power, *count)?)
        }
        Event::Refused { why } if world.hero.is_none() => {
            line("refusal").plain(format!("Nothing happens: {why}"))
        }
        Event::HeroDied { cause, ticks, score } => line("gameover")
            .toned("power", "The hero")
            .plain(format!(" {}: {}", cause.words(), result(world.config.mode, *ticks, *score))),
        _ => return None,
    })
}

/// The peak that makes a lineage's end worth telling: a twentieth of those that now share its diet.
fn memorable(world: &Gospers, diet: Diet) -> u32 {
    world.config.annals.notable.max(world.annals.latest.diets[diet as usize] / 20)
}

/// A brush or a slider sends a command at every tick, so only the weightier strokes are told.
fn deed(power: &Power, count: u32) -> Option<String> {
    const MANY: u32 = 25;
    let gospers = counted(count, "gosper");
    Some(match power {
        Power::Create { kind, .. } if count >= MANY => format!(" makes {}", counted(count, kind)),
        Power::Copy { .. } if count >= MANY => format!(" makes {count} copies of one gosper"),
        Power::Remove { .. } if count >= MANY => format!(" sweeps {count} tiles bare"),
        Power::Cure { .. } if count >= MANY => format!(" cures {gospers}"),
        Power::SetSky { .. } => " changes the sky".into(),
        _ => return None,
    })
}

fn result(mode: Mode, ticks: u32, score: u32) -> String {
    match mode {
        Mode::Rogue => format!("{} survived", clock(ticks)),
        _ => format!("{} in {}", counted(score, "point"), clock(ticks)),
    }
}

fn described(diet: Diet) -> &'static str {
    match diet {
        Diet::Plant => "a plant",
        Diet::Meat => "a meat-eater",
        Diet::Parasite => "a parasite",
        Diet::Mixed => "an omnivore",
    }
}

pub(crate) fn counted(count: u32, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun == "child" => "ren",
        _ if noun.ends_with("ch") || noun.ends_with(['s', 'x']) => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(count))
}

pub(crate) fn grouped(number: u32) -> String {
    match number {
        ..1000 => format!("{number}"),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub(crate) fn clock(ticks: u32) -> String {
    minutes(ticks / RATE)
}

/// A time that is left shows 0:00 only once it is up.
pub(crate) fn countdown(ticks: u32) -> String {
    clock(ticks.saturating_add(RATE - 1))
}
