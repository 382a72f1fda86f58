//! Each tool's rule and cost.

use std::collections::BTreeSet;

use tickreel_core::{
    Look, PX, Random, Rect, Spectacle, Theme, Vec2,
    scene::{Item, LIFT, Scene, Shape},
};
use tickreel_garden::internal::{
    Config, Genome, Id, Kind, MOST_DEPTH, MOST_GENES, MOST_PLANTS, Mc, Misfit, Nursery, Place,
    Refusal, Site, Tool, Traits, Use,
};

use crate::common::{any_genome, any_use, genome, place, sandbox, start};

const A: &str = "t=stalk tt=pod tf=frost b=leaf u=taproot";
const B: &str = "t=trunk tt=jaw ttt=twin f=bark b=leaf";
const PLANTS: [Id; 2] = [Id(4), Id(5)];
const FIRST: Id = PLANTS[0];
const SECOND: Id = PLANTS[1];

fn lab(mc: u32, gifts: &[&str]) -> (Config, Nursery) {
    let config = sandbox(mc, gifts);
    let nursery = start(config.clone(), 1).nursery().clone();
    (config, nursery)
}

fn places(text: &str) -> Vec<Place> {
    text.split(' ').map(place).collect()
}

fn site(plant: Id, at: &str) -> Site {
    Site { plant, place: place(at) }
}

/// Every outcome that 200 seeds give on plants A and B. Each must cost so many quarters, be refused
/// with one quarter less, and leave its parents as they were.
fn outcomes(using: &Use, quarters: u32) -> BTreeSet<Vec<Genome>> {
    let (config, nursery) = lab(20, &[A, B]);
    let mut dear = config.clone();
    dear.tools = serde_json::from_value({
        let mut costs = serde_json::to_value(config.tools).unwrap();
        costs[using.tool().to_string()] = 81.into();
        costs
    })
    .unwrap();
    let refusal = nursery.clone().breed(using, &dear, &mut Random::new(0, 0));
    assert_eq!(refusal, Err(Refusal::TooDear { cost: Mc(81), purse: Mc(80) }));

    let outcome = |seed| {
        let mut after = nursery.clone();
        let deed = after.breed(using, &config, &mut Random::new(seed, 0)).unwrap();
        assert_eq!((deed.cost, after.purse()), (Mc(quarters), Mc(80 - quarters)));
        assert!(nursery.plants().all(|parent| after.genome(parent.id) == Ok(&parent.genome)));
        assert!(deed.outputs.iter().all(|it| after.genome(it.id) == Ok(&it.genome)));
        deed.outputs.into_iter().map(|it| it.genome).collect()
    };
    (0..200).map(outcome).collect()
}

fn only(recipes: &[&str]) -> BTreeSet<Vec<Genome>> {
    [recipes.iter().map(|recipe| genome(recipe)).collect()].into()
}

/// It must cost nothing, change nothing, and throw no dice.
fn refused(gifts: &[&str], using: &Use) -> Refusal {
    let ((config, mut nursery), mut random) = (lab(20, gifts), Random::new(1, 0));
    let before = (nursery.clone(), random.clone());
    let refusal = nursery.breed(using, &config, &mut random).unwrap_err();
    assert_eq!((nursery, random), before);
    refusal
}

fn kinds<'a>(genomes: impl IntoIterator<Item = &'a Genome>) -> Vec<Kind> {
    let mut kinds: Vec<_> =
        genomes.into_iter().flat_map(Genome::genes).map(|gene| gene.kind).collect();
    kinds.sort();
    kinds
}

#[test]
fn allelic_crossover_trades_some_genes_in_the_same_places_for_1() {
    let using = Use::AllelicCrossover { plants: PLANTS };
    let expected = [
        ("trunk", "pod", "stalk", "jaw"),
        ("stalk", "jaw", "trunk", "pod"),
        ("trunk", "jaw", "stalk", "pod"),
    ];
    let expected = expected.map(|(t, tt, other_t, other_tt)| {
        vec![
            genome(&format!("t={t} tt={tt} tf=frost b=leaf u=taproot")),
            genome(&format!("t={other_t} tt={other_tt} ttt=twin f=bark b=leaf")),
        ]
    });
    assert_eq!(outcomes(&using, 4), expected.into());
    assert_eq!(refused(&["t=pod f=leaf", "t=pod b=bark"], &using), Refusal::NoAlleles);
    assert_eq!(refused(&[A], &Use::AllelicCrossover { plants: [FIRST; 2] }), Refusal::SamePlant);
    assert_eq!(refused(&[A], &using), Refusal::NoPlant(SECOND));
}

