//! The options of `export`, and what it prints.

use base64::{Engine, prelude::BASE64_STANDARD};

use super::*;

fn with_replay() -> Desk {
    let desk = Desk::new();
    desk.ok("match deathmatch --seed 1 --ticks 600 --out a");
    desk
}

#[test]
fn a_request_that_makes_no_sense_is_wrong_usage_and_writes_nothing() {
    let desk = with_replay();
    for (options, cause) in [
        ("x.jpg", "must end in .html, .png, .gif or .js"),
        ("x.png --from 1", "--from is only for a GIF or a page"),
        ("x.png --to 9", "--to is only for"),
        ("x.png --speed 2", "--speed is only for"),
        ("x.gif --at 5", "a GIF takes --from and --to"),
        ("x.html --width 400", "--width is only for"),
        ("x.html --fps 10", "--fps is only for a GIF"),
        ("x.html --pov red-alpha --eye", "--eye is only for"),
        ("x.gif --spoilers hide", "--spoilers is only for a page"),
        ("x.js --theme dark", "--theme is only for a picture or a page"),
        ("x.html --at 1 --from 2", "cannot be used with"),
        ("x.gif --from 9 --to 3", "--to 3 must be after the start, tick 9"),
        ("x.html --at 9 --to 9", "must be after the start"),
        ("x.png --width 3841", "320..=3840"),
        ("x.gif --speed NaN", "from 0.25 to 16"),
        ("x.png --theme sepia", "light, dark"),
        ("x.png --eye", "--pov"),
        ("x.html --pov \"><b>", "choose from RED, RED-alpha, RED-beta"),
        ("x.png --pov red --eye", "no first-person view \"red\": choose from RED-alpha"),
        ("x.png --overlays zones,rain", "no overlay \"rain\": choose from zones"),
    ] {
        desk.fails(&format!("export a --out {options}"), 2, cause);
    }
    assert_eq!(desk.files(), ["a"]);
}

#[test]
fn a_request_that_the_replay_cannot_meet_fails_and_keeps_the_old_file() {
    let desk = with_replay();
    desk.ok("match deathmatch --seed 1 --ticks 800 --out b");
    desk.write("x.gif", "mine");
    for (options, cause) in [
        ("a --out x.png --at 601", "a has no tick 601: it ends at tick 600"),
        ("a --out x.gif --from 5 --to 601", "has no tick 601"),
        ("a --out x.gif --from 600", "a has nothing after tick 600"),
        ("b --out x.gif --from 0 --to 800 --speed 0.25 --fps 50", "over the limit of 6,000 frames"),
        ("a --out a/x.gif", "cannot write a/x.gif"),
    ] {
        desk.fails(&format!("export {options}"), 1, cause);
    }
    assert_eq!(desk.read("x.gif"), b"mine");
    assert_eq!(desk.files(), ["a", "b", "x.gif"]);
}

#[test]
fn a_gif_lasts_ten_seconds_where_it_can_and_is_made_in_silence() {
    let desk = with_replay();
    for (options, about) in [
        (" --from 100", "x.GIF (ticks 100 to 340, 10 s, 320 × "),
        (" --to 300", "ticks 60 to 300, 10 s"),
        (" --from 576", "ticks 576 to 600, 1 s"),
        (" --from 100 --speed 2", "ticks 100 to 580, 10 s"),
        ("", ", 10 s"),
    ] {
        let ran = desk.run(&format!("export a --out x.GIF --width 320 --fps 1{options}"));
        assert!(ran.out.contains(about), "{options}: {}", ran.out);
        assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    }
    assert_eq!(desk.files(), ["a", "x.GIF"]);
}

#[test]
fn a_page_passes_options_on_to_its_player() {
    let desk = with_replay();
    let attributes = |options: &str| {
        desk.ok(&format!("export a --out x.html{options}"));
        let page = String::from_utf8(desk.read("x.html")).unwrap();
        let tag = page.split_once("<tickreel-player").unwrap().1.split_once("fill").unwrap().1;
        tag.split_once("src=").unwrap().0.trim().to_owned()
    };
    assert_eq!(attributes(""), "");
    assert_eq!(attributes(" --spoilers Hide"), r#"spoilers="hide""#);
    assert_eq!(attributes(" --at 7 --overlays none"), r#"start="7" overlays="""#);
    assert_eq!(
        attributes(
            " --from 5 --to 50 --speed 0.5 --theme LIGHT --pov blue-BETA --overlays deaths,zones"
        ),
        r#"start="5" end="50" speed="0.5" theme="light" pov="BLUE-beta" overlays="zones,deaths""#
    );
}

#[test]
fn a_wrapper_holds_the_replay_byte_for_byte() {
    let desk = with_replay();
    desk.ok("export a --out x.js");
    // Published wrappers are read as text by every later player, so this form is fixed.
    let encoded = BASE64_STANDARD.encode(desk.read("a"));
    let expected = format!("document.currentScript.dataset.replay = \"{encoded}\";\n");
    assert_eq!(desk.read("x.js"), expected.as_bytes());
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_a_progress_bar() {
    use std::{io::Read, process::Command};

    let (mut screen, terminal) = pseudo_terminal();
    let desk = with_replay();
    let mut child = Command::new(env!("CARGO_BIN_EXE_tickreel"))
        .args("export a --out x.gif --to 6 --width 320".split(' '))
        .current_dir(desk.path())
        .env("TERM", "xterm")
        .env_remove("NO_COLOR")
        .stdout(std::process::Stdio::null())
        .stderr(terminal)
        .spawn()
        .unwrap();
    let mut shown = Vec::new();
    // On Linux a terminal that has been closed ends in an error, after all that it was sent.
    let _ = screen.read_to_end(&mut shown);
    let shown = String::from_utf8_lossy(&shown);
    assert!(child.wait().unwrap().success());
    assert!(shown.contains("Painting") && shown.contains('%'), "{shown}");
}
