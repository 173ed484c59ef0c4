//! Mechanics that know no mode.

pub mod built;
pub mod flight;
pub mod grid;
pub mod heat;
mod physics;
pub mod ram;
mod rapier;
mod sensors;
mod shield;
mod ship;
pub mod terrain;
mod world;

pub use ram::{Contact, Ram, Target};
pub use shield::Shield;
pub use ship::{Buffs, Hurt, Mount, Muzzle, Order, Ship, ShipEvent};
pub use terrain::{Field, Lane, Mask, Rock, RockKind, RockShape, ShapeId, Terrain};
pub use world::World;
