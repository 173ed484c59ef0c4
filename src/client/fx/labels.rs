//! Words and numbers that pop up over the world.

use ramjet::math::{Vec2, progress};

use crate::client::draw::camera::Camera;
use crate::client::draw::color::{HURT, REDLINE};
use crate::client::draw::{Affine2, Color, Painter, Rank, Type};

/// More than this would hide the fight.
const MOST_LABELS: usize = 14;
const LIFE: f32 = 0.75;
/// A shout stays at least this long, so that it neither flickers nor goes unread.
const SHOUT_GAP: f32 = 0.35;
/// The ship nudges a label's middle this many points clear of its rim.
const SHIP_GAP: f32 = 14.0;

/// Damage this near, in world units, and this soon after a number is added to it.
const TALLY_REACH: f32 = 75.0;
const TALLY_SECONDS: f32 = 0.4;

struct Label {
    at: Vec2,
    text: String,
    style: Type,
    /// Points above `at` where it starts.
    lift: f32,
    age: f32,
    /// What a damage number has added up to; 0 for words.
    total: f32,
    /// Which side of the ship it keeps to: −1 is above, and 1 below.
    side: f32,
}

#[derive(Default)]
pub struct Labels {
    small: Vec<Label>,
    shout: Option<Label>,
    /// They all move with this velocity.
    pub drift: Vec2,
    /// The middle and the radius of a ship that they must not cover.
    pub ship: Option<(Vec2, f32)>,
}

impl Labels {
    pub fn add(&mut self, at: Vec2, text: String, size: f32, color: Color) {
        if self.small.len() == MOST_LABELS {
            self.small.remove(0);
        }
        let style = Type::new(size).bold().centered().outlined().color(color).ranked(Rank::Figure);
        let side = self.ship.map_or(-1.0, |(ship, radius)| (at.y - ship.y - radius * 0.5).signum());
        self.small.push(Label { at, text, style, lift: 0.0, age: 0.0, total: 0.0, side });
    }

    pub fn tally(&mut self, at: Vec2, amount: f32, size: f32, color: Color) {
        let is_open = |label: &Label| {
            label.total > 0.0 && label.age < TALLY_SECONDS && label.at.distance(at) < TALLY_REACH
        };
        let index = self.small.iter().position(is_open).unwrap_or_else(|| {
            self.add(at, String::new(), size, color);
            self.small.len() - 1
        });
        let label = &mut self.small[index];
        label.total += amount;
        label.text = (label.total.round() as u32).to_string();
    }

    /// One in a colour of danger is a warning.
    pub fn shout(&mut self, at: Vec2, text: &str, color: Color) {
        if self.shout.as_ref().is_none_or(|shout| shout.age > SHOUT_GAP || shout.text != text) {
            let rank = if [HURT, REDLINE].contains(&color) { Rank::Warning } else { Rank::Cheer };
            let style = Type::new(25.0).bold().slanted().centered().outlined().color(color).ranked(rank);
            self.shout =
                Some(Label { at, text: text.into(), style, lift: 52.0, age: 0.0, total: 0.0, side: -1.0 });
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        for label in self.small.iter_mut().chain(&mut self.shout) {
            label.age += seconds;
            label.at += self.drift * seconds;
        }
        self.small.retain(|label| label.age < LIFE);
        self.shout.take_if(|label| label.age >= LIFE);
    }

    pub fn draw(&self, paint: &mut Painter, camera: &Camera) {
        let outer = paint.opacity;
        // The newest goes first, and so has the floor.
        for label in self.small.iter().rev().chain(&self.shout) {
            let mut at = camera.to_screen(label.at) - Vec2::Y * (label.lift + 26.0 * label.age.sqrt());
            let half = label.style.width(&label.text) / 2.0 + 6.0;
            // Words stay whole. A number may leave with what was hit.
            if label.total == 0.0 {
                at.x = at.x.max(half).min(paint.screen().w - half);
            }
            if let Some((ship, radius)) = self.ship {
                let (apart, radius) = (at - camera.to_screen(ship), radius * camera.zoom);
                let in_line = progress(half + radius + 20.0, half + radius * 0.6, apart.x.abs());
                at.y += label.side * in_line * (radius + SHIP_GAP - apart.y * label.side).max(0.0);
            }
            let pop = 1.0 + 0.5 * (1.0 - progress(0.0, 0.12, label.age)).powi(2);
            paint.opacity = outer * progress(LIFE, LIFE * 0.7, label.age);
            let frame = Affine2::from_scale_angle_translation(Vec2::splat(pop), 0.0, at);
            paint.within(frame, |paint| _ = paint.text(&label.text, Vec2::ZERO, label.style));
        }
        paint.opacity = outer;
    }
}
