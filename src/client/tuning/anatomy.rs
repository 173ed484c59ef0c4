//! Draws what the rules see over what the player sees: colliders, centres of mass, velocity and thrust.

use std::f32::consts::PI;

use ramjet::math::{Vec2, direction, heading_of, vec2};
use ramjet::modes::expedition::Expedition;
use ramjet::modes::race::Race;
use ramjet::run::{Run, Stage};
use ramjet::sim::built::rotated;
use ramjet::sim::flight::lander::Lander;
use ramjet::sim::flight::saucer::{FULL_ENERGY, RADIUS, SPEED_PER_ENERGY};
use rapier2d::prelude::{PhysicsWorld, Shape, TypedShape};

use crate::client::draw::camera::Camera;
use crate::client::draw::color::{GOLD, HEAT, PLAYER, SCRAP, SPACE, WHITE};
use crate::client::draw::{Affine2, Color, Painter, Rect};

/// A velocity's arrow ends where the body will be after this many seconds. A thrust's arrow is the
/// velocity that it adds in that time, to the same scale.
const ARROW_SECONDS: f32 = 0.5;
/// In points.
const LINE: f32 = 1.25;
const ARROW_HEAD: f32 = 7.0;

struct Pen<'a> {
    paint: &'a mut Painter,
    view: Rect,
}

/// Everything is drawn as of the latest tick, which the picture trails by up to one.
pub fn draw(paint: &mut Painter, run: &Run, camera: &Camera) {
    paint.set_transform(camera.transform());
    let mut pen = Pen { paint, view: camera.view(0.0) };
    match run.stage() {
        Stage::Expedition(expedition) => pen.expedition(expedition),
        Stage::Race(race) => pen.race(race),
        Stage::Landing(landing) => pen.lander(landing.lander()),
    }
    paint.on_screen();
}

