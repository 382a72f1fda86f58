//! Every limit of size, rate and time. `docs/server.md` states them.

use std::time::Duration;

use super::throttle::Rate;

const fn minutes(count: u64) -> Duration {
    Duration::from_secs(60 * count)
}

pub(super) const CONNECTIONS: usize = 4000;
pub(super) const CONNECTIONS_FROM_ONE: usize = 128;
/// For a request's head, for its body, for a write to make headway, and for a ping's answer.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);
pub(super) const BODY_BYTES: usize = 8 << 10;
/// Room for a prompt of 64 KiB, of which JSON may escape every character.
pub(super) const JOIN_BYTES: usize = 400 << 10;
pub(super) const REQUESTS: Rate = Rate::new(600, minutes(1));

pub(super) const MESSAGE_BYTES: usize = 2 << 10;
pub(super) const SOCKET_MESSAGES: Rate = Rate::new(600, Duration::from_secs(10));
/// What may wait to be sent to one socket: 17 seconds of play or more.
pub(super) const OUTBOX: usize = 512;
pub(super) const COMMANDS: Rate = Rate::new(1200, Duration::from_secs(10));
pub(super) const COMMANDS_IN_A_TICK: usize = 64;
/// Anything that a member asks of a room, but commands.
pub(super) const WISHES: Rate = Rate::new(60, Duration::from_secs(10));

pub(super) const MEMBERS: usize = 64;
pub(super) const NAME_CHARS: usize = 24;
pub(super) const NEW_ROOMS: Rate = Rate::new(10, minutes(5));
pub(super) const SEAT_KEPT: Duration = Duration::from_secs(30);
pub(super) const EMPTY_ROOM_KEPT: Duration = minutes(5);
pub(super) const SEGMENT_BYTES: u64 = 8 << 20;
/// The most that rooms' recordings take, in files and in bytes.
pub(super) const RECORDINGS: (usize, u64) = (2000, 1 << 30);
pub(super) const HOSTED_MATCHES: u32 = 16;

pub(super) const ACCOUNTS: usize = 100_000;
pub(super) const SIGN_UPS: Rate = Rate::new(10, minutes(60));
/// Wrong passwords: for one name from one address, from one address, and for one name. The last
/// is high, so that one stranger cannot lock anybody out.
pub(super) const ATTEMPTS: [Rate; 3] =
    [Rate::new(5, minutes(15)), Rate::new(30, minutes(15)), Rate::new(100, minutes(15))];
/// Passwords that are checked or set, right or wrong. Each takes 19 MB and some 20 ms.
pub(super) const HASHINGS: Rate = Rate::new(60, minutes(1));
pub(super) const SESSION: Duration = minutes(30 * 24 * 60);
pub(super) const SESSIONS: u32 = 20;

pub(super) const LETTER_CHARS: usize = 500;
pub(super) const LETTERS: Rate = Rate::new(20, minutes(1));
/// The most that are kept from one account to one other, and from one account to all.
pub(super) const LETTERS_KEPT: [u32; 2] = [50, 500];
