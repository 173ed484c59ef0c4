//! The end of an Expedition: what happened, what it earned, and the way into the next one. The final ship leads.

use ramjet::attempt::Earned;
use ramjet::math::{Ticks, Vec2};
use ramjet::modes::expedition::{Expedition, Log, REDLINE, Sample, Source};
use ramjet::modes::{Outcome, Rules};
use ramjet::replay::Recorder;
use ramjet::save::expedition::{Career, Unlock};
use serde_json::Value;

use super::final_ship::FinalShip;
use super::prizes::{PRIZE_HEIGHT, draw_goal, draw_unlock};
use crate::client::Context;
use crate::client::audio::{Sound, Theme};
use crate::client::draw::color::{self, CLEAR, DIM, GOLD, HEAT, HURT, PLAYER, TEXT};
use crate::client::draw::{Rect, Type, grouped, icons};
use crate::client::screens::{Finished, Nav, Screen};
use crate::client::tuning::SharedFleet;
use crate::client::ui::{Button, GAP, TARGET};
use crate::client::views::expedition::{emblems, loadout};

const HEADLINE_HEIGHT: f32 = 54.0;
const FIGURES_HEIGHT: f32 = 58.0;
const CARD_SIZE: [f32; 2] = [145.0, 32.0];
const SOURCE_HEIGHT: f32 = 24.0;
/// The graph gives room to the next goal only if it keeps this much.
const LEAST_GRAPH_HEIGHT: f32 = 120.0;
/// On a phone, the tabs and their page take at most this much, and the ship has the rest.
const MOST_DETAILS_HEIGHT: f32 = 240.0;
const GOALS_SHOWN: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Flight,
    Damage,
    Build,
    Unlocks,
}

const TABS: [Tab; 4] = [Tab::Flight, Tab::Damage, Tab::Build, Tab::Unlocks];

struct Results {
    finished: Finished,
    ship: Option<FinalShip>,
    tab: Tab,
    unlocks: Vec<Unlock>,
    /// How many entries the run has added to the codex.
    discovered: usize,
    fleet: SharedFleet,
}

pub fn results(cx: &mut Context, fleet: &SharedFleet, finished: Finished, earned: Earned) -> Box<dyn Screen> {
    let unlocks = earned.unlocks;
    if !unlocks.is_empty() {
        cx.audio.play(Sound::Unlock);
    } else if finished.run().outcome() == Outcome::Lost {
        cx.audio.play(Sound::Defeat);
    }
    let ship = finished.run().expedition().map(|expedition| FinalShip::of(expedition, finished.store()));
    let tab = if unlocks.is_empty() { Tab::Flight } else { Tab::Unlocks };
    Box::new(Results { finished, ship, tab, unlocks, discovered: earned.discovered, fleet: fleet.clone() })
}

