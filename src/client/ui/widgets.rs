//! Buttons, cards, switches and sliders.

use ramjet::math::{Vec2, progress, vec2};

use super::Response;
use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::draw::art::Art;
use crate::client::draw::color::{DIM, EDGE, PANEL, PLAYER, SPACE, TEXT, WHITE};
use crate::client::draw::{Color, Rect, Type, icons};

/// The least height and width of anything that is pressed, in points.
pub const TARGET: f32 = 44.0;
/// The space between neighbouring widgets.
pub const GAP: f32 = 8.0;
const CORNER: f32 = 10.0;

#[derive(Clone, Copy)]
pub struct Button<'a> {
    label: &'a str,
    icon: Option<Art<'a>>,
    color: Color,
    primary: bool,
    selected: bool,
    enabled: bool,
}

impl<'a> Button<'a> {
    pub const fn new(label: &'a str) -> Self {
        Self { label, icon: None, color: PLAYER, primary: false, selected: false, enabled: true }
    }

    pub const fn icon(self, icon: Art<'a>) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The one thing that most players want here. It is filled, and starts with the focus.
    pub const fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    pub const fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    pub const fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl Context {
    /// A quiet plate to put things on.
    pub fn panel(&mut self, rect: Rect) {
        self.paint.shaded_rect(rect, CORNER, PANEL.fade(0.8), PANEL.shade(0.65).fade(0.8));
        self.paint.frame(rect, CORNER, 1.0, self.edge_color().fade(0.7));
    }

    /// A plate that can be pressed; the caller draws what is on it.
    pub fn card(&mut self, id: &str, rect: Rect, color: Color, selected: bool) -> Response {
        let response = self.widget(id, rect);
        self.plate(rect, color, selected, response);
        if response.clicked {
            self.audio.play(Sound::UiPress);
        }
        response
    }

    /// Returns whether it was clicked.
    pub fn button(&mut self, id: &str, rect: Rect, button: Button) -> bool {
        if button.primary && button.enabled {
            self.ui.suggest_focus(id);
        }
        let response = self.widget(id, rect);
        let filled = button.primary && button.enabled;
        let face = rect.inset(if response.held.is_some() { 1.5 } else { 0.0 });
        if filled {
            let color = button.color.mix(WHITE, response.warmth * 0.3);
            self.paint.halo(face, CORNER, 30.0, color.light().fade(0.5 + response.warmth * 0.3));
            self.paint.shaded_rect(face, CORNER, color, color.shade(0.74));
            self.focus_ring(rect, response);
        } else {
            self.plate(face, button.color, button.selected, response);
        }
        self.button_face(face, button, filled);
        if response.clicked {
            self.audio.play(if button.enabled { Sound::UiPress } else { Sound::UiRefuse });
        }
        response.clicked && button.enabled
    }

    /// A row of buttons of which one is chosen. Their ids are `id-0`, `id-1` and so on.
    pub fn tabs(&mut self, id: &str, rect: Rect, labels: &[&str], chosen: usize) -> Option<usize> {
        let mut clicked = None;
        for (index, label) in labels.iter().enumerate() {
            let button = Button::new(label).selected(index == chosen);
            if self.button(&format!("{id}-{index}"), rect.column(index, labels.len(), GAP / 2.0), button) {
                clicked = Some(index);
            }
        }
        clicked
    }

    /// A labelled on-off switch. Returns whether it was flipped.
    pub fn switch(&mut self, id: &str, rect: Rect, label: &str, on: bool) -> bool {
        let response = self.card(id, rect, PLAYER, false);
        let mut row = rect.inset_by(12.0, 0.0);
        let track = row.cut_right(40.0).at_most(40.0, 22.0);
        self.paint.label(label, Rect { w: row.w - GAP, ..row }, Type::new(15.0));
        self.paint.rect(track, 11.0, if on { PLAYER.shade(0.8) } else { EDGE });
        self.paint.disc(
            track.center() + Vec2::X * if on { 9.0 } else { -9.0 },
            8.0,
            if on { WHITE } else { DIM },
        );
        response.clicked
    }

    /// A slider from 0 to 1 in `steps` steps, under its label and `reading`. Returns a new value.
    pub fn slider(
        &mut self,
        id: &str,
        rect: Rect,
        [label, reading]: [&str; 2],
        value: f32,
        steps: u32,
    ) -> Option<f32> {
        let response = self.widget(id, rect);
        self.plate(rect, PLAYER, false, response);
        let mut row = rect.inset_by(12.0, 5.0);
        let track = row.cut_bottom(14.0).inset_by(4.0, 5.0);
        let taken = self.paint.text(reading, row.at(1.0, 0.5), Type::new(14.0).right().color(PLAYER));
        self.paint.label(label, Rect { w: row.w - taken - GAP, ..row }, Type::new(15.0));
        self.meter(track, value, PLAYER);
        self.paint.disc(track.at(value.clamp(0.0, 1.0), 0.5), 6.0 + response.warmth, WHITE);

        let steps = steps as f32;
        let stepped =
            self.ui.take_step(|step| response.focused && step.x != 0.0).map(|step| value + step.x / steps);
        // In a list, a finger that has not moved yet may be about to scroll.
        let dragging = self
            .controls
            .presses()
            .iter()
            .any(|press| press.lifted || (press.at.x - press.origin.x).abs() > 4.0);
        let dragged = response.held.filter(|_| dragging).map(|at| progress(track.x, track.right(), at.x));
        let wanted = (stepped.or(dragged)?.clamp(0.0, 1.0) * steps).round() / steps;
        ((wanted - value).abs() > 0.01 / steps).then(|| {
            self.audio.play(Sound::UiMove);
            wanted
        })
    }

    /// A bar that is `fraction` full.
    pub fn meter(&mut self, rect: Rect, fraction: f32, color: Color) {
        self.paint.rect(rect, 4.0, WHITE.fade(0.13));
        self.paint.rect(Rect { w: rect.w * fraction.clamp(0.0, 1.0), ..rect }, 4.0, color);
    }

    /// `earned` of `count` stars in a row that starts at `left`.
    pub fn stars(&mut self, left: Vec2, radius: f32, earned: u32, count: u32, color: Color) {
        for star in 0..count {
            let (art, color) = if star < earned { (icons::STAR, color) } else { (icons::EMPTY_STAR, EDGE) };
            self.paint.icon(art, left + vec2(radius * (1.0 + star as f32 * 2.3), 0.0), radius, color);
        }
    }

    fn edge_color(&self) -> Color {
        if self.settings.high_contrast { DIM } else { EDGE }
    }

    fn plate(&mut self, rect: Rect, color: Color, selected: bool, response: Response) {
        // What is only under the pointer must not look chosen.
        let lit = if selected { 1.0 } else { response.warmth * 0.4 };
        let fill = PANEL.mix(color, 0.06 * response.warmth + 0.15 * f32::from(selected));
        self.paint.shaded_rect(rect, CORNER, fill.shade(1.25).fade(0.92), fill.shade(0.8).fade(0.92));
        self.paint.frame(rect, CORNER, 1.0 + lit * 0.6, self.edge_color().mix(color, lit));
        self.focus_ring(rect, response);
    }

    /// Marks a widget while keys or a gamepad are on it.
    pub fn focus_ring(&mut self, rect: Rect, response: Response) {
        if response.focused && self.shows_focus() {
            self.paint.frame(rect.inset(-3.0), CORNER + 2.0, 2.0, WHITE);
        }
    }

    fn button_face(&mut self, rect: Rect, button: Button, filled: bool) {
        let (ink, tint) = match (filled, button.enabled) {
            (true, _) => (SPACE, SPACE),
            (false, true) => (TEXT, button.color),
            (false, false) => (DIM.fade(0.55), DIM.fade(0.55)),
        };
        let size = if filled { (rect.h * 0.38).clamp(17.0, 23.0) } else { 15.0 };
        let style = Type::new(size).bold().centered().color(ink);
        let mut room = rect.inset_by(6.0, 0.0);
        if let Some(icon) = button.icon {
            let icon_width = if button.label.is_empty() { room.w } else { size + 14.0 };
            room = room.at_most(style.width(button.label) + icon_width, rect.h);
            let across = if button.label.is_empty() { 0.5 } else { 0.36 };
            self.paint.icon(icon, room.cut_left(icon_width).at(across, 0.5), (size * 0.5).max(9.5), tint);
        }
        if !button.label.is_empty() {
            self.paint.label(button.label, room, style);
        }
    }
}
