//! All of the server's rooms: its realms, its levels, and those that people open.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tickreel_core::{ConfigError, Reason};

use super::{
    Roll, Settings,
    archive::{Archive, Label, Shelf},
    database::Database,
    refusal::{Refusal, sentence},
    room::{self, Card, Charter, Handle},
    secret,
};
use crate::{
    games::{deathmatch, gospers, protozoa},
    terminal,
};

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
        rooms.reopen(openers, database.run(stored_rooms).await?)?;
        Ok(rooms)
    }

    /// Opens the server's own rooms and those that people had open, each with its members and its
    /// unfinished match.
    fn reopen(self: &Arc<Self>, mut openers: Vec<(String, Opener)>, rows: Vec<Row>) -> Result<()> {
        let (mut members, mut unread) = (HashMap::new(), Vec::new());
        for (id, options, cards) in rows {
            match read_row(options.as_deref(), &cards) {
                Ok((opener, cards)) => {
                    members.insert(id.clone(), cards);
                    openers.extend(opener.map(|opener| (id, opener)));
                }
                // One room must not keep everyone out of the server.
                Err(error) => {
                    let why = "It is left as it is, since it may be from a newer Tickreel.";
                    terminal::report(
                        "warning",
                        &format!("room {id} cannot be read: {error}\n{why}"),
                    );
                    unread.push(id);
                }
            }
        }

        let mut growing =
            [Shelf::Rooms, Shelf::Realms].map(|shelf| self.archive.growing(shelf)).concat();
        for (id, open) in openers {
            let latest = growing.iter().rposition(|label| label.room == id);
            let (cards, unfinished) = (members.remove(&id), latest.map(|at| growing.remove(at)));
            let handle = open(self.charter(&id, cards.unwrap_or_default(), unfinished))?;
            self.lock().insert(id, Some(handle));
        }
        for label in growing.iter().filter(|label| !unread.contains(&label.room)) {
            let reason = match label.shelf {
                // A realm that is not run now, or not known here, keeps its world for another time.
                Shelf::Realms if !self.realms.contains(&&*label.room) => continue,
                // A later segment follows it, so it is whole.
                Shelf::Realms => Some(Reason::Stopped),
                _ => None,
            };
            // One that cannot be packed now is tried again at the next start.
            let _ = self.archive.keep(label, reason);
        }
        Ok(())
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

/// A room's id, its options and its members.
type Row = (String, Option<String>, String);

fn stored_rooms(rooms: &rusqlite::Transaction) -> Result<Vec<Row>, Refusal> {
    let mut all = rooms.prepare("SELECT id, options, members FROM rooms")?;
    Ok(all.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
}

/// A level or a realm has no options.
fn read_row(options: Option<&str>, cards: &str) -> Result<(Option<Opener>, Vec<Card>)> {
    let options: Option<Options> = options.map(serde_json::from_str).transpose()?;
    Ok((options.as_ref().map(Options::check).transpose()?, serde_json::from_str(cards)?))
}
