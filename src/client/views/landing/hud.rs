//! The instruments: mode, FWD, fuel, height and climb at the edges, and markers out in the world.

use ramjet::math::{Ticks, Vec2, lerp, progress, vec2};
use ramjet::modes::landing::Landing;
use ramjet::sim::flight::lander::Craft;

use super::coach::Approach;
use super::scenery::pad_color;
use super::ship::{LIFT_FLAME, MAIN_FLAME};
use crate::client::Context;
use crate::client::draw::camera::Camera;
use crate::client::draw::color::{DIM, GOLD, HURT, PANEL, PLAYER, SCRAP, SPACE, TEXT, WHITE};
use crate::client::draw::{Color, Knot, Painter, Rect, Type, icons};

const CAPTION: Type = Type::new(12.0).bold().spaced().outlined().color(DIM);
/// The velocity marker is where the ship will be in this many seconds.
const MARKER_SECONDS: f32 = 1.0;
/// The pause and camera buttons take this much of the top right corner, in points.
const CORNER_BUTTONS: f32 = 104.0;

pub struct Hud<'a> {
    pub landing: &'a Landing,
    pub craft: &'a Craft,
    pub approach: &'a Approach,
    pub camera: &'a Camera,
}

impl Hud<'_> {
    /// Returns the room that is left under the top row.
    pub fn draw_panel(&self, cx: &mut Context) -> Rect {
        let mut area = cx.hud_area();
        let screen = cx.paint.screen();
        cx.paint.gradient(Rect { h: area.y + 90.0, ..screen }, SPACE.fade(0.5), SPACE.fade(0.0));
        let mut top = area.cut_top(52.0);
        if screen.is_tall() {
            top.cut_right(CORNER_BUTTONS);
            self.draw_clock(&mut cx.paint, top.cut_right(64.0));
            self.draw_gauges(cx, Rect { w: (top.w - 8.0).min(190.0), ..top });
            self.draw_profile(&mut cx.paint, area.cut_top(46.0).inset_by(0.0, 3.0));
            self.draw_readouts(&mut cx.paint, area.cut_top(48.0));
        } else {
            self.draw_profile(
                &mut cx.paint,
                Rect { h: 44.0, ..top.at_most((top.w - 370.0).min(400.0), top.h) },
            );
            self.draw_gauges(cx, top.cut_left(168.0));
            top.cut_right(CORNER_BUTTONS);
            self.draw_clock(&mut cx.paint, top.cut_right(70.0));
            let mut bottom = cx.hud_area().cut_bottom(44.0);
            let corner =
                if cx.settings.left_handed { bottom.cut_left(240.0) } else { bottom.cut_right(240.0) };
            self.draw_readouts(&mut cx.paint, corner);
        }
        area
    }

    fn draw_gauges(&self, cx: &mut Context, rect: Rect) {
        let (craft, fuel) = (self.craft, self.landing.lander().fuel_left());
        let (mode, color) = if craft.hover { ("AUTO HOVER", LIFT_FLAME) } else { ("MANUAL", MAIN_FLAME) };
        cx.paint.text(mode, rect.at(0.0, 0.15), Type::new(15.0).bold().spaced().outlined().color(color));
        let mut gauge = |row: usize, name: &str| {
            let mut line = rect.row(row, 3, 0.0);
            cx.paint.text(name, line.cut_left(42.0).at(0.0, 0.5), CAPTION);
            line.inset_by(0.0, 5.0)
        };
        let (blend, tank) = (gauge(1, "FWD"), gauge(2, "FUEL"));
        cx.meter(blend, craft.fwd, MAIN_FLAME);
        cx.meter(tank, fuel, if fuel < 0.15 { HURT } else { TEXT });
    }

    fn draw_clock(&self, paint: &mut Painter, rect: Rect) {
        let (flown, left) = (self.landing.ticks(), self.landing.plan().time_limit - self.landing.ticks());
        let par = format!("PAR {:.0}", self.landing.plan().par.seconds);
        let (ticks, caption, color) =
            if left < 20 * 60 { (left + 59, "LEFT", HURT) } else { (flown, par.as_str(), TEXT) };
        paint.text(
            &Ticks(ticks).clock(),
            rect.at(0.5, 0.24),
            Type::new(22.0).bold().centered().outlined().color(color),
        );
        paint.text(caption, rect.at(0.5, 0.66), CAPTION.centered());
    }

    fn draw_readouts(&self, paint: &mut Painter, rect: Rect) {
        let craft = self.craft;
        let height = match craft.height {
            ..9.95 => format!("{:.1}", craft.height),
            f32::INFINITY => "-".into(),
            height => format!("{height:.0}"),
        };
        // In a banked turn most of the speed is out of the picture.
        let speed = if craft.bank == 0.0 { craft.velocity.x.abs() } else { craft.airspeed };
        let climb = (-craft.velocity.y * 10.0).round() / 10.0 + 0.0;
        let too_hard =
            -climb > self.landing.plan().airframe.skid_limit && !craft.hover && craft.height < 40.0;
        let readouts = [
            (format!("{speed:.0}"), "SPEED", TEXT),
            (format!("{climb:+.1}"), "CLIMB", if too_hard { HURT } else { TEXT }),
            (height, "HEIGHT", TEXT),
        ];
        for (index, (value, name, color)) in readouts.iter().enumerate() {
            let cell = rect.column(index, readouts.len(), 0.0);
            paint.text(value, cell.at(0.5, 0.32), Type::new(24.0).bold().centered().outlined().color(*color));
            paint.text(name, cell.at(0.5, 0.82), CAPTION.centered());
        }
    }

    /// The whole approach in miniature: land, glide path, pads, the ship, and where it could stop.
    fn draw_profile(&self, paint: &mut Painter, rect: Rect) {
        const SAMPLES: usize = 90;
        let (site, lander, ship) = (&self.landing.plan().site, self.landing.lander(), self.craft.position);
        let (pad, entry) = (self.landing.pad_centre(&site.pads[0]), &self.landing.plan().entry);
        let far = pad.x + entry.x * 1.04;
        let beyond = pad.x - entry.x.signum() * 320.0;
        let (left, right) = (far.min(beyond).min(ship.x), far.max(beyond).max(ship.x));
        let (high, low) = ((pad.y - entry.height.max(90.0) - 20.0).min(ship.y), pad.y + 45.0);
        let map = rect.inset_by(8.0, 4.0);
        let plot = |at: Vec2| map.at(progress(left, right, at.x), progress(high, low, at.y));
        paint.rect(rect, 8.0, PANEL.fade(0.62));
        let xs = (0..=SAMPLES).map(|step| lerp(left, right, step as f32 / SAMPLES as f32));
        for x in xs.clone() {
            let mut fill = |top: f32, bottom: f32| {
                let (top, bottom) = (plot(vec2(x, top)), plot(vec2(x, bottom)));
                let column = Rect::new(top.x, top.y, map.w / SAMPLES as f32, bottom.y - top.y);
                paint.gradient(column, DIM.fade(0.36), DIM.fade(0.2));
            };
            let roof = lander.terrain().ceiling.at(x);
            roof.inspect(|&roof| fill(high, roof));
            lander.terrain().ground.at(x).inspect(|&floor| fill(floor, low));
        }
        for block in &lander.terrain().blocks {
            let corner = block.top_left + pad - site.pads[0].centre();
            let (from, to) = (plot(corner), plot(corner + block.size));
            paint.rect(Rect::around(from.midpoint(to), to - from), 0.0, DIM.fade(0.5));
        }
        let glide = |x: f32| Knot {
            at: plot(vec2(x, pad.y - self.landing.plan().glide_height(x - pad.x))),
            width: 1.0,
            color: SCRAP.fade(0.6),
        };
        paint.ribbon(&xs.filter(|x| (x - pad.x) * entry.x >= 0.0).map(glide).collect::<Vec<_>>());
        for pad in &site.pads {
            paint.rect(Rect::around(plot(self.landing.pad_centre(pad)), vec2(9.0, 3.0)), 1.0, pad_color(pad));
        }
        let stop = plot(ship + Vec2::X * self.approach.stop).x;
        paint.line(vec2(stop, map.y), vec2(stop, map.bottom()), 1.0, self.stop_color().fade(0.7));
        paint.glow(plot(ship), 10.0, PLAYER.light());
        paint.disc(plot(ship), 2.6, WHITE);
    }

    fn stop_color(&self) -> Color {
        match (self.approach.stops_on_pad(), self.approach.stop.abs() > self.approach.way.x.abs()) {
            (true, _) => SCRAP,
            (false, true) => HURT,
            (false, false) => GOLD,
        }
    }

    pub fn draw_markers(&self, cx: &mut Context) {
        for pad in self.landing.plan().site.pads.iter().filter(|pad| pad.worth > 1.0) {
            let at = self.camera.to_screen(self.landing.pad_centre(pad) + Vec2::Y * 2.0) + Vec2::Y * 14.0;
            cx.paint.text(
                &format!("×{}", pad.worth),
                at,
                Type::new(15.0).bold().centered().outlined().color(GOLD),
            );
        }
        self.draw_way_to_pad(cx);
        if self.craft.slide.is_none() {
            self.draw_velocity(&mut cx.paint);
            self.draw_stop_marker(&mut cx.paint);
        }
    }

    fn draw_way_to_pad(&self, cx: &mut Context) {
        let (pad, color) = (&self.approach.pad, pad_color(&self.approach.pad));
        if let Some(at) = cx.edge_arrow(self.camera, self.landing.pad_centre(pad), 10.0, color) {
            let style = Type::new(14.0).bold().outlined().color(color);
            let (style, shift) =
                if at.x > cx.safe.center().x { (style.right(), -16.0) } else { (style, 16.0) };
            cx.paint.text(&format!("{:.0} m", self.approach.way.length()), at + Vec2::X * shift, style);
        }
    }

    fn draw_velocity(&self, paint: &mut Painter) {
        let velocity = self.craft.velocity - self.landing.pad_velocity();
        let ship = self.camera.to_screen(self.craft.position);
        let ahead = self.camera.to_screen(self.craft.position + velocity * MARKER_SECONDS) - ship;
        let ahead = ahead.clamp_length_max(paint.screen().size().min_element() * 0.42);
        let hull = self.landing.plan().airframe.length * 0.5 * self.camera.zoom;
        let color = PLAYER.fade(0.25 + 0.7 * progress(hull * 0.5, hull * 1.2, ahead.length()));
        let at = ship + ahead;
        for (width, color) in [(3.5, SPACE.fade(color.strength() * 0.5)), (1.5, color)] {
            paint.ring(at, 5.0, width, color);
            for spoke in [Vec2::X, Vec2::NEG_X, Vec2::NEG_Y * 0.8] {
                paint.line(at + spoke.normalize() * 6.5, at + spoke * 12.0, width, color);
            }
        }
    }

    /// Where a full flare, begun now, would end.
    fn draw_stop_marker(&self, paint: &mut Painter) {
        let approach = self.approach;
        let level = self.landing.pad_centre(&approach.pad).y;
        let at = self.camera.to_screen(vec2(self.craft.position.x + approach.stop, level));
        let shown = progress(700.0, 500.0, approach.way.length()) * progress(2.0, 6.0, approach.way.length());
        let color = self.stop_color().fade(shown);
        paint.icon(icons::POINTER, at + Vec2::Y * 9.0, 8.0, color);
        paint.ribbon(&[(0.0, 0.8), (-46.0, 0.0)].map(|(rise, cover)| Knot {
            at: at + Vec2::Y * rise,
            width: 1.5,
            color: color.fade(cover),
        }));
        if approach.stop.abs() > 8.0 {
            let x = at.x.max(22.0).min(paint.screen().w - 22.0);
            paint.text("STOP", vec2(x, at.y + 27.0), CAPTION.centered().color(color));
        }
    }

    /// The cockpit camera's canopy, and a ladder of pitch angles fixed to the horizon.
    pub fn draw_canopy(&self, paint: &mut Painter) {
        paint.vignette(paint.screen().size().min_element() * 0.22, SPACE.fade(0.8));
        let (ship, side) = (self.camera.to_screen(self.craft.position), self.craft.yaw.cos());
        let (radius, color) = (paint.screen().size().min_element() * 0.55, PLAYER.fade(0.85 * side.abs()));
        for degrees in (-40..=40).step_by(10) {
            let (sin, cos) = (degrees as f32).to_radians().sin_cos();
            let way = Vec2::from_angle(-self.camera.roll).rotate(vec2(cos * side, -sin));
            let length = if degrees == 0 { 44.0 } else { 12.0 };
            paint.line(ship + way * (radius - length), ship + way * radius, 1.5, color);
            paint.text(
                &degrees.to_string(),
                ship + way * (radius + 18.0),
                Type::new(13.0).centered().outlined().color(color),
            );
        }
        paint.line(
            ship + Vec2::X * side * (radius - 70.0),
            ship + Vec2::X * side * (radius - 20.0),
            2.0,
            GOLD.fade(side.abs()),
        );
    }
}
