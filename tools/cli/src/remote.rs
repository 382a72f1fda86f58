//! Calls a Tickreel server, for the commands that host a match and join one.

use std::{path::PathBuf, str::FromStr, thread, time::Duration};

use anyhow::{Context, Result, anyhow, bail};
use reqwest::{RequestBuilder, Url};
use serde_json::Value;
use tokio::runtime::{Builder, Runtime};

use crate::{files, network, terminal};

const TIMEOUT: Duration = Duration::from_secs(30);
const POLL: Duration = Duration::from_millis(500);
/// How many polls in a row may fail. That is time enough for the server to be started again.
const FAILURES: u32 = 120;

/// The root of a server's site.
#[derive(Clone)]
pub(crate) struct Address(Url);

impl FromStr for Address {
    type Err = &'static str;

    /// It takes any link to the server's pages, and a socket's scheme or none.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const USAGE: &str = "give the server's address, as in http://127.0.0.1:8425";
        let (scheme, rest) = text.trim().split_once("://").unwrap_or(("http", text.trim()));
        let scheme = match &*scheme.to_ascii_lowercase() {
            "http" | "ws" => "http",
            "https" | "wss" => "https",
            _ => return Err(USAGE),
        };
        let url = Url::parse(&format!("{scheme}://{rest}")).map_err(|_| USAGE)?;
        let is_page = url.path().ends_with(".html") || url.path().ends_with('/');
        let folder = if is_page { ".".into() } else { format!("{}/", url.path()) };
        url.join(&folder).map(Self).map_err(|_| USAGE)
    }
}

/// What to do about the match, once the server has answered.
#[derive(clap::Args)]
pub(crate) struct Afterwards {
    /// Do not wait for the result; the match is played all the same
    #[arg(long, conflicts_with = "out")]
    pub(crate) no_wait: bool,

    /// Save the replay here
    #[arg(long, value_name = "FILE", value_parser = files::output_path)]
    out: Option<PathBuf>,

    /// Print JSON, with the result as the last line
    #[arg(long)]
    pub(crate) json: bool,
}

pub(crate) struct Remote {
    root: Url,
    client: reqwest::Client,
    runtime: Runtime,
}

impl Remote {
    pub(crate) fn new(Address(root): &Address) -> Result<Self> {
        let client = network::client(root).timeout(TIMEOUT).build()?;
        let runtime = Builder::new_current_thread().enable_all().build()?;
        Ok(Self { root: root.clone(), client, runtime })
    }

    pub(crate) fn link(&self, path: &str) -> String {
        format!("{}{path}", self.root)
    }

    pub(crate) fn post(&self, path: &str, key: Option<&str>, body: &Value) -> Result<Value> {
        let request = self.client.post(self.link(path)).header("content-type", "application/json");
        let request = key.into_iter().fold(request, RequestBuilder::bearer_auth);
        self.json(request.body(body.to_string()))
    }

    /// Waits for a match to end, saves its replay if asked to, and prints its result.
    pub(crate) fn see_out(&self, id: &str, afterwards: &Afterwards) -> Result<()> {
        let out = afterwards.out.as_deref();
        let (mut failures, mut told) = (0, String::new());
        let mut status = loop {
            match self.json(self.client.get(self.link(&format!("api/matches/{id}")))) {
                Ok(status) if status["state"] == "over" => break status,
                Ok(status) => {
                    let news = news_in(&status);
                    if news != told {
                        terminal::report("match", &news);
                    }
                    (failures, told) = (0, news);
                }
                Err(error) if failures == FAILURES => return Err(error),
                Err(_) => failures += 1,
            }
            thread::sleep(POLL);
        };
        if let Some(error) = status["error"].as_str() {
            bail!("the match could not be played: {error}");
        }
        let replay =
            self.link(status["results"]["replay"].as_str().context("the server named no replay")?);
        if let Some(out) = out {
            files::replace(out, &self.bytes(self.client.get(&replay))?)?;
        }
        let replay = out.map_or(replay, |out| out.display().to_string());
        if afterwards.json {
            status["results"]["replay"] = replay.into();
            return terminal::print_json(&status["results"]);
        }
        let mut lines =
            status["summary"].as_array().into_iter().flatten().filter_map(Value::as_str);
        lines.try_for_each(terminal::print)?;
        terminal::print(&format!("Replay  {replay}"))
    }

    fn json(&self, request: RequestBuilder) -> Result<Value> {
        serde_json::from_slice(&self.bytes(request)?).map_err(|_| self.stranger())
    }

    fn bytes(&self, request: RequestBuilder) -> Result<Vec<u8>> {
        let answer = self.runtime.block_on(async {
            let response = request.send().await?;
            Ok::<_, reqwest::Error>((response.status(), response.bytes().await?))
        });
        let unreachable = |error: reqwest::Error| {
            let cause = anyhow!(error).root_cause().to_string();
            anyhow!("cannot reach {}: {cause}\nIs \"tickreel serve\" running there?", self.root)
        };
        let (status, bytes) = answer.map_err(unreachable)?;
        if status.is_success() {
            return Ok(bytes.into());
        }
        let refusal: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        let why = refusal["error"].as_str().map(|why| anyhow!("the server says: {why}"));
        Err(why.unwrap_or_else(|| self.stranger().context(status)))
    }

    fn stranger(&self) -> anyhow::Error {
        anyhow!("{} does not answer as a Tickreel server does", self.root)
    }
}

fn news_in(status: &Value) -> String {
    let slots = status["slots"].as_array().map_or(&[][..], Vec::as_slice);
    let joined = slots.iter().filter(|slot| slot["name"].is_string()).count();
    let state = if status["state"] == "waiting" { "waiting" } else { "playing" };
    format!("{state}, with {joined} of {} seats joined", slots.len())
}
