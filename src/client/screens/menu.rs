//! The main menu.

use ramjet::attempt::Plan;
use ramjet::math::{Vec2, vec2};
use ramjet::pack::SharedPack;
use ramjet::save::Store;
use ramjet::save::expedition::{Career, Suspended};

use super::expedition::PRIZE_HEIGHT;
use super::settings::settings;
use super::{Nav, Screen, expedition, landing, race, replays, shipyard, workshop};
use crate::client::Context;
use crate::client::audio::{Sound, Theme};
use crate::client::draw::art::Art;
use crate::client::draw::color::{DIM, EDGE, GOLD, HEAT, PLAYER, SCRAP, TEXT, VIOLET};
use crate::client::draw::{Affine2, Color, Rect, Type, grouped, icons};
use crate::client::tuning::SharedFleet;
use crate::client::ui::{Button, GAP, TARGET};
use crate::client::views::expedition::preview::{CRUISE, Preview};

/// Id, label, icon, colour, and the screen that it opens.
type Door = (&'static str, &'static str, Art<'static>, Color, fn(&Menu) -> Box<dyn Screen>);

/// They lead into the Expedition too, and stand under its button.
const WINGS: [Door; 3] = [
    ("hangar", "Hangar", icons::SHIP, PLAYER, |menu| expedition::open(&menu.store, &menu.fleet)),
    ("daily", "Daily", icons::CALENDAR, GOLD, |menu| replays::daily(&menu.store)),
    ("codex", "Codex", icons::BOOK, PLAYER, |menu| expedition::open_codex(&menu.store, &menu.fleet, &[])),
];
/// The Workshop, and the places that share its plate.
const DOORS: [Door; 4] = [
    ("workshop", "Workshop", workshop::PACK, VIOLET, |menu| workshop::open(&menu.store)),
    ("shipyard", "Shipyard", icons::PARTS, VIOLET, |menu| shipyard::open(&menu.store)),
    ("race", "Race", icons::FLAG, HEAT, |menu| race::open(&menu.store)),
    ("landing", "Landing", icons::PAD, SCRAP, |menu| landing::open(&menu.store)),
];
const CHOICES_HEIGHT: f32 = 236.0;

/// The strokes of the name, as in the page's logo.svg: 472 wide and 70 tall.
#[rustfmt::skip]
const WORD_MARK: [&[[f32; 2]]; 10] = [
    &[[0.0, 70.0], [0.0, 0.0], [44.0, 0.0], [56.0, 12.0], [56.0, 28.0], [44.0, 40.0], [0.0, 40.0]],
    &[[32.0, 44.0], [56.0, 65.0], [56.0, 70.0]],
    &[[83.0, 70.0], [83.0, 14.0], [97.0, 0.0], [125.0, 0.0], [139.0, 14.0], [139.0, 70.0]],
    &[[83.0, 43.0], [139.0, 43.0]],
    &[[166.0, 70.0], [166.0, 0.0], [173.0, 0.0], [201.0, 38.0], [229.0, 0.0], [236.0, 0.0], [236.0, 70.0]],
    &[[279.0, 0.0], [310.0, 0.0], [310.0, 56.0], [296.0, 70.0], [273.0, 70.0], [261.0, 58.0]],
    &[[388.0, 0.0], [337.0, 0.0], [337.0, 70.0], [388.0, 70.0]],
    &[[337.0, 35.0], [377.0, 35.0]],
    &[[412.0, 0.0], [472.0, 0.0]],
    &[[442.0, 0.0], [442.0, 70.0]],
];

struct Menu {
    store: Store,
    fleet: SharedFleet,
    hero: Option<Preview>,
}

pub fn open(store: &Store, fleet: &SharedFleet) -> Box<dyn Screen> {
    Box::new(Menu { store: store.clone(), fleet: fleet.clone(), hero: None })
}

impl Screen for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.6);
        let mut stage = cx.page_area().inset(4.0);
        let [choices, goal] = divide(&mut stage);
        let title = stage.cut_top(stage.h * 0.46);
        let craft = expedition::chosen_craft(&self.store, &self.fleet.borrow());
        self.hero.take_if(|hero| hero.craft != craft);
        let hero = self.hero.get_or_insert_with(|| Preview::new(craft, CRUISE));
        hero.draw(cx, cx.paint.screen(), stage, (stage.h / 115.0).clamp(1.2, 2.6));

        cx.paint.opacity = cx.entrance(0.0);
        draw_title(cx, &self.store, title);
        draw_choices(cx, nav, self, choices);
        draw_next_goal(cx, nav, self, goal);
        let mut corner = cx.hud_area().cut_top(TARGET);
        if cx.button("settings", corner.cut_right(TARGET), Button::new("").icon(icons::GEAR).color(TEXT)) {
            nav.open(settings(&self.store));
        }
        corner.cut_right(GAP);
        if cx.button("replays", corner.cut_right(108.0), Button::new("Replays").icon(icons::FILM).color(TEXT))
        {
            nav.open(replays::list(&self.store));
        }
    }
}

