use alloc::collections::BTreeSet;

use super::*;

fn lineages(pen: &Pen) -> Vec<Value> {
    serde_json::from_value(pen.ask("lineages")).unwrap()
}

#[test]
fn a_lineage_branches_grows_to_be_the_largest_and_dies_out() {
    let mut pen = Pen::with(|config| config.annals.notable = 5);
    pen.wield(Power::Create { x: 8, y: 8, radius: 4, kind: "plant".into() });
    pen.run(48);
    let first = pen.world.status().dominant.unwrap();

    // A copy that is moved far away and painted has children unlike the rest.
    let id = pen.world.next_id;
    pen.wield(Power::Copy { id: 1, x: 30, y: 30, radius: 0 });
    pen.wield(Power::SetColor { id, color: [255, 0, 255] });
    pen.run_until(|pen| lineages(pen).len() > 1);
    let branch = &lineages(&pen)[1];
    assert_eq!((&branch["parent"], &branch["color"]), (&first.id.into(), &"#ff00ff".into()));

    while lineages(&pen)[0]["died"].is_null() {
        let old = pen.world.beings.iter().filter(|(_, being)| being.lineage == first.id);
        for [x, y] in old.map(|(_, being)| pen.world.grid.xy(being.place)).collect::<Vec<_>>() {
            pen.wield(Power::Remove { x: x as i16, y: y as i16, radius: 0 });
        }
        pen.run(1);
    }
    pen.wield(Power::Remove { x: 20, y: 20, radius: 30 });
    pen.run(96);

    let (feed, name) = (pen.feed().join("\n"), first.name);
    for told in [
        alloc::format!(", a plant, branches from {name}"),
        alloc::format!("extinction: {name}, a plant, dies out after"),
    ] {
        assert!(feed.contains(&told), "{told} is not in\n{feed}");
    }
    assert_eq!(
        [feed.matches("dominance: ").count(), feed.matches("All life has ended").count()],
        [2, 1]
    );
}

#[test]
fn the_annals_of_an_old_world_cover_all_its_life_in_bounded_room() {
    let mut pen = Pen::with(|config| {
        (config.kinds[0].founders, config.mutation.color_step) = (60, 25);
        (config.annals.census_ticks, config.annals.notable, config.annals.notable_share) =
            (8, 4, 0);
    });
    pen.run(6000);
    let clocks: Vec<u32> = serde_json::from_value(pen.ask("history")["clock"].clone()).unwrap();
    assert!((128..=256).contains(&clocks.len()) && clocks.is_sorted());
    assert_eq!([clocks[0], clocks[1], clocks[clocks.len() - 1]], [0, 32, 6000]);

    let tree = lineages(&pen);
    let members = tree.iter().map(|lineage| lineage["members"].as_u64().unwrap());
    assert_eq!(
        members.sum::<u64>(),
        u64::from(pen.world.population()),
        "each is in one named lineage"
    );
    let names: BTreeSet<_> = tree.iter().map(|lineage| lineage["name"].as_str()).collect();
    assert_eq!(names.len(), tree.len());
    assert_eq!(tree.iter().filter(|lineage| !lineage["died"].is_null()).count(), 60);
    for (place, lineage) in tree.iter().enumerate().filter(|(_, it)| !it["parent"].is_null()) {
        assert!(tree[..place].iter().any(|earlier| earlier["id"] == lineage["parent"]));
    }
}
