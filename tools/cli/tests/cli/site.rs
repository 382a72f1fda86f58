//! `tickreel site`. The browser tests show that its pages work.

use base64::{Engine, prelude::BASE64_STANDARD};

use super::*;

fn with_replays() -> Desk {
    let desk = Desk::new();
    desk.ok("match deathmatch --seed 1 --out one.replay");
    desk.ok("match deathmatch --seed 2 --ticks 50 --out two.replay");
    desk
}

fn portal(desk: &Desk) -> String {
    String::from_utf8(desk.read("out/index.html")).unwrap()
}

/// The addresses of the replays on the portal's cards, in order.
fn cards(desk: &Desk) -> Vec<String> {
    let html = portal(desk);
    let links = html.split("href=\"replay.html?src=").skip(1);
    links.map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
}

#[test]
fn a_site_has_its_pages_its_scripts_and_each_replay_in_two_forms() {
    let desk = with_replays();
    assert!(desk.ok("site out one.replay").contains("index.html"));
    for page in ["index", "replay", "help", "builder", "embed"] {
        let html = String::from_utf8(desk.read(&format!("out/{page}.html"))).unwrap();
        assert!(!html.contains("{{"), "{page} has a placeholder");
        // Whatever it links to is there, and by a relative address.
        for rest in html.split(" href=\"").skip(1).chain(html.split(" src=\"").skip(1)) {
            if let Some((id, _)) = rest.strip_prefix('#').and_then(|rest| rest.split_once('"')) {
                assert!(html.contains(&format!(" id=\"{id}\"")), "{page}: #{id}");
                continue;
            }
            let path = rest.split(['"', '?', '#']).next().unwrap();
            assert!(desk.path().join(format!("out/{path}")).is_file(), "{page}: {path}");
            assert!(!path.starts_with('/'), "{page}: {path}");
        }
    }
    assert!(!desk.read("out/tickreel-deathmatch.js").is_empty());

    assert_eq!(desk.read("out/replays/one.replay"), desk.read("one.replay"));
    desk.ok("verify out/replays/one.replay");
    // The gallery's own tests verify its files.
    for path in &cards(&desk)[1..] {
        let original = fs::read(in_project(&format!("replays/{path}"))).unwrap();
        assert!(desk.read(&format!("out/{path}")) == original, "{path}");
    }
    for path in cards(&desk) {
        let base64 = BASE64_STANDARD.encode(desk.read(&format!("out/{path}")));
        let wrapper = format!("document.currentScript.dataset.replay = \"{base64}\";\n");
        assert!(
            desk.read(&format!("out/{}", path.replace(".replay", ".js"))) == wrapper.as_bytes()
        );
    }
}

#[test]
fn the_users_replays_come_first_and_once_each() {
    let desk = with_replays();
    let embed = r#"<tickreel-player src="SITE/replays/two.replay">"#;
    desk.fails("site out two.replay one.replay two.replay", 0, embed);
    let expected = ["replays/two.replay", "replays/one.replay", "gallery/comeback.replay"];
    assert_eq!(cards(&desk)[..3], expected);
    assert!(portal(&desk).contains("data-src=\"replays/two.replay\""));
}

