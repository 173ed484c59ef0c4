//! The hangar: choose a hull, fit its mods and set the danger.

use ramjet::attempt::Plan;
use ramjet::math::vec2;
use ramjet::pack::{Id, Mod};
use ramjet::save::Store;
use ramjet::save::expedition::{Career, Prize};
use ramjet::spec::{Craft, Hull};

use super::{chosen_craft, hull_sheet, records};
use crate::client::Context;
use crate::client::audio::{Sound, Theme};
use crate::client::draw::color::{DIM, EDGE, GOLD, HURT, PLAYER, TEXT};
use crate::client::draw::{Color, Placement, Rect, Type, icons};
use crate::client::screens::{Nav, Screen};
use crate::client::tuning::SharedFleet;
use crate::client::ui::{Button, GAP, TARGET};
use crate::client::views::expedition::emblems;
use crate::client::views::expedition::preview::{Preview, SLALOM};
use crate::client::views::hull;

const ROW_HEIGHT: f32 = 58.0;
const NOTE: Type = Type::new(13.0).color(DIM);

struct Hangar {
    /// The hull on show, which may be a locked one.
    hull: Hull,
    preview: Option<Preview>,
    tab: usize,
    store: Store,
    fleet: SharedFleet,
}

pub fn open(store: &Store, fleet: &SharedFleet) -> Box<dyn Screen> {
    let hull = match chosen_craft(store, &fleet.borrow()) {
        Craft::Hull(hull) => hull,
        Craft::Built { .. } => Hull::default(),
    };
    Box::new(Hangar { hull, preview: None, tab: 0, store: store.clone(), fleet: fleet.clone() })
}

impl Screen for Hangar {
    fn name(&self) -> &'static str {
        "hangar"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.3);
        let (mut body, mut header) = cx.page("Hangar");
        if cx.button(
            "records",
            header.cut_right(118.0),
            Button::new("Records").icon(icons::TROPHY).color(GOLD),
        ) {
            nav.open(records::open(&self.store, &self.fleet));
        }
        let sheet = if body.is_tall() { body.cut_top(body.h * 0.42) } else { body.cut_left(body.w * 0.46) };
        if cx.safe.is_tall() {
            body.cut_top(GAP)
        } else {
            body.cut_left(GAP * 1.5)
        };
        self.draw_sheet(cx, sheet);
        self.draw_launch(cx, nav, body.cut_bottom(50.0));
        body.cut_bottom(GAP);

        let career = self.store.get::<Career>();
        let fitted = career.fitted_in(&self.store.rules(), &self.hull.id).len();
        let mods = match career.mod_slots(&self.hull.id) {
            0 => "Mods".into(),
            slots => format!("Mods {fitted}/{slots}"),
        };
        let danger =
            if career.danger() > 0 { format!("Danger {}", career.danger()) } else { "Danger".into() };
        self.tab =
            cx.tabs("tab", body.cut_top(TARGET), &["Hulls", &mods, &danger], self.tab).unwrap_or(self.tab);
        body.cut_top(GAP);
        match self.tab {
            0 => self.list_hulls(cx, &career, body),
            1 => list_mods(cx, &self.store, &career, &self.hull.id, body),
            _ => list_dangers(cx, &self.store, &career, body),
        }
    }
}

impl Hangar {
    fn draw_sheet(&mut self, cx: &mut Context, mut room: Rect) {
        cx.panel(room);
        let figures = room.cut_bottom(hull_sheet::FIGURES_HEIGHT + 12.0).inset_by(12.0, 6.0);
        let window = room.inset(5.0);
        let craft = Craft::Hull(self.hull.clone());
        self.preview.take_if(|preview| preview.craft != craft);
        let preview = self.preview.get_or_insert_with(|| Preview::new(craft, SLALOM));
        preview.draw(cx, window, window, (window.h / 150.0).clamp(0.9, 2.2));
        cx.paint.frame(window.inset(-1.0), 3.0, 1.0, EDGE);
        let pack = self.store.rules();
        hull_sheet::draw_title(cx, &pack, &self.store.get(), &self.hull, window);
        hull_sheet::draw_figures(cx, &pack, &self.fleet.borrow(), &self.hull, figures);
    }

    fn draw_launch(&self, cx: &mut Context, nav: &mut Nav, rect: Rect) {
        let career = self.store.get::<Career>();
        match career.goal_for(&self.hull.id).filter(|_| !career.is_unlocked(&self.hull.id)) {
            Some(goal) => {
                cx.panel(rect);
                let mut line = rect.inset_by(10.0, 0.0);
                cx.paint.icon(icons::LOCK, line.cut_left(30.0).at(0.4, 0.5), 10.0, GOLD);
                let (words, style) =
                    (format!("To unlock {}: {goal}", self.hull.name), Type::new(14.0).color(GOLD));
                cx.paint.paragraph(&words, line.at_most(line.w, style.height(&words, line.w)), style);
            }
            None if cx.button("launch", rect, Button::new("Launch").icon(icons::PLAY).primary()) => {
                nav.play(Plan::expedition(&self.store, Craft::Hull(self.hull.clone())));
            }
            None => {}
        }
    }

