//! What there is in the lab: the collection, the tools, the shop, the dock and the zombies to come.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use serde::Serialize;

use super::profile::Profile;
use crate::{
    Config, Foe, Garden,
    commentary::counted,
    genome::{Kind, Label, MOST_GENES},
    lab::{
        Id, MOST_MUTATIONS, MOST_PACKETS, MOST_PLANTS, Origin, Refusal, Specimen, Template, Tool,
        Ware,
    },
    level::CAMPAIGN,
    names::sentence,
};

#[derive(Serialize)]
pub(super) struct Stock<'a> {
    purse: String,
    /// What the level has just paid and given, if anything.
    welcome: Option<String>,
    most_plants: usize,
    most_packets: usize,
    most_genes: usize,
    most_mutations: u8,
    plants: Vec<Kept>,
    tray: &'a [Id],
    tools: Vec<Implement>,
    templates: Vec<Offer>,
    dock: Vec<Docked>,
    zombies: Vec<Threat>,
}

#[derive(Serialize)]
struct Kept {
    id: Id,
    #[serde(flatten)]
    profile: Profile,
}

#[derive(Serialize)]
struct Implement {
    name: Tool,
    title: String,
    about: &'static str,
    cost: String,
    is_owned: bool,
    /// How it is come by, and what it is an upgrade of.
    source: String,
    /// These two are for one that the shop sells.
    price: Option<String>,
    refusal: Option<String>,
}

#[derive(Serialize)]
struct Offer {
    template: Template,
    plant: Profile,
    price: Option<String>,
    is_stocked: bool,
    refusal: Option<String>,
}

#[derive(Serialize)]
struct Docked {
    kind: Kind,
    label: Label,
    about: &'static str,
    price: i32,
}

#[derive(Serialize)]
struct Threat {
    name: Foe,
    /// As in "5 knights"; `None` if it is not in this level.
    count: Option<String>,
    about: &'static str,
    health: i32,
}

pub(super) fn of(garden: &Garden) -> Stock<'_> {
    let (nursery, config) = (&garden.nursery, &*garden.config);
    let price = |ware: Ware| ware.price(config).map(|price| price.to_string());
    let implement = |&tool: &Tool| Implement {
        name: tool,
        title: tool.title(),
        about: tool.about(),
        cost: config.cost(tool).to_string(),
        is_owned: nursery.has(tool),
        source: source(tool, config.shop_price(tool).is_some()),
        price: price(Ware::Tool { tool }),
        refusal: nursery.quote(Ware::Tool { tool }, config).err().map(|why| sentence(&why)),
    };
    let offer = |&template: &Template| {
        let refusal = nursery.quote(Ware::Plant { template }, config).err();
        Offer {
            template,
            plant: Profile::of(&template.genome(), config),
            price: price(Ware::Plant { template }),
            is_stocked: refusal != Some(Refusal::NotSold),
            refusal: refusal.map(|why| sentence(&why)),
        }
    };
    let census = config.level.census();
    let threat = |&foe: &Foe| Threat {
        name: foe,
        count: census.iter().find(|it| it.0 == foe).map(|it| counted(it.1, foe)),
        about: foe.about(),
        health: config.zombie(foe)[0],
    };
    let docked = |&kind: &Kind| Docked {
        kind,
        label: kind.label(),
        about: kind.about(),
        price: config.price(kind),
    };
    Stock {
        purse: nursery.purse().to_string(),
        welcome: welcome(garden),
        most_plants: MOST_PLANTS,
        most_packets: MOST_PACKETS,
        most_genes: MOST_GENES,
        most_mutations: MOST_MUTATIONS,
        plants: nursery
            .plants()
            .map(|it| Kept { id: it.id, profile: Profile::of(&it.genome, config) })
            .collect(),
        tray: nursery.tray(),
        tools: Tool::ALL.iter().map(implement).collect(),
        templates: Template::ALL.iter().map(offer).collect(),
        dock: Kind::ALL.iter().map(docked).collect(),
        zombies: Foe::ALL.iter().map(threat).collect(),
    }
}

fn welcome(garden: &Garden) -> Option<String> {
    let Config { stage, level, nursery: before, .. } = &*garden.config;
    let tools = Tool::ALL.iter().filter(|tool| level.tools.contains(tool) && !before.has(**tool));
    let tools: Vec<_> = tools.map(|tool| tool.title()).collect();
    let gifts =
        garden.nursery.plants().filter(|it| it.origin == Origin::Gift && it.id.0 >= before.next_id);
    let gift = |plant: &Specimen| {
        let aside = if garden.nursery.tray.contains(&plant.id) {
            ""
        } else {
            ", which is not in your tray"
        };
        format!("A gift: {plant}{aside}.")
    };
    let news = (level.mc > 0)
        .then(|| format!("This level pays {} MC to breed with.", level.mc))
        .into_iter();
    let news = news.chain((!tools.is_empty()).then(|| format!("New: {}.", tools.join(", "))));
    let news: Vec<_> = news.chain(gifts.map(gift)).collect();
    (!before.paid.contains(stage) && !news.is_empty()).then(|| news.join(" "))
}

fn source(tool: Tool, is_sold: bool) -> String {
    let quoted = format!("\"{tool}\"");
    let gives =
        |text: &str| text.lines().any(|line| line.starts_with("tools") && line.contains(&quoted));
    let whence = match CAMPAIGN.iter().position(|stage| gives(stage.text)) {
        Some(place) => format!("Comes with level {}, {}.", place + 1, CAMPAIGN[place].says("name")),
        None if is_sold => "Sold in the shop.".into(),
        None => "Yours from the start.".into(),
    };
    tool.upgrades()
        .map_or(whence.clone(), |base| format!("{whence} An upgrade of {}.", base.title()))
}
