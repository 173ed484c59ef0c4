//! The refit: moving points between a saucer's four systems.

use ramjet::save::Store;
use ramjet::save::race::Records;
use ramjet::sim::flight::saucer::{Field, Purchase, Refit, System};

use crate::client::Context;
use crate::client::audio::Theme;
use crate::client::draw::art::Art;
use crate::client::draw::color::{DIM, EDGE, GOLD, HURT, SCRAP, TEXT};
use crate::client::draw::{Color, Rect, Type};
use crate::client::screens::{Nav, Screen};
use crate::client::ui::{Button, GAP, TARGET};
use crate::client::views::race::looks;

/// Name, icon, colour and purpose, in the order of [`System`].
const SYSTEMS: [(&str, Art, Color, &str); 4] = [
    ("Spring", looks::SPRING_ICON, looks::SPRING, "Bounce at full speed, unhurt."),
    ("Anchor", looks::ANCHOR_ICON, looks::ANCHOR, "Shrug off a hit, or hit twice as hard."),
    ("Initiative", looks::STRIKE_ICON, looks::STRIKE, "Strike first, or slip past."),
    ("Battery", looks::BATTERY_ICON, looks::BATTERY, "Store spare energy for a boost."),
];

struct RefitScreen {
    store: Store,
}

pub fn open(store: &Store) -> Box<dyn Screen> {
    Box::new(RefitScreen { store: store.clone() })
}

impl Screen for RefitScreen {
    fn name(&self) -> &'static str {
        "refit"
    }

    fn frame(&mut self, cx: &mut Context, _: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.2);
        let refit = self.store.get::<Records>().refit;
        let (body, mut header) = cx.page("Refit");
        let mut wanted = cx
            .button("stock", header.cut_right(100.0), Button::new("Stock").enabled(refit != Refit::STOCK))
            .then_some(Refit::STOCK);
        let mut body = body.at_most(800.0, if body.is_tall() { 600.0 } else { 340.0 });
        let (advice, color) = match refit.spare() {
            0 => ("Take a point from one system to fit another.".into(), DIM),
            spare => (format!("Spare points to fit: {spare}"), GOLD),
        };
        cx.paint.label(&advice, body.cut_top(26.0), Type::new(15.0).centered().color(color));
        body.cut_top(4.0);
        let columns = if body.is_tall() { 1 } else { 2 };
        let height = body.row(0, SYSTEMS.len() / columns, GAP).h;
        for system in System::ALL {
            wanted =
                system_card(cx, body.cell(system as usize, columns, height, GAP), refit, system).or(wanted);
        }
        if let Some(refit) = wanted {
            self.store.update(|records: &mut Records| records.refit = refit);
        }
    }
}

/// Returns the refit that the player asked for.
fn system_card(cx: &mut Context, rect: Rect, refit: Refit, system: System) -> Option<Refit> {
    let ((name, icon, color, purpose), points) = (SYSTEMS[system as usize], refit.points(system));
    cx.panel(rect);
    let mut room = rect.inset(10.0).at_most(rect.w, 116.0);
    let mut top = room.cut_top(26.0);
    cx.paint.icon(icon, top.cut_left(32.0).at(0.4, 0.5), 11.0, color);
    cx.paint.label(name, top, Type::new(17.0).bold());
    let verdict = [HURT, TEXT, SCRAP][(points.cmp(&Refit::STOCK.points(system)) as i8 + 1) as usize];
    cx.paint.label(&effect(refit, system), top, Type::new(13.0).right().color(verdict));
    let mut controls = room.cut_bottom(TARGET);
    cx.paint.label(purpose, room, Type::new(13.0).color(DIM));
    let mut wanted = None;
    for (change, sign, word, rect) in
        [(-1, "−", "less", controls.cut_left(56.0)), (1, "+", "more", controls.cut_right(56.0))]
    {
        let next = refit.adjusted(system, change);
        if cx.button(
            &format!("{}-{word}", name.to_lowercase()),
            rect,
            Button::new(sign).color(color).enabled(next.is_some()),
        ) {
            wanted = next;
        }
    }
    for point in 0..Refit::MOST {
        let pip = controls.inset_by(12.0, 16.0).column(point.into(), Refit::MOST.into(), 5.0);
        cx.paint.rect(pip, 3.0, if point < points { color } else { EDGE });
    }
    wanted
}

fn effect(refit: Refit, system: System) -> String {
    let purchase = match system {
        System::Spring => Purchase::Field(Field::Spring),
        System::Anchor => Purchase::Field(Field::Anchor),
        System::Initiative => Purchase::Initiative(1),
        System::Battery => {
            return format!(
                "Holds {}, keeps {:.0}%",
                refit.battery_capacity(),
                refit.battery_yield() * 100.0
            );
        }
    };
    format!("Costs {} energy", refit.price(purchase))
}
