//! A whole level in a rectangle: on the editor's board, and on its pack's page.

use ramjet::math::{Vec2, vec2};
use ramjet::modes::landing::guide::{detour, height_by};
use ramjet::modes::landing::terrain::terrain;
use ramjet::modes::race::course::Course;
use ramjet::pack::Site;
use ramjet::sim::flight::lander::Terrain;
use ramjet::workshop::Level;

use crate::client::draw::color::{GOLD, HURT, PLAYER, SCRAP, SPACE, WHITE};
use crate::client::draw::{Affine2, Painter, Placement, Rect, icons};
use crate::client::views::landing::Palette;
use crate::client::views::race::looks;

/// The least of the world that is shown, to leave room to draw in.
const TRACK_ROOM: Vec2 = vec2(2900.0, 2900.0);
const SITE_ROOM: [Vec2; 2] = [vec2(-1700.0, -400.0), vec2(520.0, 80.0)];

pub enum Picture {
    Track(Course),
    /// With its glide path's detour.
    Site(Site, Terrain, Vec<f32>),
}

impl Picture {
    pub fn of(level: &Level) -> Box<Self> {
        Box::new(match level {
            Level::Track(track) => Self::Track(Course::new(track)),
            Level::Site(site) => {
                let terrain = terrain(site, 0.0);
                let detour = detour(site, &terrain);
                Self::Site(site.clone(), terrain, detour)
            }
        })
    }

    /// The way from the world to `rect`. A site's heights are stretched, or its hills would be too low to draw.
    pub fn fit(&self, rect: Rect) -> Affine2 {
        let (middle, scale) = match self {
            Self::Track(course) => {
                let corners = course.track.nodes.iter().map(|node| Vec2::from(node.at));
                let (low, high) =
                    corners.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
                (
                    low.midpoint(high),
                    Vec2::splat((rect.size() / (high - low + 640.0).max(TRACK_ROOM)).min_element()),
                )
            }
            Self::Site(site, ..) => {
                let margin = vec2(100.0, 40.0);
                let (low, high) =
                    (SITE_ROOM[0].min(start_of(site) - margin), SITE_ROOM[1].max(start_of(site) + margin));
                let scale = rect.size() / (high - low);
                let scale = scale.with_y(scale.y.min(scale.x * 3.6));
                (vec2(low.x.midpoint(high.x), high.y - rect.h / scale.y / 2.0), scale)
            }
        };
        Affine2::from_scale_angle_translation(scale, 0.0, rect.center() - middle * scale)
    }

    /// Covers `rect`, to which the caller has clipped.
    pub fn draw(&self, paint: &mut Painter, frame: Affine2, rect: Rect) {
        match self {
            Self::Track(course) => {
                let sky = looks::finish(&course.track.theme).sky;
                paint.gradient(rect, SPACE.mix(sky.0, 0.22), SPACE.mix(sky.1, 0.22));
                paint.within(frame, |paint| draw_track(paint, course));
            }
            Self::Site(site, terrain, detour) => {
                draw_land(paint, frame, rect, Palette::of(&site.theme), terrain);
                draw_approach(paint, frame, site, detour);
            }
        }
    }
}

fn start_of(site: &Site) -> Vec2 {
    site.pads[0].centre() + vec2(site.entry.x, -site.entry.height)
}

fn draw_track(paint: &mut Painter, course: &Course) {
    let (finish, point) = (looks::finish(&course.track.theme), paint.point());
    let floor = finish.floor.mix(finish.light, 0.16);
    for cell in &course.cells {
        paint.quad([cell.entry.left, cell.exit.left, cell.exit.right, cell.entry.right], [floor; 4]);
    }
    for cell in course.cells.iter().filter(|cell| cell.length > 220.0) {
        let at = cell.entry.centre().midpoint(cell.exit.centre());
        paint.art(
            icons::CHEVRON,
            Placement { nose: cell.along, ..Placement::new(at, 44.0) },
            finish.light.fade(0.6),
        );
    }
    for panel in course.panels.iter().filter(|panel| panel.from.distance(panel.to) > 0.5) {
        let (width, color) = if panel.mirror { (4.0, looks::SPRING) } else { (1.6, finish.light) };
        paint.neon(panel.from, panel.to, width * point, color);
    }
    for (line, color) in [(course.start_line(), SCRAP), (course.finish_line(), WHITE)] {
        paint.line(line.left, line.right, 4.0 * point, color);
    }
    for island in &course.islands {
        paint.line(island.from, island.to + 0.1, island.radius * 2.0, finish.light);
    }
    for rail in course.shuttles.iter().map(|shuttle| shuttle.rail) {
        paint.line(rail.from, rail.to + 0.1, rail.radius * 2.0, HURT.fade(0.3));
        paint.disc(rail.from, rail.radius, HURT);
    }
}

fn draw_land(paint: &mut Painter, frame: Affine2, rect: Rect, colors: Palette, terrain: &Terrain) {
    paint.gradient(rect, colors.zenith, colors.haze.mix(colors.horizon, 0.45).shade(0.75));
    for block in &terrain.blocks {
        let (corner, size) = (frame.transform_point2(block.top_left), frame.transform_vector2(block.size));
        let face = Rect::new(corner.x, corner.y, size.x, size.y);
        paint.gradient(face, colors.rock.shade(1.2), colors.shadow());
        paint.frame(face, 0.0, 1.0, colors.rim.fade(0.7));
    }
    for (profile, other) in [(&terrain.ceiling, &terrain.summit), (&terrain.ground, &Default::default())] {
        for index in 1..profile.ys.len() {
            let [a, b] = [index - 1, index].map(|index| frame.transform_point2(profile.point(index)));
            let far = |index: usize, near: Vec2| match other.ys.is_empty() {
                true => near.with_y(rect.bottom().max(near.y)),
                false => frame.transform_point2(other.point(index)),
            };
            if b.x > rect.x && a.x < rect.right() {
                let (near, deep) = (colors.rock, colors.shadow());
                paint.quad([a, b, far(index, b), far(index - 1, a)], [near, near, deep, deep]);
                paint.line(a, b, 1.6, colors.rim);
            }
        }
    }
}

fn draw_approach(paint: &mut Painter, frame: Affine2, site: &Site, detour: &[f32]) {
    let main = site.pads[0].centre();
    for dot in 1..40 {
        let x = site.entry.x * dot as f32 / 40.0;
        paint.disc(frame.transform_point2(main + vec2(x, -height_by(site, detour, x))), 1.2, SCRAP.fade(0.7));
    }
    for (index, pad) in site.pads.iter().enumerate() {
        let (at, color) = (frame.transform_point2(pad.centre()), if index == 0 { SCRAP } else { GOLD });
        let half = Vec2::X * (pad.width * frame.x_axis.x / 2.0).max(2.0);
        paint.neon(at - half, at + half, 3.5, color);
        paint.art(
            icons::POINTER,
            Placement { nose: Vec2::Y, ..Placement::new(at - Vec2::Y * 16.0, 5.0) },
            color,
        );
    }
    let nose = Vec2::X * site.entry.speed.signum();
    paint.art(
        icons::SHIP,
        Placement { nose, ..Placement::new(frame.transform_point2(start_of(site)), 11.0) },
        PLAYER,
    );
}
