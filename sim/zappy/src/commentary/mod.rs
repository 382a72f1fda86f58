//! Events in plain words.
//!
//! A client may fork, push or fail a ritual for ever. So each team's first few of a kind are told,
//! and after that one for each doubling of the count: the feed grows with the logarithm of the match.

#[cfg(test)]
mod tests;

use alloc::{format, string::String, vec::Vec};
use core::cmp::Reverse;

use tickreel_core::{FeedLine, Seat, Unaware};

use crate::{
    Event, Outcome, Place, Zappy,
    race::{MAX_DEPARTED, Tally},
    scene::{Livery, centre},
};

/// How many of a kind are told one by one.
const FEW: u32 = 16;
const NAME_CHARS: usize = 20;
const TEAMS_IN_HEADLINE: usize = 3;

pub(crate) fn opening(world: &Zappy) -> FeedLine {
    let (config, teams) = (&world.config, world.config.teams.len() as u32);
    let race = if teams == 1 { "sets out" } else { "race" };
    FeedLine::new("gamestart").plain(format!(
        "{} {race} to have {} at level {}, on {} × {} tiles",
        counted(teams, "team"),
        counted(config.victory.players, "player"),
        config.victory.level,
        config.world.width,
        config.world.height,
    ))
}

pub(crate) fn headline(world: &Zappy) -> FeedLine {
    let mut line = FeedLine::new("headline");
    if world.next_seat == Seat(0) {
        return line.plain("Nobody has joined yet");
    }
    let mut teams: Vec<_> = world.teams().map(|team| (world.progress(team), team)).collect();
    // Where all fit they keep their places, which is easier to read in a moving picture.
    if teams.len() > TEAMS_IN_HEADLINE {
        teams.sort_unstable_by_key(|&(progress, team)| (Reverse(progress), team));
    }
    for (nth, &(progress, team)) in teams.iter().take(TEAMS_IN_HEADLINE).enumerate() {
        line = if nth > 0 { line.plain(" · ") } else { line };
        line = named(world, line, team).plain(format!(" {progress}/{}", world.goal()));
    }
    match teams.len().saturating_sub(TEAMS_IN_HEADLINE) {
        0 => line,
        more => line.plain(format!(" · {more} more")),
    }
}

pub(crate) fn narrate(world: &Zappy, event: &Event) -> Option<FeedLine> {
    let tally = |team: u8| &world.race.tallies[usize::from(team)];
    let say = |kind, team: u8, at: Place, words: String| {
        named(world, FeedLine::new(kind), team).plain(words).at(centre(at), Unaware::default())
    };
    Some(match *event {
        Event::Joined { seat, egg, .. } => {
            say("join", egg.team, egg.at, joining(world, seat, egg.team)?)
        }
        Event::Gone { seat, team, level, at, starved } => {
            let kind = if starved { "death" } else { "leave" };
            say(kind, team, at, parting(world, seat, team, level, starved)?)
        }
        Event::Laid { egg } => {
            let starting = world.config.eggs.starting * world.config.teams.len() as u32;
            let laid = egg.id.saturating_sub(starting).saturating_add(1);
            let note = telling(laid, 2 * FEW, "laid in all")?;
            say("egg", egg.team, egg.at, format!(" #{} lays an egg{note}", egg.parent?.0))
        }
        Event::Ejected { seat, team, at, ref victims, ref eggs, .. } => {
            let note = telling(tally(team).pushes, FEW, "pushes")?;
            let pushes = (!victims.is_empty()).then(|| format!("pushes {}", listed(victims)));
            let crushes = (!eggs.is_empty())
                .then(|| format!("crushes {}", counted(eggs.len() as u32, "egg")));
            let deeds: Vec<_> = pushes.into_iter().chain(crushes).collect();
            say("push", team, at, format!(" #{} {}{note}", seat.0, deeds.join(" and ")))
        }
        // A first ritual needs no help and is soon over, so only its end is told.
        Event::Ritual { level: 1, .. } => return None,
        Event::Ritual { team, at, level, ref members } => {
            let note = telling(tally(team).rituals, few_at(level), "rituals")?;
            let is_last = u32::from(level) + 1 == world.config.victory.level;
            let words = format!(
                " #{} begins a level {} ritual at {},{}{note}",
                members.first()?.0,
                level + 1,
                at.x,
                at.y
            );
            say(if is_last { "finale" } else { "ritual" }, team, at, words)
        }
        Event::RitualEnded { team, at, level, ref members, outcome: Outcome::Risen, .. } => {
            if is_milestone(world, team, level + 1, members) {
                return None;
            }
            let note = telling(tally(team).rituals, few_at(level), "rituals")?;
            // The caller may have gone, and its whole team with it.
            let team_of = |seat: Seat| world.player(seat).map_or(team, |player| player.team);
            let team = team_of(*members.first()?);
            let (own, guests): (Vec<_>, Vec<_>) =
                members.iter().partition(|&&seat| team_of(seat) == team);
            let rise = if own.len() == 1 { "rises" } else { "rise" };
            let company = match guests.len() {
                0 => String::new(),
                1 => format!(", beside rival {}", listed(&guests)),
                _ => format!(", beside rivals {}", listed(&guests)),
            };
            let words = format!(" {} {rise} to level {}{company}{note}", listed(&own), level + 1);
            say("rise", team, at, words)
        }
        Event::RitualEnded { team, at, level, ref members, outcome, tile } => {
            let note = telling(tally(team).failures, few_at(level), "failures")?;
            let rite = world.config.rite(level)?;
            let why = match outcome {
                Outcome::Ejected => "a push broke it up".into(),
                Outcome::StonesGone => {
                    let missing = rite.stock().beyond(tile).counts().filter(|it| it.1 > 0);
                    let missing: Vec<_> =
                        missing.map(|(stone, count)| format!("{count} {}", stone.name())).collect();
                    format!("the tile is short of {}", missing.join(", "))
                }
                _ => format!("it has {} of {}", members.len(), counted(rite.players, "player")),
            };
            let words =
                format!(" fails a level {} ritual at {},{}: {why}{note}", level + 1, at.x, at.y);
            say(if level > 1 { "failure" } else { "fizzle" }, team, at, words)
        }
        Event::Milestone { team, level, leads } => {
            let risen = world.players.iter().filter(|it| (it.team, it.level) == (team, level));
            let seats: Vec<_> = risen.clone().map(|player| player.seat).collect();
            let (kind, verb) = if leads { ("lead", "is first to") } else { ("level", "reaches") };
            let who =
                if seats.len() > 2 { format!("{} players", seats.len()) } else { listed(&seats) };
            let words = format!(" {verb} level {level}, with {who}");
            say(kind, team, risen.map(|player| player.at).next()?, words)
        }
        Event::Over { winner: Some(team) } => {
            let victory = &world.config.victory;
            let players = counted(victory.players, "player");
            let words = format!(" wins, with {players} at level {}", victory.level);
            named(world, FeedLine::new("gameover"), team).plain(words)
        }
        Event::Over { winner: None } => FeedLine::new("gameover").plain("It ends with no winner"),
        _ => return None,
    })
}

