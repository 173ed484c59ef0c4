//! Tells a modder what is wrong with ships.json, and offers the built-in hulls.

use super::{Nav, Screen};
use crate::client::Context;
use crate::client::draw::Type;
use crate::client::draw::color::HEAT;
use crate::client::ui::{Button, GAP};

struct BrokenShips(String);

pub fn broken_ships(problem: String) -> Box<dyn Screen> {
    Box::new(BrokenShips(problem))
}

impl Screen for BrokenShips {
    fn name(&self) -> &'static str {
        "broken-ships"
    }

    fn frame(&mut self, cx: &mut Context, _: &mut Nav) {
        cx.menu_sky();
        let (style, width) = (Type::new(16.0), cx.page_area().w.min(560.0));
        let height = style.height(&self.0, width - 32.0);
        let mut room = cx.page_area().at_most(width, height + 146.0);
        cx.panel(room);
        room = room.inset(16.0);
        cx.paint.label("These hulls cannot be read", room.cut_top(28.0), Type::new(22.0).bold().color(HEAT));
        let button = room.cut_bottom(52.0);
        cx.scroll("problem", room.inset_by(0.0, GAP * 2.0), height, |cx, rect| {
            cx.paint.paragraph(&self.0, rect, style);
        });
        if cx.button("built-in", button, Button::new("Use the built-in hulls").primary()) {
            cx.back();
        }
    }

    fn describe(&self, state: &mut serde_json::Value) {
        state["problem"] = self.0.as_str().into();
    }
}
