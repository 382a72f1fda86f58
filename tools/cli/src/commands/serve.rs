//! `tickreel serve`

use std::{
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow};
use tokio::{net::TcpListener, runtime};

use super::site::with_replays;
use crate::{server, terminal};

#[derive(clap::Args)]
#[command(after_help = "It serves what \"tickreel site\" would write, until you press Ctrl-C.")]
pub(crate) struct Args {
    /// Replays to show before the gallery's; the first is featured
    #[arg(value_name = "REPLAY")]
    replays: Vec<PathBuf>,

    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8425)]
    port: u16,

    /// The address to listen on; 0.0.0.0 lets other computers in
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1", value_parser = host)]
    host: IpAddr,
}

fn host(text: &str) -> Result<IpAddr, &'static str> {
    if text == "localhost" {
        return Ok(Ipv4Addr::LOCALHOST.into());
    }
    text.parse().map_err(|_| "give an IP address of this computer, or localhost")
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let routes = server::routes(with_replays(&args.replays)?.0);
    runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = listen(SocketAddr::new(args.host, args.port)).await?;
        // A closed pipe is no reason to stop serving.
        let _ = terminal::print(&format!("http://{}/", browsable(listener.local_addr()?)));
        axum::serve(listener, routes).await.context("the server failed")
    })
}

async fn listen(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => anyhow!(
            "port {} is in use on {}: choose another with --port, or any free one with --port 0",
            address.port(),
            address.ip()
        ),
        _ => anyhow!("cannot listen on {address}: {error}"),
    })
}

/// Browsers refuse the address that stands for every interface.
fn browsable(mut address: SocketAddr) -> SocketAddr {
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    address
}