#[test]
fn odd_and_clashing_names_get_plain_addresses_of_their_own() {
    let desk = with_replays();
    let long = "x".repeat(200);
    let names = ["a #1 100%.replay", "A-1-100.replay", "决赛.replay", "comeback.REPLAY.Gz", &long];
    for (seed, name) in names.iter().enumerate() {
        let line = format!("match deathmatch --ticks 5 --seed {seed} --out");
        assert_eq!(desk.run_with(&line, &[name]).status, 0);
    }
    let printed = desk.run_with("site out", &names).out.replace('\\', "/");

    let cards = cards(&desk);
    assert_eq!(cards[0], "replays/a-1-100.replay");
    assert_eq!(cards[3], "replays/comeback.replay");
    assert_eq!(cards[names.len()], "gallery/comeback.replay");
    for (name, path) in names.iter().zip(&cards) {
        assert!(path.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-' | '.' | '/')));
        assert!(desk.read(&format!("out/{path}")) == desk.read(name), "{name} as {path}");
        assert!(printed.contains(&format!("out/{path} (from {name})")), "{printed}");
    }
    assert!(portal(&desk).contains(">a #1 100%<") && portal(&desk).contains(">决赛<"));
}

#[test]
fn names_are_neither_markup_nor_placeholders() {
    let desk = Desk::new();
    desk.ok("match deathmatch --ticks 5 --name 0=<i>\"{{picture}} --out {{gallery}}&amp;.replay");
    desk.ok("site out {{gallery}}&amp;.replay");
    assert!(portal(&desk).contains("&lt;i&gt;&quot;{{picture}} + rusher against rusher"));
    assert!(portal(&desk).contains(">{{gallery}}&amp;amp;<"));
}

#[test]
fn a_bad_file_is_refused_before_anything_is_written() {
    let desk = with_replays();
    desk.write("bad", "<!doctype html>");
    desk.fails("site out one.replay bad", 1, "bad is an HTML page");
    desk.fails("site out one.replay missing", 1, "cannot read missing");
    desk.fails("site one.replay two.replay", 1, "name the folder first");
    desk.fails("site Final.REPLAY", 1, "name the folder first");
    desk.fails("site bad", 1, "bad is a file, not a folder");
    assert_eq!(desk.files(), ["bad", "one.replay", "two.replay"]);
}

#[test]
fn a_cut_off_replay_is_listed_with_a_warning() {
    let desk = with_replays();
    let whole = desk.read("one.replay");
    desk.write("half", &whole[..whole.len() / 2]);
    desk.fails("site out half", 0, "warning: half is cut off");
    assert!(portal(&desk).contains("This recording is cut off"));
}

#[test]
fn a_second_run_updates_its_own_files_and_keeps_old_addresses() {
    let desk = with_replays();
    desk.ok("site out one.replay two.replay");
    desk.write("out/CNAME", "mine");
    desk.ok("match deathmatch --seed 3 --ticks 9 --out one.replay");
    desk.ok("site out one.replay");
    assert_eq!(desk.read("out/replays/one.replay"), desk.read("one.replay"));
    assert!(!cards(&desk).contains(&"replays/two.replay".to_owned()));
    assert_eq!(desk.read("out/replays/two.replay"), desk.read("two.replay"));
    assert_eq!(desk.read("out/CNAME"), b"mine");

    // What it left unlisted is still its own.
    desk.write("two.replay", desk.read("one.replay"));
    desk.ok("site out two.replay out/replays/one.replay");
    assert_eq!(desk.read("out/replays/two.replay"), desk.read("one.replay"));
}

#[test]
fn someone_elses_file_is_never_overwritten() {
    let desk = Desk::new();
    desk.write("index.html", "my blog");
    desk.fails("site .", 1, "index.html");
    assert_eq!(desk.files(), ["index.html"]);
    assert_eq!(desk.read("index.html"), b"my blog");

    desk.write(".tickreel-site", "my notes");
    desk.fails("site .", 1, "is not this program's list");
}

#[test]
fn a_page_that_was_edited_is_never_overwritten() {
    let desk = Desk::new();
    desk.ok("site out");
    desk.write("out/help.html", "my own help");
    desk.fails("site out", 1, "help.html");
    assert_eq!(desk.read("out/help.html"), b"my own help");
}

#[test]
fn a_replay_that_already_lay_in_the_folder_stays_its_owners() {
    let desk = with_replays();
    fs::create_dir_all(desk.path().join("out/replays")).unwrap();
    desk.write("out/replays/one.replay", desk.read("two.replay"));
    desk.ok("site out out/replays/one.replay");
    desk.fails("site out one.replay", 1, "Nothing was written");
    assert_eq!(desk.read("out/replays/one.replay"), desk.read("two.replay"));
}
