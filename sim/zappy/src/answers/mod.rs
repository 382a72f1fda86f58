//! Answers to the questions that panels ask. `www/src/games/zappy/answers.js` has their types.

mod dossier;
mod teams;
#[cfg(test)]
mod tests;

use alloc::{string::String, vec::Vec};

use serde::Serialize;
use tickreel_core::{
    Seat, Vec2,
    internal::questions::{json, small, topic_and_numbers},
};

use crate::{
    Place, Resource, Zappy,
    config::{Rite, Victory},
    scene::{self, Livery, icons},
};

impl Zappy {
    pub(crate) fn answer_to(&self, question: &str) -> Option<String> {
        let (topic, numbers) = topic_and_numbers(question)?;
        let seat = |number: i64| number.try_into().ok().map(Seat);
        match (topic, &numbers[..]) {
            ("catalogue", []) => json(&self.catalogue()),
            ("teams", []) => json(&self.rosters()),
            ("laps", []) => json(&self.race.laps()),
            ("ground", []) => json(&self.ground.totals()),
            ("player", &[id]) => json(&self.dossier(seat(id)?)),
            ("point", &[id]) => {
                json(&scene::resting_points(self)[self.index_of(seat(id)?)?].pixel())
            }
            ("tile", &[x, y]) => {
                json(&self.plot(Place { x: x.try_into().ok()?, y: y.try_into().ok()? })?)
            }
            ("pick", &[x, y, reach]) => {
                json(&self.pick(Vec2::px(small(x), small(y)), Vec2::px(small(reach), 0).x))
            }
            _ => None,
        }
    }

    /// What is the same at every tick.
    fn catalogue(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Catalogue<'a> {
            tile: i32,
            rows: u32,
            resources: [Good; 7],
            teams: Vec<Team<'a>>,
            elevation: &'a [Rite],
            victory: &'a Victory,
            goal: u32,
            meal: u32,
            incantation: u32,
            queue: u32,
        }
        #[derive(Serialize)]
        struct Good {
            name: Resource,
            art: String,
        }
        #[derive(Serialize)]
        struct Team<'a> {
            name: &'a str,
            tone: &'static str,
            art: String,
            egg: String,
        }

        let config = &*self.config;
        let teams = config.teams.iter().zip(Livery::of_all(&config.teams)).map(|(name, livery)| {
            Team { name, tone: livery.tone(), art: icons::figure(livery), egg: icons::egg(livery) }
        });
        Catalogue {
            tile: scene::TILE,
            rows: config.world.height,
            resources: Resource::ALL.map(|name| Good { name, art: icons::resource(name) }),
            teams: teams.collect(),
            elevation: &config.elevation,
            victory: &config.victory,
            goal: self.goal(),
            meal: config.food.ticks,
            incantation: config.times.incantation,
            queue: config.queue.commands,
        }
    }

    /// The player that is drawn nearest to a point, if one is within reach, and the tile there.
    fn pick(&self, point: Vec2, reach: i32) -> impl Serialize {
        #[derive(Serialize)]
        struct Pick {
            seat: Option<Seat>,
            tile: Option<Place>,
        }

        let gaps = scene::resting_points(self).into_iter().map(|at| (at - point).length());
        let nearest = gaps.zip(&self.players).min_by_key(|(gap, _)| *gap);
        let along = |length: i32| u8::try_from(length.div_euclid(scene::SIDE)).ok();
        let tile = along(point.x).zip(along(point.y)).map(|(x, y)| Place { x, y });
        Pick {
            seat: nearest.filter(|it| it.0 <= reach.max(scene::part(44))).map(|it| it.1.seat),
            tile: tile.filter(|&tile| self.torus.holds(tile)),
        }
    }
}
