//! The report card, beside a flyby replay of the approach.

use ramjet::attempt::{Earned, Plan};
use ramjet::math::{Vec2, progress, vec2};
use ramjet::modes::Rules;
use ramjet::modes::landing::grade::{Card, Grade, Mark, Medal};
use ramjet::modes::landing::{Ending, Landing, Setup, sites};
use ramjet::pack::Site;
use ramjet::replay::Recorder;
use ramjet::run::{self, Stage};
use ramjet::save::expedition::Unlock;
use ramjet::save::landing::Preferences;
use serde_json::Value;

use super::{draw_medal, medal_color};
use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::draw::color::{DIM, GOLD, HEAT, HURT, PLAYER, SCRAP};
use crate::client::draw::{Rect, Type, grouped};
use crate::client::screens::{Finished, Nav, Screen, expedition::draw_unlocks};
use crate::client::tuning::SharedFleet;
use crate::client::ui::GAP;
use crate::client::views::landing::{Flyby, headline};

const CARD_WIDTH: f32 = 310.0;
const MARK_HEIGHT: f32 = 27.0;
/// The marks fill in over this many seconds, and the medal arrives at the end.
const TALLY: f32 = 1.1;
const UNLOCK_SECONDS: f32 = 6.0;

struct Results {
    finished: Finished,
    flyby: Option<Flyby>,
    new_best: bool,
    unlocks: Vec<Unlock>,
    fleet: SharedFleet,
    /// Seconds since it opened.
    age: f32,
}

pub fn results(cx: &mut Context, fleet: &SharedFleet, finished: Finished, earned: Earned) -> Box<dyn Screen> {
    let Earned { is_best_landing: new_best, unlocks, .. } = earned;
    if !unlocks.is_empty() {
        cx.audio.play(Sound::Unlock);
    }
    Box::new(Results { finished, flyby: None, new_best, unlocks, fleet: fleet.clone(), age: 0.0 })
}

impl Screen for Results {
    fn name(&self) -> &'static str {
        "results"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        let Stage::Landing(landing) = self.finished.run().stage() else { return cx.back() };
        let before = self.age;
        self.age += cx.seconds;
        if (before..self.age).contains(&TALLY) && Medal::for_score(landing.score()).is_some() {
            cx.audio.play(Sound::Medal);
        }
        let mut stage = cx.safe.inset(10.0);
        let height = if landing.card().is_some() { 262.0 } else { 122.0 } + 52.0 + GAP;
        let mut card = if stage.is_tall() {
            stage.cut_bottom(height).at_most(420.0, height)
        } else {
            stage.cut_right(CARD_WIDTH).cut_bottom(height)
        };
        self.flyby.get_or_insert_with(|| Flyby::new(landing)).draw(cx, landing, stage);
        cx.dim(1.0 - cx.entrance(0.0));

        cx.paint.opacity = cx.entrance(0.1);
        draw_slate(cx, landing, stage);
        // They make way for the replay once they have been read.
        cx.paint.opacity *= progress(UNLOCK_SECONDS, UNLOCK_SECONDS - 0.4, self.age);
        draw_unlocks(cx, &self.fleet.borrow(), &self.unlocks, stage.inset_by(GAP, 0.0));
        cx.paint.opacity = cx.entrance(0.1);
        let mut spare = if card.x < stage.right() - 1.0 {
            Rect { h: stage.h - GAP, y: stage.y, ..card }
        } else {
            Rect { x: card.x - GAP - 250.0, w: 250.0, h: stage.h - 4.0, ..stage }
        };
        self.finished.buttons_above(cx, nav, &mut spare);
        let buttons = card.cut_bottom(52.0);
        card.cut_bottom(GAP);
        cx.panel(card);
        match landing.card() {
            Some(marks) => self.draw_card(cx, marks, card.inset(12.0)),
            None => draw_failure(cx, landing, card.inset(12.0)),
        }
        let is_built_in = self.finished.plan().setup.pack().carried_text().is_none();
        let next =
            next_site(landing).filter(|_| landing.card().is_some() && self.finished.counts() && is_built_in);
        if let (true, Some(site)) = (self.finished.buttons(cx, nav, buttons, next.map(|_| "Next")), next) {
            self.finished.store().update(|preferences: &mut Preferences| preferences.site = site.id.clone());
            nav.play_instead(Plan::new(run::Setup::Landing(Setup::new(site, landing.plan().airframe))));
        }
    }

    fn describe(&self, state: &mut Value) {
        self.finished.describe(state);
    }

    fn recorder(&self) -> Option<&Recorder> {
        Some(self.finished.recorder())
    }
}

/// The first site follows the lesson, and none follows the last.
fn next_site(landing: &Landing) -> Option<&'static Site> {
    let flown = sites().iter().position(|site| site.id == landing.plan().site.id);
    sites().get(flown.map_or(0, |index| index + 1))
}

