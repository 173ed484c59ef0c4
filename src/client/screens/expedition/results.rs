//! The end of an Expedition: what happened, what it earned, and the way into the next one. The final ship leads.

use ramjet::attempt::{Earned, Plan};
use ramjet::math::{Ticks, Vec2};
use ramjet::modes::expedition::Expedition;
use ramjet::modes::{Outcome, Rules};
use ramjet::pack::Tag;
use ramjet::replay::Recorder;
use ramjet::save::expedition::{Career, Prize, Unlock};
use ramjet::spec::Craft;
use serde_json::Value;

use super::charts;
use super::final_ship::FinalShip;
use super::prizes::{PRIZE_HEIGHT, draw_goal, draw_unlock};
use crate::client::Context;
use crate::client::audio::{Sound, Theme};
use crate::client::draw::color::{DIM, EDGE, GOLD, HURT, PLAYER, TEXT};
use crate::client::draw::{Rect, Type, grouped, icons};
use crate::client::screens::{Finished, Nav, Screen};
use crate::client::tuning::SharedFleet;
use crate::client::ui::{Button, GAP, TARGET};
use crate::client::views::expedition::{emblems, journey, loadout};

const HEADLINE_HEIGHT: f32 = 54.0;
const FIGURES_HEIGHT: f32 = 58.0;
const CARD_SIZE: [f32; 2] = [140.0, 30.0];
const ADVICE: Type = Type::new(14.0).centered().color(PLAYER);
/// On a phone, the tabs and their page take at most this much, and the ship has the rest.
const MOST_DETAILS_HEIGHT: f32 = 266.0;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Summary,
    Charts,
    Build,
    Unlocks,
}

const TABS: [Tab; 4] = [Tab::Summary, Tab::Charts, Tab::Build, Tab::Unlocks];

struct Results {
    finished: Finished,
    ship: Option<FinalShip>,
    tab: Tab,
    unlocks: Vec<Unlock>,
    /// The keys of the entries that the run has added to the codex.
    discovered: Vec<String>,
    fleet: SharedFleet,
}

