//! `tickreel zappy`

use std::{
    fs::{self, File},
    io::{self, IsTerminal},
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    path::{Path, PathBuf},
    thread,
};

use anyhow::{Context, Result, bail};
use clap::{ArgAction, builder::BoolishValueParser};
use serde_json::json;
use tickreel_core::{Recorder, Setup, Tick};
use tickreel_zappy::{Zappy, internal::Config};
use tokio::{
    net::TcpListener,
    runtime::{self, LocalOptions},
    sync::oneshot,
    task::spawn_local,
};

use super::{play, summary::Summary};
use crate::{
    files,
    games::zappy::Options,
    misuse::Misuse,
    network::{self, Interrupts},
    page,
    runner::{self, Outcome},
    stream::{self, Stream},
    terminal,
    zappy::{Hub, MAX_CONNECTIONS, Manner, Server, Tape},
};

pub(super) const PORT: u16 = 4242;
const WATCH_PORT: u16 = 8426;

const AFTER_HELP: &str = "\
It takes the reference server's flags, and speaks its AI and GRAPHIC protocols. The clock runs only
while a player is connected. It stops at Ctrl-C, or after the match once no GUI is connected.

Examples:
  tickreel zappy -p 4242 -x 12 -y 12 -n a b -c 6 -f 100 --watch
  tickreel zappy -n mine rivals --bots rivals --out try.replay";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP, args_override_self = true)]
pub(crate) struct Args {
    /// The port to listen on; 0 picks a free one
    #[arg(short, long, default_value_t = PORT)]
    port: u16,

    /// The address to listen on; 0.0.0.0 lets other computers in [default: loopback]
    #[arg(long, value_name = "ADDR", value_parser = network::host)]
    host: Option<IpAddr>,

    /// Teams for the built-in AI to play
    #[arg(long, value_name = "TEAM", num_args = 1..)]
    bots: Vec<String>,

    /// Where to save the replay [default: zappy-SEED.replay, numbered if that is taken]
    #[arg(long, value_name = "FILE", value_parser = files::output_path)]
    out: Option<PathBuf>,

    /// Serve a page that shows the game live, until Ctrl-C [default port: 8426, or any free one]
    #[arg(long, value_name = "PORT")]
    watch: Option<Option<u16>>,

    /// Like --watch, and open that page in the browser
    #[arg(long)]
    open: bool,

    /// The same seed gives the same starting world [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Settings to change, in TOML or JSON; the rest keep their defaults
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    /// End the match at this tick, if nobody has won
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    ticks: Option<u32>,

    /// The same, in seconds at the starting frequency
    #[arg(long, alias = "game_duration", value_name = "S", conflicts_with = "ticks")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    game_duration: Option<u32>,

    /// With off, clients are greeted only once you press Enter
    #[arg(long, value_name = "on|off", default_value = "on", action = ArgAction::Set)]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    auto_start: bool,

    /// Send ids to GUIs without the #, as servers before 2025 did
    #[arg(long)]
    no_hash: bool,

    /// Log every line that a player sends and receives; it slows a fast game
    #[arg(short, long)]
    verbose: bool,

    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    world: Options,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    // If this fails, the system's limit shows in a warning once clients reach it.
    let _ = rlimit::increase_nofile_limit(2 * u64::from(MAX_CONNECTIONS));
    let runtime =
        runtime::Builder::new_current_thread().enable_all().build_local(LocalOptions::default())?;
    runtime.block_on(serve(args))
}

async fn serve(args: &Args) -> Result<()> {
    // Everything that can be refused is refused before any file is touched.
    let config = args.world.config(args.config.as_deref())?;
    let (manner, seed) = (manner(args, &config)?, args.seed.unwrap_or_else(runner::random_seed));
    let (billing, title) = (billing(&config, &args.bots), config.teams.join(" v "));
    let recorder = Recorder::start(&Setup::new::<Zappy>(seed, Vec::new(), config))?;
    let listeners = listen(args)?;
    let page =
        (args.open || args.watch.is_some()).then(|| listen_for_watchers(args)).transpose()?;
    let (mut interrupts, stream) = (Interrupts::new()?, page.as_ref().map(|_| Stream::new()));
    let (file, path) = open_replay(args, seed)?;
    let tape =
        Tape::start(recorder, file, stream.clone()).with_context(|| files::cannot_write(&path))?;

    // With --json, standard output is for the result alone. A closed pipe is no reason to stop.
    let say = |label: &str, text: &str| match args.json {
        true => terminal::report(&label.to_lowercase(), text),
        false => drop(terminal::print(&format!("{label:<7} {text}"))),
    };
    say("Server", &listeners[0].local_addr()?.to_string());
    say("World", &billing);
    say("Replay", &path.display().to_string());
    if let Some((listener, stream)) = page.zip(stream.as_ref()) {
        let address = format!("http://{}/", network::browsable(listener.local_addr()?));
        spawn_local(axum::serve(listener, stream::routes(stream, &title)?).into_future());
        say("Watch", &address);
        args.open.then(|| page::open(Path::new(&address)));
    }

    let server = Server::new(Hub::new(tape, manner));
    let play = async {
        await_start(args.auto_start).await;
        listeners
            .into_iter()
            .for_each(|listener| drop(spawn_local(server.clone().accept(listener))));
        server.keep_time().await;
    };
    let is_interrupted = interrupts.unless(play).await.is_none();
    let outcome = server.hub.borrow_mut().tape.finish();
    let reported = report(&outcome, seed, &path, args);
    if !is_interrupted && stream.is_some() {
        terminal::report("note", "the match can still be watched: press Ctrl-C to stop");
        interrupts.unless(std::future::pending::<()>()).await;
    } else if !is_interrupted {
        interrupts.unless(server.outlast_viewers()).await;
    }
    interrupts.unless(server.dismiss(stream.as_ref())).await;
    reported
}

