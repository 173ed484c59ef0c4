//! The end of an Expedition: what happened, what it earned, and the way into the next one.

use ramjet::attempt::Earned;
use ramjet::math::{Ticks, Vec2};
use ramjet::modes::expedition::{Expedition, Log, REDLINE, Sample, Source};
use ramjet::modes::{Outcome, Rules};
use ramjet::pack::Pack;
use ramjet::replay::Recorder;
use ramjet::save::expedition::{Career, Unlock};
use serde_json::Value;

use super::prizes::{PRIZE_HEIGHT, draw_goal, draw_unlock};
use crate::client::Context;
use crate::client::audio::{Sound, Theme};
use crate::client::draw::color::{self, CLEAR, DIM, GOLD, HEAT, HURT, PLAYER, TEXT};
use crate::client::draw::{Rect, Type, grouped};
use crate::client::screens::{Finished, Nav, Screen};
use crate::client::tuning::SharedFleet;
use crate::client::ui::GAP;
use crate::client::views::expedition::{emblems, loadout};

const FIGURES_HEIGHT: f32 = 58.0;
const SOURCE_HEIGHT: f32 = 21.0;
const MOST_SOURCES: usize = 7;
const GOALS_SHOWN: usize = 2;

struct Results {
    finished: Finished,
    unlocks: Vec<Unlock>,
    fleet: SharedFleet,
}

pub fn results(cx: &mut Context, fleet: &SharedFleet, finished: Finished, earned: Earned) -> Box<dyn Screen> {
    let unlocks = earned.unlocks;
    if !unlocks.is_empty() {
        cx.audio.play(Sound::Unlock);
    } else if finished.run().outcome() == Outcome::Lost {
        cx.audio.play(Sound::Defeat);
    }
    Box::new(Results { finished, unlocks, fleet: fleet.clone() })
}

impl Screen for Results {
    fn name(&self) -> &'static str {
        "results"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.1);
        self.finished.backdrop(cx);
        let Some(expedition) = self.finished.run().expedition() else { return };
        let area = cx.page_area();
        let mut body = if area.is_tall() { area.at_most(440.0, 740.0) } else { area.at_most(820.0, 450.0) };
        self.finished.buttons(cx, nav, body.cut_bottom(50.0), None);
        body.cut_bottom(GAP);
        self.finished.buttons_above(cx, nav, &mut body);
        draw_headline(cx, expedition, body.cut_top(54.0));
        body.cut_top(GAP);
        let mut story =
            if area.is_tall() { body.cut_top(body.h * 0.42) } else { body.cut_left(body.w * 0.53) };
        if area.is_tall() {
            body.cut_top(GAP)
        } else {
            body.cut_left(GAP)
        };
        draw_figures(cx, expedition, story.cut_top(FIGURES_HEIGHT));
        story.cut_top(GAP);
        draw_graph(cx, expedition.log(), story);
        self.draw_lists(cx, expedition, body);
    }

    fn describe(&self, state: &mut Value) {
        self.finished.describe(state);
        state["unlocks"] = self.unlocks.iter().map(|unlock| unlock.title.as_str()).collect();
    }

    fn recorder(&self) -> Option<&Recorder> {
        Some(self.finished.recorder())
    }
}

impl Results {
    fn draw_lists(&self, cx: &mut Context, expedition: &Expedition, window: Rect) {
        let mut sources = expedition.damage_by_source();
        sources.truncate(MOST_SOURCES);
        let sources_height = 40.0 + sources.len().max(1) as f32 * SOURCE_HEIGHT;
        let build_height = 36.0 + loadout::height(expedition.build(), window.w - 20.0);
        let (career, fleet) = (self.finished.store().get::<Career>(), self.fleet.borrow());
        let goals: Vec<_> = career.open_goals().take(GOALS_SHOWN).collect();
        let height = self.unlocks.len() as f32 * (PRIZE_HEIGHT + GAP)
            + (sources_height + GAP + build_height)
            + goals.len() as f32 * (GAP + PRIZE_HEIGHT);
        cx.scroll("results", window, height, |cx, mut content| {
            let mut next = |height: f32| Rect { h: height, ..content.cut_top(height + GAP) };
            for unlock in &self.unlocks {
                draw_unlock(cx, &fleet, unlock, next(PRIZE_HEIGHT));
            }
            let room = titled_panel(cx, "Damage dealt", next(sources_height));
            draw_sources(cx, expedition.pack(), &sources, room);
            let room = titled_panel(cx, "Build", next(build_height));
            loadout::draw(&mut cx.paint, expedition, room, 0.0);
            for goal in goals {
                draw_goal(cx, &fleet, &career, goal, next(PRIZE_HEIGHT));
            }
        });
    }
}

/// Returns the room under the title.
fn titled_panel(cx: &mut Context, title: &str, rect: Rect) -> Rect {
    cx.panel(rect);
    let mut room = rect.inset(10.0);
    cx.caption(title, room.cut_top(14.0));
    room.cut_top(5.0);
    room
}

