//! Draws a lander: its hull at any yaw and bank, its skids, and a flame for every engine.

use ramjet::math::{Vec2, vec2};
use ramjet::sim::flight::lander::{Airframe, Craft};
use rapier2d::math::glamx::{Mat3, Vec3, vec3};

use super::models::{Finish, Model, Piece};
use crate::client::draw::color::{GOLD, HEAT, HURT, PLAYER, SPACE, WHITE};
use crate::client::draw::{Color, Knot, Painter};

pub const MAIN_FLAME: Color = HEAT;
pub const LIFT_FLAME: Color = Color::hex(0x6fa8ff);
/// The ship is seen from a little above, so that its wings show: what is nearer is drawn lower by this share.
const LOOK_DOWN: f32 = 0.15;
/// How far out to each side the skids are, as a share of the length.
const TRACK: f32 = 0.11;

/// A lander in a pose.
pub struct Ship<'a> {
    airframe: &'a Airframe,
    model: &'static Model,
    craft: &'a Craft,
    turn: Mat3,
    tilt: Vec2,
}

impl<'a> Ship<'a> {
    pub fn new(airframe: &'a Airframe, craft: &'a Craft) -> Self {
        let turn = Mat3::from_rotation_y(-craft.yaw) * Mat3::from_rotation_x(-craft.bank);
        Self { airframe, model: Model::of(airframe), craft, turn, tilt: Vec2::from_angle(craft.angle) }
    }

    /// Where a point of the model is in the world.
    fn place(&self, point: Vec3) -> Vec2 {
        let turned = self.turn * point;
        let seen = vec2(turned.x, turned.y + (turned.z - TRACK) * LOOK_DOWN);
        self.craft.position + self.tilt.rotate(seen) * self.airframe.length
    }

    pub fn main_nozzle(&self) -> Vec2 {
        self.place(self.model.main_nozzle.into())
    }

    pub fn wing_tips(&self) -> [Vec2; 2] {
        both_sides(self.model.wing_tip).map(|tip| self.place(tip))
    }

    /// `seconds` makes the flames flicker.
    pub fn draw(&self, paint: &mut Painter, seconds: f32) {
        paint.glow(self.craft.position, self.airframe.length * 0.95, PLAYER.light().fade(0.16));
        self.draw_flames(paint, seconds);
        self.draw_hull(paint, PLAYER);
        let blink = 0.6 + 0.4 * (seconds * 5.0).sin();
        paint.glow(
            self.wing_tips()[usize::from(self.craft.side() < 0.0)],
            self.airframe.length * 0.07,
            HURT.light().fade(blink),
        );
    }

    pub fn draw_ghost(&self, paint: &mut Painter, color: Color, opacity: f32) {
        let outer = paint.opacity;
        paint.opacity *= opacity;
        self.draw_hull(paint, color);
        paint.opacity = outer;
    }

    fn draw_hull(&self, paint: &mut Painter, color: Color) {
        let width = (self.airframe.length * 0.008).clamp(1.1 * paint.point(), 2.4 * paint.point());
        let mut pieces: Vec<(f32, Finish, Vec<Vec2>)> = Vec::new();
        for (order, piece) in self.model.pieces.iter().enumerate() {
            let sides: &[&[f32]] = if piece.twinned { &[&[1.0], &[-1.0]] } else { &[&[1.0, -1.0]] };
            for sides in sides {
                let (nearness, outline) = self.project(piece, sides);
                let nearness = nearness + order as f32 * 0.012;
                pieces.insert(
                    pieces.partition_point(|other| other.0 <= nearness),
                    (nearness, piece.finish, outline),
                );
            }
        }

        for side in [-1.0, 1.0] {
            self.draw_skid(paint, side * self.craft.side(), width, color.shade(0.7 + 0.3 * side));
        }
        for (_, finish, outline) in &pieces {
            self.draw_piece(paint, *finish, outline, width, color);
        }
    }

    /// How near a piece is, and its outline.
    fn project(&self, piece: &Piece, sides: &[f32]) -> (f32, Vec<Vec2>) {
        let corners = || {
            sides.iter().flat_map(|&side| piece.corners.iter().map(move |&[x, y, z]| vec3(x, y, z * side)))
        };
        let nearness = (self.turn * corners().sum::<Vec3>()).z / corners().count() as f32;
        (nearness, wrap(corners().map(|corner| self.place(corner)).collect()))
    }

    fn draw_piece(&self, paint: &mut Painter, finish: Finish, outline: &[Vec2], width: f32, color: Color) {
        let (fill, edge, width) = match finish {
            Finish::Hull => (SPACE.mix(color, 0.24), color, width),
            Finish::Machinery => (SPACE.mix(color, 0.12), color.shade(0.75), width * 0.75),
            Finish::Glass => (WHITE.mix(color, 0.12), WHITE, width * 0.5),
            Finish::Stripe => (GOLD.shade(0.9), GOLD.shade(0.9), width * 0.4),
        };
        let edges = || outline.iter().zip(outline.iter().cycle().skip(1));
        for (&from, &to) in edges().filter(|_| finish == Finish::Hull) {
            paint.streak(from.midpoint(to), (to - from) * 0.75, width * 5.0, color.light().fade(0.3));
        }
        let lit = |at: Vec2| {
            let below_middle = (at - self.craft.position).dot(self.tilt.perp()) / self.airframe.stance();
            if edge == color { fill.shade((1.0 - below_middle).clamp(0.35, 1.6)) } else { fill }
        };
        for (&from, &to) in edges() {
            let corners = [outline[0], from, to, to];
            paint.quad(corners, corners.map(lit));
        }
        paint.outline(outline, width, edge);
    }