pub fn results(cx: &mut Context, fleet: &SharedFleet, finished: Finished, earned: Earned) -> Box<dyn Screen> {
    // A small screen has room for only the first. A hull is the best of them, and the headline tells of a record.
    let rank = |unlock: &Unlock| match unlock.prize {
        Prize::Hull(_) => 0,
        Prize::Record => 2,
        _ => 1,
    };
    let mut unlocks = Vec::new();
    for turn in 0..3 {
        unlocks.extend(earned.unlocks.iter().filter(|unlock| rank(unlock) == turn).cloned());
    }
    if !unlocks.is_empty() {
        cx.audio.play(Sound::Unlock);
    } else if finished.run().outcome() == Outcome::Lost {
        cx.audio.play(Sound::Defeat);
    }
    let ship = finished.run().expedition().map(|expedition| FinalShip::of(expedition, finished.store()));
    Box::new(Results {
        finished,
        ship,
        tab: Tab::Summary,
        unlocks,
        discovered: earned.discovered.clone(),
        fleet: fleet.clone(),
    })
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
        let mut body = if area.is_tall() { area.at_most(440.0, 820.0) } else { area.at_most(920.0, 550.0) };
        self.finished.buttons(cx, nav, body.cut_bottom(50.0), None);
        body.cut_bottom(GAP);
        self.finished.buttons_above(cx, nav, &mut body);
        let Some(expedition) = self.finished.run().expedition() else { return };
        let [headline, way, ship, mut details] = divide(body, area.is_tall());
        let bests = self.finished.store().get::<Career>().records.bests(expedition.pack());
        let best = if expedition.is_overburning() { bests.overburn_score } else { bests.score };
        draw_headline(cx, expedition, if self.why_barren().is_some() { 0 } else { best }, headline);
        journey::draw(cx, expedition, way);
        self.ship.iter().for_each(|final_ship| lead_with(cx, nav, final_ship, ship));
        let unlocks =
            if self.unlocks.is_empty() { "Unlocks".into() } else { format!("New ({})", self.unlocks.len()) };
        let chosen = cx.tabs(
            "tab",
            details.cut_top(TARGET),
            &["Summary", "Charts", "Build", &unlocks],
            self.tab as usize,
        );
        self.tab = chosen.map_or(self.tab, |index| TABS[index]);
        details.cut_top(GAP);
        match self.tab {
            Tab::Summary => self.draw_summary(cx, nav, expedition, details),
            Tab::Charts => charts::draw(cx, expedition, details),
            Tab::Build => draw_build(cx, nav, expedition, details),
            Tab::Unlocks if let Some(reason) = self.why_barren() => draw_barren(cx, reason, details),
            Tab::Unlocks => self.draw_prizes(cx, nav, details, false),
        }
    }

    fn describe(&self, state: &mut Value) {
        self.finished.describe(state);
        state["advice"] = self.finished.run().expedition().and_then(advice).into();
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

    fn draw_summary(&self, cx: &mut Context, nav: &mut Nav, expedition: &Expedition, mut room: Rect) {
        draw_figures(cx, expedition, room.cut_top(FIGURES_HEIGHT));
        room.cut_top(GAP);
        let advice = advice(expedition).filter(|words| room.h >= ADVICE.height(words, room.w) + PRIZE_HEIGHT);
        if let Some(words) = advice {
            room.cut_top(cx.paint.paragraph(&words, room, ADVICE) + GAP);
        }
        let Some(reason) = self.why_barren() else { return self.draw_prizes(cx, nav, room, true) };
        let note = format!("No unlocks. {reason}");
        cx.paint.label(&note, room.cut_bottom(22.0), Type::new(13.0).centered().color(DIM));
        charts::draw_graph(cx, expedition.log(), room);
    }

    /// What was earned, and then as many of the next goals as there is room for. Only whole rows show.
    /// In brief it does not scroll and has only the nearest goal, and the graph takes what is left.
    fn draw_prizes(&self, cx: &mut Context, nav: &mut Nav, mut room: Rect, is_brief: bool) {
        let (career, fleet) = (self.finished.store().get::<Career>(), self.fleet.borrow());
        let rows = (((room.h + GAP) / (PRIZE_HEIGHT + GAP / 2.0)) as usize).max(1);
        let step = (room.h + GAP / 2.0) / rows as f32;
        let shown = self.unlocks.len().min(if is_brief { (rows - 1).max(1) } else { usize::MAX });
        let has_news = !self.discovered.is_empty() && (!is_brief || shown + 2 < rows);
        let earned = shown + usize::from(has_news);
        let mut spare = rows.saturating_sub(earned);
        if let Some(expedition) = self.finished.run().expedition().filter(|_| is_brief && spare > 2) {
            let graph = room.cut_bottom((spare - 1) as f32 * step - GAP / 2.0);
            charts::draw_graph(cx, expedition.log(), graph);
            spare = 1;
        }
        let goals = career.nearest_goals().into_iter().take(spare);
        let height = (earned as f32 * step - GAP / 2.0 - 0.1).max(0.0);
        cx.scroll("results", room, height, |cx, mut content| {
            let mut next = || content.cut_top(step).cut_top(step - GAP / 2.0);
            self.unlocks[..shown].iter().for_each(|unlock| self.draw_earned(cx, nav, unlock, next()));
            goals.for_each(|goal| draw_goal(cx, &fleet, &career, goal, next()));
            let news = format!("{} new in the codex", self.discovered.len());
            if has_news && cx.button("codex", next(), Button::new(&news).icon(icons::BOOK)) {
                nav.open(super::open_codex(self.finished.store(), &self.fleet, &self.discovered));
            }
        });
    }

    /// A new hull can be flown at once.
    fn draw_earned(&self, cx: &mut Context, nav: &mut Nav, unlock: &Unlock, mut row: Rect) {
        let (store, fleet) = (self.finished.store(), self.fleet.borrow());
        if let Prize::Hull(id) = unlock.prize
            && let Ok(hull) = fleet.find(id)
        {
            let rect = row.cut_right(84.0 + GAP / 2.0).cut_right(84.0);
            if cx.button(&format!("fly-{id}"), rect, Button::new("Fly it").icon(icons::PLAY).color(GOLD)) {
                store.update(|career: &mut Career| career.ship = id.into());
                nav.play_instead(Plan::expedition(store, Craft::Hull(hull.clone())));
            }
        }
        draw_unlock(cx, &fleet, unlock, row);
    }
}

/// How the ship might have been saved. Whatever killed it in a boss's arena, the way to beat the boss helps most.
fn advice(expedition: &Expedition) -> Option<String> {
    let boss = expedition.cause_of_death().and(expedition.boss()).map(|boss| &expedition.pack()[boss.kind]);
    let lesson =
        boss.filter(|boss| !boss.text.is_empty()).map(|boss| format!("{}: {}", boss.name, boss.text));
    lesson.or(expedition.advice().map(String::from))
}

fn draw_barren(cx: &mut Context, reason: &str, room: Rect) {
    cx.panel(room);
    let mut words = room.inset(12.0).at_most(room.w, 70.0);
    cx.paint.label("This run earns no unlocks", words.cut_top(30.0), Type::new(18.0).bold().centered());
    cx.paint.paragraph(reason, words, Type::new(14.0).centered().color(DIM));
}

