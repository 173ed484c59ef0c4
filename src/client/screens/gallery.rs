//! A sheet of ships for the manual, which the page's `gallery` hook opens.

use ramjet::math::vec2;
use ramjet::pack::Pack;
use ramjet::spec::{Assembly, Craft};
use serde_json::Value;

use super::{Nav, Screen};
use crate::client::Context;
use crate::client::draw::Type;
use crate::client::draw::color::{DIM, SPACE};
use crate::client::views::built::draw_assembly;

const COLUMNS: usize = 4;

struct Gallery {
    craft: Craft,
    ships: Vec<(Assembly, String)>,
}

/// Each of the `ships` is a `caption`, and the `assembly` that `ramjet-sim play` prints.
pub fn gallery(craft: Craft, ships: &Value) -> Result<Box<dyn Screen>, String> {
    let text = |value: &Value| value.as_str().unwrap_or_default().to_string();
    let mut gallery = Gallery { craft, ships: Vec::new() };
    for ship in ships.as_array().ok_or("gallery: the ships must be given as a list")? {
        let texts: Vec<String> = ship["assembly"].as_array().into_iter().flatten().map(text).collect();
        let assembly = Assembly::from_texts(&texts).map_err(|cause| format!("gallery: {cause}"))?;
        gallery.ships.push((assembly, text(&ship["caption"])));
    }
    Ok(Box::new(gallery))
}

impl Screen for Gallery {
    fn name(&self) -> &'static str {
        "gallery"
    }

    fn frame(&mut self, cx: &mut Context, _: &mut Nav) {
        let (screen, rows) = (cx.paint.screen(), self.ships.len().div_ceil(COLUMNS));
        cx.paint.rect(screen, 0.0, SPACE);
        for (index, (assembly, caption)) in self.ships.iter().enumerate() {
            let mut place = screen.cell(index, COLUMNS, screen.h / rows as f32, 0.0);
            let line = place.cut_bottom(24.0).moved(vec2(0.0, -6.0));
            draw_assembly(&mut cx.paint, Pack::core(), &self.craft, assembly, place);
            cx.paint.label(caption, line, Type::new(12.0).centered().color(DIM));
        }
    }
}
