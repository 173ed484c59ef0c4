//! Validated definitions: hulls, parts and blueprints.

mod assembly;
mod blueprint;
mod craft;
mod draft;
mod exact;
mod fleet;
mod hull;
pub mod json;
mod layout;
pub mod message;
mod part;
pub mod polygon;
mod stats;
mod stock;

pub use assembly::{Assembly, Piece};
pub use blueprint::{Blueprint, Cell, GRID_SIZE, PART_BUDGET};
pub use craft::Craft;
pub use draft::{Draft, Spot, bounds};
pub use exact::read_exactly;
pub use fleet::Fleet;
pub use hull::{HULL_RADIUS, Hull};
pub use layout::{Move, center_of_mass};
pub use part::{Facing, Part, PartSpec};
pub use stats::{AccelCurve, Class, DragCurve, FIELDS, Field, FieldKind, Range, SPEED_LIMIT, Stats};
pub use stock::{STOCK, StockDesign, stock_designs};

pub use crate::pack::PartKind;

/// The largest ships.json, blueprint or scenario that is read.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// The text of a file, without its byte-order mark, unless it is too large.
pub fn file_text(text: &str) -> Result<&str, String> {
    if text.len() > MAX_FILE_BYTES {
        return Err("the file is larger than the limit of 1 MiB".into());
    }
    Ok(text.trim_start_matches('\u{feff}'))
}