/// Takes the places of the choices and the next goal from `stage`. The goal stands over Play if there is room.
fn divide(stage: &mut Rect) -> [Rect; 2] {
    let height = CHOICES_HEIGHT + PRIZE_HEIGHT;
    let is_low = !stage.is_tall() && stage.h < height + TARGET * 2.0;
    let column =
        if stage.is_tall() { stage.cut_bottom(height) } else { stage.cut_right((stage.w * 0.5).min(400.0)) };
    let mut choices = column.at_most(420.0, if is_low { CHOICES_HEIGHT } else { height });
    let goal = if is_low {
        stage.cut_bottom(PRIZE_HEIGHT).inset_by(GAP * 1.5, 0.0)
    } else {
        choices.cut_top(PRIZE_HEIGHT)
    };
    [choices, goal]
}

/// The nearest unlock is the reason for one more run. It leads to the others.
fn draw_next_goal(cx: &mut Context, nav: &mut Nav, menu: &Menu, rect: Rect) {
    let career = menu.store.get::<Career>();
    let Some(&goal) = career.nearest_goals().first() else { return };
    if cx.card("goals", rect, GOLD, false).clicked {
        nav.open(expedition::open_goals(&menu.store, &menu.fleet));
    }
    expedition::draw_goal(cx, &menu.fleet.borrow(), &career, goal, rect.inset(0.5));
}

fn draw_title(cx: &mut Context, store: &Store, mut room: Rect) {
    let (rules, mut style) = (store.rules(), Type::new(15.0).centered().outlined().color(DIM));
    let line = match store.get::<Career>().records.headline_score() {
        _ if rules != SharedPack::core() => {
            style = style.color(VIOLET);
            match store.shelf().workshop.record(&rules) {
                (_, 0) => format!("With {}", rules.name),
                (_, best) => format!("Best {} with {}", grouped(best), rules.name),
            }
        }
        (0, _) => "Your engine is your weapon".into(),
        (best, false) => format!("Best score {}", grouped(best)),
        (best, true) => format!("Best under the first rules {}", grouped(best)),
    };
    cx.paint.label(&line, room.cut_bottom(26.0), style);
    let scale = (room.w / 580.0).min(room.h / 130.0).min(0.85);
    let foot = room.at(0.5, 1.0) - vec2(240.0, 24.0) * scale;
    let leaning = Affine2::from_cols(Vec2::X * scale, vec2(-0.23, 1.0) * scale, foot);
    cx.paint.within(leaning * Affine2::from_translation(vec2(0.0, -70.0)), |paint| {
        let strokes = || {
            WORD_MARK.iter().flat_map(|path| path.windows(2)).map(|ends| [ends[0], ends[1]].map(Vec2::from))
        };
        for [from, to] in strokes() {
            paint.streak(
                from.midpoint(to),
                (to - from) / 2.0 + (to - from).normalize() * 30.0,
                36.0,
                PLAYER.light().fade(0.4),
            );
        }
        strokes().for_each(|[from, to]| paint.line(from, to, 15.0, TEXT.mix(PLAYER, 0.12)));
    });
}

