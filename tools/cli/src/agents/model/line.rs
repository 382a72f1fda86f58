//! One request to one model, and what its server has asked of all later ones.

use std::{
    error::Error,
    iter, mem,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant, SystemTime},
};

use reqwest::{Response, StatusCode, header::HeaderMap};
use serde_json::Value;

use super::{Completion, Model, Provider, anthropic, openai, server::Server};

const MAX_BODY_BYTES: usize = 4 << 20;
const LONGEST_HOLD: Duration = Duration::from_secs(24 * 3600);

pub(super) struct Line {
    pub(super) server: Server,
    /// From the server's last `Retry-After`.
    held_until: Mutex<Instant>,
    wants_newer_limit: AtomicBool,
    starts_in_reasoning: AtomicBool,
    /// Whether its last answer was to refuse the key or the model.
    is_refused: AtomicBool,
}

pub(super) struct Failure {
    pub(super) kind: String,
    /// This may be the server's own words, with anything in them.
    pub(super) detail: String,
    /// What the user can do about it. It is printed, but not recorded.
    pub(super) advice: String,
    pub(super) next: Next,
}

/// What to do after a failure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    /// Try again after a pause, up to so many requests in all.
    BackOff(u32),
    /// Try again as soon as the line is free: the server has said when, or what to change.
    Resend,
    /// The same request would fail again, but the next turn's may not.
    SkipTurn,
    GiveUp,
}

impl Line {
    pub(super) fn new(server: Server) -> Self {
        let wants_newer_limit = (server.url.host_str() == Some("api.openai.com")).into();
        let (held_until, [starts_in_reasoning, is_refused]) =
            (Instant::now().into(), Default::default());
        Self { server, held_until, wants_newer_limit, starts_in_reasoning, is_refused }
    }

    pub(super) fn is_refused(&self) -> bool {
        self.is_refused.load(Ordering::Relaxed)
    }

    /// How much longer the server has asked to be left alone.
    pub(super) fn hold(&self) -> Duration {
        let until = self.held_until.lock().expect("nothing panics with it locked");
        until.saturating_duration_since(Instant::now())
    }

    pub(super) async fn send(
        &self,
        model: &Model,
        system: &str,
        shown: &str,
    ) -> Result<Completion, Failure> {
        let is_newer = self.wants_newer_limit.load(Ordering::Relaxed);
        let (mut body, read): (_, fn(&Value) -> _) = match model.name.provider {
            Provider::Anthropic => {
                (anthropic::request(model, system, shown), anthropic::completion)
            }
            Provider::OpenAi => {
                (openai::request(model, system, shown, is_newer), openai::completion)
            }
        };
        model.params.iter().for_each(|(key, value)| body[key] = value.clone());

        let request = self.server.client.post(self.server.url.clone()).body(body.to_string());
        let response = request.send().await.map_err(|error| self.broken(&error))?;
        let (status, headers) = (response.status(), response.headers().clone());
        let bytes = self.read_body(response).await?;
        let json = serde_json::from_slice(&bytes).unwrap_or(Value::Null);
        if status.is_success() {
            self.is_refused.store(false, Ordering::Relaxed);
            // Some gateways pass a provider's failure on under this status.
            let (detail, advice, next) = match message_in(&json) {
                Some(said) => (said, String::new(), Next::BackOff(2)),
                None => ("it is not a model's reply", self.check_address(model), Next::SkipTurn),
            };
            let failure =
                Failure { kind: "bad response".into(), detail: detail.into(), advice, next };
            return read(&json).map(|reply| self.sorted(reply)).ok_or(failure);
        }

        let text = String::from_utf8_lossy(&bytes);
        let said = message_in(&json).or(Some(text.trim()).filter(|text| !text.starts_with('<')));
        let mut failure = self.refusal(model, status, said.unwrap_or_default());
        if json["error"]["code"] == "insufficient_quota" {
            (failure.advice, failure.next) = ("Check the account's credit.".into(), Next::GiveUp);
        }
        self.is_refused.store(failure.next == Next::GiveUp, Ordering::Relaxed);
        if failure.next == Next::SkipTurn
            && model.name.provider == Provider::OpenAi
            && body[openai::NEWER_LIMIT].is_null()
            && failure.detail.contains(openai::NEWER_LIMIT)
        {
            self.wants_newer_limit.store(true, Ordering::Relaxed);
            failure.next = Next::Resend;
        } else if let (Next::BackOff(_), Some(wait)) = (failure.next, retry_after(&headers)) {
            let mut until = self.held_until.lock().expect("nothing panics with it locked");
            *until = (Instant::now() + wait.min(LONGEST_HOLD)).max(*until);
            failure.next = Next::Resend;
        }
        Err(failure)
    }