impl Screen for Results {
    fn name(&self) -> &'static str {
        "results"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.1);
        self.finished.backdrop(cx);
        cx.dim(0.5);
        let area = cx.page_area();
        let mut body = if area.is_tall() { area.at_most(440.0, 820.0) } else { area.at_most(880.0, 500.0) };
        self.finished.buttons(cx, nav, body.cut_bottom(50.0), None);
        body.cut_bottom(GAP);
        self.finished.buttons_above(cx, nav, &mut body);
        let Some(expedition) = self.finished.run().expedition() else { return };
        let (headline, ship, mut details) = divide(body, area.is_tall());
        draw_headline(cx, expedition, headline);
        self.ship.iter().for_each(|final_ship| lead_with(cx, nav, final_ship, ship));
        let unlocks =
            if self.unlocks.is_empty() { "Unlocks".into() } else { format!("New ({})", self.unlocks.len()) };
        let chosen = cx.tabs(
            "tab",
            details.cut_top(TARGET),
            &["Flight", "Damage", "Build", &unlocks],
            self.tab as usize,
        );
        self.tab = chosen.map_or(self.tab, |index| TABS[index]);
        details.cut_top(GAP);
        match self.tab {
            Tab::Flight => self.draw_flight(cx, expedition, details),
            Tab::Damage => draw_sources(cx, expedition, details),
            Tab::Build => draw_build(cx, nav, expedition, details),
            Tab::Unlocks if let Some(reason) = self.why_barren() => draw_barren(cx, reason, details),
            Tab::Unlocks => self.draw_prizes(cx, nav, details),
        }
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
    /// Why the run could earn nothing, if that is so.
    fn why_barren(&self) -> Option<&'static str> {
        let (plan, is_admitted) =
            (self.finished.plan(), self.finished.run().expedition().is_some_and(Career::admits));
        match () {
            () if !self.unlocks.is_empty() || (self.finished.counts() && is_admitted) => None,
            () if plan.skill.is_some() => Some("A bot flew it."),
            () if plan.from.is_some() => Some("It was taken over from a replay."),
            () if plan.counts && is_admitted => Some("A bot, a script or the tuning panel had a hand in it."),
            () => Some("It was practice, or under changed rules."),
        }
    }

    fn draw_flight(&self, cx: &mut Context, expedition: &Expedition, mut room: Rect) {
        draw_figures(cx, expedition, room.cut_top(FIGURES_HEIGHT));
        room.cut_top(GAP);
        let career = self.finished.store().get::<Career>();
        if let Some(reason) = self.why_barren() {
            let note = format!("No unlocks. {reason}");
            cx.paint.label(&note, room.cut_bottom(22.0), Type::new(13.0).centered().color(DIM));
        } else if let Some(goal) = career
            .nearest_goals()
            .into_iter()
            .next()
            .filter(|_| room.h >= LEAST_GRAPH_HEIGHT + GAP + PRIZE_HEIGHT)
        {
            let row = room.cut_bottom(PRIZE_HEIGHT + GAP).cut_bottom(PRIZE_HEIGHT);
            draw_goal(cx, &self.fleet.borrow(), &career, goal, row);
        }
        draw_graph(cx, expedition.log(), room);
    }

    /// What was earned, and then as many of the next goals as there is room for. Only whole rows show.
    fn draw_prizes(&self, cx: &mut Context, nav: &mut Nav, room: Rect) {
        let (career, fleet) = (self.finished.store().get::<Career>(), self.fleet.borrow());
        let rows = (((room.h + GAP) / (PRIZE_HEIGHT + GAP / 2.0)) as usize).max(1);
        let step = (room.h + GAP / 2.0) / rows as f32;
        let earned = self.unlocks.len() + usize::from(self.discovered > 0);
        let goals = career.nearest_goals().into_iter().take(GOALS_SHOWN.min(rows).saturating_sub(earned));
        let height = (earned as f32 * step - GAP / 2.0 - 0.1).max(0.0);
        cx.scroll("results", room, height, |cx, mut content| {
            let mut next = || content.cut_top(step).cut_top(step - GAP / 2.0);
            self.unlocks.iter().for_each(|unlock| draw_unlock(cx, &fleet, unlock, next()));
            let news = format!("{} new in the codex", self.discovered);
            if self.discovered > 0 && cx.button("codex", next(), Button::new(&news).icon(icons::BOOK)) {
                nav.open(super::open_codex(self.finished.store(), &self.fleet));
            }
            goals.for_each(|goal| draw_goal(cx, &fleet, &career, goal, next()));
        });
    }
}

fn draw_barren(cx: &mut Context, reason: &str, room: Rect) {
    cx.panel(room);
    let mut words = room.inset(12.0).at_most(room.w, 70.0);
    cx.paint.label("This run earns no unlocks", words.cut_top(30.0), Type::new(18.0).bold().centered());
    cx.paint.paragraph(reason, words, Type::new(14.0).centered().color(DIM));
}

