//! A model's server on loopback, which speaks both APIs and misbehaves as a test tells it to.

use std::{
    collections::HashMap,
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
    time::Instant,
};

use serde_json::{Value, json};

use super::Desk;

pub(crate) const KEY: &str = "sk-test-0123456789abcdef";
pub(crate) const MODELS: [&str; 2] = ["anthropic:m", "openai:m"];
pub(crate) const HOLD: &str = r#"{"intent": "hold", "at": "B1"}"#;

#[derive(Clone)]
pub(crate) struct Request {
    pub(crate) path: String,
    pub(crate) headers: HashMap<String, String>,
    pub(crate) body: Value,
    /// How many came before it.
    pub(crate) number: usize,
    pub(crate) at: Instant,
}

pub(crate) enum Reply {
    /// A status, more headers and a body.
    Http(u16, String, String),
    /// Sent as it is, and then the connection is closed.
    Raw(&'static str),
    /// Nothing, until the client gives up.
    Silence,
}

pub(crate) struct Provider {
    pub(crate) url: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Provider {
    pub(crate) fn start(answer: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (requests, answer) = (Arc::new(Mutex::new(Vec::new())), Arc::new(answer));
        let log = requests.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (log, answer) = (log.clone(), answer.clone());
                thread::spawn(move || serve(stream, &log, &*answer));
            }
        });
        Self { url, requests }
    }

    /// One that always gives a sound order.
    pub(crate) fn sound() -> Self {
        Self::start(|request| request.says(HOLD))
    }

    /// A desk whose environment leads both clients here.
    pub(crate) fn desk(&self) -> Desk {
        let mut desk = Desk::new();
        desk.set("ANTHROPIC_BASE_URL", &self.url);
        desk.set("OPENAI_BASE_URL", &format!("{}/v1", self.url));
        desk.set("ANTHROPIC_API_KEY", KEY);
        desk.set("OPENAI_API_KEY", KEY);
        desk
    }

    /// Those since the last time.
    pub(crate) fn take(&self) -> Vec<Request> {
        std::mem::take(&mut self.requests.lock().unwrap())
    }
}

fn serve(
    mut stream: TcpStream,
    log: &Mutex<Vec<Request>>,
    answer: &dyn Fn(&Request) -> Reply,
) -> Option<()> {
    let mut reader = BufReader::new(stream.try_clone().unwrap());
    let mut lines = (&mut reader).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let path = lines.next()?.split(' ').nth(1)?.to_owned();
    let header =
        |line: String| line.split_once(": ").map(|(k, v)| (k.to_lowercase(), v.to_owned()));
    let headers: HashMap<_, _> = lines.filter_map(header).collect();
    let mut body = vec![0; headers.get("content-length")?.parse().ok()?];
    reader.read_exact(&mut body).ok()?;

    let request = {
        let (mut log, body) = (log.lock().unwrap(), serde_json::from_slice(&body).unwrap());
        let request = Request { path, headers, body, number: log.len(), at: Instant::now() };
        log.push(request.clone());
        request
    };
    let text = match answer(&request) {
        Reply::Http(status, headers, body) => format!(
            "HTTP/1.1 {status} X\r\n{headers}content-length: {}\r\nconnection: close\r\n\r\n{body}",
            body.len()
        ),
        Reply::Raw(text) => text.into(),
        Reply::Silence => return reader.read(&mut [0]).ok().map(drop),
    };
    stream.write_all(text.as_bytes()).ok()
}

impl Request {
    pub(crate) fn is_anthropic(&self) -> bool {
        self.path == "/v1/messages"
    }

    pub(crate) fn system(&self) -> &str {
        self.body["system"].as_str().or(self.body["messages"][0]["content"].as_str()).unwrap()
    }

    pub(crate) fn observation(&self) -> Value {
        let user = &self.body["messages"].as_array().unwrap().last().unwrap()["content"];
        user.as_str().unwrap().lines().next().unwrap().parse().unwrap()
    }

    pub(crate) fn says(&self, text: &str) -> Reply {
        self.answers(json!([{ "type": "text", "text": text }]), json!({ "content": text }), false)
    }

    /// Sends Anthropic's blocks or OpenAI's message, whichever was asked for.
    pub(crate) fn answers(&self, blocks: Value, message: Value, is_cut_short: bool) -> Reply {
        let body = if self.is_anthropic() {
            let stop = if is_cut_short { "max_tokens" } else { "end_turn" };
            let usage =
                json!({ "input_tokens": 40, "cache_read_input_tokens": 60, "output_tokens": 7 });
            json!({ "type": "message", "content": blocks, "stop_reason": stop, "usage": usage })
        } else {
            let stop = if is_cut_short { "length" } else { "stop" };
            let usage = json!({ "prompt_tokens": 100, "completion_tokens": 7 });
            json!({ "choices": [{ "message": message, "finish_reason": stop }], "usage": usage })
        };
        Reply::Http(200, String::new(), body.to_string())
    }
}

pub(crate) fn error(status: u16, headers: &str, message: &str) -> Reply {
    let headers = headers.lines().map(|line| format!("{line}\r\n")).collect();
    Reply::Http(status, headers, json!({ "error": { "message": message } }).to_string())
}
