//! Kills, full disks, damage, and clients that misbehave.

use tickreel_deathmatch::{Alias, Buttons, Command as Press, Table};
use tickreel_gospers::{Keeper, internal::Command as Power};
use tickreel_protozoa::{Pool, internal::Command as Swim};
use tungstenite::Message;

use super::{realms::hue_of, *};

fn growing(desk: &Desk, shelf: &str) -> PathBuf {
    let files = fs::read_dir(desk.path().join("tickreel-data").join(shelf)).unwrap();
    let mut paths = files.map(|file| file.unwrap().path());
    paths.find(|path| path.extension().is_some_and(|it| it == "live")).unwrap()
}

#[test]
fn after_each_kill_a_realm_has_every_account_message_and_acknowledged_command() {
    let desk = Desk::new();
    let (mut tokens, mut seen) = (Vec::new(), 0);
    for round in 0..6 {
        // Segments are short, so that some kills fall about a cut.
        let server = Server::start(&desk, "--realms shoals --segment 1");
        assert!(server.get("realms")[0]["tick"].as_u64().unwrap() >= seen);
        tokens.push(server.sign_up(&format!("Player{round}")));
        let mut client = Client::<Keeper>::member(&server, "shoals", &tokens[round]);
        server.ok("POST messages", &tokens[round], json!({ "to": "Player0", "text": "hello" }));
        assert_eq!(
            server.ok("GET messages", &tokens[0], Value::Null).as_array().unwrap().len(),
            round + 1
        );
        client.until_game(|game| {
            game.clock() % 24 == [23, 0, 1, 22, 12, 21][round] || game.clock() > seen as u32 + 48
        });
        client.command(Power::Dye(round as u16));
        client.until_game(|game| hue_of(game, &format!("Player{round}")) == Some(round as u16));
        drop(server);
        assert!(
            (0..=round).all(|n| hue_of(client.game(), &format!("Player{n}")) == Some(n as u16))
        );
        seen = client.game().clock().into();
    }
}

#[test]
fn after_a_kill_a_rooms_match_goes_on_with_everyone_in_their_seats() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--realms none");
    let room = server.open_room(json!({ "game": "deathmatch", "seconds": 5 }));
    let mut ada = Client::<Table>::guest(&server, &room, "Ada");
    ada.say(json!({ "type": "sit", "seat": 5 }));
    ada.say(json!({ "type": "start" }));
    ada.until_game(|game| game.tick().0 > 24);
    ada.command(Press::Press(Buttons::UP));
    ada.until_game(|game| game.cog(Alias::ALL[5]).buttons == Buttons::UP);
    drop(server);
    let (tick, hash) = ada.mirror.as_ref().unwrap().checked();
    // A kill may come in the middle of a write.
    let mut file = fs::File::options().append(true).open(growing(&desk, "rooms")).unwrap();
    file.write_all(b"INPT\x01").unwrap();

    let server = Server::start(&desk, "--realms none");
    let mut ada = Client::<Table>::guest(&server, &room, "Ada");
    assert_eq!(ada.seat().0, 5);
    let replay = server.fetch(&desk, &ada.sees_it_out()["replay"]);
    assert_eq!((replay.hash(tick), replay.ticks().0), (Some(hash), 120));
}

#[test]
fn a_damaged_realm_goes_on_from_before_the_damage_or_is_left_alone() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--realms frost");
    wait_until(|| server.get("realms")[0]["tick"].as_u64() > Some(10));
    drop(server);
    let path = growing(&desk, "realms");
    let damage = |from_end: usize| {
        let mut bytes = fs::read(&path).unwrap();
        let at = bytes.len().saturating_sub(from_end).max(40);
        bytes[at] ^= 1;
        fs::write(&path, &bytes).unwrap();
        bytes
    };
    let damaged = damage(200);
    // A server that does not run the realm has no business with it.
    drop(Server::start(&desk, "--realms none"));
    assert!(Server::start(&desk, "--realms frost").get("realms")[0]["tick"].as_u64() > Some(5));
    assert_eq!(fs::read(path.with_extension("damaged")).unwrap(), damaged);

    let damaged = damage(usize::MAX);
    desk.fails("serve --port 0 --realms frost", 1, ".live has a damaged chunk");
    assert_eq!(fs::read(&path).unwrap(), damaged);
}

