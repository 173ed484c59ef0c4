//! A whole track in a small space: the minimap, and the pictures of the track picker.

use ramjet::math::Vec2;
use ramjet::modes::race::course::Course;

use super::looks::{self, SPRING};
use crate::client::draw::color::{HURT, SPACE, WHITE};
use crate::client::draw::{Affine2, Painter, Rect};

/// Draws the track as large as fits, and returns the way from the world to its place on the screen.
pub fn draw(paint: &mut Painter, course: &Course, rect: Rect) -> Affine2 {
    let ends = course.panels.iter().map(|panel| panel.from);
    let (low, high) = ends.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
    let scale = (rect.size() / (high - low)).min_element();
    let frame = Affine2::from_scale_angle_translation(
        Vec2::splat(scale),
        0.0,
        rect.center() - low.midpoint(high) * scale,
    );
    let light = looks::finish(&course.track.theme).light;
    paint.within(frame, |paint| {
        let point = paint.point();
        let width = (2.5 * point).max(170.0);
        for (width, color) in [(width + 2.4 * point, light), (width, SPACE.mix(light, 0.16))] {
            course
                .cells
                .iter()
                .for_each(|cell| paint.line(cell.entry.centre(), cell.exit.centre(), width, color));
        }
        for cell in course.cells.iter().filter(|cell| cell.mirrors.contains(&true)) {
            paint.disc(cell.entry.centre().midpoint(cell.exit.centre()), width * 0.3, SPRING);
        }
        for shuttle in &course.shuttles {
            paint.disc(shuttle.rail.from.midpoint(shuttle.rail.to), width * 0.35, HURT);
        }
        course.islands.iter().for_each(|island| paint.line(island.from, island.to, width * 0.4, light));
        let line = course.finish_line();
        let across = line.forward.perp() * (width / 2.0 + 3.0 * point);
        paint.line(line.centre() - across, line.centre() + across, 2.0 * point, WHITE);
    });
    frame
}
