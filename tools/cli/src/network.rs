//! Listening, calling out, and stopping when the program is told to.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
};

use anyhow::{Result, anyhow};
use reqwest::{Client, ClientBuilder, Url, redirect};
use tokio::net::{TcpListener, TcpSocket};

/// Hundreds of clients may connect at once.
const BACKLOG: u32 = 4096;

pub(crate) fn host(text: &str) -> Result<IpAddr, &'static str> {
    if text == "localhost" {
        return Ok(Ipv4Addr::LOCALHOST.into());
    }
    text.parse().map_err(|_| "give an IP address of this computer, or localhost")
}

/// `flag` is the one that sets the port.
pub(crate) fn listen(address: SocketAddr, flag: &str) -> Result<TcpListener> {
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // It lets a server restart at once. On Windows it would let two share a port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    bind().map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => anyhow!(
            "port {} is in use on {}: choose another with {flag}, or any free one with {flag} 0",
            address.port(),
            address.ip()
        ),
        _ => anyhow!("cannot listen on {address}: {error}"),
    })
}

/// Browsers refuse the address that stands for every interface.
pub(crate) fn browsable(mut address: SocketAddr) -> SocketAddr {
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    address
}

/// For calls to `url`.
pub(crate) fn client(url: &Url) -> ClientBuilder {
    let mut builder = Client::builder()
        .user_agent(concat!("tickreel/", env!("CARGO_PKG_VERSION")))
        // The key would go along to wherever a redirect led.
        .redirect(redirect::Policy::none());
    if url.scheme() == "http" {
        // A machine with no certificates can still call a local server.
        builder = builder.tls_certs_only([]);
    }
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    if host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback()) {
        builder = builder.no_proxy();
    }
    builder
}

/// Ctrl-C, and on Unix a plain `kill`. Once this exists, they no longer end the program.
pub(crate) struct Interrupts {
    #[cfg(unix)]
    signals: [tokio::signal::unix::Signal; 2],
    #[cfg(windows)]
    signals: [tokio::signal::windows::CtrlC; 1],
}

impl Interrupts {
    pub(crate) fn new() -> io::Result<Self> {
        #[cfg(unix)]
        let signals = {
            use tokio::signal::unix::{SignalKind, signal};
            [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
        };
        #[cfg(windows)]
        let signals = [tokio::signal::windows::ctrl_c()?];
        Ok(Self { signals })
    }

    /// Does the work, or gives `None` as soon as one comes.
    pub(crate) async fn unless<T>(&mut self, work: impl Future<Output = T>) -> Option<T> {
        let any = self.signals.iter_mut().map(|signal| Box::pin(signal.recv()));
        tokio::select! {
            done = work => Some(done),
            _ = futures_util::future::select_all(any) => None,
        }
    }
}
