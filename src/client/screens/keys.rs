//! Key remapping.

use ramjet::save::Store;
use ramjet::save::settings::Settings;

use super::{Nav, Screen};
use crate::client::controls::{BINDINGS, Binding, Scope};
use crate::client::draw::color::{DIM, GOLD, PLAYER};
use crate::client::draw::{Rect, Type};
use crate::client::ui::{Button, GAP, TARGET};
use crate::client::{Context, platform};

struct Keys {
    store: Store,
    /// The action that the next key pressed is given to.
    listening: Option<&'static Binding>,
}

pub fn keys(store: &Store) -> Box<dyn Screen> {
    Box::new(Keys { store: store.clone(), listening: None })
}

impl Screen for Keys {
    fn name(&self) -> &'static str {
        "keys"
    }

    fn frame(&mut self, cx: &mut Context, _: &mut Nav) {
        if let Some(binding) = self.listening {
            return self.listen(cx, binding);
        }
        let (body, mut header) = cx.page("Keys");
        if cx.button("reset", header.cut_right(96.0), Button::new("Reset")) {
            self.store.update(|settings: &mut Settings| settings.keys.clear());
        }
        let columns = (body.w / 300.0) as usize;
        let height = BINDINGS.len().div_ceil(columns) as f32 * (TARGET + GAP) - GAP;
        cx.scroll("keys", body, height, |cx, content| {
            for (index, binding) in BINDINGS.iter().enumerate() {
                if row(cx, binding, content.cell(index, columns, TARGET, GAP)) {
                    self.listening = Some(binding);
                }
            }
        });
    }
}

impl Keys {
    fn listen(&mut self, cx: &mut Context, binding: &Binding) {
        cx.menu_sky();
        let mut room = cx.page_area().at_most(340.0, 130.0);
        cx.paint.label(binding.name, room.cut_top(34.0), Type::new(26.0).bold().centered().color(GOLD));
        cx.paint.label("Press its new key", room.cut_top(30.0), Type::new(16.0).centered());
        let cancelled = cx.hotspot("cancel", cx.paint.screen()).clicked || cx.wants_back();
        cx.paint.label("Esc, a click or a tap cancels", room, Type::new(14.0).centered().color(DIM));
        let key = cx.controls.keys_pressed().first().filter(|_| !cancelled).cloned();
        match &key {
            Some(key)
                if key == "Enter"
                    || platform::is_chord_key(key)
                    || BINDINGS.iter().any(|other| other.spare_key == Some(key)) =>
            {
                return cx.notify("That key always keeps its job. Try another.");
            }
            Some(key) => self.store.update(|settings| binding.rebind(settings, key)),
            None if cancelled => {}
            None => return,
        }
        self.listening = None;
        cx.ui.reset(cx.time);
        cx.ui.focus(&row_id(binding));
    }
}

fn row_id(binding: &Binding) -> String {
    format!("key-{}", binding.action as usize)
}

fn row(cx: &mut Context, binding: &Binding, rect: Rect) -> bool {
    let clicked = cx.card(&row_id(binding), rect, PLAYER, false).clicked;
    let place = match binding.scope {
        Scope::Everywhere => "",
        Scope::BuiltShips => "built ships",
        Scope::Race => "race",
        Scope::Landing => "landing",
    };
    let line = rect.inset_by(12.0, 0.0);
    let taken = cx.paint.text(binding.name, line.at(0.0, 0.5), Type::new(15.0));
    cx.paint.text(place, line.at((taken + GAP) / line.w, 0.5), Type::new(12.0).color(DIM));
    let key = platform::key_label(binding.key(&cx.settings));
    cx.paint.text(&key, line.at(1.0, 0.5), Type::new(15.0).bold().right().color(PLAYER));
    clicked
}