fn draw_headline(cx: &mut Context, expedition: &Expedition, mut room: Rect) {
    let (title, color) =
        if expedition.outcome() == Outcome::Won { ("VICTORY", GOLD) } else { ("SHIP LOST", HURT) };
    let cause = match (expedition.cause_of_death(), expedition.pack().depths()) {
        (Some(cause), _) => format!("{cause} · {}", expedition.current_sector().name),
        (None, 0 | 1) => "Sector cleared".into(),
        (None, 2) => "Both sectors cleared".into(),
        (None, 3) => "All three sectors cleared".into(),
        (None, sectors) => format!("All {sectors} sectors cleared"),
    };
    cx.paint.label(&cause, room.cut_bottom(20.0), Type::new(15.0).color(TEXT.mix(DIM, 0.3)));
    let counted = (expedition.score() as f32 * cx.entrance(0.15)).round() as u32;
    cx.paint.label(&grouped(counted), room.column(1, 2, GAP), Type::new(30.0).bold().right());
    cx.paint.label(title, room.column(0, 2, GAP), Type::new(30.0).bold().spaced().slanted().color(color));
}

fn draw_figures(cx: &mut Context, expedition: &Expedition, room: Rect) {
    let log = expedition.log();
    let mut figures = vec![
        ("Time", Ticks(expedition.duration()).clock()),
        ("Level", expedition.level().to_string()),
        ("Kills", grouped(log.kills)),
        ("Rams", grouped(log.rams)),
        ("Chain", format!("×{}", log.best_chain.max(1))),
    ];
    if expedition.ramjet().is_some() {
        figures.insert(2, ("Goals", log.goals.to_string()));
    }
    cx.panel(room);
    for (index, (label, value)) in figures.iter().enumerate() {
        cx.figure(room.inset(7.0).column(index, figures.len(), GAP * 1.5), value, label, TEXT);
    }
}

fn draw_graph(cx: &mut Context, log: &Log, room: Rect) {
    cx.panel(room);
    let mut plot = room.inset(10.0);
    let legend = plot.cut_top(14.0);
    plot.cut_top(6.0);
    let (samples, top_speed) = (log.samples(), log.top_speed);
    let style = Type::new(12.0).bold().spaced();
    let mach = if log.best_mach > 0 { format!(" · MACH {}", log.best_mach) } else { String::new() };
    cx.paint.label(&format!("SPEED · TOP {top_speed}{mach}"), legend, style.color(PLAYER));
    cx.paint.label("HEAT", legend, style.right().color(HEAT));
    let redline = 1.0 - REDLINE / 100.0;
    cx.paint.line(plot.at(0.0, redline), plot.at(1.0, redline), 1.0, color::REDLINE.fade(0.45));
    let trace = |level: &dyn Fn(&Sample) -> f32| -> Vec<Vec2> {
        let last = samples.len().max(2) as f32 - 1.0;
        samples
            .iter()
            .enumerate()
            .map(|(at, sample)| plot.at(at as f32 / last, 1.0 - level(sample)))
            .collect()
    };
    let heat = trace(&|sample| f32::from(sample.heat) / 100.0);
    for pair in heat.windows(2) {
        let tint = |at: Vec2| HEAT.fade(0.42 * (plot.bottom() - at.y) / plot.h);
        let corners = [pair[0], pair[1], pair[1].with_y(plot.bottom()), pair[0].with_y(plot.bottom())];
        cx.paint.quad(corners, [tint(pair[0]), tint(pair[1]), CLEAR, CLEAR]);
    }
    cx.paint.path(&heat, 1.1, HEAT.shade(0.85));
    cx.paint.path(&trace(&|sample| 0.8 * f32::from(sample.speed) / top_speed.max(1) as f32), 1.5, PLAYER);
}

fn draw_sources(cx: &mut Context, pack: &Pack, sources: &[(Source, f32)], mut room: Rect) {
    if sources.is_empty() {
        cx.paint.label("None", room.cut_top(SOURCE_HEIGHT), Type::new(13.0).color(DIM));
    }
    for &(source, damage) in sources {
        let mut line = room.cut_top(SOURCE_HEIGHT);
        let color = match source {
            Source::Ram | Source::Slam => GOLD,
            Source::Weapon(_) | Source::Hull(_) | Source::Part(_) => PLAYER,
            Source::Mod(fitting) => emblems::mod_color(pack, &pack[fitting]),
            Source::Upgrade(_) | Source::Bonus(_) => emblems::color_of_holder(pack, source),
            Source::Fire => HEAT,
            Source::Detonation | Source::Hazard | Source::Pack | Source::Enemy(_) | Source::Quirk(_) => DIM,
        };
        cx.paint.label(source.name(pack), line.cut_left(104.0), Type::new(13.0));
        cx.paint.label(&grouped(damage as u32), line.cut_right(60.0), Type::new(13.0).right().color(DIM));
        cx.meter(line.at_most(line.w, 7.0), damage / sources[0].1, color);
    }
}
