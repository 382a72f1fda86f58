//! Pictures of a replay, painted with no browser. Nothing here knows one game from another.

mod animation;
mod caption;
mod clip;
mod font;
pub(crate) mod highlight;
mod icon;
mod painter;
mod palette;
mod studio;

pub(crate) use self::{
    animation::write_gif,
    clip::Clip,
    icon::icon_png,
    studio::{Framing, Studio},
};
