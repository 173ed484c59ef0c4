//! After a race, a time trial, a round of the cup or the lesson.

use ramjet::attempt::{Earned, Occasion, Plan};
use ramjet::math::{DT, Ticks};
use ramjet::modes::race::cup::Cup;
use ramjet::modes::race::{Format, PLAYER, Race, SEATS, tracks};
use ramjet::replay::Recorder;
use ramjet::run::Stage;
use ramjet::save::Store;
use serde_json::Value;

use super::table::{self, Row};
use super::{cup_plan, medal, plan, setup};
use crate::client::Context;
use crate::client::audio::{Sound, Theme};
use crate::client::draw::color::{DIM, GOLD, PLAYER as CYAN, TEXT};
use crate::client::draw::{Color, Rect, Type, icons};
use crate::client::screens::flight::announce;
use crate::client::screens::{Finished, Nav, Screen};
use crate::client::ui::GAP;
use crate::client::views::race::ordinal;

/// The big words, the line over them, and the line under them.
struct Headline {
    above: String,
    title: String,
    below: String,
    color: Color,
    trophy: bool,
}

struct Results {
    finished: Finished,
    headline: Headline,
    /// Each a value over its caption.
    figures: Vec<(String, &'static str)>,
    rows: Vec<Row>,
    /// The main button's label, and what it starts.
    next: Option<(&'static str, Plan)>,
}

pub fn results(cx: &mut Context, finished: Finished, earned: &Earned) -> Box<dyn Screen> {
    let Stage::Race(race) = finished.run().stage() else { unreachable!("a race ends on its track") };
    let (race, store) = (race.clone(), finished.store().clone());
    announce(cx, &earned.unlocks);
    let racers = race.classification();
    let mut results = Results {
        headline: headline(&race, earned.best_time_before, finished.counts()),
        figures: figures(&race),
        rows: if racers.len() == SEATS { table::of_race(&racers) } else { Vec::new() },
        next: next_race(&store, &race),
        finished,
    };
    if let Occasion::Cup(mut cup) = results.finished.plan().occasion.clone() {
        cup.note(&race.scene().course.track, &racers);
        results.enter_cup(&store, &cup, &race);
    }
    results.headline.trophy.then(|| cx.audio.play(Sound::Victory));
    Box::new(results)
}

fn headline(race: &Race, best_before: Option<Ticks>, counts: bool) -> Headline {
    let (above, place) = (race.scene().course.track.name.to_owned(), race.place().unwrap_or(SEATS as u32));
    let time = race.scene().racers[PLAYER].finished;
    let gained =
        time.zip(best_before).map(|(time, best)| (best.0 as f32 - time as f32) * DT).filter(|_| counts);
    let below = match gained {
        Some(seconds) if seconds > 0.0 => format!("New best time, by {seconds:.2} s"),
        Some(seconds) => format!("{:.2} s off your best", seconds.abs()),
        None if counts && time.is_some() => "Your first time here".into(),
        None => String::new(),
    };
    match race.setup().format {
        Format::Lesson => {
            let below = "A bounce or a shove is often the smart move.".into();
            Headline { above, title: "READY TO RACE".into(), below, color: GOLD, trophy: false }
        }
        _ if time.is_none() => {
            Headline { above, title: "OUT OF TIME".into(), below, color: DIM, trophy: false }
        }
        Format::Trial => {
            let trophy = counts && gained.is_none_or(|seconds| seconds > 0.0);
            Headline {
                above,
                title: Ticks(time.unwrap_or_default()).stopwatch(),
                below,
                color: if trophy { GOLD } else { CYAN },
                trophy,
            }
        }
        Format::Race | Format::Sprint => {
            let title = format!("{} PLACE", ordinal(place).to_uppercase());
            Headline { above, title, below, color: medal(place), trophy: place <= 3 }
        }
    }
}

fn figures(race: &Race) -> Vec<(String, &'static str)> {
    let player = &race.scene().racers[PLAYER];
    let Some(time) = player.finished else { return Vec::new() };
    let pace = match player.best_lap.filter(|_| race.laps() > 1) {
        Some(lap) => (Ticks(lap).stopwatch(), "Best lap"),
        None => (format!("{:.0}", player.distance / (time as f32 * DT)), "Avg speed"),
    };
    vec![(Ticks(time).stopwatch(), "Time"), pace, (player.bounces.to_string(), "Springs")]
}

/// The lesson leads to the first track, and a place on the podium to the next.
fn next_race(store: &Store, race: &Race) -> Option<(&'static str, Plan)> {
    let (label, track) = match race.setup().format {
        Format::Lesson => ("Race", &tracks()[0]),
        _ if race.setup().pack.carried_text().is_some() => return None,
        Format::Race if race.place()? <= 3 => {
            ("Next", tracks().iter().skip_while(|track| track.id != race.setup().level()).nth(1)?)
        }
        _ => return None,
    };
    Some((label, plan(setup(store, track, Format::Race))))
}

impl Results {
    fn enter_cup(&mut self, store: &Store, cup: &Cup, race: &Race) {
        self.rows = table::of_cup(cup, &race.scene().course.track);
        // Once a bot has flown a round, no later one may earn the trophy.
        self.next =
            cup_plan(store, cup).map(|plan| ("Next", Plan { counts: self.finished.counts(), ..plan }));
        let (place, headline) = (cup.player_place(), &mut self.headline);
        if let Some((round, _)) = cup.next_round() {
            headline.above = format!("Cup · round {} of {}", round - 1, tracks().len());
        } else {
            let title = if place == 1 {
                "CHAMPION".into()
            } else {
                format!("{} OVERALL", ordinal(place).to_uppercase())
            };
            let below = format!("{} points on {}", cup.points(PLAYER), cup.difficulty.id());
            *headline = Headline {
                above: "Station Cup".into(),
                title,
                below,
                color: medal(place),
                trophy: place <= 3,
            };
        }
    }

    fn draw_summary(&self, cx: &mut Context, area: Rect) {
        let Headline { above, title, below, color, trophy } = &self.headline;
        let mut room = area.at_most(420.0, 270.0);
        let emblem = room.cut_top((room.h - 162.0).max(0.0));
        if emblem.h > 40.0 {
            cx.paint.glow(emblem.center(), emblem.h, color.light().fade(0.3));
            cx.paint.icon(
                if *trophy { icons::TROPHY } else { icons::FLAG },
                emblem.center(),
                emblem.h * 0.38,
                *color,
            );
        }
        cx.paint.label(
            &above.to_uppercase(),
            room.cut_top(22.0),
            Type::new(13.0).bold().spaced().centered().color(DIM),
        );
        cx.paint.label(title, room.cut_top(48.0), Type::new(38.0).bold().slanted().centered().color(*color));
        cx.paint.label(below, room.cut_top(24.0), Type::new(15.0).centered());
        let strip = room.cut_bottom(58.0).inset_by(0.0, 4.0);
        for (index, (value, caption)) in self.figures.iter().enumerate() {
            cx.figure(strip.column(index, self.figures.len(), GAP), value, caption, TEXT);
        }
    }
}

impl Screen for Results {
    fn name(&self) -> &'static str {
        "results"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Race, 0.1);
        self.finished.backdrop(cx);
        let page = cx.page_area();
        let mut body = if page.is_tall() { page.at_most(460.0, 660.0) } else { page.at_most(780.0, 400.0) };
        let buttons = body.cut_bottom(52.0);
        body.cut_bottom(GAP * 1.5);
        self.finished.buttons_above(cx, nav, &mut body);
        if !self.rows.is_empty() {
            let table =
                if page.is_tall() { body.cut_bottom(body.h * 0.52) } else { body.cut_right(body.w * 0.5) };
            table::draw(cx, table, &self.rows);
        }
        self.draw_summary(cx, body.inset_by(if page.is_tall() { 0.0 } else { GAP }, GAP));
        if self.finished.buttons(cx, nav, buttons, self.next.as_ref().map(|(label, _)| *label)) {
            self.next.iter().for_each(|(_, plan)| nav.play_instead(plan.clone()));
        }
    }

    fn describe(&self, state: &mut Value) {
        self.finished.describe(state);
    }

    fn recorder(&self) -> Option<&Recorder> {
        Some(self.finished.recorder())
    }
}
