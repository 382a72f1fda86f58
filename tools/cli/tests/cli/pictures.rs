//! What exported PNGs and GIFs show.

use tickreel_core::{PX, Replay, Spectacle};
use tickreel_deathmatch::Deathmatch;
use tiny_skia::Pixmap;

use super::*;

type Rgb = [u8; 3];

/// The height of the bar above the board, in a picture up to 800 pixels wide.
const HEAD: usize = 34;

#[derive(Clone, PartialEq)]
struct Picture {
    width: usize,
    pixels: Vec<Rgb>,
}

impl Picture {
    fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    fn rows(&self, from: usize, to: usize) -> &[Rgb] {
        &self.pixels[from * self.width..to * self.width]
    }

    /// The pixels on and around a cog of `inspect --tick`.
    fn around(&self, desk: &Desk, cog: &Value) -> Vec<Rgb> {
        let bounds = Replay::open(&desk.read("a")).unwrap().start::<Deathmatch>().unwrap().bounds();
        let [x, y] = [(0, bounds.min.x), (1, bounds.min.y)].map(|(axis, origin)| {
            let along = cog["pos"][axis].as_i64().unwrap() as i32 * PX - origin;
            along as usize * self.width / bounds.size().x as usize
        });
        let rows = (HEAD + y - 10..HEAD + y + 10).map(|y| &self.rows(y, y + 1)[x - 10..x + 10]);
        rows.flatten().copied().collect()
    }
}

fn with_replay() -> Desk {
    let desk = Desk::new();
    desk.ok("match deathmatch --seed 1 --ticks 600 --out a");
    desk
}

fn png(desk: &Desk, options: &str) -> Picture {
    desk.ok(&format!("export {options} --out x.png"));
    let pixmap = Pixmap::decode_png(&desk.read("x.png")).unwrap();
    assert!(pixmap.pixels().iter().all(|pixel| pixel.is_opaque()));
    let pixels = pixmap.pixels().iter().map(|p| [p.red(), p.green(), p.blue()]).collect();
    Picture { width: pixmap.width() as usize, pixels }
}

/// Each frame as a viewer shows it, with its delay.
fn gif(desk: &Desk, options: &str) -> Vec<(Picture, u16)> {
    desk.ok(&format!("export {options} --out x.gif"));
    let bytes = desk.read("x.gif");
    let mut decoder = gif::Decoder::new(bytes.as_slice()).unwrap();
    let palette = decoder.global_palette().unwrap().as_chunks::<3>().0.to_vec();
    let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    let mut screen = Picture { width, pixels: vec![[255, 0, 255]; width * height] };
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.palette.is_none() && frame.dispose == gif::DisposalMethod::Keep);
        for (row, y) in frame.buffer.chunks(frame.width.into()).zip(usize::from(frame.top)..) {
            for (&index, x) in row.iter().zip(usize::from(frame.left)..) {
                if Some(index) != frame.transparent {
                    screen.pixels[y * width + x] = palette[usize::from(index)];
                }
            }
        }
        frames.push((screen.clone(), frame.delay));
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    frames
}

fn difference(a: Rgb, b: Rgb) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

fn count_like(pixels: &[Rgb], color: Rgb) -> usize {
    pixels.iter().filter(|&&pixel| difference(pixel, color) < 40).count()
}

fn count_unlike(a: &[Rgb], b: &[Rgb]) -> usize {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).filter(|&(&a, &b)| difference(a, b) > 48).count()
}

fn brightness(pixels: &[Rgb]) -> usize {
    pixels.as_flattened().iter().map(|&channel| usize::from(channel)).sum::<usize>()
        / (3 * pixels.len())
}

fn team_color(team: &str, theme: &str) -> Rgb {
    let swatch = Deathmatch::PALETTE.iter().find(|s| s.name.eq_ignore_ascii_case(team)).unwrap();
    let [red, green, blue, _] =
        if theme == "dark" { swatch.dark } else { swatch.light }.0.to_be_bytes();
    [red, green, blue]
}

fn living_cogs(desk: &Desk, tick: u32) -> Vec<Value> {
    let state = desk.json(&format!("inspect a --tick {tick}"));
    let mut cogs = state["cogs"].as_array().unwrap().clone();
    cogs.retain(|cog| cog["alive"] == true);
    assert!(cogs.len() >= 4);
    cogs
}

#[test]
fn each_cog_is_where_inspect_says_in_its_colour_in_both_themes() {
    let desk = with_replay();
    for theme in ["dark", "light"] {
        let picture = png(&desk, &format!("a --at 70 --width 800 --theme {theme}"));
        assert_eq!(brightness(&picture.pixels) > 128, theme == "light");
        for cog in living_cogs(&desk, 70) {
            let color = team_color(cog["team"].as_str().unwrap(), theme);
            assert!(count_like(&picture.around(&desk, &cog), color) >= 10, "{theme}: {cog}");
            assert!(count_like(picture.rows(0, HEAD), color) >= 10, "the headline has no tone");
        }
    }
}

#[test]
fn following_a_side_puts_fog_where_its_unseen_enemies_are() {
    let desk = with_replay();
    let [all, known] = ["", " --pov rEd"]
        .map(|pov| png(&desk, &format!("a --at 12 --width 800 --theme light{pov}")));
    for cog in living_cogs(&desk, 12) {
        let (team, there) = (cog["team"].as_str().unwrap(), known.around(&desk, &cog));
        assert_eq!(count_like(&there, team_color(team, "light")) >= 10, team == "RED", "{cog}");
    }
    assert!(brightness(&known.pixels) + 10 < brightness(&all.pixels));
}