impl Pen<'_> {
    fn expedition(&mut self, expedition: &Expedition) {
        for enemy in expedition.enemies() {
            self.capsule(enemy.position, enemy.position, enemy.radius, WHITE.fade(0.6));
        }
        for shot in expedition.shots().iter().chain(expedition.hostile_shots()) {
            self.capsule(shot.position, shot.position, shot.radius, WHITE.fade(0.6));
        }
        self.physics(expedition.world().physics());
        let ship = expedition.ship();
        if let Some(rig) = ship.rig() {
            for nozzle in rig.nozzles() {
                let push = rotated(nozzle.push, ship.heading) * nozzle.force * nozzle.throttle * ship.boost();
                self.thrust(ship.position + rotated(nozzle.offset, ship.heading), push / rig.mass());
            }
        } else if ship.is_thrusting() {
            self.thrust(ship.position, direction(ship.thrust_heading()) * ship.stats().thrust * ship.boost());
        }
    }

    fn race(&mut self, race: &Race) {
        let scene = race.scene();
        for wall in scene.course.walls() {
            self.capsule(wall.from, wall.to, wall.radius, SCRAP);
        }
        for shuttle in &scene.course.shuttles {
            let at = shuttle.position(scene.rink.tick());
            self.capsule(at, at, shuttle.rail.radius, SCRAP);
        }
        for saucer in scene.rink.saucers.iter().filter(|saucer| !saucer.retired) {
            self.capsule(saucer.position, saucer.position, RADIUS, SCRAP);
            self.body(saucer.position, saucer.velocity);
            let full_burn = FULL_ENERGY * SPEED_PER_ENERGY;
            self.thrust(saucer.position, direction(saucer.aim) * saucer.burn * full_burn);
        }
    }

    fn lander(&mut self, lander: &Lander) {
        self.physics(lander.physics());
        let (craft, airframe) = (lander.craft(), lander.airframe());
        let (along, up) = (Vec2::from_angle(craft.angle), direction(craft.angle));
        let main = along * craft.yaw.cos() * craft.jets.main * airframe.main_thrust;
        let lift = up * craft.bank.cos() * craft.jets.lift * airframe.lift_thrust;
        let strafe = (along * craft.jets.strafe.x + up * craft.jets.strafe.y) * airframe.strafe_thrust;
        for force in [main, lift, strafe] {
            self.thrust(craft.position, force / airframe.mass);
        }
    }

    /// Rapier's own colliders and moving bodies.
    fn physics(&mut self, physics: &PhysicsWorld) {
        for (_, collider) in physics.colliders.iter_enabled() {
            let pose = collider.position();
            let frame = Affine2::from_angle_translation(pose.rotation.angle(), pose.translation);
            self.shape(collider.shape(), frame, if collider.is_sensor() { GOLD } else { SCRAP });
        }
        for (_, body) in physics.bodies.iter().filter(|(_, body)| body.is_dynamic()) {
            self.body(body.center_of_mass(), body.linvel());
        }
    }

    fn shape(&mut self, shape: &dyn Shape, frame: Affine2, color: Color) {
        let mut edge = |from: Vec2, to: Vec2, radius: f32| {
            self.capsule(frame.transform_point2(from), frame.transform_point2(to), radius, color);
        };
        let mut polygon = |points: &[Vec2]| {
            points.iter().zip(points.iter().cycle().skip(1)).for_each(|(from, to)| edge(*from, *to, 0.0));
        };
        let corners = |half: Vec2| Rect::around(Vec2::ZERO, half * 2.0).corners();
        match shape.as_typed_shape() {
            TypedShape::ConvexPolygon(convex) => polygon(convex.points()),
            // A hull's rounding is a single unit, about the width of the line.
            TypedShape::RoundConvexPolygon(round) => polygon(round.inner_shape.points()),
            TypedShape::Triangle(triangle) => polygon(&[triangle.a, triangle.b, triangle.c]),
            TypedShape::Cuboid(cuboid) => polygon(&corners(cuboid.half_extents)),
            TypedShape::RoundCuboid(round) => {
                polygon(&corners(round.inner_shape.half_extents + round.border_radius))
            }
            TypedShape::Ball(ball) => edge(Vec2::ZERO, Vec2::ZERO, ball.radius),
            TypedShape::Capsule(capsule) => edge(capsule.segment.a, capsule.segment.b, capsule.radius),
            TypedShape::Segment(segment) => edge(segment.a, segment.b, 0.0),
            TypedShape::Polyline(line) => line.segments().for_each(|segment| edge(segment.a, segment.b, 0.0)),
            TypedShape::Compound(compound) => {
                for (pose, part) in compound.shapes() {
                    let inner = Affine2::from_angle_translation(pose.rotation.angle(), pose.translation);
                    self.shape(part.as_ref(), frame * inner, color);
                }
            }
            _ => edge(Vec2::ZERO, Vec2::ZERO, shape.compute_local_bounding_sphere().radius),
        }
    }

    /// The outline of all that lies within `radius` of a segment. It also makes lines and circles.
    fn capsule(&mut self, from: Vec2, to: Vec2, radius: f32, color: Color) {
        let bounds = Rect::around(from.midpoint(to), (to - from).abs()).inset(-radius - 1.0);
        let (seen, width) = (bounds.overlap(self.view), LINE * self.paint.point());
        if seen.w <= 0.0 || seen.h <= 0.0 {
            return;
        }
        if radius == 0.0 {
            return self.paint.line(from, to, width, color);
        }
        if from == to {
            return self.paint.ring(from, radius, width, color);
        }
        for (start, end) in [(from, to), (to, from)] {
            let side = -(end - start).normalize().perp() * radius;
            self.paint.line(start + side, end + side, width, color);
            self.paint.arc(end, radius, [heading_of(side), heading_of(side) + PI], width, color);
        }
    }

    /// The quartered disc that marks a centre of mass, and its velocity.
    fn body(&mut self, center: Vec2, velocity: Vec2) {
        self.arrow(center, velocity * ARROW_SECONDS, PLAYER);
        let radius = 4.5 * self.paint.point();
        self.paint.disc(center, radius, WHITE);
        for corner in [vec2(1.0, 1.0), vec2(-1.0, -1.0)].map(|way| way * radius * 0.8) {
            let rim = [corner.with_y(0.0), corner * 0.72, corner.with_x(0.0)].map(|offset| center + offset);
            self.paint.fan(&[center, rim[0], rim[1], rim[2]], SPACE);
        }
    }

    fn thrust(&mut self, at: Vec2, acceleration: Vec2) {
        self.arrow(at, acceleration * ARROW_SECONDS * ARROW_SECONDS, HEAT);
    }

    fn arrow(&mut self, from: Vec2, reach: Vec2, color: Color) {
        let point = self.paint.point();
        if reach.length() > point {
            let (tip, back) = (from + reach, -reach.clamp_length_max(ARROW_HEAD * point));
            self.paint.line(from, tip, 2.0 * point, color);
            self.paint.path(
                &[tip + back + back.perp() / 2.0, tip, tip + back - back.perp() / 2.0],
                2.0 * point,
                color,
            );
        }
    }
}