fn manner(args: &Args, config: &Config) -> Result<Manner> {
    if let Some(name) = args.bots.iter().find(|name| !config.teams.contains(name)) {
        let teams = config.teams.join(", ");
        bail!(Misuse(format!("--bots names \"{name}\", which is not one of the teams, {teams}")));
    }
    let bots = (0..).zip(&config.teams).filter(|(_, name)| args.bots.contains(name));
    let timed = args.game_duration.map(|seconds| seconds.saturating_mul(config.world.frequency));
    Ok(Manner {
        bots: bots.map(|(team, _)| team).collect(),
        last_tick: args.ticks.or(timed).map(Tick),
        marks_ids: !args.no_hash,
        is_verbose: args.verbose,
    })
}

/// A file that is there already is not emptied yet, since nobody may come to play.
fn open_replay(args: &Args, seed: u64) -> Result<(File, PathBuf)> {
    let Some(out) = args.out.as_ref().filter(|out| out.is_file()) else {
        return play::create_replay::<Zappy>(args.out.as_deref(), args.config.as_deref(), seed);
    };
    args.config.iter().try_for_each(|config| files::check_distinct(out, config))?;
    let file = File::options().write(true).open(out).with_context(|| files::cannot_write(out))?;
    Ok((file, out.clone()))
}

fn billing(Config { world, eggs, teams, .. }: &Config, bots: &[String]) -> String {
    let named =
        |team: &String| format!("{team}{}", if bots.contains(team) { " (built in)" } else { "" });
    let teams = teams.iter().map(named).collect::<Vec<_>>().join(", ");
    let (rate, slots) = (
        terminal::ticks(world.frequency),
        terminal::counted(eggs.starting.into(), "slot", "slots"),
    );
    format!("{} x {}, {rate} a second, {slots} for each of {teams}", world.width, world.height)
}

fn listen(args: &Args) -> Result<Vec<TcpListener>> {
    let first = network::listen(SocketAddr::new(host(args), args.port), "-p")?;
    // Some clients take "localhost" for this address alone. Not every computer has it.
    let other = SocketAddr::new(Ipv6Addr::LOCALHOST.into(), first.local_addr()?.port());
    let second = args.host.is_none().then(|| network::listen(other, "-p").ok()).flatten();
    Ok([first].into_iter().chain(second).collect())
}

fn listen_for_watchers(args: &Args) -> Result<TcpListener> {
    let listen = |port| network::listen(SocketAddr::new(host(args), port), "--watch");
    match args.watch.flatten() {
        Some(port) => listen(port),
        None => listen(WATCH_PORT).or_else(|_| listen(0)),
    }
}

fn host(args: &Args) -> IpAddr {
    args.host.unwrap_or(Ipv4Addr::LOCALHOST.into())
}

/// Clients can connect meanwhile: they wait in the system's queue.
async fn await_start(is_automatic: bool) {
    if is_automatic {
        return;
    }
    if !io::stdin().is_terminal() {
        return terminal::report("note", "starting at once, since no terminal can say when to");
    }
    terminal::report("note", "press Enter to greet the clients");
    let (typed, wait) = oneshot::channel();
    // A thread of the runtime's would hold up the exit until the line came.
    thread::spawn(|| typed.send(io::stdin().read_line(&mut String::new())));
    let _ = wait.await;
}

fn report(outcome: &Outcome<Zappy>, seed: u64, path: &Path, args: &Args) -> Result<()> {
    // Servers are started and stopped all day, and would litter the folder.
    if outcome.ticks == Tick(0) && args.out.is_none() && fs::remove_file(path).is_ok() {
        terminal::report("note", "nobody played, so no replay is kept");
        return Ok(());
    }
    if outcome.ticks == Tick(0) && outcome.bytes == 0 {
        terminal::report("note", &format!("nobody played, so {} is as it was", path.display()));
        return Ok(());
    }
    let summary = Summary::of(outcome, &[], seed, &[]);
    if args.json {
        summary.print_json(json!({ "replay": path.to_string_lossy() }))?;
    } else {
        summary.print()?;
        play::print_replay(path, outcome.bytes)?;
    }
    match &outcome.fault {
        Some(fault) => bail!("{}: {fault}", files::cannot_write(path)),
        None => Ok(()),
    }
}
