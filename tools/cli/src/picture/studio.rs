//! Composes whole pictures of a replay: the board or a first-person view, between its captions.

use tickreel_core::{
    FeedLine, Look, PX, Rect, Spectacle, Theme, Tick, Timeline, Vec2, Verdict, scene::Scene,
};
use tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::{
    caption::{self, Caption, Colors, FOOT_HEIGHT, HEAD_HEIGHT, WARNING_HEIGHT},
    clip::Moment,
    painter::{self, Painter},
};

/// About the width of a README's column. A wider picture is taken to be shown at this width, on a
/// sharper screen, so its words grow with it.
const SHOWN_WIDTH: u32 = 800;
/// How long a line of the feed stays.
const FEED_SECONDS: f32 = 4.0;

/// What the user chose to see.
pub(crate) struct Framing {
    pub(crate) width: u32,
    pub(crate) theme: Theme,
    /// `None` for the game's usual ones.
    pub(crate) overlays: Option<u32>,
    pub(crate) pov: Option<usize>,
    /// Whether to look through the eyes of `pov`.
    pub(crate) eye: bool,
    pub(crate) speed: f32,
}

pub(crate) struct Studio<G: Spectacle> {
    timeline: Timeline<G>,
    look: Look,
    eye: Option<usize>,
    /// The viewpoint that a close-up keeps in sight.
    followed: Option<usize>,
    feed_ticks: u32,
    caption: Caption,
    caption_painter: Painter,
    board_painter: Painter,
    backdrop: Pixmap,
    /// The key of the backdrop that is painted.
    backdrop_key: Option<u32>,
    layer: Pixmap,
    /// From top to bottom, the picture is the head, any warning, the board and the foot.
    head: Pixmap,
    warning: Option<Pixmap>,
    board: Pixmap,
    foot: Pixmap,
    picture: Pixmap,
}

impl<G: Spectacle> Studio<G> {
    /// The timeline must be verified to its end.
    pub(crate) fn new(timeline: Timeline<G>, framing: &Framing) -> Self {
        let (game, width) = (timeline.game(), framing.width);
        let shown_width = width.min(SHOWN_WIDTH) as i32;
        let zoom = width as f32 / shown_width as f32;
        let eye = framing.pov.filter(|_| framing.eye);

        let mut look = Look::of(game, framing.theme);
        look.overlays = framing.overlays.unwrap_or(look.overlays);
        look.pov = framing.pov;
        let followed = framing.pov.filter(|&pov| {
            eye.is_none()
                && G::CLOSE_UP.is_some()
                && game.locate(&timeline.view(&look), pov).is_some()
        });
        look.area = match (eye, followed.and(G::CLOSE_UP)) {
            (Some(_), _) => Rect::px([0, 0, shown_width, shown_width * 9 / 16]),
            (None, Some([width, height])) => Rect::px([-width, -height, width, height]),
            (None, None) => no_taller_than_wide(look.area),
        };
        look.pixel = (look.area.size().x / shown_width).max(1);
        let scale = width as f32 / look.area.size().x as f32;
        let board_painter = Painter { origin: look.area.min, scale };
        let caption_painter = Painter { origin: Vec2::ZERO, scale: zoom / PX as f32 };
        let caption = Caption {
            width: shown_width * PX,
            colors: Colors::of(framing.theme),
            tones: G::PALETTE.iter().map(|swatch| swatch.name).zip(look.palette.clone()).collect(),
            remark: remark(&timeline, framing),
        };

        let strip = |height: u32| Pixmap::new(width, height.max(1)).expect("the size is in bounds");
        let bar = |height: i32| strip((height as f32 * zoom).round() as u32);
        // Rounded down, so that the scene covers the last row.
        let board = strip((look.area.size().y as f32 * scale + 0.01) as u32);
        let warning = warning(timeline.verdict()).map(|text| {
            let mut pixmap = bar(WARNING_HEIGHT);
            caption_painter.paint(&caption.warning(&text), &mut pixmap);
            pixmap
        });
        let (head, foot) = (bar(HEAD_HEIGHT), bar(FOOT_HEIGHT));
        let height = [&head, &board, &foot].into_iter().chain(&warning).map(Pixmap::height).sum();
        Self {
            feed_ticks: (FEED_SECONDS * framing.speed.max(1.0)) as u32 * game.ticks_per_second(),
            timeline,
            look,
            eye,
            followed,
            caption,
            caption_painter,
            board_painter,
            backdrop: board.clone(),
            backdrop_key: None,
            layer: board.clone(),
            head,
            warning,
            board,
            foot,
            picture: strip(height),
        }
    }

