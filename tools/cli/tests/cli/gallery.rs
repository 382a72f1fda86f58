//! The replays that come with the program, and what their captions say of them.

use super::*;

/// Gives each of the gallery's replays to a desk, and returns their entries.
fn gallery() -> (Desk, Vec<Value>) {
    let (desk, folder) = (Desk::new(), in_project("replays/gallery"));
    let entries: Vec<Value> =
        serde_json::from_slice(&fs::read(folder.join("gallery.json")).unwrap()).unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), entries.len() + 1, "one is not listed");
    for file in entries.iter().map(|entry| text(&entry["file"])) {
        desk.write(file, fs::read(folder.join(file)).unwrap());
    }
    (desk, entries)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn every_gallery_replay_verifies_and_names_its_policies_and_seed() {
    let (desk, entries) = gallery();
    for entry in &entries {
        let (file, caption) = (text(&entry["file"]), text(&entry["caption"]));
        let result = desk.json(&format!("inspect {file} --json"));
        assert_eq!(result["verified"], true, "{file}");
        let seats = result["seats"].as_array().map_or(&[][..], Vec::as_slice);
        for policy in ["rusher", "sentry"] {
            let played = seats.iter().any(|seat| seat["policy"] == policy);
            assert_eq!(caption.contains(policy), played, "{policy} in {file}");
        }
        for seat in seats {
            // A model is named only if it gave every one of its seat's orders.
            if let Some((_, model)) = text(&seat["policy"]).rsplit_once(':') {
                assert!(caption.contains(model) && seat["fallbacks"] == 0, "{model} in {file}");
            }
        }
        assert!(text(&entry["command"]).ends_with(&format!("--seed {}", result["seed"])), "{file}");
    }
}

#[test]
fn every_number_in_a_caption_is_what_happened() {
    let (desk, entries) = gallery();
    for entry in &entries {
        let file = text(&entry["file"]);
        let events = desk.json_lines(&format!("inspect {file} --events"));
        let of_kind = |kind: &'static str| events.iter().filter(move |event| event["kind"] == kind);
        let end = events.last().unwrap();
        let margin = || end["margin"].as_i64().unwrap();
        let leads: Vec<_> = of_kind("lead").collect();

        let claim = match file {
            "comeback.replay" => {
                let margins = of_kind("kill").scan(0, |margin, kill| {
                    *margin += if text(&kill["victim"]).starts_with("BLUE") { 2 } else { -2 };
                    Some(*margin)
                });
                let worst: i32 = margins.max().unwrap();
                format!("fall {worst} behind RED's rusher bots, and still win by {}.", -margin())
            }
            "last-tick.replay" => {
                let before = end["tick"].as_u64().unwrap() - 1;
                let kills = of_kind("kill").filter(|kill| kill["tick"].as_u64() <= Some(before));
                let (red, blue): (Vec<_>, Vec<_>) =
                    kills.partition(|kill| text(&kill["victim"]).starts_with("RED"));
                assert_eq!(red.len(), blue.len());
                format!("level with one tick to go. BLUE wins by {}.", -margin())
            }
            "streak.replay" => {
                let best = of_kind("streak").max_by_key(|streak| streak["frags"].as_u64()).unwrap();
                format!("{}, a sentry bot, makes {} kills", text(&best["by"]), best["frags"])
            }
            "instagib.replay" | "crossfire.replay" => {
                let changes = leads.windows(2).filter(|pair| pair[0]["team"] != pair[1]["team"]);
                format!("The lead changes hands {} times", changes.count())
            }
            "small-model.replay" => {
                let seat = &desk.json(&format!("inspect {file} --json"))["seats"][0];
                format!(
                    "{} of its {} have no order",
                    seat["repair_kinds"]["no_order"], seat["orders"]
                )
            }
            "dynasties.replay" => {
                let [lineages, over, crowned] =
                    ["lineage", "plague_over", "dominance"].map(|kind| of_kind(kind).count());
                format!(
                    "{lineages} new lineages appear, {over} plagues come and go, and the lead changes hands {} times",
                    crowned - 1
                )
            }
            "hunted.replay" => {
                let hero = &desk.json(&format!("inspect {file} --json"))["hero"];
                format!("{} children before it is {}.", hero["children"], text(&end["cause"]))
            }
            "late-run.replay" => {
                let firsts: Vec<_> =
                    of_kind("milestone").filter(|it| it["leads"] == true).collect();
                format!(
                    "The winner, {}, is first to only {} of the {} levels",
                    text(&desk.json(&format!("inspect {file} --json"))["winner"]),
                    firsts.iter().filter(|it| it["team"] == end["winner"]).count(),
                    firsts.len()
                )
            }
            "long-way-down.replay" => {
                let sleepers = of_kind("split").filter(|it| it["rest"]["temper"] == "sleeper");
                assert_eq!(of_kind("reached").count(), 1);
                format!("It joins {} sleepers, and leaves each", sleepers.count())
            }
            "over-the-doors.replay" => {
                let uses = of_kind("deed").filter(|it| it["tool"].is_string()).count();
                let felled = of_kind("felled").filter(|it| it["zombie"] == "doorman").count();
                assert!(
                    of_kind("hit").any(|it| it["gene"] == "gourd")
                        && of_kind("barrow").count() == 0
                );
                format!("a tool {uses} times in the lab, and then fells {felled} doormen")
            }
            "eruption.replay" | "in-the-fog.replay" => text(&end["result"]).into(),
            "last-stand.replay" => {
                let wave = of_kind("wave").next_back().unwrap();
                format!("until a wave of {}. {}", wave["zombies"], text(&end["result"]))
            }
            "three-islands.replay" => {
                format!("the lead is taken {} times. {}", leads.len(), text(&end["result"]))
            }
            "arms-race.replay" => {
                let first = &desk.json(&format!("inspect {file} --tick 0"))["contest"]["ship"];
                assert!(text(&first["pattern"]).starts_with("slow single shots"));
                text(&of_kind("pattern").next_back().unwrap()["feed"]).into()
            }
            _ => panic!("nothing checks the caption of {file}"),
        };
        assert!(text(&entry["caption"]).contains(&claim), "{file}: {claim}");
    }
}
