//! Built ships: blueprints, thrusters, part heat, part damage and the editor.

mod blueprints;
mod damage;
mod editor;
mod flying;
mod heat;

use ramjet::math::Random;
use ramjet::pack::SharedPack;
use ramjet::sim::World;
use ramjet::sim::built::Rig;
use ramjet::spec::{Blueprint, Cell, Craft, Facing, Part, PartKind};

/// Rows are separated by spaces.
fn design(rows: &str) -> Blueprint {
    Blueprint::parse(&rows.replace(' ', "\n")).unwrap()
}

fn launch(blueprint: &Blueprint, trim: bool) -> World {
    World::new(&Craft::Built { blueprint: blueprint.clone(), trim }, 0)
}

fn rig(world: &World) -> &Rig {
    world.ship.rig().unwrap()
}

/// Grows a ship from its core, with about half its parts thrusters.
fn random_design(seed: u64) -> Blueprint {
    let (mut random, first) = (Random::new(seed, "design"), SharedPack::default());
    let mut cells = vec![Cell { column: 7, row: 7, part: Part::new(PartKind::Core, Facing::Up) }];
    for _ in 0..random.below(90) {
        let at = cells[random.below(cells.len())].at() + Facing::ALL[random.below(4)].vector();
        let kind = if random.chance(0.5) {
            PartKind::Thruster
        } else {
            first.parts[1 + random.below(first.parts.len() - 1)].kind
        };
        if at.min_element() >= 0.0 && at.max_element() < 15.0 && cells.iter().all(|cell| cell.at() != at) {
            cells.push(Cell {
                column: at.x as u8,
                row: at.y as u8,
                part: Part::new(kind, Facing::ALL[random.below(4)]),
            });
        }
    }
    Blueprint::parse(&Blueprint::text_of("Random", &cells)).unwrap()
}

#[track_caller]
fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}
