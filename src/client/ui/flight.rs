//! The pieces that every mode's HUD shares: sticks, thumb buttons, prompts and edge arrows.

use ramjet::math::{Vec2, vec2};

use super::TARGET;
use crate::client::Context;
use crate::client::controls::{Action, DEAD_ZONE, FULL_THROW, Press, THRUST_RING};
use crate::client::draw::art::Art;
use crate::client::draw::camera::Camera;
use crate::client::draw::color::{DIM, HEAT, PANEL, PLAYER, SPACE, TEXT, WHITE};
use crate::client::draw::{Color, Placement, Rank, Rect, Type, icons};

const HEADLINE: Type = Type::new(26.0).bold().spaced().slanted().centered().outlined();
const DETAIL: Type = Type::new(16.0).centered().outlined();

impl Context {
    /// The part of the screen that a HUD may use. The pause button has its top right corner.
    pub fn hud_area(&self) -> Rect {
        self.safe.inset(12.0)
    }

    /// Returns whether the player asked to pause.
    pub fn pause_button(&mut self) -> bool {
        self.corner_button("pause", icons::PAUSE, "")
    }

    /// Stands in for the pause button in a test flight, which is left in one tap.
    pub fn leave_button(&mut self) -> bool {
        self.corner_button("leave", icons::PARTS, "Edit")
    }

    fn corner_button(&mut self, id: &str, icon: Art, label: &str) -> bool {
        let mut rect =
            self.hud_area().cut_top(TARGET).cut_right(if label.is_empty() { TARGET } else { 88.0 });
        let response = self.hotspot(id, rect);
        self.paint.rect(rect, 10.0, PANEL.mix(DIM, 0.1 + response.warmth * 0.2).fade(0.7));
        self.paint.icon(icon, rect.cut_left(TARGET).center(), 11.0, DIM.mix(TEXT, 0.4));
        self.paint.text(label, rect.at(0.0, 0.5), Type::new(15.0).bold());
        response.clicked || self.controls.pressed(Action::Pause)
    }

    /// A point `inward` from the bottom corner of the second thumb, which the left-handed layout swaps.
    pub fn second_thumb(&self, inward: Vec2) -> Vec2 {
        let area = self.hud_area();
        let x = if self.settings.left_handed { area.right() - inward.x } else { area.x + inward.x };
        vec2(x, area.bottom() - inward.y)
    }

    /// A round button that holds `action` while it is pressed. It shows the action's key, if keys are near.
    pub fn thumb_button(
        &mut self,
        id: &str,
        action: Action,
        center: Vec2,
        radius: f32,
        icon: Art,
        color: Color,
    ) {
        let rect = Rect::around(center, Vec2::splat((radius * 2.0).max(TARGET)));
        self.hotspot(id, rect);
        self.controls.reserve(rect, Some(action));
        let down = f32::from(self.controls.is_down(action));
        self.paint.disc(center, radius, PANEL.mix(color, 0.08 + 0.35 * down).fade(0.72));
        self.paint.ring(center, radius, 1.5 + down, color.fade(0.55 + 0.45 * down));
        self.paint.icon(icon, center, radius * 0.48, color);
        if let Some(key) = self.controls.hint(action) {
            self.key_cap(&key, center + vec2(0.0, radius - 2.0));
        }
    }

    /// The name of a key, on a small plate.
    pub fn key_cap(&mut self, key: &str, center: Vec2) {
        let style = Type::new(12.0).bold().centered();
        let cap = Rect::around(center, vec2((style.width(key) + 8.0).max(18.0), 17.0));
        self.paint.rect(cap, 4.0, SPACE);
        self.paint.frame(cap, 4.0, 1.0, DIM.fade(0.7));
        self.paint.text(key, center, style);
    }

    /// The floating stick, if a thumb is on it.
    pub fn draw_stick(&mut self) {
        let Some(press) = self.controls.stick().copied() else { return };
        let pull = self.controls.pull(&press).length();
        self.paint.ring(press.anchor, THRUST_RING / self.point_size, 1.5, WHITE.fade(0.16));
        let color = if pull > THRUST_RING { HEAT } else { DIM.mix(PLAYER, f32::from(pull > DEAD_ZONE)) };
        self.draw_throw(&press, color);
    }

    /// The rim and knob of any floating stick.
    pub fn draw_throw(&mut self, press: &Press, color: Color) {
        self.paint.ring(press.anchor, FULL_THROW / self.point_size, 2.0, WHITE.fade(0.26));
        self.paint.disc(press.at, 21.0, color.fade(0.42));
        self.paint.ring(press.at, 21.0, 1.5, color.fade(0.8));
    }

    /// A short instruction with a line of detail, clear of the ship and the thumb.
    pub fn prompt(&mut self, headline: &str, detail: &str, color: Color, opacity: f32) {
        self.prompt_in(self.prompt_room(headline, detail), headline, detail, color, opacity);
    }

    pub fn prompt_in(&mut self, mut room: Rect, headline: &str, detail: &str, color: Color, opacity: f32) {
        let outer = self.paint.opacity;
        self.paint.opacity *= opacity;
        self.paint.reserve(room, Rank::Banner);
        self.paint.halo(room.inset(-22.0), 24.0, 44.0, SPACE.fade(0.65));
        self.paint.label(headline, room.cut_top(32.0), HEADLINE.color(color));
        self.paint.paragraph(detail, room, DETAIL);
        self.paint.opacity = outer;
    }

    /// The part of the screen that a prompt's words take.
    pub fn prompt_room(&self, headline: &str, detail: &str) -> Rect {
        let area = self.hud_area();
        // Lines of about one length read faster than a long one and a stray word.
        let length = DETAIL.width(detail);
        let lines = (length / area.w.min(520.0)).ceil().max(1.0);
        let even = length / lines + if lines > 1.0 { 50.0 } else { 0.0 };
        let room = area.at_most((HEADLINE.width(headline).max(even) + 1.0).min(520.0), area.h);
        Rect { y: area.y + (area.h * 0.17).max(66.0), h: 32.0 + DETAIL.height(detail, room.w), ..room }
    }

    /// An arrow at the edge of the screen toward a place out of view. Returns where it was drawn.
    pub fn edge_arrow(&mut self, camera: &Camera, target: Vec2, size: f32, color: Color) -> Option<Vec2> {
        let on_screen = camera.to_screen(target);
        if self.paint.screen().contains(on_screen) {
            return None;
        }
        let mut track = self.safe.inset(size + 8.0);
        track.cut_top(54.0);
        let way = on_screen - track.center();
        let mut at = track.center() + way / (way.abs() * 2.0 / track.size()).max_element();
        while at.y > track.y
            && self.ui.widgets().iter().any(|button| button.rect.inset(-size - 12.0).contains(at))
        {
            at.y -= 4.0;
        }
        let placement = Placement { nose: way.normalize_or(Vec2::Y), ..Placement::new(at, size) };
        self.paint.art(icons::POINTER, placement, color);
        Some(at)
    }
}
