//! `tickreel serve`

use std::{
    net::{IpAddr, SocketAddr},
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use clap::value_parser;
use tempfile::TempDir;
use tokio::runtime;

use crate::{
    agents::{LimitOptions, Limits, ModelOptions},
    games::gospers::Realm,
    network::{Interrupts, browsable, host, listen},
    online::{self, Door, Online, Origin, Settings, Taken},
    server, site, terminal,
};

pub(super) const DATA: &str = "tickreel-data";
/// For 4,000 connections, and the files beside them.
const OPEN_FILES: u64 = 1 << 14;

#[derive(clap::Args)]
#[command(after_help = "\
It serves what \"tickreel site\" would write, and online play at /online.html, until you press Ctrl-C.
However it is stopped, it goes on from there when it is started again.

The model, the deadlines and the rate are for hosted matches, which share the rate: see
\"tickreel host --help\".")]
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

    /// Where accounts, realms and recordings are kept [default: tickreel-data]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,

    /// An address that people open, if it has a name or TLS; may be repeated
    #[arg(long, value_name = "URL")]
    origin: Vec<Origin>,

    /// Take each client's address from X-Forwarded-For, which a reverse proxy must set
    #[arg(long)]
    behind_proxy: bool,

    /// The most rooms that people may have open at once
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u16).range(..=2000))]
    rooms: u16,

    /// Which realms to run, with commas between them, or "none"
    #[arg(long, value_name = "NAMES", default_value = "verdance,shoals,frost,cinders", value_parser = realms)]
    realms: Realms,

    /// How long each replay of a realm or a level is
    #[arg(long, value_name = "SECONDS", default_value_t = 600, value_parser = value_parser!(u32).range(1..=3600))]
    segment: u32,

    /// How many of those replays each realm keeps
    #[arg(long, value_name = "N", default_value_t = 144, value_parser = value_parser!(u16).range(1..=10_000))]
    history: u16,

    #[command(flatten)]
    model: ModelOptions,

    #[command(flatten)]
    limits: LimitOptions,
}

#[derive(Clone)]
struct Realms(Vec<&'static Realm>);

fn realms(text: &str) -> Result<Realms, String> {
    let names: Vec<_> =
        text.split(',').map(str::trim).filter(|name| !name.eq_ignore_ascii_case("none")).collect();
    if let Some(name) = names.iter().find(|name| Realm::named(name).is_none()) {
        let all: Vec<_> = Realm::ALL.iter().map(|realm| realm.name).collect();
        return Err(format!("there is no realm called {name:?}: choose from {}", all.join(", ")));
    }
    let is_named = |realm: &&Realm| names.iter().any(|name| name.eq_ignore_ascii_case(realm.name));
    Ok(Realms(Realm::ALL.iter().filter(is_named).collect()))
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (_, mut listings) = super::site::list(&args.replays)?;
    let site = server::routes(move || site::build(&mut listings, true));
    let _ = rlimit::increase_nofile_limit(OPEN_FILES);
    let runtime = runtime::Builder::new_multi_thread().enable_all().build()?;
    let outcome = runtime.block_on(async {
        let listener = listen(SocketAddr::new(args.host, args.port), "--port")?;
        let mut interrupts = Interrupts::new()?;
        let (online, _stand_in) = open(args).await?;
        // A closed pipe is no reason to stop serving.
        let _ = terminal::print(&format!("http://{}/", browsable(listener.local_addr()?)));
        let door = Door::new(args.origin.clone(), args.behind_proxy);
        interrupts.unless(online::serve(listener, site, online, door)).await;
        Ok(())
    });
    runtime.shutdown_background();
    outcome
}

/// Also gives any temporary folder that stands in for the data folder.
async fn open(args: &Args) -> Result<(Online, Option<TempDir>)> {
    let data = args.data.as_deref().unwrap_or(Path::new(DATA));
    match Online::open(data, args.settings()).await {
        // Someone who only wants to see a replay has no use for a folder.
        Err(error) if error.is::<Taken>() && args.data.is_none() => {
            let advice =
                "Nothing that is played here will be kept. Give another folder with --data.";
            terminal::report("warning", &format!("{error}\n{advice}"));
            let stand_in = tempfile::tempdir()?;
            Ok((Online::open(stand_in.path(), args.settings()).await?, Some(stand_in)))
        }
        Err(error) if error.is::<Taken>() => bail!("{error}: give another folder with --data"),
        Err(error) => Err(error),
        Ok(online) => {
            if args.data.is_none() && !args.realms.0.is_empty() {
                let note = format!(
                    "realms are running, and are kept in {DATA} with the accounts and recordings.\n\
                     --data chooses another folder, and --realms none runs no realm."
                );
                terminal::report("note", &note);
            }
            Ok((online, None))
        }
    }
}

impl Args {
    fn settings(&self) -> Settings {
        Settings {
            rooms: self.rooms.into(),
            realms: self.realms.0.clone(),
            segment_seconds: self.segment,
            history: self.history.into(),
            model: self.model.model(),
            limits: self.limits.over(Limits::default()),
        }
    }
}
