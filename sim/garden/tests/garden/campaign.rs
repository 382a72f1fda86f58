//! The campaign calls for breeding, and for different plants.

use std::collections::BTreeSet;

use tickreel_garden::{
    Garden,
    internal::{CAMPAIGN, Config, Foe, Gardener, Genome, Mc, Nursery, Tool, campaign},
};

use crate::common::sandbox;

const SEED: u64 = 1;

fn wins(config: &Config) -> bool {
    Gardener::idle_in_the_lab(SEED).finish(config, SEED).unwrap().is_won().unwrap()
}

/// The level as it would be fought with nothing in the tray but these.
fn with_only(place: usize, genomes: &[&Genome]) -> Config {
    let mut nursery = Nursery::default();
    let mut gifts = sandbox(0, &[]).level;
    gifts.gifts = genomes.iter().map(|&genome| genome.clone()).collect();
    nursery.enter("", &gifts);
    let tray: Vec<_> =
        nursery.plants().filter(|it| genomes.contains(&&it.genome)).map(|it| it.id).collect();
    nursery.pack(&tray).unwrap();
    let mut config = CAMPAIGN[place].config(nursery);
    config.level.gifts.clear();
    config
}

#[test]
fn there_are_twelve_levels_with_every_kind_of_zombie() {
    let foes: BTreeSet<_> =
        CAMPAIGN.iter().flat_map(|it| it.level().census()).map(|it| it.0).collect();
    assert_eq!((CAMPAIGN.len(), foes.len()), (12, Foe::ALL.len()));
}

#[test]
fn the_starters_win_the_first_three_levels_and_lose_all_the_rest() {
    let starters = Nursery::default();
    let starters: Vec<_> = starters.plants().map(|it| &it.genome).collect();
    let won: Vec<_> =
        (0..CAMPAIGN.len()).filter(|&place| wins(&with_only(place, &starters))).collect();
    assert_eq!(won, [0, 1, 2]);
}

#[test]
fn the_bot_wins_every_level_within_its_pay_and_none_of_its_plants_could_alone() {
    let games: Vec<Garden> = campaign(SEED).collect();
    assert_eq!(games.iter().map(Garden::is_won).collect::<Vec<_>>(), [Some(true); 12]);
    let (last, pay) = (games[11].nursery(), CAMPAIGN.iter().map(|it| it.level().mc).sum::<u32>());
    assert!(last.purse() < Mc::whole(pay / 2) && last.has(Tool::Create));

    let genomes: BTreeSet<_> =
        games.iter().flat_map(|game| game.nursery().plants()).map(|it| &it.genome).collect();
    assert!(genomes.len() > 30);
    for genome in genomes {
        assert!(
            !(0..CAMPAIGN.len()).rev().all(|place| wins(&with_only(place, &[genome]))),
            "{genome}"
        );
    }
    // The check could pass: the last tray, played in the same way, wins the last level.
    let tray: Vec<_> = last.tray().iter().map(|&id| last.genome(id).unwrap()).collect();
    assert!(wins(&with_only(11, &tray)));
}
