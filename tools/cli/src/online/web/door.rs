//! Who a request is from, and whether it is let in.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    str::FromStr,
    sync::{Arc, Mutex},
};

use axum::http::{HeaderMap, StatusCode, header};
use reqwest::Url;

use crate::online::{
    limits::{CONNECTIONS_FROM_ONE, NEW_ROOMS, REQUESTS, SIGN_UPS},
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
    pub(super) connections: Crowd,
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
            connections: Crowd::default(),
            followers: Crowd::default(),
        }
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
