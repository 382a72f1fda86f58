//! The engine's own tests cover each kind of bad file. These show how the commands treat them.

use super::*;

fn with_replay() -> (Desk, Vec<u8>) {
    let desk = Desk::new();
    desk.ok("match deathmatch --seed 1 --out good");
    let bytes = desk.read("good");
    (desk, bytes)
}

#[test]
fn every_command_names_the_file_and_the_cause() {
    let (desk, mut damaged) = with_replay();
    damaged[5000] ^= 1;
    let cases: [(&[u8], &str); 6] = [
        (b"", "bad is empty"),
        (b"<!doctype html><title>404</title>", "bad is an HTML page"),
        (
            b"version https://git-lfs.github.com/spec/v1\n",
            "bad is a Git LFS pointer, not a replay: run \"git lfs pull\"",
        ),
        (b"COWLDVZD....", "bad is a replay of cogame-vizdoom-deathmatch"),
        (b"TICKREEL\x09\x00", "bad has replay format 9"),
        (&damaged, "bad has a damaged chunk at byte"),
    ];
    for (bytes, cause) in cases {
        desk.write("bad", bytes);
        for command in ["verify bad", "inspect bad", "export bad --out page.html"] {
            desk.fails(command, 1, cause);
        }
    }
    assert_eq!(desk.files(), ["bad", "good"]);
}

#[test]
fn a_file_over_the_size_limit_is_refused() {
    let desk = Desk::new();
    fs::File::create(desk.path().join("huge")).unwrap().set_len((256 << 20) + 1).unwrap();
    desk.fails("verify huge", 1, "huge is over the size limit of 256 MiB");
}

#[test]
fn a_cut_off_replay_is_usable_and_says_so_but_does_not_verify() {
    let (desk, bytes) = with_replay();
    desk.write("half", &bytes[..bytes.len() / 2]);
    let cause = "half is cut off: it plays and matches up to tick 1024";
    desk.fails("verify half", 1, cause);
    for command in ["inspect half", "export half --out page.html"] {
        let ran = desk.run(command);
        assert!(ran.status == 0 && ran.err.contains(cause), "{command}: {}", ran.err);
    }
    assert_eq!(desk.ok("inspect half --tick 1024"), desk.ok("inspect good --tick 1024"));
}

#[test]
fn verify_goes_through_every_file_and_fails_if_any_does() {
    let (desk, _) = with_replay();
    let ran = desk.run("verify missing good");
    assert!(ran.status == 1 && ran.out.starts_with("good: ok"), "{}", ran.out);
    assert!(ran.err.contains("cannot read missing") && ran.err.contains("1 of 2 files"));
}
