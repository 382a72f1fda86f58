//! Holds 500 connections over 50 rooms on a server of its own, on loopback. Each connection plays
//! its match again and checks every hash, and each that has a seat plays it, as a browser would.
//!
//! `load TICKREEL [SECONDS]`. It reads the server's memory from `/proc`, so it needs Linux.

use std::{
    env, fs,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};
use tickreel_core::{
    Angle, Game, Random, Seat,
    internal::{Mirror, Visitor},
    live::{Aim, Hands},
};
use tickreel_deathmatch::Table;
use tickreel_gospers::Keeper;
use tickreel_protozoa::Pool;
use tungstenite::Message;

const IN_A_ROOM: u32 = 10;
/// Memory rises through each segment of ten minutes, so it takes two to show that it is flat.
const USUAL_SECONDS: u64 = 1320;
/// The first minute, in which the rooms fill, is left out of that comparison.
const WARM_UP: usize = 60;
const MOST_MB: f64 = 512.0;
/// The least share of the full tick rate, and the most that the peak of memory may grow by.
const LEAST_RATE: f64 = 0.995;
const MOST_GROWTH: f64 = 1.1;

/// What one connection saw, while its matches were under way.
#[derive(Default)]
struct Seen {
    /// The time between each step and the next, in ticks.
    gaps: Vec<f32>,
    bytes: usize,
    dispatches: usize,
}

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn main() -> Result<()> {
    let program = env::args().nth(1).context("usage: load TICKREEL [SECONDS]")?;
    let seconds = env::args().nth(2).map_or(Ok(USUAL_SECONDS), |text| text.parse())?;
    ensure!((120..=7200).contains(&seconds), "give from 120 to 7200 seconds");
    rlimit::increase_nofile_limit(4096)?;
    let data = tempfile::tempdir()?;
    let mut command = Command::new(program);
    command.args(["serve", "--port", "0", "--data"]).arg(data.path()).stdout(Stdio::piped());
    let (mut server, mut url) = (Server(command.spawn()?), String::new());
    BufReader::new(server.0.stdout.take().context("it has no output")?).read_line(&mut url)?;
    let address = &url.trim().replace("http://", "").replace('/', "");

    type Visit = fn(&str, &str, u32, Instant) -> Result<Seen>;
    let mut rooms: Vec<(String, Visit)> = Vec::new();
    let open =
        |options: Value| call(address, "POST /api/rooms", &options).map(|it| text(&it["id"]));
    for _ in 0..40 {
        rooms.push((open(json!({ "game": "deathmatch", "map": "pool" }))?, visit::<Table>));
    }
    for _ in 0..2 {
        rooms.push((open(json!({ "game": "gospers", "sides": 4 }))?, visit::<Keeper>));
    }
    for level in call(address, "GET /api/levels", &Value::Null)?.as_array().into_iter().flatten() {
        rooms.push((text(&level["name"]), visit::<Pool>));
    }
    ensure!(rooms.len() == 50, "there are {} rooms", rooms.len());

    let (end, id) = (Instant::now() + Duration::from_secs(seconds), server.0.id());
    let (seen, memory) = thread::scope(|scope| -> Result<_> {
        let mut clients = Vec::new();
        for (number, (room, visit)) in (0..50 * IN_A_ROOM).zip(rooms.iter().cycle()) {
            clients
                .push(scope.spawn(move || visit(address, room, number, end).context(room.clone())));
        }
        let mut memory = Vec::new();
        while Instant::now() < end {
            memory.push(megabytes(id, "VmRSS")?);
            thread::sleep(Duration::from_secs(1));
        }
        let seen = clients.into_iter().map(|client| client.join().expect("a client panicked"));
        Ok((seen.collect::<Result<Vec<_>>>()?, memory))
    })?;
    report(&seen, &memory, id, seconds as f64)
}

fn report(seen: &[Seen], memory: &[f64], server: u32, seconds: f64) -> Result<()> {
    let rate =
        |it: &Seen| it.gaps.len() as f64 / it.gaps.iter().map(|&gap| f64::from(gap)).sum::<f64>();
    ensure!(seen.iter().all(|it| !it.gaps.is_empty()), "a connection was sent no steps");
    let slowest = seen.iter().map(rate).fold(f64::INFINITY, f64::min);
    let mut gaps: Vec<f32> = seen.iter().flat_map(|it| it.gaps.iter().copied()).collect();
    gaps.sort_by(f32::total_cmp);
    let gap = |share: f64| gaps[((gaps.len() - 1) as f64 * share) as usize];
    let peak = |samples: &[f64]| samples.iter().copied().fold(0.0, f64::max);
    let (early, late) = memory[WARM_UP..].split_at((memory.len() - WARM_UP) / 2);
    let (most, minutes) = (megabytes(server, "VmHWM")?, memory.chunks(60).map(peak));
    let each_second =
        |count: fn(&Seen) -> usize| seen.iter().map(count).sum::<usize>() as f64 / seconds;

    println!("{} connections for {seconds} s, with {} steps checked", seen.len(), gaps.len());
    println!("The slowest connection had {:.2}% of the full tick rate", 100.0 * slowest);
    println!(
        "Between steps, in ticks: {:.2} at 99%, {:.2} at 99.9%, {:.2} at most",
        gap(0.99),
        gap(0.999),
        gap(1.0)
    );
    println!(
        "Each second: {:.0} KB of replay out, {:.0} dispatches in",
        each_second(|it| it.bytes) / 1e3,
        each_second(|it| it.dispatches)
    );
    println!("The server used {:.0}% of one core", 100.0 * processor_seconds(server)? / seconds);
    println!(
        "Memory: {most:.0} MB at most; {:.0} in the first half, {:.0} in the second",
        peak(early),
        peak(late)
    );
    println!("Its peak in each minute: {:.0?}", minutes.collect::<Vec<_>>());
    ensure!(slowest >= LEAST_RATE, "a connection fell short of the full tick rate");
    ensure!(most < MOST_MB, "the server took over {MOST_MB} MB");
    ensure!(peak(late) <= MOST_GROWTH * peak(early), "the server's memory has grown");
    Ok(())
}