    /// Some chat templates open `<think>` themselves. A reply that is cut short then has no tag at
    /// all, and only an earlier one can show that it is all reasoning.
    fn sorted(&self, mut reply: Completion) -> Completion {
        if reply.text.contains("</think>") {
            self.starts_in_reasoning.store(!reply.text.contains("<think>"), Ordering::Relaxed);
        } else if reply.is_cut_short && self.starts_in_reasoning.load(Ordering::Relaxed) {
            reply.reasoning += &mem::take(&mut reply.text);
        }
        reply
    }

    async fn read_body(&self, mut response: Response) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(|error| self.broken(&error))? {
            bytes.extend(chunk);
            if bytes.len() > MAX_BODY_BYTES {
                let (kind, detail) = ("bad response".into(), "it is over 4 MiB".into());
                return Err(Failure { kind, detail, advice: String::new(), next: Next::SkipTurn });
            }
        }
        Ok(bytes)
    }

    fn refusal(&self, model: &Model, status: StatusCode, said: &str) -> Failure {
        let Server { key, key_setting, .. } = &self.server;
        let said = if said.is_empty() { status.canonical_reason().unwrap_or("") } else { said };
        let (detail, advice, next) = match status.as_u16() {
            // The server's own words may have the key's two ends in them.
            401 if key.is_some() => {
                ("the key was refused", format!("Check {key_setting}."), Next::GiveUp)
            }
            401 => ("the server wants a key", format!("Set {key_setting}."), Next::GiveUp),
            403 => (said, format!("Check what {key_setting} may use."), Next::GiveUp),
            404 => (
                said,
                format!("Check the model's name. {}", self.check_address(model)),
                Next::GiveUp,
            ),
            300..=399 => ("redirects are not followed", self.check_address(model), Next::GiveUp),
            429 => (said, "A lower --rate may help.".into(), Next::BackOff(6)),
            408 | 409 | 500.. => (said, String::new(), Next::BackOff(6)),
            _ => (said, String::new(), Next::SkipTurn),
        };
        Failure { kind: format!("HTTP {}", status.as_u16()), detail: detail.into(), advice, next }
    }

    fn broken(&self, error: &reqwest::Error) -> Failure {
        // The outer errors name the address, which may be private or have a password in it.
        let root = iter::successors(error.source(), |&error| error.source()).last();
        let Server { url, url_setting, .. } = &self.server;
        let origin = url.origin().ascii_serialization();
        Failure {
            kind: "connection failed".into(),
            detail: root.map_or("no reason was given".into(), ToString::to_string),
            advice: format!("Is a server running at {origin}? {url_setting} sets the address."),
            // A server that is not there is found out quickly.
            next: Next::BackOff(if error.is_connect() { 2 } else { 6 }),
        }
    }

    fn check_address(&self, model: &Model) -> String {
        let form = match model.name.provider {
            Provider::Anthropic => "is written without",
            Provider::OpenAi => "mostly ends in",
        };
        format!("Check {}, which {form} /v1.", self.server.url_setting)
    }
}

/// The words of an error, wherever a server puts them.
fn message_in(body: &Value) -> Option<&str> {
    let places = [&body["error"]["message"], &body["error"], &body["message"], &body["detail"]];
    places.into_iter().find_map(Value::as_str)
}

/// The header has seconds or a date. Both providers also send a finer one of their own.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let header = |name: &str| Some(headers.get(name)?.to_str().ok()?.trim());
    let time =
        |text: &str, unit: f64| Duration::try_from_secs_f64(text.parse::<f64>().ok()? * unit).ok();
    let date = |text| httpdate::parse_http_date(text).ok()?.duration_since(SystemTime::now()).ok();
    let fine = header("retry-after-ms").and_then(|text| time(text, 0.001));
    let usual = || header("retry-after").and_then(|text| time(text, 1.0).or_else(|| date(text)));
    fine.or_else(usual).filter(|wait| !wait.is_zero())
}
