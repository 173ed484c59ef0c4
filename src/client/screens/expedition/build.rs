//! The cards, parts and twists of the run in progress, each with its name, level and description.

use ramjet::modes::expedition::{Expedition, Source};
use ramjet::pack::{SharedPack, ShipPart};

use crate::client::Context;
use crate::client::draw::color::DIM;
use crate::client::draw::{Rect, Type};
use crate::client::screens::{Nav, Screen};
use crate::client::ui::GAP;
use crate::client::views::expedition::{emblems, loadout};

const ROW_HEIGHT: f32 = 76.0;

struct BuildSheet {
    pack: SharedPack,
    /// What each row shows, its title and its text.
    rows: Vec<(Source, String, String)>,
}

pub fn build_sheet(expedition: &Expedition) -> Box<dyn Screen> {
    let (pack, build, mut rows) = (expedition.pack(), expedition.build(), Vec::new());
    for &twist in expedition.fate().twists() {
        rows.push((Source::Twist(twist), pack[twist].name.clone(), pack[twist].wording()));
    }
    for &bonus in build.bonuses() {
        let title = format!("{} · {} {}", pack[bonus].name, pack[bonus].needs, pack[pack[bonus].tag].name);
        rows.push((Source::Bonus(bonus), title, pack[bonus].wording()));
    }
    for (pick, level) in loadout::picks(build) {
        let title =
            if level > 1 { format!("{} · level {level}", pick.name(pack)) } else { pick.name(pack).into() };
        rows.extend(pick.source().map(|source| (source, title, pick.text_at(pack, [level; 2]))));
    }
    for id in pack.all::<ShipPart>() {
        let (part, held) =
            (&pack[id], expedition.ship().salvaged().filter(|held| held.cell.part.id == id).count());
        rows.extend(
            (held > 0)
                .then(|| (Source::Part(id), format!("{} · {held} salvaged", part.name), part.text.clone())),
        );
    }
    Box::new(BuildSheet { pack: expedition.setup().pack.clone(), rows })
}

impl Screen for BuildSheet {
    fn name(&self) -> &'static str {
        "build"
    }

    fn frame(&mut self, cx: &mut Context, _: &mut Nav) {
        let (window, _) = cx.page("Your build");
        let columns = (window.w / 300.0).max(1.0) as usize;
        let height = self.rows.len().div_ceil(columns) as f32 * (ROW_HEIGHT + GAP) - GAP;
        cx.scroll("build", window, height, |cx, content| {
            for (index, (holder, title, text)) in self.rows.iter().enumerate() {
                let rect = content.cell(index, columns, ROW_HEIGHT, GAP);
                cx.panel(rect);
                let mut room = rect.inset_by(8.0, 2.0);
                emblems::draw_holder(
                    &mut cx.paint,
                    &self.pack,
                    *holder,
                    room.cut_left(52.0).at(0.42, 0.5),
                    18.0,
                );
                draw_words(cx, title, text, room);
            }
        });
    }
}

/// A title over a note, midway down `room`.
pub fn draw_words(cx: &mut Context, title: &str, text: &str, room: Rect) {
    let style = Type::new(13.0).color(DIM);
    let mut room = room.at_most(room.w, 19.0 + style.height(text, room.w));
    cx.paint.label(title, room.cut_top(19.0), Type::new(15.0).bold());
    cx.paint.paragraph(text, room, style);
}
