use tickreel_core::{PX, scene::Disc};

use super::*;

const RED: Color = Color::rgb(0xff0000);
const BLUE: Color = Color::rgb(0x0000ff);
const CLEAR: Color = Color(0);
const ALL: Shape = Shape::Rect { rect: Rect::px([0, 0, 40, 40]), radius: 0 };

/// Forty pixels square, one for each of the scene's.
struct Sheet(Pixmap);

impl Sheet {
    fn of(draw: impl FnOnce(&mut Scene)) -> Self {
        Self::through(Painter { origin: Vec2::ZERO, scale: 1.0 / PX as f32 }, draw)
    }

    fn through(painter: Painter, draw: impl FnOnce(&mut Scene)) -> Self {
        let (mut scene, mut pixmap) = (Scene::default(), Pixmap::new(40, 40).unwrap());
        draw(&mut scene);
        painter.paint(&scene, &mut pixmap);
        Self(pixmap)
    }

    fn at<const N: usize>(&self, places: [(u32, u32); N]) -> [Color; N] {
        places.map(|(x, y)| {
            let c = self.0.pixel(x, y).unwrap().demultiply();
            Color(u32::from_be_bytes([c.red(), c.green(), c.blue(), c.alpha()]))
        })
    }

    /// The left, top, right and bottom of what is painted.
    fn inked(&self) -> Option<[u32; 4]> {
        let all = (0..40).flat_map(|x| (0..40).map(move |y| (x, y)));
        all.filter(|&place| self.at([place]) != [CLEAR])
            .map(|(x, y)| [x, y, x + 1, y + 1])
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
    }
}

fn points(points: &[(i32, i32)]) -> Vec<Vec2> {
    points.iter().map(|&(x, y)| Vec2::px(x, y)).collect()
}

#[track_caller]
fn assert_near(found: Color, wanted: Color) {
    let mut channels = found.0.to_be_bytes().into_iter().zip(wanted.0.to_be_bytes());
    assert!(channels.all(|(a, b)| a.abs_diff(b) <= 10), "{found:08x?} is not {wanted:08x?}");
}

#[test]
fn a_scene_is_moved_and_scaled() {
    let painter = Painter { origin: Vec2::px(-5, 10), scale: 2.0 / PX as f32 };
    let sheet = Sheet::through(painter, |scene| scene.block(Rect::px([0, 12, 4, 3]), 0, RED));
    assert_eq!(sheet.inked(), Some([10, 4, 18, 10]));
}

#[test]
fn corners_are_rounded_by_at_most_half_a_side() {
    let sheet = Sheet::of(|scene| scene.block(Rect::px([0, 0, 40, 20]), 500 * PX, RED));
    assert_eq!(sheet.inked(), Some([0, 0, 40, 20]));
    assert_eq!(sheet.at([(1, 1), (38, 1), (1, 18), (38, 18)]), [CLEAR; 4]);
    assert_eq!(sheet.at([(11, 0), (4, 4), (38, 10)]), [RED; 3]);
}

#[test]
fn a_disc_is_solid_and_a_ring_straddles_its_radius() {
    let places = [(20, 20), (28, 20), (30, 20), (33, 20)];
    let disc = Sheet::of(|scene| scene.disc(Vec2::px(20, 20), 10 * PX, RED));
    assert_eq!(disc.at(places), [RED, RED, CLEAR, CLEAR]);
    let ring = Sheet::of(|scene| scene.ring(Vec2::px(20, 20), 10 * PX, RED, 5 * PX));
    assert_eq!(ring.at(places), [CLEAR, RED, RED, CLEAR]);
}

#[test]
fn a_polygon_that_crosses_itself_has_no_hole() {
    let star = Shape::Polygon(points(&[(20, 0), (32, 38), (0, 14), (40, 14), (8, 38)]));
    assert_eq!(Sheet::of(|scene| scene.fill(star, RED)).at([(20, 20), (20, 37)]), [RED, CLEAR]);
}

#[test]
fn a_line_is_open_with_round_ends_and_joints_and_a_polygon_is_closed() {
    let corner = points(&[(8, 8), (32, 8), (32, 32)]);
    let line = Sheet::of(|scene| scene.stroke(Shape::Line(corner.clone()), RED, 12 * PX));
    assert_eq!(line.at([(3, 8), (2, 2), (37, 2), (20, 20)]), [RED, CLEAR, CLEAR, CLEAR]);
    let closed = Sheet::of(|scene| scene.stroke(Shape::Polygon(corner), RED, 12 * PX));
    assert_eq!(closed.at([(20, 20)]), [RED]);
}

#[test]
fn text_is_centred_and_can_be_stroked() {
    let text = Shape::Text { centre: Vec2::px(20, 20), size: 20 * PX, text: "xox".into() };
    let [left, top, right, bottom] = Sheet::of(|s| s.fill(text.clone(), RED)).inked().unwrap();
    assert!((left + right).abs_diff(40) <= 1 && (top + bottom).abs_diff(40) <= 2);
    assert!((10..=13).contains(&(bottom - top)), "from {top} to {bottom}");
    let halo = Sheet::of(|scene| scene.stroke(text, RED, 4 * PX)).inked().unwrap();
    assert_eq!([halo[1], halo[3]], [top - 2, bottom + 2]);
}

