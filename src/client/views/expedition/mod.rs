//! How the Expedition looks, sounds and is flown.

use ramjet::input::Input;
use ramjet::math::Vec2;
use ramjet::modes::expedition::Expedition;
use serde_json::Value;

use super::{Moment, View};
use crate::client::Context;
use crate::client::draw::camera::Camera;
use crate::client::fx::Fx;

pub struct ExpeditionView {
    camera: Camera,
    fx: Fx,
}

impl View for ExpeditionView {
    type Mode = Expedition;

    fn new(cx: &mut Context, _: &Expedition) -> Self {
        Self { camera: Camera::new(Vec2::ZERO, cx.paint.screen()), fx: Fx::default() }
    }

    fn input(&mut self, _: &mut Context, _: &Expedition) -> Option<Input> {
        Some(Input::default())
    }

    fn react(&mut self, _: &mut Context, _: &Expedition, _: Input) {}

    fn draw(&mut self, cx: &mut Context, _: &Expedition, _: Moment) {
        cx.menu_sky();
    }

    fn hud(&mut self, _: &mut Context, _: &Expedition, _: Moment) {}

    fn fx(&mut self) -> &mut Fx {
        &mut self.fx
    }

    fn camera(&self) -> &Camera {
        &self.camera
    }

    fn describe(&self, _: &Expedition, _: &mut Value) {}
}
