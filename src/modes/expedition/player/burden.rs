//! What a hull makes of the parts that it carries. It keeps its flight rules, and they move its numbers.

use crate::pack::HullShares;
use crate::sim::built::Rig;
use crate::spec::Stats;

/// However laden, a hull keeps these shares of its thrust and of its turning, and heats at most this much faster.
const LEAST_THRUST: f32 = 0.8;
const LEAST_TURNING: f32 = 0.65;
const MOST_HEATING: f32 = 2.0;
/// A sink slows the build-up of heat as much as this many times its number in capacity.
const SHED_AS_CAPACITY: f32 = 4.0;

/// Factors on a hull's numbers.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Burden {
    thrust: f32,
    speed: f32,
    turning: f32,
    heating: f32,
    cooling: f32,
}

impl Burden {
    pub fn of(rig: &Rig, shares: &HullShares) -> Self {
        let [mut push, mut mass, mut heat, mut shed, mut capacity] = [0.0; 5];
        for spec in rig.salvaged().map(|part| part.spec()) {
            (push, mass, heat) = (push + spec.force / 100.0, mass + spec.mass, heat + spec.heat);
            (shed, capacity) = (shed + spec.shed, capacity + spec.capacity + spec.shed * SHED_AS_CAPACITY);
        }
        Self {
            thrust: ((1.0 + push * shares.thrust) / (1.0 + mass * shares.weight)).max(LEAST_THRUST),
            speed: 1.0 + push * shares.speed,
            turning: (1.0 / (1.0 + mass * shares.inertia)).max(LEAST_TURNING),
            heating: ((1.0 + heat * shares.heat) / (1.0 + capacity * shares.capacity)).min(MOST_HEATING),
            cooling: 1.0 + shed * shares.cooling,
        }
    }

    pub fn on(self, hull: Stats) -> Stats {
        Stats {
            thrust: hull.thrust * self.thrust,
            max_speed: hull.max_speed * self.speed,
            turn_rate: hull.turn_rate * self.turning,
            heat_buildup: hull.heat_buildup * self.heating,
            heat_cooldown: hull.heat_cooldown * self.cooling,
            ..hull
        }
    }
}
