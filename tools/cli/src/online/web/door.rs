//! Who a request is from, and whether it is let in.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    str::FromStr,
    sync::{Arc, Mutex},
};

use axum::http::{HeaderMap, StatusCode, header};
use reqwest::Url;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::online::{
    limits::{CONNECTIONS, CONNECTIONS_FROM_ONE, NEW_ROOMS, REQUESTS, SIGN_UPS},
    refusal::Refusal,
    throttle::Throttle,
};

/// A scheme, a host and a port, as browsers write them.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Origin(String);

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let origin = url.map(|url| Self(url.origin().ascii_serialization()));
        origin.ok_or("give the address that people open, as in https://play.example.org")
    }
}

/// Whom limits are counted against.
#[derive(Clone, Copy)]
pub(super) struct Caller {
    pub(super) address: IpAddr,
    /// The server's own computer may have many tabs, scripts and tests.
    is_local: bool,
}

pub(crate) struct Door {
    origins: Vec<Origin>,
    is_proxied: bool,
    requests: Throttle<IpAddr>,
    pub(super) new_rooms: Throttle<IpAddr>,
    pub(super) sign_ups: Throttle<IpAddr>,
    /// For connections, from anywhere.
    room: Arc<Semaphore>,
    connections: Crowd,
    /// Sockets and streams. Behind a proxy, only a request says whose they are.
    pub(super) followers: Crowd,
}

impl Door {
    pub(crate) fn new(origins: Vec<Origin>, is_proxied: bool) -> Self {
        Self {
            origins,
            is_proxied,
            requests: Throttle::new("requests", REQUESTS),
            new_rooms: Throttle::new("new rooms", NEW_ROOMS),
            sign_ups: Throttle::new("new accounts", SIGN_UPS),
            room: Semaphore::new(CONNECTIONS).into(),
            connections: Crowd::default(),
            followers: Crowd::default(),
        }
    }

    /// A new connection's places within the limits, which it has until they are dropped.
    pub(super) fn connect(&self, peer: IpAddr) -> Result<(OwnedSemaphorePermit, Ticket), Refusal> {
        let full =
            |_| Refusal::full(format!("This server has its limit of {CONNECTIONS} connections."));
        let place = self.room.clone().try_acquire_owned().map_err(full)?;
        Ok((place, self.connections.enter(self.caller(peer, None))?))
    }

    /// With no headers, it is whoever has made the connection.
    pub(super) fn caller(&self, peer: IpAddr, headers: Option<&HeaderMap>) -> Caller {
        // The proxy adds the last. Any before it are the client's own word.
        let last = headers.and_then(|all| all.get_all("x-forwarded-for").iter().next_back());
        let forwarded =
            last.and_then(|it| it.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
        let forwarded: Option<IpAddr> = forwarded.filter(|_| self.is_proxied);
        let address = match forwarded.unwrap_or(peer).to_canonical() {
            // One household has a whole /64.
            IpAddr::V6(whole) => Ipv6Addr::from_bits(whole.to_bits() >> 64 << 64).into(),
            address => address,
        };
        let is_proxy = self.is_proxied && headers.is_none();
        Caller {
            address,
            is_local: is_proxy || last.is_none() && peer.to_canonical().is_loopback(),
        }
    }

    pub(super) fn admit(&self, caller: Caller, headers: &HeaderMap) -> Result<(), Refusal> {
        caller.count(&self.requests)?;
        // Only browsers say where they come from, and only they can be made to call by a stranger.
        let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
        let origin = origin.to_str().unwrap_or_default();
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        if self.origins.iter().any(|known| known.0 == origin) || is_own(origin, host) {
            return Ok(());
        }
        let why = format!(
            "This server takes no calls from pages at {origin}. If that is its own address, start it \
             with --origin {origin}"
        );
        Err(Refusal::new(StatusCode::FORBIDDEN, why))
    }
}

/// Anyone can point a name of theirs at this server, so only a bare address vouches for itself.
fn is_own(origin: &str, host: Option<&str>) -> bool {
    let Some(url) = Url::parse(origin).ok() else { return false };
    origin.strip_prefix("http://").is_some_and(|rest| Some(rest) == host)
        && url.domain().is_none_or(|name| name == "localhost")
}

impl Caller {
    pub(super) fn count(self, throttle: &Throttle<IpAddr>) -> Result<(), Refusal> {
        if self.is_local { Ok(()) } else { throttle.count(self.address) }
    }
}

/// How many of something each address has open.
#[derive(Clone, Default)]
pub(super) struct Crowd(Arc<Mutex<HashMap<IpAddr, usize>>>);

/// Counts as one of them until it is dropped.
pub(super) struct Ticket(Crowd, IpAddr);

impl Crowd {
    pub(super) fn enter(&self, Caller { address, is_local }: Caller) -> Result<Ticket, Refusal> {
        let mut counts = self.0.lock().expect("nothing panics with it");
        let count = counts.entry(address).or_default();
        if *count >= CONNECTIONS_FROM_ONE && !is_local {
            let why = format!("Your address has its limit of {CONNECTIONS_FROM_ONE} connections.");
            return Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, why));
        }
        *count += 1;
        Ok(Ticket(self.clone(), address))
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut counts = self.0.0.lock().expect("nothing panics with it");
        if let Some(count) = counts.remove(&self.1).filter(|&count| count > 1) {
            counts.insert(self.1, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn connect(door: &Door, address: &str) -> Result<impl Sized + use<>, StatusCode> {
        door.connect(address.parse().unwrap()).map_err(|refusal| refusal.status)
    }

    fn fill(door: &Door, address: &str, count: usize) -> Vec<impl Sized + use<>> {
        (0..count).map(|_| connect(door, address).unwrap()).collect()
    }

    #[test]
    fn one_household_has_its_limit_of_connections_until_one_closes() {
        let door = Door::new(Vec::new(), false);
        for [address, same, other] in [
            ["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"],
            ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"],
        ] {
            let mut open = fill(&door, address, CONNECTIONS_FROM_ONE);
            assert_eq!(connect(&door, same).err(), Some(StatusCode::TOO_MANY_REQUESTS));
            assert!(connect(&door, other).is_ok());
            open.pop();
            assert!(connect(&door, same).is_ok());
        }
        assert!(door.connections.0.lock().unwrap().is_empty());
    }

    #[test]
    fn the_servers_own_computer_and_its_proxy_have_only_the_limit_on_all_connections() {
        for (address, is_proxied) in [("127.0.0.1", false), ("192.0.2.1", true)] {
            let door = Door::new(Vec::new(), is_proxied);
            let mut open = fill(&door, address, CONNECTIONS);
            assert_eq!(connect(&door, "192.0.2.2").err(), Some(StatusCode::SERVICE_UNAVAILABLE));
            open.pop();
            assert!(connect(&door, "192.0.2.2").is_ok());
        }
    }
}