/// The first of a team's newcomers in a tick speaks for them all.
fn joining(world: &Zappy, seat: Seat, team: u8) -> Option<String> {
    let newcomers = world.players.iter().rev().take_while(|player| player.born == world.tick);
    let mut seats: Vec<_> = newcomers.filter(|it| it.team == team).map(|it| it.seat).collect();
    seats.reverse();
    seats.first().filter(|&&first| first == seat)?;
    let total = world.race.tallies[usize::from(team)].joined;
    let note = telling_of_several(total, seats.len() as u32, FEW, "have joined")?;
    Some(format!(" {} {}{note}", listed(&seats), if seats.len() == 1 { "joins" } else { "join" }))
}

/// The last of those that a team loses in one way in a tick speaks for them all.
fn parting(world: &Zappy, seat: Seat, team: u8, level: u8, starved: bool) -> Option<String> {
    let departed = world.race.departed();
    let alike =
        departed.iter().filter(|it| (it.tick, it.team, it.starved) == (world.tick, team, starved));
    let seats: Vec<_> = alike.map(|it| it.seat).collect();
    seats.last().filter(|&&last| last == seat)?;
    let Tally { joined, starved: deaths, .. } = world.race.tallies[usize::from(team)];
    let living: u32 = world.levels(team).iter().sum();
    let (total, verb, what) = match starved {
        true => (deaths, "starve", "have starved"),
        false => (joined.saturating_sub(living).saturating_sub(deaths), "disconnect", "have left"),
    };
    // Only so many are remembered, so there may have been more.
    if departed.len() == MAX_DEPARTED && departed[0].tick == world.tick {
        return Some(format!(" loses players in a crowd ({total} {what} so far)"));
    }
    let note = telling_of_several(total, seats.len() as u32, few_at(level), what)?;
    Some(match seats.len() {
        1 => format!(" #{} {verb}s at level {level}{note}", seat.0),
        _ => format!(" {} {verb}{note}", listed(&seats)),
    })
}

/// Whether these are a team's first of a level, in which case its milestone tells of them.
fn is_milestone(world: &Zappy, team: u8, level: u8, members: &[Seat]) -> bool {
    let mut peers = world.players.iter().filter(|it| it.team == team && it.level >= level);
    peers.all(|peer| members.contains(&peer.seat))
        && world.race.departed().iter().all(|it| it.team != team || it.level < level)
}

/// The higher the level, the more that is told.
fn few_at(level: u8) -> u32 {
    FEW << (level - 1)
}

/// `None` if the latest of `total` is passed over, and otherwise what its line should end with.
fn telling(total: u32, few: u32, what: &str) -> Option<String> {
    telling_of_several(total, 1, few, what)
}

fn telling_of_several(total: u32, latest: u32, few: u32, what: &str) -> Option<String> {
    let before = total.saturating_sub(latest);
    if before < few {
        return Some(String::new());
    }
    (before.ilog2() < total.ilog2()).then(|| format!(" ({total} {what} so far)"))
}

fn named(world: &Zappy, line: FeedLine, team: u8) -> FeedLine {
    let tone = Livery::of_all(&world.config.teams)[usize::from(team)].tone();
    line.toned(tone, excerpt(world.team_name(team), NAME_CHARS))
}

/// "#1", "#1 and #2", or "#1, #2 and 4 more".
fn listed(seats: &[Seat]) -> String {
    match *seats {
        [] => "nobody".into(),
        [Seat(a)] => format!("#{a}"),
        [Seat(a), Seat(b)] => format!("#{a} and #{b}"),
        [Seat(a), Seat(b), Seat(c)] => format!("#{a}, #{b} and #{c}"),
        [Seat(a), Seat(b), ..] => format!("#{a}, #{b} and {} more", seats.len() - 2),
    }
}

fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The start of a client's text.
pub(crate) fn excerpt(text: &str, most_chars: usize) -> String {
    match text.char_indices().nth(most_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
