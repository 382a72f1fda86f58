//! The methods that a match shares, whether it is played here or on a server.

/// Exports them from a type that has a `live`, a `look` and `hands`.
macro_rules! export_seat {
    ($name:ident) => {
        const _: () = {
            use tickreel_core::{Vec2, View, live::Aim, scene::Scene};
            use $crate::{Chosen, info::Info, pictures::export_pictures};

            #[wasm_bindgen]
            impl $name {
                /// JSON: what does not change during the match.
                pub fn info(&self) -> String {
                    json(&Info::new(self.game(), self.live.seed()))
                }

                /// The place in the info's viewpoints of what the person may know.
                pub fn viewpoint(&self) -> usize {
                    self.live.host().viewpoint()
                }

                pub fn tick(&self) -> u32 {
                    self.live.tick().0
                }

                /// Sets the aim for the next step: `at`, `toward`, `by`, `spin`, or anything else for none.
                pub fn aim(&mut self, kind: &str, x: i32, y: i32, assisted: bool) {
                    self.hands.assisted = assisted;
                    self.hands.aim = match kind {
                        "at" => Aim::At(Vec2::new(x, y)),
                        "toward" => Aim::Toward(Vec2::new(x, y)),
                        "by" => Aim::By(x),
                        "spin" => Aim::Spin(x),
                        _ => Aim::Rest,
                    };
                }

                /// JSON: whatever the game's own panels show.
                pub fn panels(&self) -> String {
                    json(&self.live.host().panels(self.game()))
                }
            }

            impl $name {
                fn hands(&self, x: i32, y: i32, buttons: u32, first_person: bool) -> Hands {
                    Hands::new(Vec2::new(x, y), self.hands.aim, buttons)
                        .with_first_person(first_person)
                        .with_assistance(self.hands.assisted)
                }

                fn game(&self) -> &Chosen {
                    self.live.game()
                }

                fn view(&self) -> View<'_, Chosen> {
                    self.live.view(&self.look)
                }

                /// A live match's camera follows nobody but the person.
                fn find(&self, _viewpoint: usize) -> Option<Vec2> {
                    self.live.host().locate(self.game(), &self.view())
                }

                fn decorate(&self, eye: bool, scene: &mut Scene) {
                    self.live.host().draw_guides(self.game(), &self.view(), eye, scene);
                }
            }

            export_pictures!($name);
        };
    };
}

pub(crate) use export_seat;