    fn draw_skid(&self, paint: &mut Painter, side: f32, width: f32, color: Color) {
        let length = self.airframe.length;
        let (reach, sole) = (self.airframe.skid_reach() / length, self.airframe.stance() / length - 0.005);
        let at = |x: f32, y: f32, out: f32| self.place(vec3(x, y, out * TRACK * side));
        paint.path(
            &[at(-reach, sole, 1.0), at(reach, sole, 1.0), at(reach + 0.05, sole - 0.025, 1.0)],
            width * 1.2,
            color,
        );
        for (foot, hip) in [(0.12, 0.07), (-0.08, -0.03)] {
            paint.line(at(foot, sole, 1.0), at(hip, 0.06, 0.5), width * 0.8, color);
        }
    }

    fn draw_flames(&self, paint: &mut Painter, seconds: f32) {
        let (jets, length) = (self.craft.jets, self.airframe.length);
        let mut flame = |nozzle: Vec3, way: Vec3, reach: f32, girth: f32, color: Color| {
            let flicker = 1.0 + 0.07 * (seconds * 47.0 + nozzle.x * 40.0 + nozzle.z * 9.0).sin();
            let root = self.place(nozzle);
            draw_flame(paint, root, self.place(nozzle + way * reach * flicker) - root, girth * length, color);
        };
        // Flames grow with the root of their power, so that a low throttle can still be seen.
        let lift = (jets.lift.sqrt() * 0.52).min(self.craft.height / length + 0.09);
        for nozzle in self.model.lift_nozzles.iter().flat_map(|&nozzle| both_sides(nozzle)) {
            flame(nozzle, Vec3::Y, lift, 0.058 * jets.lift.sqrt().sqrt(), LIFT_FLAME);
        }
        let main = jets.main.abs().sqrt();
        if jets.main > 0.0 {
            flame(self.model.main_nozzle.into(), Vec3::NEG_X, main * 1.15, 0.085 * main.sqrt(), MAIN_FLAME);
        } else {
            for spread in [-1.0, 1.0] {
                flame(
                    vec3(0.36, 0.015 + spread * 0.035, 0.0),
                    vec3(1.0, spread * 0.22, 0.0),
                    main * 0.8,
                    0.045 * main.sqrt(),
                    MAIN_FLAME,
                );
            }
        }
        let forward = jets.strafe.x * self.craft.side();
        flame(
            vec3(-0.4 * forward.signum(), 0.055, 0.0),
            Vec3::NEG_X * forward.signum(),
            forward.abs() * 0.22,
            0.016,
            WHITE,
        );
        for x in [-0.2, 0.2] {
            flame(
                vec3(x, 0.07 * jets.strafe.y.signum(), 0.0),
                Vec3::Y * jets.strafe.y.signum(),
                jets.strafe.y.abs() * 0.2,
                0.022,
                WHITE,
            );
        }
    }
}

fn both_sides([x, y, z]: [f32; 3]) -> [Vec3; 2] {
    [vec3(x, y, z), vec3(x, y, -z)]
}

fn draw_flame(paint: &mut Painter, root: Vec2, along: Vec2, width: f32, color: Color) {
    if width <= 0.0 || along.length() < width * 0.2 {
        return;
    }
    let tongue = |reach: f32, girth: f32, color: Color| {
        [(0.0, 0.8, 1.0), (0.14, 1.0, 0.95), (0.5, 0.62, 0.55), (1.0, 0.06, 0.0)].map(|(at, wide, bright)| {
            Knot {
                at: root + along * at * reach,
                width: width * girth * wide,
                color: color.light().fade(bright),
            }
        })
    };
    paint.streak(root + along * 0.25, along * 0.9, width * 3.4, color.light().fade(0.6));
    paint.ribbon(&tongue(1.0, 1.0, color.fade(0.8)));
    paint.ribbon(&tongue(0.6, 0.5, WHITE));
}

/// The convex outline of some points.
fn wrap(scattered: Vec<Vec2>) -> Vec<Vec2> {
    let mut points: Vec<Vec2> = Vec::with_capacity(scattered.len());
    for point in scattered {
        points.insert(points.partition_point(|other| other.to_array() < point.to_array()), point);
    }
    let mut outline: Vec<Vec2> = Vec::new();
    for _side in 0..2 {
        let start = outline.len();
        for &point in &points {
            while let [.., a, b] = outline[start..]
                && (b - a).perp_dot(point - b) <= 0.0
            {
                outline.pop();
            }
            outline.push(point);
        }
        outline.pop();
        points.reverse();
    }
    outline
}