#[test]
fn categoric_crossover_trades_some_genes_of_the_same_label_for_1() {
    let (using, parents) = (Use::CategoricCrossover { plants: PLANTS }, [A, B].map(genome));
    let all = outcomes(&using, 4);
    // The stems, the weapons and the modifiers may each be traded, though the last are in other places.
    assert_eq!(all.len(), 7);
    for pair in &all {
        assert_eq!(kinds(pair), kinds(&parents));
        let labels = |genome: &Genome| {
            genome.genes().iter().map(|it| (it.place, it.kind.label())).collect::<Vec<_>>()
        };
        assert!(pair.iter().map(labels).eq(parents.iter().map(labels)));
    }
    assert!(all.iter().any(|pair| pair[0].at(place("tf")) == Some(Kind::Twin)));
    assert_eq!(refused(&["t=pod", "t=bark"], &using), Refusal::NoLabels);
}

#[test]
fn combine_grafts_a_branch_in_a_genes_place_or_as_a_child_and_gives_the_donor_back_for_1() {
    let (using, recipient, donor) =
        (Use::Combine { donor: SECOND, recipient: FIRST }, genome(A), genome(B));
    let (mut replaced, mut added) = (0, 0);
    for pair in outcomes(&using, 4) {
        let [child, returned] = &pair[..] else { panic!("{pair:?}") };
        assert_eq!(returned, &donor);
        // Some branch of the donor is on it whole, and all the rest is the recipient's.
        let is_graft = |(from, to): &(Place, Place)| {
            let branch = donor.branch(*from);
            let moved: Vec<_> =
                branch.iter().map(|it| (it.place.moved(*from, *to), it.kind)).collect();
            moved.iter().all(|&(place, kind)| place.and_then(|it| child.at(it)) == Some(kind))
                && child.genes().iter().all(|it| {
                    moved.contains(&(Some(it.place), it.kind)) || recipient.genes().contains(it)
                })
        };
        let (_, to) = donor
            .places()
            .flat_map(|from| child.places().map(move |to| (from, to)))
            .find(is_graft)
            .unwrap();
        *if recipient.at(to).is_some() { &mut replaced } else { &mut added } += 1;
    }
    assert!(replaced > 10 && added > 10, "{replaced} and {added}");
}

#[test]
fn random_deletion_takes_out_one_to_three_genes_for_1() {
    let using = Use::RandomDeletion { plant: FIRST };
    let all = outcomes(&using, 4);
    let sizes: BTreeSet<_> = all.iter().map(|one| (one.len(), one[0].genes().len())).collect();
    assert_eq!(sizes, [(1, 2), (1, 3), (1, 4)].into());
    assert!(all.iter().flat_map(kinds).all(|kind| genome(A).count(kind) == 1));
    assert_eq!(refused(&["t=pod"], &using), Refusal::Misfit(Misfit::Empty));
}

#[test]
fn random_mutation_changes_sprouts_or_sheds_up_to_three_genes_for_1() {
    let all = outcomes(&Use::RandomMutation { plant: FIRST }, 4);
    assert!(all.len() > 150 && all.iter().all(|one| one.len() == 1 && one[0] != genome(A)));
    let sizes: BTreeSet<_> = all.iter().map(|one| one[0].genes().len()).collect();
    assert!(
        sizes.is_superset(&[4, 5, 6, 7].into()) && sizes.is_subset(&(2..=8).collect()),
        "{sizes:?}"
    );
    assert_eq!(all.iter().flat_map(kinds).collect::<BTreeSet<_>>().len(), Kind::ALL.len());
}

#[test]
fn remove_takes_out_exactly_the_genes_picked_for_1_and_a_half() {
    let remove = |genes| Use::Remove { plant: FIRST, genes: places(genes) };
    assert_eq!(outcomes(&remove("tf b"), 6), only(&["t=stalk tt=pod u=taproot"]));
    assert_eq!(outcomes(&remove("t"), 6), only(&["t=pod tf=frost b=leaf u=taproot"]));
    assert_eq!(outcomes(&remove("t tt"), 6), only(&["t=frost b=leaf u=taproot"]));
    assert_eq!(refused(&[A], &remove("t tt tf b u")), Refusal::Misfit(Misfit::Empty));
    assert_eq!(refused(&[A], &remove("t f")), Refusal::NoGene(FIRST, place("f")));
    assert_eq!(refused(&[A], &Use::Remove { plant: FIRST, genes: vec![] }), Refusal::NothingPicked);
}

