//! Lists that are taller than their place: moved by drag, wheel or focus.

use ramjet::math::Vec2;

use super::Widget;
use crate::client::Context;
use crate::client::controls::Press;
use crate::client::draw::Rect;
use crate::client::draw::color::DIM;

/// Room around a list's content for focus rings.
const MARGIN: f32 = 4.0;
const POINTS_PER_NOTCH: f32 = 70.0;

pub struct Scroll {
    id: String,
    offset: f32,
    /// Points a second, left over from a flick.
    speed: f32,
}

/// Whether a press has moved far enough up or down to be a drag of the list and not a click.
pub fn is_scrolling(press: &Press) -> bool {
    let dragged = (press.at - press.origin).abs();
    dragged.y > 10.0 && dragged.y > dragged.x
}

impl Context {
    /// Shows content of this `height` through `window`. `content` draws into the rectangle it is given.
    pub fn scroll(&mut self, id: &str, window: Rect, height: f32, content: impl FnOnce(&mut Self, Rect)) {
        if height <= window.h {
            return content(self, Rect { h: height, ..window });
        }
        let (index, first) = (self.begin_scroll(id, window, height), self.ui.drawing.len());
        content(self, Rect { y: window.y - self.ui.scrolls[index].offset, h: height, ..window });
        self.end_scroll(index, first, window, height);
    }

    fn begin_scroll(&mut self, id: &str, window: Rect, height: f32) -> usize {
        let scrolls = &mut self.ui.scrolls;
        let index = scrolls.iter().position(|scroll| scroll.id == id).unwrap_or_else(|| {
            scrolls.push(Scroll { id: id.into(), offset: 0.0, speed: 0.0 });
            scrolls.len() - 1
        });
        let scroll = &mut scrolls[index];
        match self.controls.presses().iter().find(|press| window.contains(press.origin)) {
            Some(press) if is_scrolling(press) => {
                scroll.offset -= press.moved.y;
                scroll.speed = scroll.speed.midpoint(-press.moved.y / self.seconds.max(0.004));
            }
            Some(_) => scroll.speed = 0.0,
            None => {
                scroll.offset += scroll.speed * self.seconds;
                scroll.speed *= (-5.0 * self.seconds).exp();
            }
        }
        if self.controls.mouse.is_none_or(|at| window.contains(at)) {
            scroll.offset += self.controls.wheel * POINTS_PER_NOTCH;
        }
        scroll.offset += self.ui.spare_step * POINTS_PER_NOTCH;
        scroll.offset += self.controls.pad_sticks()[1].y * 700.0 * self.seconds;
        scroll.offset = scroll.offset.clamp(0.0, height - window.h);
        self.ui.window = Some(window.inset(-MARGIN));
        self.paint.clip(self.ui.window);
        index
    }

    fn end_scroll(&mut self, index: usize, first_widget: usize, window: Rect, height: f32) {
        self.ui.window = None;
        self.paint.clip(None);
        let is_focused = |widget: &&Widget| Some(&widget.id) == self.ui.focus.as_ref();
        let focused = self.ui.drawing[first_widget..].iter().find(is_focused).map(|widget| widget.rect);
        let scroll = &mut self.ui.scrolls[index];
        if let Some(rect) = focused.filter(|_| std::mem::take(&mut self.ui.focus_moved)) {
            // A little extra shows the heading above a row, and that there is more below it.
            let spare = ((window.h - rect.h) / 2.0).clamp(0.0, 36.0);
            scroll.offset +=
                (rect.bottom() + spare - window.bottom()).max(0.0) - (window.y + spare - rect.y).max(0.0);
        }
        let thumb = Rect::new(window.right() + 3.0, window.y, 3.0, window.h * window.h / height);
        let down = scroll.offset.clamp(0.0, height - window.h) / height * window.h;
        self.paint.rect(thumb.moved(Vec2::Y * down), 1.5, DIM.fade(0.6));
    }
}
