//! `tickreel serve`

use std::net::TcpListener;

use super::{online::Server, *};

const ONLINE: &str = r#"<a href="online.html">Play online</a>"#;

#[test]
fn it_serves_what_site_writes_with_types_and_cors() {
    let desk = Desk::new();
    desk.ok("match deathmatch --ticks 5 --out mine.replay");
    let server = Server::start(&desk, "mine.replay");
    assert_eq!(desk.files(), ["mine.replay", "tickreel-data"]);
    desk.ok("site out mine.replay");

    for (address, file, media_type) in [
        ("/", "index.html", "text/html; charset=utf-8"),
        ("/replay.html?src=x&t=5", "replay.html", "text/html; charset=utf-8"),
        ("/style.css", "style.css", "text/css"),
        ("/icon.svg", "icon.svg", "image/svg+xml"),
        ("/icon-192.png", "icon-192.png", "image/png"),
        ("/tickreel.js", "tickreel.js", "text/javascript"),
        ("/replays/mine.js", "replays/mine.js", "text/javascript"),
        ("/replays/mine.replay", "replays/mine.replay", "application/octet-stream"),
    ] {
        let (head, body) = server.ask(&format!("GET {address}"));
        assert!(head.starts_with("HTTP/1.1 200"), "{head}");
        assert!(head.contains(&format!("content-type: {media_type}")), "{head}");
        assert!(head.contains("access-control-allow-origin: *"), "{head}");
        let written = format!("out/{file}");
        if file.ends_with(".html") {
            // Only a server's pages lead to online play.
            let plain = str::from_utf8(&body).unwrap().replace(ONLINE, "");
            assert!(plain == desk.text(&written), "{address}");
        } else {
            assert!(body == desk.read(&written), "{address}");
        }

        let (head, nothing) = server.ask(&format!("HEAD {address}"));
        assert!(head.contains(&format!("content-length: {}\r", body.len())), "{head}");
        assert!(nothing.is_empty());
    }
}

#[test]
fn it_answers_a_health_check_and_gives_out_nothing_from_the_disk() {
    let desk = Desk::new();
    desk.write("notes.txt", "private");
    let server = Server::start(&desk, "--host localhost");
    let (head, body) = server.ask("GET /healthz");
    assert!(head.starts_with("HTTP/1.1 200") && body == b"ok\n", "{head}");
    let private =
        ["/tickreel-data/host.key", "/recordings/../host.key", "/recordings/rooms/..%2Fhost.key"];
    for address in ["/notes.txt", "/replays/../notes.txt", "/replays/"].into_iter().chain(private) {
        let (head, _) = server.ask(&format!("GET {address}"));
        assert!(head.starts_with("HTTP/1.1 404") && head.contains("allow-origin: *"), "{head}");
    }
    assert!(server.ask("POST /").0.starts_with("HTTP/1.1 405"));
}

#[test]
fn it_says_why_it_cannot_start() {
    let desk = Desk::new();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    desk.fails(&format!("serve --port {port}"), 1, &format!("port {port} is in use"));
    desk.fails("serve --port 0 missing", 1, "cannot read missing");
    desk.fails("serve --realms narnia", 2, "choose from verdance");
    desk.fails("serve --origin example.org", 2, "as in https://");
    desk.fails("serve --host my-laptop", 2, "give an IP address");
}

#[test]
fn a_static_site_has_nothing_that_needs_a_server() {
    let desk = Desk::new();
    desk.ok("site out");
    assert!(!desk.path().join("out/online.html").exists());
    let server = Server::start(&desk, "");
    for page in ["index.html", "arcade.html"] {
        assert!(!desk.text(&format!("out/{page}")).contains("online.html"));
        assert!(String::from_utf8_lossy(&server.ask(&format!("GET /{page}")).1).contains(ONLINE));
    }
}

#[test]
fn a_site_that_cannot_be_built_is_an_error_that_leaves_the_rooms_open() {
    let mut desk = Desk::new();
    desk.set("TICKREEL_BUNDLE", "nowhere");
    let server = Server::start(&desk, "--realms none");
    assert!(server.ask("GET /").0.starts_with("HTTP/1.1 500"));
    assert!(server.ask("GET /api/levels").0.starts_with("HTTP/1.1 200"));
}

#[test]
fn two_servers_never_share_a_folder() {
    let desk = Desk::new();
    let first = Server::start(&desk, "--realms none");
    desk.fails("serve --port 0 --data tickreel-data", 1, "another server is using tickreel-data");
    let second = Server::start(&desk, "--realms none");
    first.sign_up("Ada");
    second.sign_up("Ada");
}
