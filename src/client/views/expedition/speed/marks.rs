//! Marks at the screen's edge for what the ship is about to meet and cannot yet see.

use ramjet::math::{Vec2, progress};

use crate::client::draw::camera::Camera;
use crate::client::draw::color::SPACE;
use crate::client::draw::{Color, Painter, Rect};

/// A threat is marked from this many seconds before it would be met.
const WARNING_SECONDS: f32 = 1.3;
/// It counts as on the ship's line if they would pass within this many units, and this much more for each second.
const MISS: f32 = 70.0;
const MISS_PER_SECOND: f32 = 130.0;

/// Something that may be in the ship's way.
#[derive(Clone, Copy)]
pub struct Threat {
    pub at: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub color: Color,
}

/// Where on `track` a threat will come into view, the way that it will be going, and its urgency from 0 to 1.
fn place(
    camera: &Camera,
    track: Rect,
    ship: Vec2,
    velocity: Vec2,
    threat: &Threat,
) -> Option<(Vec2, Vec2, f32)> {
    let (apart, closing) = (threat.at - ship, velocity - threat.velocity);
    let (way, speed) = closing.normalize_and_length();
    let seconds = (apart.dot(way) - threat.radius) / speed;
    let is_on_line = apart.perp_dot(way).abs() < threat.radius + MISS + MISS_PER_SECOND * seconds;
    if !((0.0..WARNING_SECONDS).contains(&seconds) && is_on_line) || camera.view(0.0).contains(threat.at) {
        return None;
    }
    let (from, low, high) = (camera.to_screen(threat.at), track.at(0.0, 0.0), track.at(1.0, 1.0));
    let outside = (from - from.clamp(low, high)).abs();
    let entry = from - way * (outside / way.abs().max(Vec2::splat(1e-3))).max_element();
    Some((entry.clamp(low, high), -way, progress(WARNING_SECONDS, WARNING_SECONDS * 0.65, seconds)))
}

/// Draws in points.
pub fn draw(
    paint: &mut Painter,
    camera: &Camera,
    track: Rect,
    ship: Vec2,
    velocity: Vec2,
    threats: &mut dyn Iterator<Item = Threat>,
) {
    for threat in threats {
        let Some((at, way, urgency)) = place(camera, track, ship, velocity, &threat) else { continue };
        let size = (threat.radius * camera.zoom).clamp(6.0, 26.0);
        let [left, right] = [-1.0, 1.0].map(|side| at + way.perp() * side * size - way * size.min(9.0));
        paint.streak(at, way * (22.0 + size), size * 1.8, threat.color.light().fade(0.6 * urgency));
        paint.path(&[left, at, right], 5.0, SPACE.fade(0.6 * urgency));
        paint.path(&[left, at, right], 2.4, threat.color.fade(urgency));
    }
}

#[cfg(test)]
mod tests {
    use ramjet::math::{DT, direction};

    use super::super::chase::{Chase, Quarry};
    use super::*;

    #[test]
    fn whatever_is_met_in_seven_tenths_of_a_second_is_seen_or_marked_and_the_ship_stays_in_view() {
        let screens = [(1280.0, 720.0), (360.0, 640.0), (640.0, 360.0), (2400.0, 600.0)];
        for (screen, (speed, widening)) in screens
            .into_iter()
            .flat_map(|size| [(289.0, 1.0), (1041.0, 1.9), (2000.0, 1.9)].map(|pace| (size, pace)))
        {
            let screen = Rect::new(0.0, 0.0, screen.0, screen.1);
            for way in (0..24).map(|step| direction(step as f32 * 0.27)) {
                let (mut camera, mut chase) = (Camera::new(Vec2::ZERO, screen), Chase::default());
                let quarry =
                    Quarry { at: Vec2::ZERO, pace: way, widening, sight: 900.0 * widening, prey: None };
                for tick in 0..150 {
                    if tick == 90 {
                        chase.punch(way, 1.0);
                    }
                    chase.aim(&mut camera, quarry, [screen; 2], false, DT);
                    assert!(screen.inset(60.0).contains(camera.to_screen(Vec2::ZERO)));
                    assert!(camera.view(0.0).corners().iter().all(|corner| corner.length() < quarry.sight));
                    let threat = Threat {
                        at: way * (speed * 0.7 + 10.0),
                        velocity: Vec2::ZERO,
                        radius: 10.0,
                        color: SPACE,
                    };
                    let mark = place(&camera, screen.inset(12.0), Vec2::ZERO, way * speed, &threat);
                    let on_line = |at: Vec2| (at - camera.to_screen(Vec2::ZERO)).perp_dot(way).abs() < 1.0;
                    assert!(
                        camera.view(0.0).contains(threat.at)
                            || mark.is_some_and(|(at, _, urgency)| on_line(at) && urgency == 1.0)
                    );
                }
            }
        }
    }
}
