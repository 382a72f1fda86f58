//! All of the server's rooms: its realms, its levels, and those that people open.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tickreel_core::ConfigError;

use super::{
    Roll, Settings,
    archive::{Archive, Label, Shelf},
    database::Database,
    refusal::Refusal,
    room::{self, Card, Charter, Handle},
    secret,
};
use crate::games::{deathmatch, gospers, protozoa};

/// What someone chooses on opening a room. It is stored, so a field that is added needs a default.
#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub(super) enum Options {
    Deathmatch(deathmatch::RoomOptions),
    Gospers(gospers::RoomOptions),
    Protozoa(protozoa::RoomOptions),
}

type Opener = Box<dyn FnOnce(Charter) -> Result<Handle> + Send>;

impl Options {
    fn check(&self) -> Result<Opener, ConfigError> {
        Ok(match self {
            Self::Deathmatch(options) => opener(options.referee()?),
            Self::Gospers(options) => opener(options.referee()?),
            Self::Protozoa(options) => opener(options.referee()?),
        })
    }
}

fn opener(referee: impl room::Referee) -> Opener {
    Box::new(|charter| room::open(referee, charter))
}

pub(super) struct Rooms {
    database: Database,
    archive: Archive,
    segment_seconds: u32,
    /// The most that people may have open at once.
    limit: usize,
    pub(super) realms: Vec<&'static str>,
    pub(super) levels: Vec<&'static str>,
    /// One that is being opened has no handle yet.
    open: Mutex<HashMap<String, Option<Handle>>>,
}

impl Rooms {
    pub(super) async fn open(
        database: &Database,
        archive: &Archive,
        roll: &Roll,
        settings: &Settings,
    ) -> Result<Arc<Self>> {
        let rooms = Arc::new(Self {
            database: database.clone(),
            archive: archive.clone(),
            segment_seconds: settings.segment_seconds,
            limit: settings.rooms,
            realms: settings.realms.iter().map(|realm| realm.name).collect(),
            levels: protozoa::shared_levels().collect(),
            open: Mutex::default(),
        });
        let mut openers: Vec<(String, Opener)> = Vec::new();
        for realm in &settings.realms {
            openers.push((realm.name.into(), opener(realm.referee(roll))));
        }
        for level in &rooms.levels {
            openers.push(((*level).into(), opener(protozoa::RoomOptions::of(level).referee()?)));
        }
        let mut members = HashMap::new();
        for (id, options, cards) in database.run(stored_rooms).await? {
            members.insert(id.clone(), serde_json::from_str(&cards)?);
            if let Some(options) = options {
                openers.push((id, serde_json::from_str::<Options>(&options)?.check()?));
            }
        }

        let mut growing =
            [Shelf::Rooms, Shelf::Realms].map(|shelf| archive.growing(shelf)).concat();
        for (id, open) in openers {
            let latest = growing.iter().rposition(|label| label.room == id);
            let (cards, unfinished) = (members.remove(&id), latest.map(|at| growing.remove(at)));
            let handle = open(rooms.charter(&id, cards.unwrap_or_default(), unfinished))?;
            rooms.lock().insert(id, Some(handle));
        }
        // A realm that is not run now keeps its world for another time.
        let is_dormant = |label: &Label| {
            gospers::Realm::named(&label.room).is_some() && !rooms.realms.contains(&&*label.room)
        };
        for label in growing.iter().filter(|label| !is_dormant(label)) {
            // One that cannot be packed now is tried again at the next start.
            let _ = archive.keep(label, None);
        }
        Ok(rooms)
    }

    pub(super) fn get(&self, id: &str) -> Option<Handle> {
        self.lock().get(id)?.clone()
    }

    /// Gives its id.
    pub(super) async fn create(self: Arc<Self>, options: Options) -> Result<String, Refusal> {
        let open = options.check().map_err(|error| Refusal::bad(sentence(&error.0)))?;
        let id = secret::id();
        self.reserve(&id)?;
        let row = (id.clone(), json!(options).to_string());
        let insert = "INSERT INTO rooms (id, options) VALUES (?1, ?2)";
        let stored = self.database.run(move |rooms| Ok(rooms.execute(insert, row)?)).await;
        let handle = stored.and_then(|_| {
            open(self.charter(&id, Vec::new(), None))
                .map_err(|error| Refusal::full(format!("The room cannot be opened: {error}.")))
        });
        let handle = handle.inspect_err(|_| self.close(&id))?;
        self.lock().insert(id.clone(), Some(handle));
        Ok(id)
    }

    fn reserve(&self, id: &str) -> Result<(), Refusal> {
        let (mut open, limit) = (self.lock(), self.limit);
        if open.len() >= limit + self.realms.len() + self.levels.len() {
            let why =
                format!("This server has its limit of {limit} rooms. Try again in a few minutes.");
            return Err(Refusal::full(why));
        }
        open.insert(id.into(), None);
        Ok(())
    }

    fn close(&self, id: &str) {
        self.lock().remove(id);
        let id = id.to_owned();
        drop(
            self.database
                .run(move |rooms| Ok(rooms.execute("DELETE FROM rooms WHERE id = ?1", [id])?)),
        );
    }

    fn charter(self: &Arc<Self>, id: &str, cards: Vec<Card>, unfinished: Option<Label>) -> Charter {
        let (rooms, own) = (self.clone(), id.to_owned());
        Charter {
            id: id.into(),
            database: self.database.clone(),
            archive: self.archive.clone(),
            segment_seconds: self.segment_seconds,
            is_lasting: self.realms.contains(&id) || self.levels.contains(&id),
            cards,
            unfinished,
            on_close: Box::new(move || rooms.close(&own)),
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Option<Handle>>> {
        self.open.lock().expect("nothing panics with it")
    }
}

type Row = (String, Option<String>, String);

fn stored_rooms(rooms: &rusqlite::Transaction) -> Result<Vec<Row>, Refusal> {
    let mut all = rooms.prepare("SELECT id, options, members FROM rooms")?;
    Ok(all.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
}

pub(super) fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