/// The places of the headline, the journey, the ship and the details.
fn divide(mut body: Rect, is_tall: bool) -> [Rect; 4] {
    if is_tall {
        let (headline, way) = (body.cut_top(HEADLINE_HEIGHT + 4.0), body.cut_top(journey::HEIGHT));
        let details = body.cut_bottom((body.h * 0.51).min(MOST_DETAILS_HEIGHT));
        return [Rect { h: HEADLINE_HEIGHT, ..headline }, way, body.inset_by(0.0, GAP / 2.0), details];
    }
    let mut ship = body.cut_left(body.w * 0.5);
    ship.cut_right(GAP * 2.0);
    let (headline, way) = (body.cut_top(HEADLINE_HEIGHT + GAP), ship.cut_top(journey::HEIGHT + GAP / 2.0));
    [Rect { h: HEADLINE_HEIGHT, ..headline }, way, ship, body]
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

/// The tags and cards, on a plate that opens their descriptions.
fn draw_build(cx: &mut Context, nav: &mut Nav, expedition: &Expedition, window: Rect) {
    let (pack, picks) = (expedition.pack(), loadout::picks(expedition.build()));
    let columns = ((window.w - 20.0) / CARD_SIZE[0]).max(1.0) as usize;
    let height = picks.len().div_ceil(columns) as f32 * CARD_SIZE[1] + 58.0;
    cx.scroll("build", window, height.max(window.h), |cx, plate| {
        if cx.card("build", plate, PLAYER, false).clicked {
            nav.open(super::build_sheet(expedition));
        }
        let mut room = plate.inset_by(10.0, 8.0);
        draw_tags(cx, expedition, room.cut_top(36.0));
        cx.paint.rect(room.cut_top(6.0).cut_top(1.0), 0.0, EDGE);
        for (index, &(pick, level)) in picks.iter().enumerate() {
            let mut row = room.cell(index, columns, CARD_SIZE[1], 0.0);
            emblems::draw_pick(&mut cx.paint, pack, pick, row.cut_left(35.0).at(0.42, 0.5), 10.5);
            let level = if level > 1 { format!(" {level}") } else { String::new() };
            cx.paint.label(&format!("{}{level}", pick.name(pack)), row, Type::new(14.0));
        }
    });
}

/// How many cards the build holds of each tag.
fn draw_tags(cx: &mut Context, expedition: &Expedition, mut row: Rect) {
    let pack = expedition.pack();
    for tag in pack.all::<Tag>() {
        let held = expedition.build().held(pack, tag);
        if held > 0 && row.w >= 46.0 {
            let cell = row.cut_left(46.0);
            emblems::draw_tag(&mut cx.paint, pack, tag, cell.at(0.32, 0.42), 10.5);
            cx.paint.text(&held.to_string(), cell.at(0.66, 0.42), Type::new(14.0).bold());
        }
    }
}

/// `best` is the record with this run counted, or 0 if it does not count.
fn draw_headline(cx: &mut Context, expedition: &Expedition, best: u32, mut room: Rect) {
    let (title, color) =
        if expedition.outcome() == Outcome::Won { ("VICTORY", GOLD) } else { ("SHIP LOST", HURT) };
    let cause = match (expedition.cause_of_death(), expedition.pack().depths()) {
        (cause, _) if expedition.is_overburning() => {
            let (reached, end) = (expedition.fate().curses().len(), cause.as_deref().unwrap_or("Home safe"));
            format!("Overburn {reached} · {end}")
        }
        (Some(cause), _) => cause,
        (None, 0 | 1) => "Sector cleared".into(),
        (None, 2) => "Both sectors cleared".into(),
        (None, 3) => "All three sectors cleared".into(),
        (None, sectors) => format!("All {sectors} sectors cleared"),
    };
    let (mut foot, small) = (room.cut_bottom(20.0), Type::new(13.0).bold().right());
    let (record, ink) = match best {
        0 => (String::new(), DIM),
        _ if expedition.score() >= best => ("YOUR BEST".into(), GOLD),
        _ => (format!("Best {}", grouped(best)), DIM),
    };
    foot.w -= cx.paint.text(&record, foot.at(1.0, 0.5), small.color(ink)) + GAP;
    cx.paint.label(&cause, foot, Type::new(15.0).color(TEXT.mix(DIM, 0.3)));
    let counted = (expedition.score() as f32 * cx.entrance(0.15)).round() as u32;
    cx.paint.label(&grouped(counted), room.column(1, 2, GAP), Type::new(30.0).bold().right());
    cx.paint.label(title, room.column(0, 2, GAP), Type::new(30.0).bold().spaced().slanted().color(color));
}

fn draw_figures(cx: &mut Context, expedition: &Expedition, room: Rect) {
    let log = expedition.log();
    let figures = [
        ("Time", Ticks(expedition.duration()).clock()),
        ("Level", expedition.level().to_string()),
        match log.best_mach {
            0 => ("Speed", grouped(log.top_speed)),
            mach => ("Mach", mach.to_string()),
        },
        ("Kills", grouped(log.kills)),
        ("Rams", grouped(log.rams)),
        ("Chain", format!("×{}", log.best_chain.max(1))),
    ];
    cx.panel(room);
    for (index, (label, value)) in figures.iter().enumerate() {
        cx.figure(room.inset(7.0).column(index, figures.len(), GAP * 1.5), value, label, TEXT);
    }
}