#[test]
fn a_newer_database_is_refused_and_left_as_it_is() {
    let desk = Desk::new();
    Server::start(&desk, "--realms none").sign_up("Ada");
    let database = database(&desk);
    database.pragma_update(None, "user_version", 99).unwrap();
    drop(database);
    let before = desk.read("tickreel-data/tickreel.db");
    desk.fails("serve --port 0", 1, "schema version 99, and this Tickreel knows up to 2");
    assert!(desk.read("tickreel-data/tickreel.db") == before);

    desk.write(
        "tickreel-data/tickreel.db",
        "This is a shopping list, and long enough to be looked at.",
    );
    desk.fails("serve --port 0", 1, "not a database");
}

#[test]
fn what_a_newer_version_left_is_not_touched_and_keeps_nobody_out() {
    let (desk, [room, rooms_file]) = (golden::desk(), golden::DEATHMATCH);
    let unknown_realm = "tickreel-data/realms/narnia-1.live";
    desk.write(unknown_realm, desk.read(golden::FROST));
    let change = "UPDATE rooms SET options = json_set(options, '$.fog', 1) WHERE id = ?1";
    database(&desk).execute(change, [room]).unwrap();
    let level =
        r#"INSERT INTO rooms VALUES ('salt', NULL, '[{"identity":"x","name":"X","seat":99}]')"#;
    database(&desk).execute(level, []).unwrap();
    let before = [rooms_file, unknown_realm].map(|file| desk.read(file));

    let server = Server::start(&desk, "--realms frost");
    Client::<Table>::guest(&server, room, "Ada").is_dismissed("no such room");
    Client::<Pool>::guest(&server, "salt", "Ada").until_game(|game| game.seats().count() == 1);
    drop(server);
    assert!([rooms_file, unknown_realm].map(|file| desk.read(file)) == before);
    let count = "SELECT count(*) FROM rooms WHERE id = ?1";
    assert_eq!(database(&desk).query_one(count, [room], |row| row.get(0)), Ok(1));

    // The format's version comes after the eight letters of the magic.
    let mut newer = desk.read(golden::FROST);
    newer[8] = 99;
    desk.write(golden::FROST, &newer);
    desk.fails("serve --port 0 --realms frost", 1, "has replay format 99");
    assert!(desk.read(golden::FROST) == newer);
}

#[test]
fn a_segment_that_a_kill_left_unpacked_is_whole_in_the_history() {
    let desk = golden::desk();
    desk.write("tickreel-data/realms/frost-1.live", desk.read(golden::FROST));
    let server = Server::start(&desk, "--realms frost");
    let oldest = &server.get("realms/frost/history")[1]["replay"];
    assert_eq!(oldest, "recordings/realms/frost-1.replay");
    assert_eq!(server.fetch(&desk, oldest).ticks().0, 90);
}

