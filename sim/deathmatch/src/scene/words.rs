//! The match in plain words.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use tickreel_core::{FeedLine, Game, Player, Unaware, Vec2};

use super::{frame::Followed, palette::tone};
use crate::{Alias, Deathmatch, Event, Team};

pub(super) fn opening() -> FeedLine {
    let line = team(FeedLine::new("gamestart").plain("The match begins: "), Team::Red);
    team(line.plain(" against "), Team::Blue)
}

pub(super) fn narrate(game: &Deathmatch, event: &Event) -> Option<FeedLine> {
    let about = |kind, alias: Alias| {
        cog(FeedLine::new(kind), alias)
            .hidden_from(unaware(&|followed| followed.team == alias.team()))
    };
    Some(match *event {
        Event::Kill { by, victim, at, zone, dist, team_kill } => {
            let at = Vec2::pixel_centre(at);
            // A side always learns of its own frags and deaths, but not who the enemy was.
            let killer = unaware(&|followed| {
                // The dead see nothing, so the last tick of the victim's life counts too.
                let is_fresh = |(_, tick)| game.tick().since(tick) <= 1;
                followed.team == by.team() || followed.sighting(game, by).is_some_and(is_fresh)
            });
            let fall = unaware(&|followed| {
                followed.team == victim.team() || followed.includes(by) || followed.sees(game, at)
            });
            let how = match dist {
                ..50 => ", up close",
                600.. => ", from afar",
                _ => "",
            };
            let line = if team_kill {
                about("kill", by).plain(" killed teammate ")
            } else {
                cog(FeedLine::new("kill"), by).or_else("An enemy", killer).plain(" killed ")
            };
            let line = cog(line, victim).or_else("an enemy", fall);
            let line = line.plain(format!(" in {zone}")).or_else("", fall);
            let fall = Unaware(fall.0 | line.unaware.0);
            line.plain(how).or_else("", Unaware(killer.0 | fall.0)).at(at, fall)
        }
        Event::Streak { by, frags } => {
            about("streak", by).plain(format!(" has {frags} kills in a row"))
        }
        Event::Lead { team: ahead, .. } => {
            team(FeedLine::new("lead"), ahead).plain(" takes the lead")
        }
        Event::Medkit { by, zone, .. } => {
            about("medkit", by).plain(format!(" took a med kit in {zone}"))
        }
        Event::GameOver { margin: 0 } => FeedLine::new("gameover").plain("The match is a draw"),
        Event::GameOver { margin } => {
            let winner = if margin > 0 { Team::Red } else { Team::Blue };
            team(FeedLine::new("gameover"), winner).plain(format!(" wins by {}", margin.abs()))
        }
        Event::Shot { .. } | Event::Hit { .. } | Event::Respawn { .. } | Event::Shout { .. } => {
            return None;
        }
    })
}

/// "RED (rusher) +2 : −2 BLUE (sentry)". A team is named only if its seats all have one name.
pub(super) fn headline(game: &Deathmatch, players: &[Player]) -> FeedLine {
    let name = |side: Team| {
        let [first, rest @ ..] =
            side.members().map(|alias| Some(&players.get(alias.index())?.name));
        let shared = first.filter(|_| rest.iter().all(|other| *other == first));
        shared.map_or(String::new(), |name| format!(" ({name})"))
    };
    let net = |side| match game.net(side) {
        net @ 1.. => format!("+{net}"),
        0 => "0".into(),
        net => format!("−{}", -net),
    };
    let score = format!("  {} : {}  ", net(Team::Red), net(Team::Blue));
    let line = team(FeedLine::new("headline"), Team::Red).plain(name(Team::Red)).plain(score);
    team(line, Team::Blue).plain(name(Team::Blue))
}

/// A line of the kind `sees`, `remembers` or `heard` for each thing that is known.
pub(super) fn briefing(game: &Deathmatch, followed: Followed) -> Vec<FeedLine> {
    let mut lines = Vec::new();
    for enemy in followed.team.other().members() {
        if let Some((at, tick)) = followed.sighting(game, enemy) {
            let kind = if tick == game.tick() { "sees" } else { "remembers" };
            let mut line =
                cog(FeedLine::new(kind), enemy).plain(format!(" in {}", game.board.zone(at)));
            if tick < game.tick() {
                let seconds = game.tick().since(tick).div_ceil(game.ticks_per_second());
                line = line.plain(format!(", {seconds} s ago"));
            }
            lines.push(line);
        }
    }
    for speaker in Alias::ALL.into_iter().filter(|&alias| followed.cog != Some(alias)) {
        if let Some(shout) = &game.cog(speaker).shout
            && followed.heard(game, speaker)
        {
            let zone = game.board.zone(Vec2::pixel_centre(shout.rough_place(&game.config)));
            let line =
                team(FeedLine::new("heard"), speaker.team()).plain(format!(" near {zone}: "));
            lines.push(line.plain(shout.text.as_str()));
        }
    }
    lines
}

fn unaware(knows: &dyn Fn(Followed) -> bool) -> Unaware {
    let viewpoints = (0..).map_while(Followed::at).enumerate();
    Unaware(viewpoints.map(|(place, followed)| u32::from(!knows(followed)) << place).sum())
}

fn cog(line: FeedLine, alias: Alias) -> FeedLine {
    line.toned(tone(alias.team()), alias.to_string())
}

fn team(line: FeedLine, team: Team) -> FeedLine {
    line.toned(tone(team), team.to_string())
}
