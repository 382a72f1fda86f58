//! Zappy over TCP: the server, and the built-in AI as a client.
//!
//! The server has one thread. Each connection is a task that only ever adds to the [`Hub`]'s next
//! input or empties its own outbox, so nothing that a client does can make a tick wait.

pub(crate) mod client;
mod connection;
mod hub;
mod lines;
mod outbox;
mod pace;
mod tape;

use std::{cell::RefCell, rc::Rc, time::Duration};

use tokio::{
    net::TcpListener,
    sync::Semaphore,
    task::spawn_local,
    time::{sleep, timeout},
};

use self::pace::Pace;
pub(crate) use self::{
    hub::{Hub, Manner},
    tape::Tape,
};
use crate::{stream::Stream, terminal};

/// More wait in the system's queue until one has gone.
pub(crate) const MAX_CONNECTIONS: u32 = 4096;
/// How long clients get to take their last lines.
const FAREWELL: Duration = Duration::from_secs(2);

/// A hub, and the connections that share it. It must be used on a local runtime.
#[derive(Clone)]
pub(crate) struct Server {
    pub(crate) hub: Rc<RefCell<Hub>>,
    places: Rc<Semaphore>,
}

impl Server {
    pub(crate) fn new(hub: Hub) -> Self {
        let places = Rc::new(Semaphore::new(MAX_CONNECTIONS as usize));
        Self { hub: Rc::new(RefCell::new(hub)), places }
    }

    /// Takes connections for ever.
    pub(crate) async fn accept(self, listener: TcpListener) {
        loop {
            match listener.accept().await {
                Ok((socket, _)) => {
                    let Ok(place) = self.places.acquire().await else { return };
                    place.forget();
                    let server = self.clone();
                    spawn_local(async move {
                        connection::serve(socket, &server.hub).await;
                        server.places.add_permits(1);
                    });
                }
                Err(error) => {
                    terminal::warn_once("accept".into(), &format!("cannot take a client: {error}"));
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
    }

    /// Runs the clock until the match has ended. While nobody plays, no timer is set.
    pub(crate) async fn keep_time(&self) {
        let (hub, mut pace) = (&self.hub, None);
        let alarm = hub.borrow().alarm();
        while !hub.borrow().has_ended() {
            if !hub.borrow().is_running() {
                pace = None;
                hub.borrow_mut().tape.flush();
                alarm.notified().await;
                continue;
            }
            let frequency = hub.borrow().frequency();
            let pace = pace.get_or_insert_with(|| Pace::start(frequency));
            pace.change(frequency);
            hub.borrow_mut().advance(pace.take_due());
            if hub.borrow().is_running() {
                pace.wait(alarm.notified()).await;
            }
        }
    }

    /// Waits until no graphical client is connected.
    pub(crate) async fn outlast_viewers(&self) {
        let alarm = self.hub.borrow().alarm();
        while self.hub.borrow().has_viewers() {
            alarm.notified().await;
        }
    }

    /// Closes every connection, once it has been sent all that it is owed.
    pub(crate) async fn dismiss(&self, stream: Option<&Stream>) {
        self.hub.borrow_mut().dismiss();
        let all_gone = async {
            let _ = self.places.acquire_many(MAX_CONNECTIONS).await;
            while stream.is_some_and(Stream::has_watchers) {
                sleep(Duration::from_millis(10)).await;
            }
            // A watcher's last bytes may still be in the web server's hands.
            sleep(Duration::from_millis(10)).await;
        };
        let _ = timeout(FAREWELL, all_gone).await;
    }
}