#[test]
fn add_puts_the_genes_picked_where_it_is_told_and_gives_the_donor_back_for_2() {
    let add = |genes, at| Use::Add { donor: SECOND, genes: places(genes), onto: site(FIRST, at) };
    assert_eq!(outcomes(&add("ttt tt", "tb"), 8), only(&[&format!("{A} tb=jaw tbt=twin"), B]));
    assert_eq!(outcomes(&add("t", "t"), 8), only(&[&A.replace("stalk", "trunk"), B]));
    assert_eq!(
        outcomes(&add("tt ttt", "t"), 8),
        only(&["t=jaw tt=twin tf=frost b=leaf u=taproot", B])
    );
    assert_eq!(refused(&[A, B], &add("t ttt", "f")), Refusal::NotJoined);
    assert_eq!(refused(&[A, B], &add("b", "b")), Refusal::NoChange);
    assert_eq!(refused(&[A, B], &add("b", "ff")), Refusal::Misfit(Misfit::Loose(place("ff"))));
    assert_eq!(refused(&[A, B], &add("b", "")), Refusal::Misfit(Misfit::Seed));
    let tall = "t=vine tt=vine ttt=vine tttt=vine ttttt=vine";
    assert_eq!(refused(&[tall, B], &add("tt ttt", "tttttt")), Refusal::Misfit(Misfit::TooDeep));
}

#[test]
fn swap_trades_any_two_genes_for_a_quarter() {
    let swap = |here, there| Use::Swap { genes: [site(FIRST, here), site(SECOND, there)] };
    assert_eq!(
        outcomes(&swap("u", "tt"), 1),
        only(&[&A.replace("taproot", "jaw"), &B.replace("jaw", "taproot")])
    );
    assert_eq!(refused(&[A, B], &swap("b", "b")), Refusal::NoChange);
    assert_eq!(refused(&[A, B], &swap("b", "u")), Refusal::NoGene(SECOND, place("u")));
}

#[test]
fn swap_places_trades_the_genes_in_the_places_picked_for_1_and_a_half() {
    let swap = |genes| Use::SwapPlaces { plants: PLANTS, genes: places(genes) };
    assert_eq!(
        outcomes(&swap("tt"), 6),
        only(&[&A.replace("pod", "jaw"), &B.replace("jaw", "pod")])
    );
    let both =
        ["t=trunk tt=jaw tf=frost b=leaf u=taproot", "t=stalk tt=pod ttt=twin f=bark b=leaf"];
    assert_eq!(outcomes(&swap("t tt tt"), 6), only(&both));
    assert_eq!(refused(&[A, B], &swap("t tf")), Refusal::NoGene(SECOND, place("tf")));
}

#[test]
fn batch_mutation_makes_as_many_as_it_is_told_for_3() {
    let batch = |count| Use::BatchMutation { plant: FIRST, count };
    let novelty = |count| {
        let all = outcomes(&batch(count), 12);
        all.iter()
            .map(|one| one[0].genes().iter().filter(|it| genome(A).count(it.kind) == 0).count())
            .max()
            .unwrap()
    };
    assert_eq!([1, 2, 4].map(novelty), [1, 2, 4]);
    assert!(novelty(12) > 7);
    assert_eq!([0, 13].map(|count| refused(&[A], &batch(count))), [Refusal::Mutations; 2]);
}

#[test]
fn batch_controlled_mutation_turns_only_the_genes_picked_into_others_of_their_labels_for_5() {
    let all = outcomes(&Use::BatchControlledMutation { plant: FIRST, genes: places("tt u") }, 20);
    let expected = ["needle", "gourd", "jaw", "puff"].into_iter().flat_map(|weapon| {
        ["tuber", "bramble"]
            .map(|root| vec![genome(&A.replace("pod", weapon).replace("taproot", root))])
    });
    assert_eq!(all, expected.collect());
}

#[test]
fn create_makes_a_tree_a_new_plant_or_a_branch_for_10() {
    let create = |tree, onto| Use::Create { tree: genome(tree), onto };
    assert_eq!(outcomes(&create("t=puff b=aloe", None), 40), only(&["t=puff b=aloe"]));
    let onto = Some(site(FIRST, "f"));
    assert_eq!(
        outcomes(&create("t=vine tb=puff", onto), 40),
        only(&[&format!("{A} f=vine fb=puff")])
    );
    assert_eq!(refused(&[A], &create("t=puff b=aloe", onto)), Refusal::NotJoined);
    assert_eq!(refused(&[A], &create(A, None)), Refusal::Owned);
}

