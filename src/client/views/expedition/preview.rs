//! A ship flying by itself through empty space, to show how it handles.

use ramjet::clock::Clock;
use ramjet::input::Input;
use ramjet::math::{DT, Vec2};
use ramjet::modes::expedition::REDLINE;
use ramjet::sim::World;
use ramjet::spec::Craft;

use super::ship::ShipView;
use crate::client::Context;
use crate::client::draw::Rect;
use crate::client::draw::backdrop::Sky;
use crate::client::draw::camera::{Camera, ease};
use crate::client::fx::Fx;
use crate::client::views::Moment;

/// The heading to fly at a number of seconds from the start.
pub type Course = fn(f32) -> f32;

/// A gentle weave up and to the right.
pub const CRUISE: Course = |seconds| 1.0 + 0.3 * (seconds * 0.9).sin();
/// A sharp corner every two seconds, which shows turning and drift.
pub const SLALOM: Course = |seconds| if (seconds / 4.0).fract() < 0.5 { 0.8 } else { 2.4 };

pub struct Preview {
    pub craft: Craft,
    world: World,
    ship: ShipView,
    fx: Fx,
    clock: Clock,
    course: Course,
    seconds: f32,
    cooling: bool,
    lag: Vec2,
}

impl Preview {
    pub fn new(craft: Craft, course: Course) -> Self {
        Self {
            world: World::new(&craft, 0),
            ship: ShipView::new(&craft),
            craft,
            fx: Fx::default(),
            clock: Clock::default(),
            course,
            seconds: 0.0,
            cooling: false,
            lag: Vec2::ZERO,
        }
    }

    /// Fills `window` with space, and flies the ship about the middle of `stage`.
    pub fn draw(&mut self, cx: &mut Context, window: Rect, stage: Rect, zoom: f32) {
        (0..self.clock.advance(cx.seconds.into())).for_each(|_| self.tick());
        self.fx.advance(cx, cx.seconds);
        let moment = Moment { blend: self.clock.blend(), seconds: cx.seconds, ghost: None, live: false };
        let ship = &self.world.ship;
        // The ship runs ahead of the middle, leaving room for its trail.
        let wanted = (ship.velocity / 300.0).clamp_length_max(1.0) * stage.size() * 0.2 / zoom;
        self.lag = self.lag.lerp(wanted, ease(2.0, cx.seconds));
        let mut camera = Camera::new(ship.previous.lerp(ship.position, moment.blend) - self.lag, stage);
        camera.zoom = zoom;
        let (eye, velocity) =
            if cx.reduced_motion() { (Vec2::ZERO, Vec2::ZERO) } else { (camera.center, ship.velocity) };
        cx.paint.clip(Some(window));
        cx.paint.space(Sky::HOME, eye, velocity);
        cx.paint.set_transform(camera.transform());
        self.fx.draw(&mut cx.paint, false);
        self.ship.draw(cx, ramjet::pack::Pack::core(), ship, None, 0.0, moment);
        cx.paint.on_screen();
        cx.paint.clip(None);
    }

    fn tick(&mut self) {
        self.seconds += DT;
        let heat = self.world.ship.heat();
        self.cooling = if self.cooling { heat > 55.0 } else { heat > REDLINE + 3.0 };
        self.world.fly(Input::stick((self.course)(self.seconds), !self.cooling));
        self.ship.tick(&self.world.ship, None, &mut self.fx);
    }
}
