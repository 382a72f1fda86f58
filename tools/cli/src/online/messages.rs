//! Private messages between accounts. They are in no match and in no replay.

use rusqlite::OptionalExtension;
use serde::Serialize;
use tokio::sync::broadcast;

use super::{
    database::{Database, now},
    limits::{LETTER_CHARS, LETTERS, LETTERS_KEPT},
    refusal::Refusal,
    throttle::Throttle,
};

/// The most that are given out at once.
const PAGE: u32 = 500;

#[derive(Serialize)]
pub(super) struct Message {
    id: i64,
    from: String,
    to: String,
    text: String,
    sent: i64,
    /// Only its recipient is told.
    is_new: bool,
}

pub(super) struct Messages {
    database: Database,
    throttle: Throttle<u32>,
    /// Names each account that has been sent one.
    pub(super) delivered: broadcast::Sender<u32>,
}

impl Messages {
    pub(super) fn new(database: &Database) -> Self {
        let throttle = Throttle::new("messages", LETTERS);
        Self { database: database.clone(), throttle, delivered: broadcast::Sender::new(64) }
    }

    pub(super) async fn send(&self, from: u32, to: String, text: &str) -> Result<(), Refusal> {
        let text = text.trim().to_owned();
        if !(1..=LETTER_CHARS).contains(&text.chars().count()) {
            return Err(Refusal::bad(format!(
                "A message has from 1 to {LETTER_CHARS} characters."
            )));
        }
        self.throttle.count(from)?;
        let stored = self.database.run(move |tables| {
            let query = "SELECT id FROM accounts WHERE name = ?1";
            let found = tables.query_one(query, [to.trim()], |row| row.get(0)).optional()?;
            let to: u32 = found.ok_or_else(|| Refusal::missing("Nobody has that name."))?;
            let insert = "INSERT INTO messages (sender, recipient, text, sent) VALUES (?1, ?2, ?3, ?4)";
            tables.execute(insert, (from, to, text, now()))?;
            // Only the sender's own give way, so nobody can push out what others have written.
            let trim = "DELETE FROM messages WHERE id IN
                        (SELECT id FROM messages WHERE sender = ?1 AND recipient = coalesce(?2, recipient)
                         ORDER BY id DESC LIMIT -1 OFFSET ?3)";
            for (to, kept) in [Some(to), None].into_iter().zip(LETTERS_KEPT) {
                tables.execute(trim, (from, to, kept))?;
            }
            Ok(to)
        });
        let _ = self.delivered.send(stored.await?);
        Ok(())
    }

    /// The latest to and from an account, oldest first.
    pub(super) async fn list(&self, account: u32) -> Result<Vec<Message>, Refusal> {
        let query = "SELECT m.id, s.name, r.name, text, sent, recipient = ?1 AND NOT is_read
                     FROM messages m JOIN accounts s ON s.id = sender JOIN accounts r ON r.id = recipient
                     WHERE sender = ?1 OR recipient = ?1 ORDER BY m.id DESC LIMIT ?2";
        let latest = self.database.run(move |tables| {
            let read = |row: &rusqlite::Row| {
                let (id, from, to, text, sent, is_new) = row.try_into()?;
                Ok(Message { id, from, to, text, sent, is_new })
            };
            Ok(tables
                .prepare(query)?
                .query_map((account, PAGE), read)?
                .collect::<Result<Vec<_>, _>>()?)
        });
        Ok(latest.await?.into_iter().rev().collect())
    }

    /// Marks what one sender has written, up to a message.
    pub(super) async fn mark_read(
        &self,
        account: u32,
        from: String,
        up_to: i64,
    ) -> Result<(), Refusal> {
        let mark =
            "UPDATE messages SET is_read = 1 WHERE recipient = ?1 AND id <= ?3 AND NOT is_read
                    AND sender = (SELECT id FROM accounts WHERE name = ?2)";
        self.database
            .run(move |tables| Ok(tables.execute(mark, (account, from, up_to)).map(drop)?))
            .await
    }
}