#[test]
fn create_can_make_any_valid_plant() {
    let ((config, nursery), mut random) = (lab(10, &[]), Random::new(3, 0));
    for _ in 0..500 {
        let tree = any_genome(&mut random);
        let deed = nursery.clone().breed(
            &Use::Create { tree: tree.clone(), onto: None },
            &config,
            &mut random,
        );
        assert_eq!(deed.unwrap().outputs[0].genome, tree);
    }
}

#[test]
fn a_tool_must_be_owned_and_a_new_gardener_has_two() {
    let (config, mut nursery) = (sandbox(0, &[]), Nursery::default());
    let owned: Vec<_> = Tool::ALL.iter().filter(|&&tool| nursery.has(tool)).collect();
    assert_eq!(owned, [&Tool::AllelicCrossover, &Tool::Combine]);
    let refusal =
        nursery.breed(&Use::RandomMutation { plant: Id(1) }, &config, &mut Random::new(0, 0));
    assert_eq!(refusal.unwrap_err().to_string(), "you do not have Random mutation yet");
}

/// Every point of a sketch, with the far corners of its circles.
fn points(scene: &Scene) -> Vec<Vec2> {
    let of = |item: &Item| match item {
        Item::Shape(Shape::Polygon(points) | Shape::Line(points), _) => points.clone(),
        &Item::Shape(Shape::Circle { centre, radius }, _) => {
            Rect::around(centre, Vec2::new(radius, radius)).corners().into()
        }
        other => panic!("{other:?}"),
    };
    scene.items.iter().flat_map(of).filter(|&point| point != LIFT).collect()
}

#[test]
fn a_hundred_thousand_random_uses_give_valid_drawable_plants_and_never_overdraw_the_purse() {
    let (game, mut random) = (start(sandbox(0, &[]), 1), Random::new(1, 0));
    let (look, frame) = (Look::of(&game, Theme::Light), Rect::px([0, 0, 140, 140]).grown(14 * PX));
    let (config, mut nursery) = lab(40, &[A, B]);
    let (mut done, mut broke, mut largest) = ([0; 12], 0, 0);
    while done.iter().sum::<u32>() < 100_000 {
        if nursery.plants().count() + 1 >= MOST_PLANTS && !random.one_in(20) {
            let plants: Vec<_> = nursery.plants().map(|it| it.id).collect();
            nursery.compost(*random.pick(&plants).unwrap()).unwrap();
            continue;
        }
        let (using, before) = (any_use(&nursery, &mut random), nursery.purse());
        let newest = nursery.plants().last().unwrap().id;
        match nursery.breed(&using, &config, &mut random) {
            Err(refusal) => {
                assert_eq!(nursery.purse(), before);
                if let Refusal::TooDear { cost, purse } = refusal {
                    assert!(purse < cost);
                    broke += 1;
                    if random.one_in(3) {
                        nursery.enter("", &config.level);
                    }
                }
            }
            Ok(deed) => {
                assert_eq!(
                    i64::from(nursery.purse().0),
                    i64::from(before.0) - i64::from(config.cost(using.tool()).0)
                );
                done[using.tool() as usize] += 1;
                // One that is not new has been checked already.
                for genome in deed.outputs.iter().filter(|it| it.id > newest).map(|it| &it.genome) {
                    let genes = genome.genes();
                    assert!(
                        (1..=MOST_GENES).contains(&genes.len())
                            && genes.is_sorted_by(|a, b| a.place < b.place)
                    );
                    let is_held = |it: Place| it.depth() == 1 || genome.at(it.parent()).is_some();
                    assert!(
                        genome.places().all(|it| it.depth() <= MOST_DEPTH && is_held(it)),
                        "{genome}"
                    );
                    assert!(Traits::of(genome, &config).cost > 0);
                    let mut scene = Scene::default();
                    game.sketch(&format!("plant {genome}"), &look, &mut scene);
                    assert!(scene.items.len() > 2 * genes.len(), "{genome}");
                    assert!(
                        points(&scene).into_iter().all(|point| frame.contains(point)),
                        "{genome}"
                    );
                    largest = largest.max(genes.len());
                }
            }
        }
    }
    assert!(done.iter().all(|&count| count > 2000) && broke > 2000, "{done:?}, {broke}");
    assert_eq!((largest, Nursery::from_save(&nursery.to_save())), (MOST_GENES, Ok(nursery)));
}
