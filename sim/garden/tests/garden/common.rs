use tickreel_core::{Game, Random, Setup};
use tickreel_garden::{
    Garden,
    internal::{
        Config, Gene, Genome, Id, Kind, Level, MOST_GENES, MOST_MUTATIONS, Nursery, Place, Site,
        Tool, Use,
    },
};

pub(crate) fn genome(recipe: &str) -> Genome {
    recipe.parse().unwrap()
}

pub(crate) fn place(text: &str) -> Place {
    text.parse().unwrap()
}

/// A level that pays so many MC, and gives every tool and these plants, which are numbered from 4.
pub(crate) fn sandbox(mc: u32, gifts: &[&str]) -> Config {
    let tools: Vec<_> = Tool::ALL.iter().map(Tool::to_string).collect();
    let waves = r#"["5s: 2 imps, 1 mole, 1 balloonist", "9s huge: 1 ogre, 1 doorman, 1 mummy, 1 knight, 3 sprinters", "20s: 9 sprinters"]"#;
    let file =
        format!("mc = {mc}\nsun = 900\ntools = {tools:?}\ngifts = {gifts:?}\nwaves = {waves}");
    Config::new(Level::from_file(&file).unwrap(), Nursery::default())
}

pub(crate) fn start(config: Config, seed: u64) -> Garden {
    Garden::start(&Setup::new::<Garden>(seed, Vec::new(), config)).unwrap()
}

pub(crate) fn any_genome(random: &mut Random) -> Genome {
    let mut genes = Vec::new();
    for _ in 0..=random.below(MOST_GENES as u32) {
        let open: Vec<_> = match Genome::new(genes.clone()) {
            Ok(genome) => genome.openings().collect(),
            Err(_) => Place::SEED.children().collect(),
        };
        genes.push(Gene {
            place: *random.pick(&open).unwrap(),
            kind: *random.pick(Kind::ALL).unwrap(),
        });
    }
    Genome::new(genes).unwrap()
}

/// Mostly of plants and places that exist.
pub(crate) fn any_use(nursery: &Nursery, random: &mut Random) -> Use {
    let plants: Vec<_> = nursery.plants().collect();
    let mut site = |is_open: bool| {
        let plant = random.pick(&plants).unwrap();
        let mut places: Vec<_> = plant.genome.places().collect();
        places.extend(plant.genome.openings().filter(|_| is_open));
        let site = Site { plant: plant.id, place: *random.pick(&places).unwrap() };
        let genes: Vec<_> = match random.below(3) {
            0 => plant.genome.branch(site.place).iter().map(|gene| gene.place).collect(),
            1 => vec![site.place],
            _ => plant.genome.places().filter(|_| random.one_in(3)).collect(),
        };
        match random.below(60) {
            0 => (Site { plant: Id(random.below(50)), ..site }, genes),
            1 => (
                Site { place: place(random.pick(&["", "ubbbbb", "tftf"]).unwrap()), ..site },
                genes,
            ),
            _ => (site, genes),
        }
    };
    let ((a, genes), (b, _), (onto, _)) = (site(false), site(false), site(true));
    let (plant, plants) = (a.plant, [a.plant, b.plant]);
    match *random.pick(Tool::ALL).unwrap() {
        Tool::AllelicCrossover => Use::AllelicCrossover { plants },
        Tool::CategoricCrossover => Use::CategoricCrossover { plants },
        Tool::Combine => Use::Combine { donor: plant, recipient: b.plant },
        Tool::RandomDeletion => Use::RandomDeletion { plant },
        Tool::RandomMutation => Use::RandomMutation { plant },
        Tool::Remove => Use::Remove { plant, genes },
        Tool::Add => Use::Add { donor: plant, genes, onto },
        Tool::Swap => Use::Swap { genes: [a, b] },
        Tool::SwapPlaces => Use::SwapPlaces { plants, genes },
        Tool::BatchMutation => {
            Use::BatchMutation { plant, count: random.below(u32::from(MOST_MUTATIONS) + 2) as u8 }
        }
        Tool::BatchControlledMutation => Use::BatchControlledMutation { plant, genes },
        Tool::Create => {
            Use::Create { tree: any_genome(random), onto: random.one_in(3).then_some(onto) }
        }
    }
}
