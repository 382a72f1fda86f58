//! `tickreel serve`

use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
};

use anyhow::{Context, Result};
use tokio::runtime;

use super::site::with_replays;
use crate::{
    network::{browsable, host, listen},
    server, terminal,
};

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

pub(crate) fn run(args: &Args) -> Result<()> {
    let routes = server::routes(with_replays(&args.replays)?.0);
    runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = listen(SocketAddr::new(args.host, args.port), "--port")?;
        // A closed pipe is no reason to stop serving.
        let _ = terminal::print(&format!("http://{}/", browsable(listener.local_addr()?)));
        axum::serve(listener, routes).await.context("the server failed")
    })
}
