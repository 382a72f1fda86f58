//! The shop, the collection and the pedigrees.

use std::collections::BTreeSet;

use tickreel_core::Random;
use tickreel_garden::internal::{
    CAMPAIGN, Id, Kind, MOST_PLANTS, Mc, Nursery, Origin, Refusal, Template, Tool, Use, Ware,
};

use crate::common::{any_genome, genome, sandbox, start};

fn purse_of(mc: u32) -> Nursery {
    let (mut level, mut nursery) = (sandbox(mc, &[]).level, Nursery::default());
    level.tools.clear();
    nursery.enter("", &level);
    nursery
}

#[test]
fn the_upgrades_follow_their_paths() {
    let paths: Vec<_> = Tool::ALL
        .iter()
        .filter_map(|tool| Some(format!("{} > {tool}", tool.upgrades()?)))
        .collect();
    let expected = [
        "random_deletion > remove",
        "combine > add",
        "categoric_crossover > swap",
        "allelic_crossover > swap_places",
        "random_mutation > batch_mutation",
        "batch_mutation > batch_controlled_mutation",
        "add > create",
    ];
    assert_eq!(paths, expected);
}

#[test]
fn the_campaign_gives_the_key_tools_in_order_and_the_shop_sells_all_the_rest() {
    let (config, mut nursery) = (sandbox(0, &[]), purse_of(20));
    let buy = |nursery: &mut Nursery, tool| {
        nursery.buy(Ware::Tool { tool }, &config).map(|deed| deed.cost)
    };
    assert_eq!(buy(&mut nursery, Tool::Swap), Err(Refusal::Upgrade(Tool::CategoricCrossover)));
    assert_eq!(buy(&mut nursery, Tool::Create), Err(Refusal::NotSold));
    let sold: Vec<_> = Tool::ALL.iter().filter_map(|&tool| buy(&mut nursery, tool).ok()).collect();
    assert_eq!((sold, nursery.purse()), ([1, 1, 4, 2, 3].map(Mc::whole).into(), Mc::whole(9)));
    assert_eq!(buy(&mut nursery, Tool::Swap), Err(Refusal::Owned));

    for stage in CAMPAIGN {
        let level = stage.level();
        assert!(
            level.mc > 0
                && level
                    .tools
                    .iter()
                    .all(|it| !nursery.has(*it)
                        && it.upgrades().is_none_or(|base| nursery.has(base)))
        );
        nursery.enter(stage.name, &level);
    }
    assert!(Tool::ALL.iter().all(|&tool| nursery.has(tool)));
}

#[test]
fn templates_come_in_with_wins_and_together_hold_every_gene() {
    let (config, mut nursery) = (sandbox(0, &[]), purse_of(3));
    let mut buy = |template| nursery.buy(Ware::Plant { template }, &config).map(|deed| deed.cost);
    assert_eq!(buy(Template::Pipper), Err(Refusal::Owned));
    assert_eq!(buy(Template::Twins), Err(Refusal::NotSold));
    assert_eq!(buy(Template::Snapper), Ok(Mc(9)));
    assert!(Template::ALL.iter().all(|it| it.wins_needed() < CAMPAIGN.len()));
    let kinds: BTreeSet<_> = Template::ALL
        .iter()
        .flat_map(|it| it.genome().genes().to_vec())
        .map(|it| it.kind)
        .collect();
    assert_eq!(kinds.len(), Kind::ALL.len());
}

#[test]
fn a_level_pays_once_and_a_code_costs_by_the_gene() {
    let (stage, mut nursery) = (&CAMPAIGN[0], Nursery::default());
    (0..2).for_each(|_| nursery.enter(stage.name, &stage.level()));
    let config = sandbox(0, &[]);
    assert_eq!(nursery.adopt(&genome("t=pod tt=twin f=bark"), &config).unwrap().cost, Mc::whole(3));
    let refusal = nursery.adopt(&genome("t=pod f=bark"), &config).unwrap_err();
    assert_eq!(refusal.to_string(), "that costs 2 MC, and you have 1 MC");
}

#[test]
fn a_full_collection_refuses_more_and_compost_keeps_pedigrees() {
    let (config, mut random) = (sandbox(1000, &[]), Random::new(1, 0));
    let mut nursery = start(config.clone(), 1).nursery().clone();
    let cross = Use::Combine { donor: Id(2), recipient: Id(1) };
    nursery.breed(&cross, &config, &mut random).unwrap();
    while nursery.plants().count() < MOST_PLANTS {
        nursery.adopt(&any_genome(&mut random), &config).unwrap();
    }
    assert_eq!(nursery.breed(&cross, &config, &mut random), Err(Refusal::Full));

    [1, 3].into_iter().for_each(|id| nursery.compost(Id(id)).unwrap());
    assert_eq!(
        nursery.record(Id(4)).unwrap().origin,
        Origin::Bred { tool: Tool::Combine, parents: vec![Id(1), Id(2)] }
    );
    assert_eq!([1, 3].map(|id| nursery.record(Id(id)).is_some()), [true, false]);
    assert_eq!(nursery.tray(), [2, 4, 5, 6].map(Id));
    assert_eq!(nursery.pack(&[Id(1)]), Err(Refusal::NoPlant(Id(1))));
    assert_eq!(nursery.pack(&[Id(2); 2]), Err(Refusal::Tray));
    assert_eq!(nursery.pack(&[4, 5, 6, 7, 8, 9, 10].map(Id)), Err(Refusal::TrayFull));
    let plants: Vec<_> = nursery.plants().map(|it| it.id).collect();
    let refusals: Vec<_> = plants.iter().filter_map(|&id| nursery.compost(id).err()).collect();
    assert_eq!(
        (&refusals[..], nursery.tray()),
        (&[Refusal::LastPlant][..], &plants[plants.len() - 1..])
    );
}
