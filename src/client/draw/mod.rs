//! The drawing tools that every mode shares. All of them feed one batch of quads.

mod accents;
pub mod art;
mod atlas;
pub mod backdrop;
pub mod camera;
pub mod color;
mod darts;
mod floor;
mod font;
mod gpu;
pub mod icons;
mod lettering;
mod noise;
mod painter;
mod planet;
mod rect;
mod rock;

mod shapes;
mod sprites;
mod text;

pub use color::Color;
pub use darts::Dart;
pub use floor::Rank;
pub use noise::{fractal_noise, scatter};
pub use painter::{Painter, each_of};
pub use ramjet::run::grouped;
pub use rapier2d::math::glamx::Affine2;
pub use rect::Rect;
pub use shapes::Knot;
pub use sprites::{Placement, Sprite};
pub use text::Type;