#[test]
fn overlays_replace_the_usual_ones() {
    let desk = with_replay();
    let [none, trails, both, swapped] = ["none", "trails", "zones,trails", "TRAILS,zones"]
        .map(|names| png(&desk, &format!("a --at 70 --width 480 --overlays {names}")));
    assert!(none != trails && trails != both && both == swapped);
}

#[test]
fn a_first_person_picture_is_wide_and_is_that_seats_own() {
    let desk = with_replay();
    let [by_name, by_seat, other] = ["red-alpha", "0", "red-beta"]
        .map(|pov| png(&desk, &format!("a --at 70 --width 320 --eye --pov {pov}")));
    assert_eq!((by_name.width, by_name.height()), (320, HEAD + 180 + 28));
    assert!(by_name == by_seat && by_name.rows(HEAD, 200) != other.rows(HEAD, 200));
}

#[test]
fn a_png_shows_the_last_kill_unless_told_otherwise() {
    let desk = with_replay();
    let events = desk.json_lines("inspect a --events");
    let tick = &events.iter().rfind(|event| event["kind"] == "kill").unwrap()["tick"];
    let picture = png(&desk, "a --width 320");
    assert!(picture == png(&desk, &format!("a --width 320 --at {tick}")));
    let foot = picture.rows(picture.height() - 28, picture.height());
    assert!(["red", "blue"].iter().all(|team| count_like(foot, team_color(team, "dark")) > 10));
}

#[test]
fn any_name_stays_clear_of_the_clock_and_the_board() {
    let desk = with_replay();
    let plain = png(&desk, "a --at 0 --width 320");
    for name in
        ["漢".repeat(64), "W".repeat(64), "\u{202e}שלום\u{1b}[2J👩‍👩‍👧e\u{301}\u{301}\n".repeat(3)]
    {
        let names: Vec<_> = (0..8).map(|seat| format!("--name={seat}={name}")).collect();
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        assert_eq!(desk.run_with("match deathmatch --seed 1 --ticks 1 --out b", &names).status, 0);
        let named = png(&desk, "b --at 0 --width 320");
        assert!(named.rows(0, HEAD) != plain.rows(0, HEAD));
        assert!(named.rows(HEAD, named.height()) == plain.rows(HEAD, plain.height()));
        assert!((0..HEAD).all(|y| named.rows(y, y + 1)[272..] == plain.rows(y, y + 1)[272..]));
    }
}

#[test]
fn a_gif_lasts_as_long_as_its_ticks_and_runs_from_the_first_to_the_last() {
    let desk = with_replay();
    let frames = gif(&desk, "a --from 60 --to 91 --width 400");
    assert_eq!((frames.len(), frames.iter().map(|(_, delay)| delay).sum()), (26, 129));

    let [start, end] = [60, 91].map(|tick| png(&desk, &format!("a --at {tick} --width 400")));
    let below_head = |picture: &Picture| picture.rows(HEAD, picture.height()).to_vec();
    let unlike = |a, b| count_unlike(&below_head(a), &below_head(b));
    let (first, last) = (&frames[0].0, &frames[25].0);
    assert!(unlike(first, &start) < 60 && unlike(last, &end) < 60 && unlike(last, &start) > 600);

    let progress = |picture: &Picture| brightness(picture.rows(HEAD - 1, HEAD));
    assert!(frames.is_sorted_by(|a, b| progress(&a.0) < progress(&b.0)));
}

#[test]
fn speed_changes_the_length_and_slow_motion_moves_between_ticks() {
    let desk = with_replay();
    let delays = |frames: &[(Picture, u16)]| frames.iter().map(|f| f.1).collect::<Vec<_>>();
    assert_eq!(
        delays(&gif(&desk, "a --from 0 --to 48 --speed 16 --fps 50 --width 320")),
        [2, 2, 2, 2, 2, 3]
    );
    let slow = gif(&desk, "a --from 60 --to 61 --speed 0.25 --width 320");
    assert_eq!(delays(&slow), [5, 6, 6]);
    assert!(slow.windows(2).all(|pair| pair[0].0.rows(HEAD, 200) != pair[1].0.rows(HEAD, 200)));
}

#[test]
fn a_diverged_replay_gets_a_warning_on_the_picture_and_a_cut_off_one_a_remark() {
    let desk = with_replay();
    desk.ok("match deathmatch --seed 2 --ticks 600 --out b");
    // Each chunk has its own checksum, so one match's header fits on another's inputs.
    let [a, b] = ["a", "b"].map(|name| desk.read(name));
    let body = |file: &[u8]| 34 + u32::from_le_bytes(file[18..22].try_into().unwrap()) as usize;
    desk.write("diverged", [&a[..body(&a)], &b[body(&b)..]].concat());
    desk.write("cut", &a[..a.len() - 5]);
    for (name, cause) in [("diverged", "diverges at tick"), ("cut", "is cut off")] {
        for out in ["x.png", "x.gif --to 1"] {
            desk.fails(&format!("export {name} --width 320 --out {out}"), 0, cause);
        }
    }

    let [good, diverged, cut] =
        ["a", "diverged", "cut"].map(|name| png(&desk, &format!("{name} --at 0 --width 320")));
    let banner = |picture: &Picture| count_like(picture.rows(HEAD, HEAD + 24), [255, 200, 97]);
    assert!(banner(&diverged) > 5000 && banner(&good) < 500);
    assert!(cut != good && cut.rows(0, good.height() - 28) == good.rows(0, good.height() - 28));
}