fn draw_slate(cx: &mut Context, landing: &Landing, stage: Rect) {
    let (plan, corner) = (landing.plan(), stage.at(0.0, 0.0) + vec2(6.0, 16.0));
    cx.paint.text(
        &plan.site.name.to_uppercase(),
        corner,
        Type::new(20.0).bold().spaced().slanted().outlined(),
    );
    cx.paint.disc(corner + vec2(6.0, 24.0), 4.0, HURT.fade(0.4 + 0.6 * cx.pulse(0.6)));
    let style = Type::new(12.0).bold().spaced().outlined().color(DIM);
    cx.paint.text(
        &format!("REPLAY   {}", plan.airframe.name.to_uppercase()),
        corner + vec2(16.0, 24.0),
        style,
    );
}

impl Results {
    fn draw_card(&self, cx: &mut Context, card: &Card, mut rect: Rect) {
        let mut top = rect.cut_top(66.0);
        let color = match card.grade() {
            Grade::S => GOLD,
            Grade::A => SCRAP,
            Grade::B => PLAYER,
            Grade::C | Grade::D => HEAT,
        };
        let badge = top.cut_left(58.0).at(0.5, 0.44);
        cx.paint.glow(badge, 56.0, color.light().fade(0.4));
        cx.paint.ring(badge, 27.0, 2.0, color);
        cx.paint.text(card.grade().letter(), badge, Type::new(40.0).bold().slanted().centered().color(color));

        let counted = (card.score() as f32 * progress(0.0, TALLY, self.age)) as u32;
        cx.paint.text(&grouped(counted), top.at(1.0, 0.26), Type::new(32.0).bold().right());
        let bonus = (card.worth > 1.0).then(|| format!("SMALL PAD ×{}", card.worth));
        let notes: Vec<_> = bonus.into_iter().chain(self.new_best.then(|| "NEW BEST".into())).collect();
        top.cut_left(GAP);
        cx.paint.label(
            &notes.join("   "),
            top.row(2, 3, 0.0).moved(Vec2::Y * -6.0),
            Type::new(12.0).bold().right().color(GOLD),
        );
        for (index, mark) in card.marks.iter().enumerate() {
            let filled = progress(0.0, TALLY * 0.4, self.age - index as f32 * TALLY * 0.15);
            draw_mark(cx, mark, rect.cut_top(MARK_HEIGHT), filled);
        }
        draw_medals(cx, counted, rect);
    }
}

fn draw_mark(cx: &mut Context, mark: &Mark, mut row: Rect, filled: f32) {
    let share = mark.points as f32 / mark.out_of as f32;
    cx.paint.label(mark.name, row.cut_left(68.0), Type::new(14.0).color(DIM));
    let digits = usize::from(mark.value < 100.0);
    let gap = if matches!(mark.unit, "°" | "%") { "" } else { " " };
    cx.paint.label(
        &format!("{:.digits$}{gap}{}", mark.value, mark.unit),
        row.cut_left(68.0),
        Type::new(14.0).bold().right(),
    );
    cx.paint.label(
        &grouped((mark.points as f32 * filled) as u32),
        row.cut_right(44.0),
        Type::new(14.0).right(),
    );
    cx.meter(row.inset_by(10.0, 10.0), share * filled, HEAT.mix(SCRAP, progress(0.4, 0.9, share)));
}

/// Each medal with the score that earns it.
fn draw_medals(cx: &mut Context, score: u32, rect: Rect) {
    for (index, medal) in Medal::ALL.into_iter().enumerate() {
        let (cell, earned) = (rect.column(index, Medal::ALL.len(), 0.0), score >= medal.score());
        let at = cell.at(0.0, 0.6) + Vec2::X * 14.0;
        draw_medal(&mut cx.paint, earned.then_some(medal), at, 13.0);
        let style = Type::new(12.0).color(if earned { medal_color(medal) } else { DIM });
        cx.paint.text(medal.name(), at + vec2(19.0, -7.0), style.bold());
        cx.paint.text(&grouped(medal.score()), at + vec2(19.0, 8.0), style);
    }
}

fn draw_failure(cx: &mut Context, landing: &Landing, mut rect: Rect) {
    let Some(ending) = landing.ending() else { return };
    let last = &landing.path()[landing.path().len().saturating_sub(2)];
    let on_water = landing.lander().terrain().sea && last.position.y > -landing.plan().airframe.length / 2.0;
    let speed = last.velocity.length();
    let advice = match ending {
        Ending::Crashed if on_water => {
            "Skids do not float. Stay above the deck until you are over it.".into()
        }
        Ending::Crashed if last.hover => {
            format!("You hit at {speed:.0} m/s. Flare sooner, and level out before the skids touch.")
        }
        Ending::Crashed => {
            format!("You hit at {speed:.0} m/s. Switch to hover near the ground: it cushions the descent.")
        }
        Ending::OutOfFuel => "Hovering is thirsty. Cover the distance at speed, and flare late.".into(),
        _ => "The green arrow points to the pad, and the lights lead down to it.".to_owned(),
    };
    cx.paint.label(
        headline(ending),
        rect.cut_top(34.0),
        Type::new(24.0).bold().spaced().slanted().color(HURT),
    );
    cx.paint.paragraph(&advice, rect, Type::new(15.0));
}
