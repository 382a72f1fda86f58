use alloc::{format, string::String, vec::Vec};

use super::{Scene, traits};
use crate::{
    Foe,
    genome::{Genome, Kind, Place},
    name_of,
    organs::organs,
    scene::graph,
};

fn damage(recipe: &str) -> i32 {
    traits(recipe).weapons[0].damage
}

#[test]
fn every_gene_costs_more_sun_up_to_the_limit() {
    for &kind in Kind::ALL {
        let (mut recipe, mut cost) = (String::from("t=leaf"), traits("t=leaf").cost);
        for count in 2..=17 {
            let place = recipe.parse::<Genome>().unwrap().openings().next().unwrap();
            recipe += &format!(" {place}={kind}");
            if count == 17 {
                assert_eq!(
                    recipe.parse::<Genome>().unwrap_err(),
                    "that makes 17 genes, and a plant has at most 16"
                );
            } else {
                assert!(traits(&recipe).cost > core::mem::replace(&mut cost, traits(&recipe).cost));
            }
        }
    }
}

#[test]
fn two_stems_add_strength_and_a_gene_that_is_no_stem_chokes() {
    let recipes = [
        "t=gourd",
        "t=stalk tt=gourd",
        "t=trunk tt=stalk ttt=gourd",
        "t=stalk tt=stalk ttt=stalk tttt=gourd",
    ];
    assert_eq!(recipes.map(damage), [50, 60, 70, 70]);
    assert_eq!(
        ["t=stalk tt=gourd tb=giant", "t=leaf tt=gourd", "t=leaf tt=bark ttt=gourd"].map(damage),
        [70, 33, 21]
    );
}

#[test]
fn roots_work_only_under_the_seed_and_nothing_else_does() {
    assert_eq!(
        ["u=tuber", "t=tuber", "u=bloom"].map(|it| traits(it).sun),
        [[60; 3], [0; 3], [0; 3]]
    );
    assert!(traits("u=pod").weapons.is_empty() && !traits("t=taproot").stops_moles);
}

#[test]
fn lean_turns_a_weapon_round_and_moves_bark_and_a_vine_changes_lanes() {
    let aims = |recipe| {
        traits(recipe).weapons.iter().map(|it| (it.is_backward, it.lane)).collect::<Vec<_>>()
    };
    assert_eq!(aims("b=stalk bt=pod bf=pod"), [(true, 0), (false, 0)]);
    assert_eq!(aims("t=vine tt=pod tf=pod tb=pod"), [(false, 0), (false, 1), (false, -1)]);
    assert_eq!(["f=bark", "t=bark", "b=bark"].map(|it| traits(it).health), [1760, 1360, 960]);

    let mut scene = Scene::new(&[(0, "t=vine tf=pod")], &[(500, Foe::Potter)]);
    scene.lawn.admit(Foe::Potter, 3, scene.lawn.zombies[0].x, &scene.config);
    assert_eq!(scene.after(2).wounds(), [0, 17]);
}

#[test]
fn a_modifier_changes_its_host_and_an_element_all_that_the_host_carries() {
    let frosts =
        |recipe| traits(recipe).weapons.iter().map(|it| it.elements.frost).collect::<Vec<_>>();
    assert_eq!(frosts("t=stalk tt=pod tb=frost f=pod"), [true, false]);
    assert_eq!(frosts("t=stalk tt=pod b=frost f=pod"), [true, true]);
    assert_eq!(frosts("t=pod tt=ember b=frost f=pod"), [false, true]);
    let idle = |recipe: &str| {
        organs(&recipe.parse().unwrap()).iter().map(|it| it.idle.is_some()).collect::<Vec<_>>()
    };
    assert_eq!(idle("t=pod tt=frost ttt=ember tf=venom"), [false, true, true, false]);
    let shot = |recipe| (damage(recipe), traits(recipe).weapons[0].period);
    assert_eq!(
        ["t=pod", "t=pod tt=twin ttt=giant", "t=pod tt=twin tf=twin", "t=pod f=fern"].map(shot),
        [(17, 40), (27, 23), (17, 23), (17, 32)]
    );
}

#[test]
fn sun_follows_the_sky_and_each_further_maker_is_shaded() {
    assert_eq!(
        ["t=bloom", "t=mooncap", "t=bloom f=bloom b=leaf"].map(|it| traits(it).sun),
        [[80, 48, 12], [16, 60, 88], [143, 86, 20]]
    );
    assert_eq!(Scene::new(&[(0, "u=tuber")], &[]).after(100).lawn.tallies[0].sun, 100);
}

#[test]
fn each_weapon_hits_whom_it_should() {
    let line = [300, 330, 360, 440, 800].map(|x| (x, Foe::Ogre));
    let wounds = |recipe| Scene::new(&[(1, recipe)], &line).after(1).wounds();
    assert_eq!(wounds("t=pod"), [17, 0, 0, 0, 0]);
    assert_eq!(wounds("t=needle"), [8, 8, 8, 0, 0]);
    assert_eq!(wounds("t=gourd"), [50, 25, 25, 0, 0]);
    assert_eq!(wounds("t=jaw"), [90, 0, 0, 0, 0]);
    assert_eq!(wounds("t=puff"), [15, 15, 15, 15, 0]);
    assert_eq!(wounds("b=pod"), [0; 5]);
}

#[test]
fn thorns_prick_biters_shells_soften_bites_and_aloe_heals_neighbours() {
    let biter = [(200, Foe::Potter)];
    assert_eq!(
        Scene::new(&[(1, "t=thorn")], &[(200, Foe::Potter), (400, Foe::Potter)]).after(2).wounds(),
        [56, 0]
    );
    assert_eq!(
        ["t=bark", "t=shell"].map(|it| Scene::new(&[(1, it)], &biter).after(2).bitten()[0]),
        [180, 124]
    );
    assert_eq!(
        Scene::new(&[(0, "t=aloe"), (1, "t=bark")], &biter).after(2).bitten(),
        [0, 180 - 36]
    );
}

#[test]
fn a_name_tells_what_a_plant_does() {
    let recipes = ["t=stalk tt=pod tf=pod tb=frost", "t=bloom b=frost", "b=jaw", "t=twin"];
    assert_eq!(
        recipes.map(|it| name_of(&it.parse().unwrap())),
        ["Frosty Double Pipper", "Daisy", "Backward Snapper", "Oddseed"]
    );
}

#[test]
fn no_two_genes_overlap_in_a_graph_and_the_front_is_to_the_right() {
    let mut random = tickreel_core::Random::new(1, 0);
    for _ in 0..300 {
        let mut genome: Genome = "t=leaf".parse().unwrap();
        for _ in 0..15 {
            let place = *random.pick(&genome.openings().collect::<Vec<_>>()).unwrap();
            genome = format!("{genome} {place}=leaf").parse().unwrap();
        }
        let nodes = graph::layout(&genome);
        let x = |place: Place| nodes.iter().find(|node| node.place == place).unwrap().x;
        for (index, node) in nodes.iter().enumerate() {
            assert!(
                nodes[..index].iter().all(|it| it.y != node.y || (it.x - node.x).abs() >= 2),
                "{genome}"
            );
            assert_eq!(
                (node.x - x(node.place.parent())).signum(),
                [0, 1, -1, 0][node.place.slot() as usize]
            );
        }
    }
}
