//! Answers for the lab's panels, as JSON. `www/src/games/garden/arcade/answers.js` has their types.

mod profile;
mod stock;

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use serde::Serialize;
use tickreel_core::{Random, internal::questions::json};

use self::profile::Profile;
use crate::{
    Garden,
    genome::Genome,
    lab::{Id, Nursery, Use},
    name_of,
    names::sentence,
};

/// How many generations back a pedigree goes.
const GENERATIONS: u32 = 5;

/// What a use of a tool, or a code, would lead to.
#[derive(Serialize)]
struct Prospect {
    /// Empty if chance decides, or if there is nothing to show.
    plants: Vec<Profile>,
    cost: Option<String>,
    refusal: Option<String>,
}

#[derive(Serialize)]
struct Ancestor<'a> {
    id: Id,
    name: String,
    genome: &'a Genome,
    origin: String,
    parents: Vec<Ancestor<'a>>,
}

pub(crate) fn answer(garden: &Garden, question: &str) -> String {
    let (topic, rest) = question.split_once(' ').unwrap_or((question, ""));
    let answer = match topic {
        "lab" => json(&stock::of(garden)),
        "plant" => rest.parse().ok().and_then(|genome| json(&Profile::of(&genome, &garden.config))),
        "plan" => serde_json::from_str(rest).ok().and_then(|using| json(&plan(garden, &using))),
        "code" => json(&code(garden, rest)),
        "pedigree" => {
            rest.parse().ok().and_then(|id| json(&pedigree(&garden.nursery, Id(id), GENERATIONS)))
        }
        _ => None,
    };
    answer.unwrap_or_else(|| "null".into())
}

/// It throws dice of its own, so it gives nothing away.
fn plan(garden: &Garden, using: &Use) -> Prospect {
    let (config, mut random) = (&*garden.config, Random::new(0, 0));
    let refusal = garden.nursery.clone().breed(using, config, &mut random).err();
    // Someone who is short of MC may still see what they are saving for.
    let genomes = garden.nursery.outputs(using, &mut random).unwrap_or_default();
    let certain =
        genomes.iter().take(using.tool().offspring()).filter(|_| !using.tool().is_chancy());
    let plants = certain.map(|genome| Profile::of(genome, config)).collect();
    let cost = Some(config.cost(using.tool()).to_string());
    Prospect { plants, cost, refusal: refusal.map(|why| sentence(&why)) }
}

fn code(garden: &Garden, code: &str) -> Prospect {
    let config = &*garden.config;
    match Genome::from_code(code) {
        Err(why) => Prospect { plants: Vec::new(), cost: None, refusal: Some(sentence(&why)) },
        Ok(genome) => Prospect {
            plants: [Profile::of(&genome, config)].into(),
            cost: Some(config.code_price(&genome).to_string()),
            refusal: garden.nursery.quote_code(&genome, config).err().map(|why| sentence(&why)),
        },
    }
}

fn pedigree(nursery: &Nursery, id: Id, generations: u32) -> Option<Ancestor<'_>> {
    let specimen = nursery.record(id)?;
    let parents = specimen.origin.parents().iter().filter(|_| generations > 0);
    Some(Ancestor {
        id,
        name: name_of(&specimen.genome),
        genome: &specimen.genome,
        origin: specimen.origin.title(),
        parents: parents.filter_map(|&parent| pedigree(nursery, parent, generations - 1)).collect(),
    })
}
