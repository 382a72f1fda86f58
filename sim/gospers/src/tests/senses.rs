use alloc::format;

use super::*;
use crate::{Stat::*, mind::Onlooker, senses::Sense};

#[derive(Default)]
struct Percepts(Vec<(Sense, [i32; 2], i32)>);

impl Onlooker for Percepts {
    fn percept(&mut self, sense: Sense, offset: [i32; 2], appeal: i32) {
        self.0.push((sense, offset, appeal));
    }
}

fn percepts(pen: &Pen, id: u32) -> Vec<(Sense, [i32; 2], i32)> {
    let mut percepts = Percepts::default();
    pen.world.decide(pen.slot(id), &mut percepts);
    percepts.0
}

/// How a gosper that faces east perceives one at rest, if it does.
fn sense_of(stats: &[(Stat, u8)], light: u8, [right, down]: [i32; 2]) -> Option<Sense> {
    let mut pen = Pen::new();
    pen.paint([20, 20], 0, [light, 0, 0]);
    let id = pen.add([20, 20], stats, &[]);
    pen.add([20 + right, 20 + down], &[], &[]);
    percepts(&pen, id).first().map(|percept| percept.0)
}

#[test]
fn sight_is_a_long_cone_that_shortens_in_the_dark() {
    let seen = |light, offset| sense_of(&[(Sight, 30)], light, offset) == Some(Sense::Sight);
    assert!(seen(9, [13, 0]) && seen(9, [6, -6]) && seen(9, [6, 6]));
    assert!(!seen(9, [14, 0]) && !seen(9, [6, 7]) && !seen(9, [-3, 0]));
    assert!(seen(0, [6, 0]) && !seen(0, [7, 0]));
}

#[test]
fn smell_is_a_circle_and_touch_is_the_eight_neighbours() {
    let sense = |offset| sense_of(&[(Smell, 20)], 0, offset);
    assert_eq!([[-5, 0], [0, 5], [-3, -4]].map(sense), [Some(Sense::Smell); 3]);
    assert_eq!([[-6, 0], [-4, -4]].map(sense), [None; 2]);
    assert_eq!([[-1, -1], [0, 1]].map(|offset| sense_of(&[], 0, offset)), [Some(Sense::Touch); 2]);
}

#[test]
fn hearing_is_a_wide_circle_of_actions_only_and_tells_no_colour() {
    let mut pen = Pen::new();
    let id = pen.add([20, 20], &[(Hearing, 30)], &[("lure.gosper", 1), ("lure.kin", 100)]);
    pen.add([10, 18], &[], &[]);
    pen.add([8, 20], &[], &[("bud.urge", 50)]);
    pen.run(1);
    assert_eq!(percepts(&pen, id), [(Sense::Hearing, [-12, 0], 64)]);
}

#[test]
fn poor_perception_adds_noise() {
    let spread = |points, light| {
        let mut pen = Pen::with(|config| config.senses.sight_blur = 24);
        pen.paint([20, 20], 0, [light, 0, 0]);
        let id = pen.add([20, 20], &[(Sight, points)], &[("lure.gosper", 1)]);
        pen.add([22, 20], &[], &[]);
        let looks = (0..100).map(|_| (pen.run(1), percepts(&pen, id)[0].2).1).collect::<Vec<_>>();
        looks.iter().map(|seen| (seen - 64).abs()).max().unwrap()
    };
    let [keen, poor, benighted] = [spread(90, 9), spread(0, 9), spread(90, 0)];
    assert!(keen <= 2 && (20..=24).contains(&poor) && benighted > 40, "{keen} {poor} {benighted}");
}

#[test]
fn weights_over_colour_decide_which_way_a_gosper_goes() {
    for (liked, x) in [("lure.red", 19), ("lure.blue", 21)] {
        let mut pen = Pen::new();
        let id = pen.add([20, 20], &[(Smell, 30)], &[(liked, 100), ("move.lure", 100)]);
        for (x, color) in [(16, [255, 0, 0]), (24, [0, 0, 255])] {
            let id = pen.add([x, 20], &[], &[]);
            pen.wield(Power::SetColor { id, color });
        }
        pen.run(1);
        assert_eq!(pen.xy(id), [x, 20]);
    }
}

#[test]
fn a_gosper_sees_distant_ground_and_feels_the_tiles_beside_it() {
    let mut pen = Pen::new();
    pen.paint([20, 20], 30, [4, 0, 0]);
    pen.paint([28, 11], 2, [9, 0, 0]);
    pen.paint([5, 6], 0, [9, 0, 0]);
    let looker = pen.add([20, 20], &[(Sight, 30)], &[("lure.light", 127), ("move.lure", 100)]);
    let feeler = pen.add([5, 5], &[], &[("move.light", 100)]);
    pen.run(1);
    assert_eq!([pen.xy(looker), pen.xy(feeler)], [[21, 19], [5, 6]]);
}

#[test]
fn the_inspector_gives_the_options_that_the_rules_weigh() {
    let mut pen = Pen::new();
    let id = pen.add(
        [20, 20],
        &[(Attack, 9)],
        &[("attack.kin", 50), ("attack.urge", -10), ("rest.urge", 7)],
    );
    pen.add([19, 21], &[], &[]);
    let dossier = pen.ask(&format!("gosper {id}"));
    let best = serde_json::json!({
        "action": "attack", "toward": "south-west", "score": 40,
        "reasons": [{ "factor": "kin", "score": 50 }, { "factor": "urge", "score": -10 }],
    });
    assert_eq!((&dossier["options"][0], &dossier["options"][1]["action"]), (&best, &"rest".into()));
    pen.run(1);
    assert_eq!(pen.ask(&format!("gosper {id}"))["action"], "attack");
    assert_eq!(pen.ask("pick 330 330 0")["id"], id);
    for nonsense in
        ["", "gosper", "gosper -1", "gosper 99", "tile 40 0", "pick 9999999999 0 0", "tile a b"]
    {
        assert_eq!(pen.ask(nonsense), Value::Null, "{nonsense}");
    }
}