/// A limit on the size of its files is to a server as if the disk were full, and needs no root.
#[cfg(target_os = "linux")]
impl Server {
    /// `blocks` are of 512 bytes.
    fn start_limited(desk: &Desk, blocks: &str, options: &str) -> Self {
        let line =
            format!(r#"trap '' XFSZ; ulimit -S -f {blocks}; exec "$0" serve --port 0 {options}"#);
        let mut shell = Command::new("sh");
        shell.current_dir(desk.path()).args(["-c", &line]).arg(cargo_bin!("tickreel"));
        shell.stderr(Stdio::null());
        Self::of(shell)
    }

    fn allow_bytes(&self, current: Option<u64>) {
        use rustix::process::{Pid, Resource, Rlimit, prlimit};

        let limit = Rlimit { current, maximum: None };
        prlimit(Some(Pid::from_child(&self.child)), Resource::Fsize, limit).unwrap();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn after_a_restart_on_a_full_disk_a_realm_is_listed_at_its_stored_tick() {
    use tickreel_core::{Input, internal::Broadcast};

    let desk = Desk::new();
    drop(Server::start(&desk, "--realms frost"));
    // SQLite needs 32 KiB to open the database, so the realm's file must be larger to be stopped.
    let path = growing(&desk, "realms");
    let mut bytes = fs::read(&path).unwrap();
    let (replay, whole) = Replay::salvage(&bytes).unwrap();
    let mut world = Broadcast::<tickreel_gospers::Gospers>::resume(&replay).unwrap();
    bytes.truncate(whole);
    while bytes.len() < 64 << 10 {
        bytes.extend(world.step(&mut Input::default(), &mut Vec::new()));
    }
    fs::write(&path, &bytes).unwrap();

    let (server, stored) = (Server::start_limited(&desk, "64", "--realms frost"), world.tick().0);
    let realm = || server.get("realms")[0].clone();
    assert!(text(&realm()["trouble"]).contains("cannot write to its disk"), "{}", realm());
    assert_eq!(realm()["tick"], stored);
    assert_eq!(realm()["leaderboard"].as_array().unwrap().len(), 3);
    assert!(fs::read(&path).unwrap() == bytes);

    server.allow_bytes(None);
    wait_until(|| realm()["trouble"] == "" && realm()["tick"].as_u64() > Some(stored.into()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_stops_play_with_an_error_and_then_all_goes_on() {
    let desk = Desk::new();
    let server = Server::start_limited(&desk, "unlimited", "--realms frost --segment 3");
    let token = server.sign_up("Ada");
    let mut ada = Client::<Keeper>::member(&server, "frost", &token);
    ada.until_game(|_| true);

    // The last write that is tried is cut short, or else the next segment cannot be begun.
    server.allow_bytes(Some(fs::metadata(growing(&desk, "realms")).unwrap().len() + 500));
    ada.until(|it| text(&it.room["trouble"]).contains("cannot write to its disk"));
    server.allow_bytes(Some(1));
    ada.command(Power::Dye(77));
    let bob = json!({ "name": "Bob", "password": PASSWORD });
    server.refuses("POST accounts", "", bob, 507, "disk is full");
    server.refuses("POST rooms", "", json!({ "game": "deathmatch" }), 507, "disk is full");
    assert!(text(&server.get("realms")[0]["trouble"]).contains("cannot write"));

    server.allow_bytes(None);
    ada.until(|it| it.room["trouble"] == "");
    ada.until_game(|game| hue_of(game, "Ada") == Some(77) && game.clock() > 3 * 24);
    server.sign_up("Bob");
    wait_until(|| !server.get("realms/frost/history")[0].is_null());
    server.fetch(&desk, &server.get("realms/frost/history")[0]["replay"]);
    drop(server);
    let database = database(&desk);
    assert_eq!(
        database.query_one("PRAGMA integrity_check", [], |row| row.get(0)),
        Ok("ok".to_owned())
    );
}

#[test]
fn clients_that_flood_talk_nonsense_or_fall_silent_are_dropped_and_play_goes_on() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--realms none");
    let guest = |name| Client::<Pool>::guest(&server, "lullaby", name);
    let (mut ada, mut deaf) = (guest("Ada"), guest("Deaf"));
    let [mut mute, mut half] = [(); 2].map(|()| TcpStream::connect(&server.address).unwrap());
    half.write_all(b"GET /healthz HTTP/1.1\r\nHost: ").unwrap();

    type Misdeed = fn(&mut Client<Pool>);
    let misdeeds: [(Misdeed, &str); 5] = [
        (|it| (0..700).for_each(|_| it.command(Swim::Color(5))), "Too many messages"),
        (|it| (0..100).for_each(|_| it.say(json!({ "type": "resync" }))), "Too many requests"),
        (
            |it| it.say(json!({ "type": "advise", "seat": 0, "text": "x".repeat(3000) })),
            "2048 bytes",
        ),
        (|it| it.say(json!({ "type": "dance" })), "unknown variant `dance`"),
        (|it| it.socket.send(Message::binary(vec![0xff; 9])).unwrap(), "no command of this game's"),
    ];
    for (misdeed, cause) in misdeeds {
        let mut rogue = guest("Rogue");
        misdeed(&mut rogue);
        rogue.is_dismissed(cause);
    }
    // It talks, but reads nothing, as does one that is too slow.
    deaf.say(json!({ "type": "pong", "nonce": 0 }));
    ada.until(|it| it.room["seats"][1]["is_away"] == true);
    assert!(ada.game().tick().0 > 100 && ada.room["seats"][0]["is_away"] == false);
    for stream in [&mut mute, &mut half] {
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.read_to_end(&mut Vec::new()).unwrap();
    }
}
