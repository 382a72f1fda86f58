use super::*;

#[test]
fn from_afar_each_gosper_is_a_dot_and_a_marked_lineage_alone_keeps_its_colour() {
    let (show, places) = (Show::plain(), |discs: &[Disc]| -> BTreeSet<[i32; 2]> {
        discs.iter().map(|disc| [disc.centre.x, disc.centre.y]).collect()
    });
    let mut look = show.whole();
    let all = discs(&show.scene(&look));
    assert_eq!(places(&all).len(), show.living().count());

    let lineage = show.living().map(|slot| show.world.beings[slot].lineage).next().unwrap();
    look.mark = format!("lineage {lineage}");
    let mut unchanged = discs(&show.scene(&look));
    unchanged.retain(|disc| all.contains(disc));
    let named = |slot: usize| show.world.annals.named(show.world.beings[slot].lineage).unwrap().id;
    let members = show.living().filter(|&slot| named(slot) == lineage).count();
    assert!(members < show.living().count());
    assert_eq!(places(&unchanged).len(), members);
}

#[test]
fn on_a_vast_view_each_gosper_is_one_pixel_of_an_image() {
    let show = Show::of(map::Shape::Circle, [1000, 60], |_| {});
    let [Item::Image { pixels, .. }] = &show.scene(&show.whole()).items[..] else { panic!() };
    let lit =
        (0..).zip(pixels).filter(|it| *it.1 != Color(0)).map(|(at, _)| [at % 1000, at / 1000]);
    let living = show.living().map(|slot| show.world.grid.xy(show.world.beings[slot].place));
    assert_eq!(lit.collect::<BTreeSet<_>>(), living.collect());
}

#[test]
fn up_close_just_the_shapes_that_reach_into_the_picture_are_drawn() {
    let show = Show::plain();
    let figures = |look: &Look| {
        let mut scene = Scene::default();
        crate::scene::life::draw(&Frame::new(&show.world, look).unwrap(), &mut scene);
        scene.items
    };
    let part = show.look([20, 15, 40, 30], 90);
    let reaches = |item: &Item, margin: i32| {
        let radius =
            if let Item::Shape(Shape::Circle { radius, .. }, _) = item { *radius } else { 0 };
        points(item).into_iter().any(|point| part.area.grown(radius + margin).contains(point))
    };
    let (drawn, mut needed) = (figures(&part), figures(&show.look([0, 0, 90, 60], 90)));
    needed.retain(|item| reaches(item, 0));
    assert!(needed.len() > 100 && needed.iter().all(|item| drawn.contains(item)));
    assert!(drawn.iter().all(|item| reaches(item, SIDE / 4)));
}

#[test]
fn a_gosper_glides_without_a_jump_from_one_tick_to_the_next() {
    let (mut show, mut moves) = (Show::plain(), 0);
    let look = show.whole();
    let places = |show: &Show, lag: i64| -> Vec<(u32, Action, Vec2)> {
        let mut frame = Frame::new(&show.world, &look).unwrap();
        frame.time -= lag;
        let beings = show.living().map(|slot| (&show.world.beings[slot], frame.position(slot)));
        beings.map(|(being, at)| (being.id, being.task.action, at)).collect()
    };
    for _ in 0..12 {
        let before = places(&show, 0);
        show.step([]);
        for (id, action, at) in places(&show, 255) {
            let Some(was) = before.iter().find(|it| it.0 == id) else { continue };
            assert!((at - was.2).within(SIDE / 50), "{id} jumped");
            moves += usize::from(action == Action::Move);
        }
    }
    assert!(moves > 100);
}

#[test]
fn nothing_moves_in_a_held_tick() {
    let mut show = Show::plain();
    let mut look = show.look([0, 0, 90, 60], 20);
    let before = show.scene(&look);
    show.step([Command::Hold]);
    look.lag = 200;
    assert!(show.scene(&look) == before);
}

#[test]
fn in_a_calm_picture_the_idle_keep_still() {
    let mut show = Show::plain();
    for slot in show.world.beings.iter().map(|(slot, _)| slot).collect::<Vec<_>>() {
        show.world.beings.edit(slot).task.action = Action::Rest;
    }
    let is_still = |calm| {
        let mut look = show.look([0, 0, 90, 60], 90);
        look.calm = calm;
        let before = show.scene(&look);
        look.lag = 200;
        show.scene(&look) == before
    };
    assert_eq!([true, false].map(is_still), [true, false]);
}

#[test]
fn the_senses_that_are_drawn_cover_just_what_the_rules_perceive() {
    let (show, mut count) = (Show::plain(), 0);
    let (world, mut look) = (&show.world, show.whole());
    let roamers = show.living().filter(|&slot| world.beings[slot].task.action == Action::Move);
    for slot in roamers.take(25) {
        look.mark = format!("gosper {}", world.beings[slot].id);
        let scene = show.scene(&look);
        let is_washed = |sense: Sense, at: Vec2| {
            let is_own =
                |color: &Color| color.alpha(255) == PALETTE[marks::tone(sense) as usize].dark;
            scene.items.iter().any(|item| {
                matches!(item, Item::Shape(Shape::Line(runs), Paint::Fill(color))
                    if is_own(color) && is_filled(runs, at))
            })
        };
        let (home, mut perceived) = (world.beings[slot].place, Vec::new());
        world
            .senses(slot)
            .sweep(|sense, offset| perceived.push((world.grid.offset(home, offset), sense)));
        count += perceived.len();
        for (_, other) in world.beings.iter() {
            let (at, cell) = (world.grid.centre(other.place), world.grid.cell(other.place));
            let distance = (at - world.grid.centre(home)).extent() / SIDE;
            if distance > 16 {
                continue;
            }
            assert_eq!(is_washed(Sense::Touch, at), distance <= 1);
            let is_noisy = cell.guise.signs & crate::grid::Guise::NOISY != 0;
            let senses = [Sense::Sight, Sense::Smell, Sense::Hearing].into_iter();
            let mut able = senses.filter(|&it| distance > 1 && (it != Sense::Hearing || is_noisy));
            let told = perceived.iter().find(|it| it.0 == other.place).map(|it| it.1);
            assert_eq!(able.find(|&sense| is_washed(sense, at)), told);
        }
    }
    assert!(count > 50);
}