/// The places of the headline, the ship and the details.
fn divide(mut body: Rect, is_tall: bool) -> (Rect, Rect, Rect) {
    if is_tall {
        let headline = body.cut_top(HEADLINE_HEIGHT);
        let details = body.cut_bottom((body.h * 0.48).min(MOST_DETAILS_HEIGHT));
        return (headline, body.inset_by(0.0, GAP), details);
    }
    let mut ship = body.cut_left(body.w * 0.46);
    ship.cut_right(GAP * 2.0);
    (body.cut_top(HEADLINE_HEIGHT + GAP).cut_top(HEADLINE_HEIGHT), ship.inset_by(0.0, GAP / 2.0), body)
}

/// The ship, all of which is a button that leads to its own page.
fn lead_with(cx: &mut Context, nav: &mut Nav, ship: &FinalShip, mut room: Rect) {
    let response = cx.widget("ship", room);
    cx.focus_ring(room, response);
    let (link, style) = (room.cut_bottom(24.0), Type::new(13.0).bold().spaced().centered());
    let color = PLAYER.mix(TEXT, response.warmth);
    let width = cx.paint.text("KEEP OR SHARE", link.center() - Vec2::X * 8.0, style.color(color));
    cx.paint.icon(icons::NEXT, link.center() + Vec2::X * (width / 2.0 + 3.0), 6.0, color);
    ship.draw(cx, room);
    if response.clicked {
        cx.audio.play(Sound::UiPress);
        nav.open(Box::new(ship.clone()));
    }
}

/// The cards, on a plate that opens their descriptions.
fn draw_build(cx: &mut Context, nav: &mut Nav, expedition: &Expedition, room: Rect) {
    if cx.card("build", room, PLAYER, false).clicked {
        nav.open(super::build_sheet(expedition));
    }
    let (room, pack, picks) =
        (room.inset_by(10.0, 8.0), expedition.pack(), loadout::picks(expedition.build()));
    let columns = (room.w / CARD_SIZE[0]).max(1.0) as usize;
    // A build that is too large to name shows as icons alone.
    if picks.len().div_ceil(columns) as f32 * CARD_SIZE[1] > room.h {
        let height = loadout::height(expedition.build(), room.w);
        return loadout::draw(&mut cx.paint, expedition, room.at_most(room.w, height), 0.5);
    }
    for (index, (pick, level)) in picks.into_iter().enumerate() {
        let mut row = room.cell(index, columns, CARD_SIZE[1], 0.0);
        emblems::draw_pick(&mut cx.paint, pack, pick, row.cut_left(35.0).at(0.42, 0.5), 10.5);
        let level = if level > 1 { format!(" {level}") } else { String::new() };
        cx.paint.label(&format!("{}{level}", pick.name(pack)), row, Type::new(14.0));
    }
}

fn draw_headline(cx: &mut Context, expedition: &Expedition, mut room: Rect) {
    let (title, color) =
        if expedition.outcome() == Outcome::Won { ("VICTORY", GOLD) } else { ("SHIP LOST", HURT) };
    let cause = match (expedition.cause_of_death(), expedition.pack().depths()) {
        (cause, _) if expedition.is_overburning() => {
            let (reached, end) = (expedition.fate().curses().len(), cause.as_deref().unwrap_or("Home safe"));
            format!("Overburn {reached} · {end}")
        }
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

/// As many of the greatest as there is room for.
fn draw_sources(cx: &mut Context, expedition: &Expedition, room: Rect) {
    cx.panel(room);
    let (pack, mut sources, mut room) =
        (expedition.pack(), expedition.damage_by_source(), room.inset_by(12.0, 8.0));
    sources.truncate((room.h / SOURCE_HEIGHT) as usize);
    if sources.is_empty() {
        cx.paint.label("None", room.cut_top(SOURCE_HEIGHT), Type::new(13.0).color(DIM));
    }
    for &(source, damage) in &sources {
        let mut line = room.cut_top(SOURCE_HEIGHT);
        let color = match source {
            Source::Ram | Source::Slam => GOLD,
            Source::Weapon(_) | Source::Hull(_) | Source::Part(_) => PLAYER,
            Source::Twist(twist) => emblems::twist_color(&pack[twist]),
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
