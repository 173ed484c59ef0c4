//! Notices that show for a few seconds, one at a time.

use std::collections::VecDeque;

use crate::client::draw::color::{GOLD, PANEL};
use crate::client::draw::{Painter, Rect, Type};

const STYLE: Type = Type::new(14.0).centered();
const PADDING: f32 = 11.0;
/// A longer notice is cut here, since it could hold a piece of any file.
const MOST_CHARACTERS: usize = 360;

#[derive(Default)]
pub struct Toasts {
    waiting: VecDeque<String>,
    age: f32,
    is_held: bool,
}

impl Toasts {
    pub fn add(&mut self, text: &str) {
        let text: String = text.chars().take(MOST_CHARACTERS).collect();
        if !self.waiting.contains(&text) {
            self.waiting.push_back(text);
        }
    }

    /// Keeps notices off this frame. They wait.
    pub fn hold(&mut self) {
        self.is_held = true;
    }

    pub fn waiting(&self) -> Vec<&str> {
        self.waiting.iter().map(String::as_str).collect()
    }

    pub fn draw(&mut self, paint: &mut Painter, safe: Rect, seconds: f32) {
        let is_held = std::mem::take(&mut self.is_held);
        let Some(text) = self.waiting.front().filter(|_| !is_held) else { return };
        self.age += seconds;
        let left = 2.0 + text.len() as f32 * 0.05 - self.age;
        let width = (STYLE.width(text) + 1.0).min((safe.w - 48.0).min(520.0));
        let words = Rect::new(safe.center().x - width / 2.0, safe.y + 76.0, width, STYLE.height(text, width));
        paint.opacity = (self.age.min(left) * 6.0).clamp(0.0, 1.0);
        paint.rect(words.inset(-PADDING), 10.0, PANEL);
        paint.frame(words.inset(-PADDING), 10.0, 1.2, GOLD.fade(0.8));
        paint.paragraph(text, words, STYLE);
        if left <= 0.0 {
            self.waiting.pop_front();
            self.age = 0.0;
        }
    }
}
