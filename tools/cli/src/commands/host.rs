//! `tickreel host`

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::json;

use super::serve::DATA;
use crate::{
    online::{MatchRequest, host_key},
    remote::{Address, Afterwards, Remote},
    settings, terminal,
};

#[derive(clap::Args)]
#[command(after_help = "\
It prints a \"tickreel join\" command for each of the eight seats, and then waits for the result.
The match starts once all have joined, or the wait is over. A seat that is absent plays rusher.

The server pays for the model calls, so this needs its key: from host.key in its data folder, or
else from TICKREEL_HOST_KEY.")]
pub(crate) struct Args {
    /// The address of a running "tickreel serve"
    #[arg(default_value = "http://127.0.0.1:8425")]
    url: Address,

    /// That server's data folder
    #[arg(long, value_name = "DIR", default_value = DATA)]
    data: PathBuf,

    /// "arena", "pool" (one of 20, by seed), or a pool map's name [default: arena]
    #[arg(long, value_name = "MAP")]
    map: Option<String>,

    /// With the same seats, the same seed gives the same match [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The length of the match [default: 2592]
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,

    /// How long the seats have to join
    #[arg(long, value_name = "SECONDS", default_value_t = 600)]
    wait: u32,

    /// Play no faster than real time, for an audience
    #[arg(long)]
    paced: bool,

    #[command(flatten)]
    afterwards: Afterwards,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let key = settings::variable("TICKREEL_HOST_KEY").map_or_else(|| host_key(&args.data), Ok);
    let key =
        key.context("no key: give the server's folder with --data, or set TICKREEL_HOST_KEY")?;
    let Args { seed, ticks, wait, paced, .. } = *args;
    let request = MatchRequest { map: args.map.clone(), seed, ticks, wait, paced };
    let server = Remote::new(&args.url)?;
    let mut hosted = server.post("api/matches", Some(&key), &json!(request))?;
    let id = hosted["id"].as_str().context("the server's answer has no id")?.to_owned();
    let (url, watch) = (server.link(""), server.link(&format!("online.html?match={id}")));
    if args.afterwards.json {
        (hosted["url"], hosted["watch"]) = (url.into(), watch.into());
        terminal::print_json(&hosted)?;
    } else {
        for slot in hosted["slots"].as_array().into_iter().flatten() {
            let [token, alias] =
                ["token", "alias"].map(|key| slot[key].as_str().unwrap_or_default());
            terminal::print(&format!(
                "tickreel join {url} --slot {} --token {token}  # {alias}",
                slot["slot"]
            ))?;
        }
        terminal::print(&format!("Watch   {watch}"))?;
        let next = "send each player a line, to run with PLAYER_PROMPT or PLAYER_SCRIPTED set";
        terminal::report("next", &format!("{next}. They have {wait} seconds to join."));
    }
    if args.afterwards.no_wait { Ok(()) } else { server.see_out(&id, &args.afterwards) }
}