    /// The width and height of every picture.
    pub(crate) fn size(&self) -> (u32, u32) {
        (self.picture.width(), self.picture.height())
    }

    pub(crate) fn still(&mut self, tick: Tick) -> &Pixmap {
        self.shoot(Moment { tick, lag: 0, progress: None })
    }

    /// The picture is opaque.
    pub(super) fn shoot(&mut self, moment: Moment) -> &Pixmap {
        self.timeline.seek(moment.tick, u32::MAX);
        self.look.lag = moment.lag;
        self.follow();
        self.refresh_backdrop();
        let (game, view) = (self.timeline.game(), self.timeline.view(&self.look));

        let mut scene = Scene::default();
        match self.eye {
            Some(viewpoint) => game.draw_eye(&view, viewpoint, &mut scene),
            None => game.draw(&view, &mut scene),
        }
        self.layer.data_mut().fill(0);
        self.board_painter.paint(&scene, &mut self.layer);
        self.board.data_mut().copy_from_slice(self.backdrop.data());
        cover(&mut self.board, &self.layer);

        let headline = game.headline(self.timeline.replay().players());
        let clock = caption::clock(moment.tick, game.ticks_per_second());
        let head = self.caption.head(&headline, &clock, moment.progress);
        self.caption_painter.paint(&head, &mut self.head);
        let old =
            view.feed.partition_point(|(then, _)| moment.tick.since(*then) >= self.feed_ticks);
        let known = view.feed[old..]
            .iter()
            .filter_map(|(tick, line)| Some((*tick, line.as_known_to(self.look.pov)?)));
        self.caption_painter.paint(&self.caption.foot(&known.collect::<Vec<_>>()), &mut self.foot);

        let strips = [Some(&self.head), self.warning.as_ref(), Some(&self.board), Some(&self.foot)];
        let mut at = 0;
        for strip in strips.into_iter().flatten().map(Pixmap::data) {
            self.picture.data_mut()[at..at + strip.len()].copy_from_slice(strip);
            at += strip.len();
        }
        &self.picture
    }

    /// The camera cuts when its subject nears an edge. One that glided would change every pixel of
    /// every frame, and make a GIF many times as large.
    fn follow(&mut self) {
        let (game, area) = (self.timeline.game(), self.look.area);
        let subject =
            self.followed.and_then(|pov| game.locate(&self.timeline.view(&self.look), pov));
        if let Some(at) = subject.filter(|&at| !area.grown(-area.size().y / 6).contains(at)) {
            let corner = at - area.size() / 2;
            let slack = Rect::spanning(game.bounds().min, game.bounds().max - area.size());
            self.look.area = area.moved(slack.nearest(corner) - area.min);
            self.board_painter.origin = self.look.area.min;
            self.backdrop_key.take_if(|_| self.look.area != area);
        }
    }

    fn refresh_backdrop(&mut self) {
        let game = self.timeline.game();
        if self.backdrop_key.replace(game.backdrop_key()) == self.backdrop_key {
            return;
        }
        self.backdrop.fill(painter::color(self.caption.colors.surface));
        if self.eye.is_none() {
            let mut scene = Scene::default();
            game.draw_backdrop(&self.look, &mut scene);
            self.layer.data_mut().fill(0);
            self.board_painter.paint(&scene, &mut self.layer);
            cover(&mut self.backdrop, &self.layer);
        }
    }
}

fn cover(below: &mut Pixmap, above: &Pixmap) {
    below.draw_pixmap(0, 0, above.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
}

/// A tall board gets margins at its sides, which also bounds the size of a picture.
fn no_taller_than_wide(area: Rect) -> Rect {
    let margin = Vec2::new((area.size().y - area.size().x).max(0) / 2, 0);
    Rect { min: area.min - margin, max: area.max + margin }
}

fn warning(verdict: Verdict) -> Option<String> {
    let Verdict::Flawed(flaw) = verdict else { return None };
    Some(format!("This replay diverges at tick {}", flaw.tick()))
}

fn remark<G: Spectacle>(timeline: &Timeline<G>, framing: &Framing) -> FeedLine {
    let mut line = FeedLine::new("remark");
    if let Some(viewpoint) = framing.pov.map(|pov| timeline.game().viewpoints().swap_remove(pov)) {
        line = line.toned(viewpoint.tone, viewpoint.name).plain("’s view");
    }
    let speed = (framing.speed != 1.0).then(|| format!("{}×", framing.speed));
    let cut_off = (timeline.verdict() == Verdict::CutOff).then(|| "cut off".into());
    for note in speed.into_iter().chain(cut_off) {
        let gap = if line.spans.is_empty() { "" } else { " · " };
        line = line.plain(format!("{gap}{note}"));
    }
    line
}
