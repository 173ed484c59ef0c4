//! The daily run: today's hull, the streak, and the best result so far.

use ramjet::attempt::Plan;
use ramjet::math::vec2;
use ramjet::pack::Twist;
use ramjet::replay::daily::Day;
use ramjet::run::{Summary, grouped};
use ramjet::save::Store;
use ramjet::save::daily::Streak;
use ramjet::save::expedition::Suspended;
use ramjet::spec::Hull;
use serde_json::Value;

use super::poster::{beside, next_row};
use crate::client::audio::Theme;
use crate::client::draw::color::{DIM, EDGE, GOLD, HEAT, PLAYER, SPACE, TEXT};
use crate::client::draw::{Color, Placement, Rect, Type, icons};
use crate::client::screens::expedition::draw_words;
use crate::client::screens::{Nav, Screen};
use crate::client::ui::{Button, GAP, TARGET};
use crate::client::views::expedition::emblems;
use crate::client::views::hull;
use crate::client::{Context, platform};

const SECONDS_PER_DAY: u64 = 86_400;
const RECORD_HEIGHT: f32 = 136.0;
const TWIST_HEIGHT: f32 = 64.0;
const NOTE_HEIGHT: f32 = 18.0;
const PLAY_HEIGHT: f32 = 56.0;

struct Daily {
    store: Store,
    day: Day,
    hull: Hull,
    twist: Option<Twist>,
}

pub fn daily(store: &Store) -> Box<dyn Screen> {
    Box::new(Daily::today(store))
}

/// Shows a few lines about `result` to paste into a chat.
pub(super) fn show_result(store: &Store, day: Day, result: &Summary) {
    let text = day.result_text(result, store.get::<Streak>().length(day.0));
    let address = platform::site_address().map(|address| format!("\n{address}")).unwrap_or_default();
    platform::show_text("Daily result", "Paste it wherever your rivals are.", &(text + &address));
}

impl Daily {
    fn today(store: &Store) -> Self {
        let day = Day(platform::utc_day());
        Self { store: store.clone(), day, hull: day.hull(), twist: day.twist() }
    }

    fn twist_card(cx: &mut Context, twist: &Twist, rect: Rect) {
        cx.panel(rect);
        cx.paint.frame(rect, 10.0, 1.3, emblems::twist_color(twist).fade(0.6));
        let mut room = rect.inset_by(10.0, 2.0);
        emblems::draw_twist(&mut cx.paint, twist, room.cut_left(52.0).at(0.42, 0.5), 18.0);
        draw_words(cx, &format!("Today's twist: {}", twist.name), &twist.wording(), room);
    }

    fn hull_card(&self, cx: &mut Context, mut rect: Rect) {
        if let Some(twist) = &self.twist {
            Self::twist_card(cx, twist, rect.cut_bottom(TWIST_HEIGHT));
            rect.cut_bottom(GAP);
        }
        cx.panel(rect);
        let mut room = rect.inset(14.0);
        let top = room.cut_top(16.0);
        cx.caption("Everyone flies", top);
        let minutes_left = (SECONDS_PER_DAY - platform::unix_seconds() % SECONDS_PER_DAY) / 60;
        let left = format!("{} h {} min left", minutes_left / 60, minutes_left % 60);
        cx.paint.label(&left, top, Type::new(13.0).right().color(DIM));
        let words = Type::new(14.0).centered().color(DIM);
        let description = room.cut_bottom(words.height(&self.hull.description, room.w));
        cx.paint.paragraph(&self.hull.description, description, words);
        let name = Type::new(28.0).bold().spaced().slanted().centered();
        cx.paint.label(&self.hull.name.to_uppercase(), room.cut_bottom(42.0), name);
        let radius = (room.size().min_element() * 0.32).min(84.0);
        cx.paint.glow(room.center(), radius * 2.2, GOLD.light().fade(0.12));
        cx.paint.ring(room.center(), radius * 1.35, 1.0, GOLD.fade(0.3));
        let sway = if cx.reduced_motion() { 0.0 } else { (cx.time * 0.8).sin() * 0.12 };
        let placement = Placement::new(room.center(), radius).heading(0.6 + sway);
        hull::draw(&mut cx.paint, &self.hull, placement, hull::color_of(&self.hull));
    }

