//! Online play: rooms, realms, hosted matches and accounts. `docs/server.md` is its manual, and
//! `docs/protocol.md` says what passes.

mod accounts;
mod archive;
mod database;
mod folder;
mod hosted;
mod limits;
mod messages;
mod refusal;
pub(crate) mod room;
mod rooms;
mod secret;
mod tape;
mod throttle;
mod web;

use std::{path::Path, sync::Arc};

use anyhow::Result;

use self::{
    accounts::Accounts, archive::Archive, database::Database, folder::Folder, hosted::Hosting,
    messages::Messages, rooms::Rooms,
};
pub(crate) use self::{
    accounts::Roll,
    folder::{Taken, host_key},
    hosted::{Request as MatchRequest, Signup},
    web::{Door, Origin, serve},
};
use crate::{
    agents::{Limits, Model},
    games::gospers::Realm,
};

/// What the operator has chosen.
pub(crate) struct Settings {
    pub(crate) rooms: usize,
    pub(crate) realms: Vec<&'static Realm>,
    pub(crate) segment_seconds: u32,
    /// How many of each realm's segments are kept.
    pub(crate) history: usize,
    pub(crate) model: Model,
    pub(crate) limits: Limits,
}

/// All that one server has. It is never shut down: to be killed is its usual way to stop.
pub(crate) struct Online {
    folder: Folder,
    archive: Archive,
    accounts: Accounts,
    messages: Messages,
    rooms: Arc<Rooms>,
    hosting: Arc<Hosting>,
}

impl Online {
    /// Goes on with whatever the folder holds.
    pub(crate) async fn open(path: &Path, settings: Settings) -> Result<Self> {
        let folder = Folder::open(path)?;
        let database = Database::open(&folder.database())?;
        let archive = Archive::open(path, settings.history)?;
        let accounts = Accounts::open(&database).await?;
        let rooms = Rooms::open(&database, &archive, accounts.roll(), &settings).await?;
        let hosting = Hosting::open(&database, &archive, settings).await?;
        Ok(Self { messages: Messages::new(&database), folder, archive, accounts, rooms, hosting })
    }
}