    fn list_hulls(&mut self, cx: &mut Context, career: &Career, window: Rect) {
        let (hulls, goals) = (self.fleet.borrow().hulls().to_vec(), career.nearest_goals());
        let columns = if window.w > 480.0 { 5 } else { 4 };
        let rows = hulls.len().div_ceil(columns) as f32;
        let height = ((window.h + GAP) / rows - GAP - 0.01).clamp(68.0, 130.0);
        cx.scroll("hulls", window, rows * (height + GAP) - GAP, |cx, content| {
            for (index, hull) in hulls.into_iter().enumerate() {
                let rect = content.cell(index, columns, height, GAP);
                let unlocked = career.is_unlocked(&hull.id);
                let is_pressed = hull_card(cx, &hull, rect, unlocked, hull.id == self.hull.id);
                if let Some(goal) =
                    goals.iter().find(|goal| matches!(goal.prize, Prize::Hull(id) if id == hull.id))
                {
                    let share = goal.reached(&career.records) as f32 / goal.needed as f32;
                    cx.meter(rect.inset_by(10.0, 2.5).cut_bottom(2.5), share, GOLD);
                }
                if is_pressed {
                    if unlocked {
                        self.store.update(|career: &mut Career| career.ship.clone_from(&hull.id));
                    }
                    self.hull = hull;
                }
            }
        });
    }
}

fn hull_card(cx: &mut Context, hull: &Hull, rect: Rect, unlocked: bool, selected: bool) -> bool {
    let clicked = cx.card(&format!("hull-{}", hull.id), rect, PLAYER, selected).clicked;
    let mut room = rect.inset(5.0);
    let name = Type::new(13.0).centered().color(if unlocked { TEXT } else { DIM });
    cx.paint.label(&hull.name, room.cut_bottom(18.0), name);
    let color = if unlocked { hull::color_of(hull) } else { DIM.shade(0.55) };
    hull::draw(&mut cx.paint, hull, Placement::new(room.center(), room.size().min_element() * 0.42), color);
    if !unlocked {
        cx.paint.icon(icons::LOCK, rect.at(1.0, 0.0) + vec2(-12.0, 12.0), 6.0, DIM);
    }
    clicked
}

/// A row with a title and a line or two of text. Returns where its icon goes, and whether it was clicked.
fn option_row(
    cx: &mut Context,
    id: &str,
    rect: Rect,
    words: [&str; 2],
    color: Color,
    selected: bool,
) -> (Rect, bool) {
    let clicked = cx.card(id, rect, color, selected).clicked;
    let mut room = rect.inset_by(8.0, 3.0);
    let icon = room.cut_left(44.0);
    room = room.at_most(room.w, 19.0 + NOTE.height(words[1], room.w));
    cx.paint.label(
        words[0],
        room.cut_top(19.0),
        Type::new(15.0).bold().color(if color == DIM { DIM } else { TEXT }),
    );
    cx.paint.paragraph(words[1], room, NOTE);
    (icon.moved(vec2(-3.0, 0.0)), clicked)
}

fn list_mods(cx: &mut Context, store: &Store, career: &Career, ship: &str, window: Rect) {
    let hint = match (career.next_star(ship), career.mod_slots(ship)) {
        (Some(goal), 0) => format!("{goal} with this hull to open its first slot for a mod."),
        (Some(goal), _) => format!("Next star and slot: {goal}"),
        (None, _) => "Every slot is open.".into(),
    };
    let hint_height = NOTE.height(&hint, window.w) + GAP;
    let pack = &*store.rules();
    let height = hint_height + pack.mods.len() as f32 * (ROW_HEIGHT + GAP) - GAP;
    let (mut mods, locked): (Vec<Id<Mod>>, Vec<_>) =
        pack.all().partition(|&choice: &Id<Mod>| career.is_unlocked(&pack[choice].id));
    mods.extend(locked);
    cx.scroll("mods", window, height, |cx, mut content| {
        cx.paint.paragraph(&hint, content.cut_top(hint_height), NOTE.color(GOLD));
        for (index, choice) in mods.into_iter().enumerate() {
            let fitting = &pack[choice];
            let goal = career.goal_for(&fitting.id);
            let color = if goal.is_some() || career.mod_slots(ship) == 0 {
                DIM
            } else {
                emblems::mod_color(pack, fitting)
            };
            let (id, words) =
                (format!("mod-{}", fitting.id), [&*fitting.name, goal.unwrap_or(&fitting.text)]);
            let fitted = career.fitted_in(pack, ship).contains(&choice);
            let (icon, clicked) =
                option_row(cx, &id, content.cell(index, 1, ROW_HEIGHT, GAP), words, color, fitted);
            match goal {
                Some(_) => cx.paint.icon(icons::LOCK, icon.center(), 10.0, DIM),
                None => emblems::draw_mod(&mut cx.paint, pack, fitting, icon.center(), 16.0),
            }
            if clicked
                && goal.is_none()
                && !store.update(|career: &mut Career| career.toggle_mod(pack, ship, choice))
            {
                cx.audio.play(Sound::UiRefuse);
                cx.notify("This hull has no free slot. Each star after its first opens one.");
            }
        }
    });
}

fn list_dangers(cx: &mut Context, store: &Store, career: &Career, window: Rect) {
    let dangers = &store.rules().dangers;
    cx.scroll("dangers", window, dangers.len() as f32 * (ROW_HEIGHT + GAP) - GAP, |cx, content| {
        for (level, danger) in (0..).zip(dangers.iter()) {
            let open = level <= career.most_danger();
            let text =
                if open { danger.text.clone() } else { format!("Win at danger {} to open it.", level - 1) };
            let rect = content.cell(level as usize, 1, ROW_HEIGHT, GAP);
            let color = if open { PLAYER.mix(HURT, level as f32 / 2.0) } else { DIM };
            let (icon, clicked) = option_row(
                cx,
                &format!("danger-{level}"),
                rect,
                [&danger.name, &text],
                color,
                level == career.danger(),
            );
            cx.paint.label(&level.to_string(), icon, Type::new(26.0).bold().centered().color(color));
            if clicked && open {
                store.update(|career: &mut Career| career.set_danger(level));
            }
        }
    });
}
