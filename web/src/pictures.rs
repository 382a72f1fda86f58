//! The methods that draw and that answer panels, which a replay and a live match share.

/// Exports them from a type that has a `look`, and the methods `game`, `view`, `find` and `decorate`.
macro_rules! export_pictures {
    ($name:ident) => {
        const _: () = {
            use alloc::string::String;

            use js_sys::Int32Array;
            use tickreel_core::{Rect, Spectacle, Vec2, scene::Color};
            use $crate::draw_list::drawn;

            #[wasm_bindgen]
            impl $name {
                /// Sets the parts of the look that the spectator chose.
                pub fn choose(
                    &mut self,
                    palette: &[u32],
                    overlays: u32,
                    pov: Option<usize>,
                    mark: String,
                    calm: bool,
                ) {
                    let look = &mut self.look;
                    look.palette = palette.iter().copied().map(Color).collect();
                    (look.overlays, look.pov, look.mark, look.calm) = (overlays, pov, mark, calm);
                }

                /// Sets the rest of the look, for the next picture. Lengths are in 1/256 px.
                pub fn frame(&mut self, x: i32, y: i32, w: i32, h: i32, pixel: i32, lag: u8) {
                    let min = Vec2::new(x, y);
                    self.look.area = Rect { min, max: min + Vec2::new(w, h) };
                    (self.look.pixel, self.look.lag) = (pixel, lag);
                }

                /// Where a viewpoint is in the picture, in 1/256 px; empty if it does not show.
                pub fn locate(&self, viewpoint: usize) -> Int32Array {
                    match self.find(viewpoint) {
                        Some(Vec2 { x, y }) => Int32Array::from([x, y].as_slice()),
                        None => Int32Array::from([].as_slice()),
                    }
                }

                /// JSON: the game's answer to a question from its own panels.
                pub fn ask(&self, question: &str) -> String {
                    self.game().answer(question)
                }

                /// A draw list of something that the game's own panels name.
                pub fn sketch(&self, subject: &str) -> Int32Array {
                    drawn(|scene| self.game().sketch(subject, &self.look, scene))
                }

                /// Changes when the backdrop does, though the look is the same.
                pub fn backdrop_key(&self) -> u32 {
                    self.game().backdrop_key()
                }

                /// A draw list of what seldom changes.
                pub fn backdrop(&self) -> Int32Array {
                    drawn(|scene| self.game().draw_backdrop(&self.look, scene))
                }

                /// A draw list of the current tick.
                pub fn scene(&self) -> Int32Array {
                    drawn(|scene| {
                        self.game().draw(&self.view(), scene);
                        self.decorate(false, scene);
                    })
                }

                /// A draw list of a viewpoint's first-person view.
                pub fn eye(&self, viewpoint: usize) -> Int32Array {
                    drawn(|scene| {
                        self.game().draw_eye(&self.view(), viewpoint, scene);
                        self.decorate(true, scene);
                    })
                }
            }
        };
    };
}

pub(crate) use export_pictures;
