//! `tickreel join`

use anyhow::{Context, Result};
use serde_json::json;

use crate::{
    agents::{Mind, Model, Policy},
    games::Contested,
    json::joined,
    online::Signup,
    remote::{Address, Afterwards, Remote},
    terminal,
};

#[derive(clap::Args)]
#[command(after_help = "\
The server makes the model calls, so you need no key. It waits, and prints the result.

Environment:
  PLAYER_PROMPT        your strategy, in plain words
  PLAYER_SCRIPTED      or a script: rusher, sentry or squad
  PLAYER_POLICY_LABEL  the name that spectators see

Example:
  PLAYER_PROMPT=\"$(cat mine.md)\" tickreel join http://127.0.0.1:8425 --slot 0 --token TOKEN")]
pub(crate) struct Args {
    /// The server's address
    url: Address,

    /// The seat, from 0 to 7; its team is the server's to give
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(0..=7))]
    slot: u32,

    /// That slot's token, from whoever hosts the match
    #[arg(long, value_name = "T")]
    token: String,

    #[command(flatten)]
    afterwards: Afterwards,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let roster = &tickreel_deathmatch::Deathmatch::ROSTER;
    let (policy, name) = Policy::from_environment(roster, &Model::default())?;
    let mut signup = Signup { name, ..Signup::default() };
    match policy.map(|policy| policy.mind) {
        Some(Mind::Prompt { strategy, .. }) => {
            if !strategy.contains(char::is_whitespace) {
                let slip =
                    "PLAYER_PROMPT is a single word. For a file, use PLAYER_PROMPT=\"$(cat FILE)\"";
                terminal::report("warning", slip);
            }
            signup.prompt = Some(strategy);
        }
        Some(Mind::Script(script)) => signup.scripted = Some(script),
        _ => terminal::report(
            "warning",
            "neither PLAYER_PROMPT nor PLAYER_SCRIPTED is set, so rusher plays",
        ),
    }
    let server = Remote::new(&args.url)?;
    let body = joined([json!({ "slot": args.slot, "token": args.token }), json!(signup)]);
    let seat = server.post("api/join", None, &body)?;
    let text =
        |key: &str| seat[key].as_str().with_context(|| format!("the server's answer has no {key}"));
    let line = format!(
        "{}, under the name {:?}, with the policy {}",
        text("alias")?,
        text("name")?,
        text("policy")?
    );
    if seat["lacks_key"] == true {
        terminal::report(
            "warning",
            "the server has no key for its model, so rusher will give your orders",
        );
    }
    match (args.afterwards.no_wait, args.afterwards.json) {
        (true, true) => terminal::print_json(&seat),
        (true, false) => terminal::print(&line),
        (false, _) => {
            terminal::report("joined", &line);
            server.see_out(text("id")?, &args.afterwards)
        }
    }
}