    fn record_card(&self, cx: &mut Context, rect: Rect, streak: &Streak) {
        cx.panel(rect);
        let mut room = rect.inset(12.0);
        let best = streak.best(self.day.0).map_or("–".into(), |(best, _)| grouped(best.score));
        let figures = [
            (streak.length(self.day.0).to_string(), "STREAK", HEAT),
            (best, "BEST TODAY", GOLD),
            (streak.longest().to_string(), "LONGEST", TEXT),
        ];
        let row = room.cut_top(50.0);
        for (index, (figure, caption, color)) in figures.into_iter().enumerate() {
            let mut column = row.column(index, 3, 0.0);
            cx.paint.label(&figure, column.cut_top(32.0), Type::new(26.0).bold().centered().color(color));
            cx.paint.label(caption, column, Type::new(12.0).bold().centered().color(DIM));
        }
        let week = room.cut_bottom(50.0);
        for index in 0..7 {
            let day = Day((self.day.0 + index as u32).saturating_sub(6));
            day_mark(cx, week.column(index, 7, 0.0), day, streak.covers(day.0), day == self.day);
        }
    }

    fn play_row(&self, cx: &mut Context, nav: &mut Nav, mut column: Rect, streak: &Streak) {
        let suspended = self.store.get::<Suspended>();
        let dailies = || suspended.runs().filter_map(|run| Some((Plan::of(run, self.day).daily?, run.id())));
        let todays = dailies().find(|(day, _)| *day == self.day).map(|(_, id)| id);
        let earlier = dailies().find(|(day, _)| *day != self.day);
        let best = streak.best(self.day.0);
        let (note, color): (String, Color) = match best {
            _ if let Some((day, _)) = earlier => (format!("Your run of {day} is still waiting"), GOLD),
            Some((_, tries)) => (format!("Attempt {} · your best one counts", tries.saturating_add(1)), DIM),
            None => ("The same seed for all, with no mods".into(), DIM),
        };
        cx.paint.label(&note, next_row(&mut column, NOTE_HEIGHT), Type::new(13.0).centered().color(color));
        if let Some((best, _)) = best {
            let rect = column.cut_left(TARGET * 2.2 + GAP).cut_left(TARGET * 2.2);
            if cx.button("daily-result", rect, Button::new("Share").icon(icons::SHARE).color(GOLD)) {
                show_result(&self.store, self.day, best);
            }
        }
        if let Some((_, id)) = earlier {
            let half = column.cut_left((column.w + GAP) / 2.0);
            if cx.button("continue", Rect { w: half.w - GAP, ..half }, Button::new("Finish it").color(GOLD)) {
                nav.continue_run(id);
            }
        }
        let label = if todays.is_some() { "Continue" } else { "Fly" };
        if cx.button("fly", column, Button::new(label).icon(icons::PLAY).color(GOLD).primary()) {
            match todays {
                Some(id) => nav.continue_run(id),
                None => nav.play(Plan::daily(self.day)),
            }
        }
    }
}

fn day_mark(cx: &mut Context, mut rect: Rect, day: Day, flown: bool, is_today: bool) {
    let letter = ["M", "T", "W", "T", "F", "S", "S"][day.weekday()];
    let style = Type::new(12.0).bold().centered().color(if is_today { TEXT } else { DIM });
    cx.paint.label(letter, rect.cut_bottom(16.0), style);
    let at = rect.center() - vec2(0.0, 2.0);
    if flown {
        cx.paint.glow(at, 24.0, HEAT.light().fade(0.35));
        cx.paint.disc(at, 12.0, HEAT);
        cx.paint.path(&[vec2(-5.0, 0.5), vec2(-1.5, 4.0), vec2(5.0, -4.0)].map(|step| at + step), 2.4, SPACE);
    } else {
        cx.paint.ring(at, 11.0, 1.6, if is_today { PLAYER.fade(0.5 + 0.5 * cx.pulse(0.7)) } else { EDGE });
    }
}

impl Screen for Daily {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        if self.day.0 != platform::utc_day() {
            *self = Self::today(&self.store);
        }
        cx.audio.music(Theme::Menu, 0.6);
        let (body, header) = cx.page("Daily run");
        cx.paint.label(&self.day.to_string(), header, Type::new(15.0).bold().right().color(GOLD));
        let (picture, mut column) = beside(body, RECORD_HEIGHT + NOTE_HEIGHT + PLAY_HEIGHT + GAP * 2.0);
        let streak = self.store.get::<Streak>();
        self.hull_card(cx, picture);
        self.record_card(cx, next_row(&mut column, RECORD_HEIGHT), &streak);
        self.play_row(cx, nav, column, &streak);
    }

    fn describe(&self, state: &mut Value) {
        state["seed"] = self.day.seed().to_string().into();
        state["twist"] = self.twist.as_ref().map(|twist| twist.id.as_str()).into();
    }
}
