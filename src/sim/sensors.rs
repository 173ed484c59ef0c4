//! Enemies as Rapier sees them: a pool of kinematic ball sensors, lent to those within the ship's reach.
//!
//! Rapier's own sensor events come a step late and have no time of impact, so the hull is swept against
//! the sensors instead.

use rapier2d::prelude::*;

use super::physics::{Physics, Piece, ROUNDING, SHIP_GROUP, pose_of};
use super::{Ship, Target};
use crate::math::{Vec2, direction, nearest_on_segment};

const SENSOR_GROUP: Group = Group::GROUP_3;
/// A gap this small, in units, is a touch.
const TOUCHING: f32 = 0.005;

/// Where the ship first met an enemy in this tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Touch {
    pub target: Target,
    /// The share of the tick that had passed.
    time: f32,
    pub at: Vec2,
    /// The same point, from the ship's position at that moment.
    pub on_ship: Vec2,
    /// The unit vector from the ship's centre to the enemy's.
    pub toward: Vec2,
    /// How far the two must part to be clear of each other.
    pub overlap: f32,
}

#[derive(Clone)]
pub(super) struct Sensors {
    pool: Vec<(RigidBodyHandle, ColliderHandle)>,
    lent: usize,
    touches: Vec<Touch>,
}

impl Sensors {
    pub fn new() -> Self {
        Self { pool: Vec::with_capacity(64), lent: 0, touches: Vec::with_capacity(64) }
    }

    /// Finds every target that the ship touched on its way through the last tick.
    pub fn sweep(&mut self, physics: &mut Physics, ship: &Ship, targets: &mut dyn Iterator<Item = Target>) {
        let lent_before = std::mem::take(&mut self.lent);
        self.touches.clear();
        for target in targets.filter(|target| passes_within(ship, ship.position, ship.radius(), target)) {
            let sensor = self.lend(&mut physics.rapier, &target);
            let Some(ball) = physics.rapier.colliders[sensor].shape().as_ball() else { continue };
            let touches = physics.pieces.iter().filter_map(|piece| first_touch(ship, piece, &target, ball));
            self.touches.extend(touches.min_by(|a, b| a.time.total_cmp(&b.time)));
        }
        for (body, _) in self.pool.iter().take(lent_before).skip(self.lent) {
            physics.rapier.bodies[*body].set_enabled(false);
        }
    }

    /// Takes the earliest touch that is left.
    pub fn next_touch(&mut self) -> Option<Touch> {
        let (earliest, _) =
            self.touches.iter().enumerate().min_by(|(_, a), (_, b)| a.time.total_cmp(&b.time))?;
        Some(self.touches.remove(earliest))
    }

    fn lend(&mut self, rapier: &mut PhysicsWorld, target: &Target) -> ColliderHandle {
        if self.lent == self.pool.len() {
            let groups = InteractionGroups::all().with_memberships(SENSOR_GROUP).with_filter(SHIP_GROUP);
            let ball = ColliderBuilder::ball(target.radius).sensor(true).collision_groups(groups);
            self.pool.push(rapier.insert(RigidBodyBuilder::kinematic_position_based(), ball));
        }
        let (body, sensor) = self.pool[self.lent];
        self.lent += 1;
        rapier.bodies[body].set_enabled(true);
        rapier.bodies[body].set_translation(target.position, false);
        if let Some(ball) = rapier.colliders[sensor].shape_mut().as_ball_mut() {
            ball.radius = target.radius;
        }
        sensor
    }
}

/// Whether a circle that moved with the ship, and ended at `center`, met the target.
fn passes_within(ship: &Ship, center: Vec2, radius: f32, target: &Target) -> bool {
    let start = center - (ship.position - ship.previous);
    let closest = nearest_on_segment(Vec2::ZERO, target.previous - start, target.position - center);
    closest.length() <= radius + target.radius
}

fn first_touch(ship: &Ship, piece: &Piece, target: &Target, ball: &Ball) -> Option<Touch> {
    let (step, enemy_step) = (ship.position - ship.previous, target.position - target.previous);
    let start = piece.pose(&pose_of(ship.previous, ship.heading));
    if !passes_within(ship, start.translation + step, piece.radius, target) {
        return None;
    }
    let local_step = start.rotation.inverse() * (enemy_step - step);
    let time = time_of_touch(piece, ball, start.inverse_transform_point(target.previous), local_step)?;
    let enemy = target.previous + enemy_step * time;
    let own = Pose::from_parts(start.translation + step * time, start.rotation);
    let at = piece.core.project_point(&own, enemy, true).point;
    let center = ship.previous + step * time;
    let toward = (enemy - center).normalize_or(direction(ship.heading));
    let still_closing = (step - enemy_step).dot(toward).max(0.0) * (1.0 - time);
    let overlap = (target.radius + ROUNDING - at.distance(enemy) + still_closing).min(target.radius);
    Some(Touch { target: *target, time, at, on_ship: at - center, toward, overlap })
}

/// The share of `step` after which a ball that starts at `from` touches a piece, in the piece's own frame.
///
/// The gap to a convex shape is convex along a line, so Newton's method never steps past the first touch.
/// parry's shape cast is no use here: it finds nothing for two shapes at rest in each other.
fn time_of_touch(piece: &Piece, ball: &Ball, from: Vec2, step: Vec2) -> Option<f32> {
    let mut time = 0.0;
    for _ in 0..32 {
        let center = from + step * time;
        let (toward, distance) =
            (piece.core.project_local_point(center, true).point - center).normalize_and_length();
        let (gap, closing) = (distance - ROUNDING - ball.radius, step.dot(toward));
        if gap <= TOUCHING {
            break;
        }
        if gap > closing * (1.0 - time) {
            return None;
        }
        time += gap / closing;
    }
    Some(time)
}