#[test]
fn a_glow_changes_with_distance_and_then_stays() {
    let glow = Paint::Glow { centre: Vec2::ZERO, radius: 33 * PX, inner: RED, outer: BLUE };
    let found = Sheet::of(|scene| scene.paint(ALL, glow)).at([(0, 0), (16, 0), (0, 16), (39, 39)]);
    let wanted = [RED, RED.mixed(BLUE, 50), RED.mixed(BLUE, 50), BLUE];
    found.into_iter().zip(wanted).for_each(|(found, wanted)| assert_near(found, wanted));
}

#[test]
fn a_fade_changes_along_its_line_only() {
    let (from, to) = (Vec2::px(0, 10), Vec2::px(0, 31));
    let fade = Paint::Fade { from, to, start: RED, end: RED.alpha(0) };
    let [before, left, right, after] =
        Sheet::of(|scene| scene.paint(ALL, fade)).at([(5, 2), (0, 20), (39, 20), (5, 38)]);
    assert_eq!([before, left, after], [RED, right, CLEAR]);
    assert_near(left, RED.alpha(128));
}

#[test]
fn later_items_blend_over_earlier_ones_and_erasing_clears_them() {
    let sheet = Sheet::of(|scene| {
        scene.fill(ALL, RED);
        scene.fill(ALL, BLUE.alpha(128));
        scene.paint(Shape::Circle { centre: Vec2::px(20, 20), radius: 10 * PX }, Paint::Erase);
        scene.disc(Vec2::px(20, 20), 3 * PX, BLUE);
    });
    assert_near(sheet.at([(1, 1)])[0], RED.mixed(BLUE, 50));
    assert_eq!(sheet.at([(26, 20), (20, 20)]), [CLEAR, BLUE]);
}

#[test]
fn an_image_is_stretched_without_smoothing() {
    let (rect, pixels) = (Rect::px([10, 0, 20, 40]), vec![RED, BLUE, CLEAR, RED.alpha(128)]);
    let sheet =
        Sheet::of(|scene| scene.items.push(Item::Image { rect, width: 2, pixels, smooth: false }));
    assert_eq!(sheet.inked(), Some([10, 0, 30, 40]));
    let found = sheet.at([(19, 19), (20, 19), (19, 20), (20, 20)]);
    assert_eq!(found, [RED, BLUE, CLEAR, RED.alpha(128)]);
}

#[test]
fn a_smooth_image_fades_from_one_pixel_to_the_next() {
    let (rect, pixels) = (Rect::px([0, 0, 40, 40]), vec![RED, BLUE]);
    let sheet =
        Sheet::of(|scene| scene.items.push(Item::Image { rect, width: 2, pixels, smooth: true }));
    let [left, middle, right] = sheet.at([(2, 20), (20, 20), (38, 20)]);
    assert_eq!([left, right], [RED, BLUE]);
    assert_near(middle, RED.mixed(BLUE, 50));
}

#[test]
fn a_lift_parts_a_line_and_a_run_that_winds_back_is_a_hole() {
    let outer = points(&[(0, 0), (40, 0), (40, 40), (0, 40)]);
    let inner = points(&[(10, 10), (10, 30), (30, 30), (30, 10)]);
    let both = Shape::Line([outer, vec![LIFT], inner, vec![LIFT]].concat());
    let filled = Sheet::of(|scene| scene.fill(both.clone(), RED));
    assert_eq!(filled.at([(5, 20), (20, 20)]), [RED, CLEAR]);
    let stroked = Sheet::of(|scene| scene.stroke(both, RED, 2 * PX));
    assert_eq!(stroked.at([(10, 20), (5, 25)]), [RED, CLEAR]);
}

#[test]
fn each_of_a_crowd_of_discs_has_a_dark_rim() {
    let disc = |x, rim, color| Disc { centre: Vec2::px(x, 20), radius: 9 * PX, rim, color };
    let discs = Item::Discs(vec![disc(10, 4 * PX, RED), disc(30, 0, BLUE)]);
    let found =
        Sheet::of(|scene| scene.items.push(discs)).at([(10, 20), (3, 20), (37, 20), (0, 0)]);
    assert_eq!(found, [RED, Color::rgb(0x3f0000), BLUE, CLEAR]);
}

#[test]
fn items_with_no_extent_paint_nothing() {
    let sheet = Sheet::of(|scene| {
        scene.fill(Shape::Polygon(Vec::new()), RED);
        scene.disc(Vec2::px(20, 20), -PX, RED);
        scene.block(Rect::px([5, 5, 0, 9]), PX, RED);
        scene.line(Vec2::ZERO, Vec2::px(40, 40), RED, 0);
        scene.text(Vec2::px(20, 20), 12 * PX, "", RED);
        for width in [0, 2] {
            let rect = Rect::px([0, 0, 40, 40]);
            scene.items.push(Item::Image { rect, width, pixels: vec![RED], smooth: false });
        }
    });
    assert_eq!(sheet.inked(), None);
}

#[test]
fn shapes_that_reach_far_outside_are_clipped() {
    let (min, max) = (Vec2::new(i32::MIN, i32::MIN), Vec2::new(i32::MAX, i32::MAX));
    let sheet = Sheet::of(|scene| {
        scene.line(min, max, BLUE, PX / 2);
        scene.ring(max, i32::MAX, BLUE, 3 * PX);
        scene.block(Rect { min, max }, 0, RED);
    });
    assert_eq!(sheet.at([(0, 0), (39, 20)]), [RED; 2]);
}