/// It fails if it is dropped, or if any hash differs.
fn visit<H: Visitor>(address: &str, room: &str, number: u32, end: Instant) -> Result<Seen> {
    let stream = TcpStream::connect(address)?;
    stream.set_nodelay(true)?;
    let (mut socket, _) =
        tungstenite::client(format!("ws://{address}/api/rooms/{room}/socket"), stream)?;
    let say = |value: Value| Message::text(value.to_string());
    let key = format!("the key of guest {number}");
    socket.send(say(
        json!({ "type": "hello", "protocol": 1, "key": key, "plays": true, "follows": true }),
    ))?;

    let (mut seen, mut status, mut random) = (Seen::default(), Value::Null, Random::new(1, number));
    let (mut mirror, mut last_step, mut hands) =
        (None::<Mirror<H>>, None::<Instant>, Hands::default());
    while Instant::now() < end {
        match socket.read()? {
            Message::Text(json) => {
                let message: Value = json.parse()?;
                match &*text(&message["type"]) {
                    "ping" => {
                        socket.send(say(json!({ "type": "pong", "nonce": message["nonce"] })))?;
                    }
                    "room" => {
                        if ["match", "seat"].iter().any(|&key| message[key] != status[key]) {
                            (mirror, last_step) = (None, None);
                        }
                        let seats = message["seats"].as_array().context("a room has seats")?;
                        let is_full = seats.iter().all(|seat| seat["person"].is_string());
                        if message["seat"].is_null() && !is_full {
                            socket.send(say(json!({ "type": "sit" })))?;
                        } else if is_full
                            && message["match"].is_null()
                            && message["seat"] == message["host"]
                        {
                            socket.send(say(json!({ "type": "start" })))?;
                        }
                        status = message;
                    }
                    "dismissed" => bail!("{}", message["why"]),
                    _ => {}
                }
            }
            Message::Binary(bytes) => {
                let (seat, now) =
                    (status["seat"].as_u64().map(|it| Seat(it as u32)), Instant::now());
                let is_snapshot = bytes.starts_with(b"TICKREEL");
                seen.bytes += bytes.len();
                let Some(mirror) = &mut mirror else {
                    mirror = is_snapshot
                        .then(|| Mirror::new(&bytes, seat.unwrap_or(Seat(0))))
                        .transpose()?;
                    continue;
                };
                mirror.receive(&bytes)?;
                if is_snapshot {
                    continue;
                }
                let rate = mirror.known().ticks_per_second() as f32;
                seen.gaps
                    .extend(last_step.replace(now).map(|last| (now - last).as_secs_f32() * rate));
                mirror.catch_up();
                mirror.flaw().map_or(Ok(()), Err)?;
                if seat.is_some() {
                    fidget(mirror, &mut hands, &mut random);
                    while let Some(dispatch) = mirror.take_dispatch() {
                        socket.send(Message::binary(dispatch))?;
                        seen.dispatches += 1;
                    }
                }
            }
            other => bail!("the server sent {other:?}"),
        }
    }
    Ok(seen)
}

/// Changes course about three times a second, and in a Battle uses a power about once in two.
fn fidget<H: Visitor>(mirror: &mut Mirror<H>, hands: &mut Hands, random: &mut Random) {
    if random.below(8) == 0 {
        let [walk, aim] = [(); 2].map(|()| Angle(random.bits() as u16).times(256));
        *hands = Hands::new(walk, Aim::Toward(aim), random.below(2));
    }
    if random.below(48) == 0 {
        let cast = json!({ "cast": { "power": 0, "x": random.below(72), "y": random.below(40) } });
        mirror.tell(&cast.to_string());
    }
    mirror.step(*hands, &mut Vec::new());
}

fn call(address: &str, route: &str, body: &Value) -> Result<Value> {
    let (mut stream, body, mut answer) =
        (TcpStream::connect(address)?, body.to_string(), String::new());
    write!(stream, "{route} HTTP/1.0\r\ncontent-length: {}\r\n\r\n{body}", body.len())?;
    stream.read_to_string(&mut answer)?;
    Ok(answer.split_once("\r\n\r\n").context("the answer has no body")?.1.parse()?)
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}

fn megabytes(process: u32, field: &str) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let line =
        status.lines().find(|line| line.starts_with(field)).context("the server has ended")?;
    Ok(line.split_whitespace().nth(1).context("no size")?.parse::<f64>()? * 1024.0 / 1e6)
}

fn processor_seconds(process: u32) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
    // The user's time and the system's, in hundredths.
    let times = stat.split(' ').skip(13).take(2).map(str::parse::<f64>);
    Ok(times.sum::<Result<f64, _>>()? / 100.0)
}