fn draw_choices(cx: &mut Context, nav: &mut Nav, menu: &Menu, mut room: Rect) {
    let suspended = menu.store.get::<Suspended>();
    let craft = menu.hero.as_ref().map_or("", |hero| hero.craft.name());
    let note = match (suspended.latest(), menu.store.get::<Career>().danger()) {
        (Some(run), _) => run.summary(),
        (None, 0) => craft.into(),
        (None, danger) => format!("{craft} · danger {danger}"),
    };
    cx.caption(&format!("Expedition · {note}"), room.cut_top(28.0).inset_by(4.0, 0.0));
    let mut start = room.cut_top(76.0);
    let new_run = if let Some(latest) = suspended.latest() {
        let count = suspended.runs().count();
        let fresh = start.cut_left(if count > 1 { 84.0 } else { 104.0 });
        start.cut_left(GAP);
        let list = (count > 1).then(|| start.cut_right(68.0 + GAP).cut_right(68.0));
        if cx.button("continue", start, Button::new("Continue").icon(icons::PLAY).primary()) {
            nav.continue_run(latest.id());
        }
        if list.is_some_and(|rect| cx.button("runs", rect, Button::new(&format!("{count} runs")))) {
            nav.open(expedition::waiting_runs(&menu.store));
        }
        cx.button("play", fresh, Button::new("New run"))
    } else {
        cx.button("play", start, Button::new("Play").icon(icons::PLAY).primary())
    };
    if new_run {
        nav.play(Plan::expedition(&menu.store, expedition::chosen_craft(&menu.store, &menu.fleet.borrow())));
    }
    let wings = room.cut_top(TARGET + GAP * 1.5).cut_bottom(TARGET);
    for (index, (id, label, icon, color, open)) in WINGS.into_iter().enumerate() {
        if cx.button(id, wings.column(index, WINGS.len(), GAP), Button::new(label).icon(icon).color(color)) {
            nav.open(open(menu));
        }
    }
    draw_doors(cx, nav, menu, room.cut_bottom(58.0));
}

fn draw_doors(cx: &mut Context, nav: &mut Nav, menu: &Menu, mut row: Rect) {
    cx.panel(row);
    let narrow = (row.w * 0.18).max(54.0);
    let mut width = row.w - narrow * 3.0;
    for (index, (id, label, icon, color, open)) in DOORS.into_iter().enumerate() {
        let mut tile = row.cut_left(std::mem::replace(&mut width, narrow)).inset(1.0);
        let response = cx.widget(id, tile);
        cx.paint.rect(tile, 10.0, color.fade(0.12 * response.warmth));
        cx.focus_ring(tile, response);
        if index == 0 {
            cx.paint.rect(tile.inset_by(0.0, 10.0).cut_right(1.0), 0.0, EDGE);
            cx.paint.icon(icon, tile.cut_left(44.0).at(0.55, 0.5), 12.0, color);
            let mut words = tile.inset_by(2.0, 11.0);
            cx.paint.label(label, words.cut_top(20.0), Type::new(15.0).bold());
            cx.paint.label("Make your own", words, Type::new(12.0).color(DIM));
        } else {
            cx.paint.icon(icon, tile.at(0.5, 0.36), 10.0, DIM.mix(color, response.warmth));
            let style = Type::new(12.0).centered().color(DIM.mix(TEXT, response.warmth));
            cx.paint.label(label, tile.cut_bottom(28.0), style);
        }
        if response.clicked {
            cx.audio.play(Sound::UiPress);
            nav.open(open(menu));
        }
    }
}
