//! The settings, and moving a save between devices.

use ramjet::math::{lerp, progress};
use ramjet::save::Store;
use ramjet::save::settings::{SLOWEST_GAME_SPEED, Settings};

use super::importing::{Importing, Source};
use super::keys::keys;
use super::{Nav, Screen};
use crate::client::Context;
use crate::client::audio::Theme;
use crate::client::draw::Rect;
use crate::client::platform::{self, Field, TextFile};
use crate::client::ui::{Button, GAP};

const ROW_HEIGHT: f32 = 46.0;

/// Id, label, least value, and where the value is kept.
type Slider = (&'static str, &'static str, f32, fn(&mut Settings) -> &mut f32);
type Switch = (&'static str, &'static str, fn(&mut Settings) -> &mut bool);

const SLIDERS: [Slider; 4] = [
    ("music", "Music", 0.0, |settings| &mut settings.music),
    ("effects", "Effects", 0.0, |settings| &mut settings.effects),
    ("shake", "Screen shake", 0.0, |settings| &mut settings.shake),
    ("game-speed", "Game speed", SLOWEST_GAME_SPEED, |settings| &mut settings.game_speed),
];

const SWITCHES: [Switch; 8] = [
    ("reduced-motion", "Reduced motion", |settings| settings.reduced_motion.get_or_insert_default()),
    ("reduced-flashes", "Reduced flashes", |settings| settings.reduced_flashes.get_or_insert_default()),
    ("high-contrast", "High contrast", |settings| &mut settings.high_contrast),
    ("haptics", "Vibration", |settings| &mut settings.haptics),
    ("left-handed", "Left-handed layout", |settings| &mut settings.left_handed),
    ("thrust-toggle", "Thrust is a toggle", |settings| &mut settings.thrust_toggle),
    ("mouse-stick", "Mouse is a drag stick", |settings| &mut settings.mouse_stick),
    ("turn-keys", "Left and right keys turn", |settings| &mut settings.turn_keys),
];

/// Id, label and what it does.
type Errand = (&'static str, &'static str, fn(&mut Nav, &Store));

const ERRANDS: [Errand; 6] = [
    ("keys", "Change keys", |nav, store| nav.open(keys(store))),
    ("fullscreen", "Full screen", |_, _| platform::toggle_fullscreen()),
    ("export-file", "Export save to a file", |_, store| {
        platform::save_file("ramjet-save.json", &store.export())
    }),
    ("import-file", "Import save from a file", |_, _| platform::pick_file()),
    ("export-text", "Copy save as text", |_, store| {
        platform::show_text("Your save", "Paste it into the settings on another device.", &store.export());
    }),
    ("import-text", "Paste a save", |_, _| {
        platform::ask_text("Paste a save", "It replaces the progress on this device.", "", Field::Block);
    }),
];

struct SettingsScreen {
    importing: Option<Importing>,
    can_undo_import: bool,
    store: Store,
}

pub fn settings(store: &Store) -> Box<dyn Screen> {
    Box::new(SettingsScreen {
        importing: None,
        can_undo_import: store.before_import().is_some(),
        store: store.clone(),
    })
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.6);
        if let Some(importing) = &mut self.importing {
            if importing.ask(cx, &self.store) {
                (self.importing, self.can_undo_import) = (None, self.store.before_import().is_some());
            }
            return;
        }
        let (body, _) = cx.page("Settings");
        let columns = if body.w > 560.0 { 2 } else { 1 };
        let rows = (SLIDERS.len() + SWITCHES.len() + ERRANDS.len() + usize::from(self.can_undo_import))
            .div_ceil(columns);
        cx.ui.suggest_focus(SLIDERS[0].0);
        cx.scroll("settings", body, rows as f32 * (ROW_HEIGHT + GAP) - GAP, |cx, content| {
            let mut cells = (0..).map(|index| content.cell(index, columns, ROW_HEIGHT, GAP));
            draw_choices(cx, &self.store, &mut cells);
            for ((id, label, errand), rect) in ERRANDS.into_iter().zip(&mut cells) {
                if cx.button(
                    id,
                    rect,
                    Button::new(label).enabled(id != "fullscreen" || platform::can_fullscreen()),
                ) {
                    errand(nav, &self.store);
                }
            }
            if let Some(rect) = cells.next().filter(|_| self.can_undo_import)
                && cx.button("undo-import", rect, Button::new("Undo the last import"))
                && let Some(earlier) = self.store.before_import()
            {
                self.import(cx, &earlier, Source::BeforeImport);
            }
        });
    }

    fn take_text(&mut self, cx: &mut Context, _: &mut Nav, text: &str) {
        self.import(cx, text, Source::Pasted);
    }

    fn take_file(&mut self, cx: &mut Context, file: &TextFile) -> bool {
        self.import(cx, &file.text, Source::File);
        true
    }
}

impl SettingsScreen {
    fn import(&mut self, cx: &mut Context, text: &str, source: Source) {
        self.importing = Importing::begin(cx, &self.store, text, source);
        self.can_undo_import = self.store.before_import().is_some();
    }
}

fn draw_choices(cx: &mut Context, store: &Store, cells: &mut dyn Iterator<Item = Rect>) {
    let (reduced_motion, reduced_flashes) = (Some(cx.reduced_motion()), Some(cx.reduced_flashes()));
    let mut shown = Settings { reduced_motion, reduced_flashes, ..(*cx.settings).clone() };
    for ((id, label, least, field), rect) in SLIDERS.into_iter().zip(&mut *cells) {
        let value = *field(&mut shown);
        let reading = format!("{}%", (value * 100.0).round() as u32);
        if let Some(moved) = cx.slider(id, rect, [label, &reading], progress(least, 1.0, value), 10) {
            store.update(|settings| *field(settings) = lerp(least, 1.0, moved));
        }
    }
    for ((id, label, field), rect) in SWITCHES.into_iter().zip(cells) {
        let on = *field(&mut shown);
        if cx.switch(id, rect, label, on) {
            store.update(|settings| *field(settings) = !on);
        }
    }
}
