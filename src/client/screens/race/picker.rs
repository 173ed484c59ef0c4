//! Choosing what to race: a track, the cup or a time trial, and against whom.

use ramjet::math::{Seconds, Ticks, vec2};
use ramjet::modes::Mode;
use ramjet::modes::race::course::Course;
use ramjet::modes::race::cup::Cup;
use ramjet::modes::race::{Difficulty, Format, PLAYER, Setup, tracks};
use ramjet::pack::{SharedPack, Track};
use ramjet::save::Store;
use ramjet::save::race::Records;

use super::{cup_plan, medal, plan, refit, setup, standings};
use crate::client::Context;
use crate::client::audio::Theme;
use crate::client::draw::color::{DIM, EDGE, GOLD, TEXT};
use crate::client::draw::{Rect, Type, icons};
use crate::client::screens::{Nav, Screen};
use crate::client::ui::{Button, GAP, Question, TARGET};
use crate::client::views::race::{looks, map, ordinal};

const CARDS_IN_VIEW: usize = 6;
const DIFFICULTIES: [&str; 3] = ["Easy", "Normal", "Hard"];

#[derive(Clone, Copy, PartialEq)]
enum Contest {
    Race,
    Cup,
    Trial,
}

impl Contest {
    const ALL: [Self; 3] = [Self::Race, Self::Cup, Self::Trial];

    fn format(self) -> Format {
        if self == Self::Trial { Format::Trial } else { Format::Race }
    }
}

struct Picker {
    courses: Vec<Course>,
    /// For each course, the pack that it is flown under and what its records are kept under.
    sources: Vec<(SharedPack, String)>,
    chosen: usize,
    contest: Contest,
    giving_up: Option<Question>,
    store: Store,
}

pub fn open(store: &Store) -> Box<dyn Screen> {
    let offered = store.courses::<Track>(Mode::Race);
    Box::new(Picker {
        courses: offered.iter().map(|(pack, id)| Course::new(&pack[*id])).collect(),
        sources: offered.iter().map(|(pack, id)| (pack.clone(), pack.key(&pack[*id].id))).collect(),
        chosen: 0,
        contest: Contest::Race,
        giving_up: None,
        store: store.clone(),
    })
}

impl Screen for Picker {
    fn name(&self) -> &'static str {
        "tracks"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.6);
        if let Some(question) = &mut self.giving_up {
            cx.menu_sky();
            let Some(confirmed) = question.ask(cx) else { return };
            if confirmed {
                self.store.update(|records: &mut Records| records.cup = None);
            }
            self.giving_up = None;
            return;
        }
        let records = self.store.get::<Records>();
        let (mut body, header) = cx.page("Race");
        header_buttons(cx, nav, &self.store, header, &records);
        let (tabs, tracks, mut side) = if body.is_tall() {
            let tabs = body.cut_top(TARGET);
            let side = body.cut_bottom(196.0);
            (tabs, body.inset_by(0.0, GAP), side)
        } else {
            let mut side = body.cut_right((body.w * 0.3).max(232.0));
            body.cut_right(GAP * 1.5);
            let tabs = side.cut_top(TARGET);
            side.cut_top(GAP);
            (tabs, body, side)
        };
        if let Some(tab) = cx.tabs("contest", tabs, &["Race", "Cup", "Trial"], self.contest as usize) {
            self.contest = Contest::ALL[tab];
        }
        self.track_cards(cx, tracks, &records);
        self.start_button(cx, nav, side.cut_bottom(52.0), &records);
        side.cut_bottom(GAP);
        // A cup keeps the difficulty that it began with.
        if self.contest == Contest::Race || (self.contest == Contest::Cup && records.cup.is_none()) {
            if let Some(level) =
                cx.tabs("difficulty", side.cut_bottom(TARGET), &DIFFICULTIES, records.difficulty as usize)
            {
                self.store.update(|records: &mut Records| records.difficulty = Difficulty::ALL[level]);
            }
            side.cut_bottom(GAP);
        } else if let Some(cup) = records.cup.as_ref().filter(|_| self.contest == Contest::Cup) {
            let label = format!("Standings: {}", ordinal(cup.player_place()));
            if cx.button(
                "standings",
                side.cut_bottom(TARGET),
                Button::new(&label).icon(icons::TROPHY).color(GOLD),
            ) {
                nav.open(standings::open(cup));
            }
            side.cut_bottom(GAP);
        }
        self.details(cx, side, &records);
    }
}

fn header_buttons(cx: &mut Context, nav: &mut Nav, store: &Store, mut header: Rect, records: &Records) {
    let width = ((header.w - GAP) / 2.0).min(116.0);
    if cx.button("refit", header.cut_right(width), Button::new("Refit").icon(icons::GEAR)) {
        nav.open(refit::open(store));
    }
    header.cut_right(GAP);
    let lesson = Button::new("Lesson").color(GOLD);
    let is_new = !records.lesson_done && records.tracks.is_empty();
    if cx.button("lesson", header.cut_right(width), if is_new { lesson.primary() } else { lesson }) {
        nav.play(plan(Setup::lesson()));
    }
}

/// The cup that is under way, or a new one.
fn cup(records: &Records) -> Cup {
    let under_way = records.cup.clone().filter(|cup| cup.next_round().is_some());
    under_way.unwrap_or_else(|| Cup::new(records.difficulty))
}

impl Picker {
    /// The cup visits only the built-in tracks, which come first.
    fn offered(&self) -> &[Course] {
        if self.contest == Contest::Cup { &self.courses[..tracks().len()] } else { &self.courses }
    }

    fn track_cards(&mut self, cx: &mut Context, area: Rect, records: &Records) {
        let columns = if area.h > area.w * 1.15 { 2 } else { 3 };
        let height = area.row(0, CARDS_IN_VIEW / columns, GAP).h;
        let rows = self.offered().len().div_ceil(columns);
        // With more than fit, part of the next row shows that the list goes on.
        let height = if self.offered().len() > CARDS_IN_VIEW { height * 0.85 } else { height };
        let whole = (rows as f32 * (height + GAP) - GAP).floor();
        cx.scroll("tracks", area, whole, |cx, area| self.cards(cx, area, (columns, height), records));
    }

    fn cards(&mut self, cx: &mut Context, area: Rect, (columns, height): (usize, f32), records: &Records) {
        let cup = (self.contest == Contest::Cup).then(|| cup(records));
        let lit = cup.as_ref().and_then(Cup::next_round).map_or(self.chosen, |(round, _)| round - 1);
        for (index, course) in self.courses.iter().enumerate().take(self.offered().len()) {
            let (rect, track) = (area.cell(index, columns, height, GAP), &course.track);
            let light = looks::finish(&track.theme).light;
            if cx.card(&format!("track-{}", self.sources[index].1), rect, light, index == lit).clicked {
                self.chosen = index;
                self.contest = if cup.is_some() { Contest::Race } else { self.contest };
                cx.ui.focus("start");
            }
            let mut room = rect.inset_by(4.0, 6.0);
            let footer = room.cut_bottom(17.0).inset_by(4.0, 0.0);
            let name = Type::new(if rect.w > 150.0 { 16.0 } else { 12.0 }).centered();
            cx.paint.label(&track.name, room.cut_bottom(if rect.w > 150.0 { 24.0 } else { 17.0 }), name);
            cx.paint.glow(room.center(), room.size().min_element() * 0.62, light.light().fade(0.22));
            map::draw(&mut cx.paint, course, room.inset(room.w * 0.07));
            match &cup {
                Some(cup) => {
                    let place = cup.place_on(track, PLAYER);
                    let text = place.map_or(format!("Round {}", index + 1), ordinal);
                    cx.paint.label(&text, footer, Type::new(12.0).centered().color(place.map_or(DIM, medal)));
                }
                None => self.card_record(cx, footer, &self.sources[index].1, records),
            }
        }
    }

    fn card_record(&self, cx: &mut Context, mut footer: Rect, track: &str, records: &Records) {
        let places = records.tracks.get(track).map(|record| &record.places);
        let place =
            places.and_then(|places| places.get(records.difficulty.id())).filter(|&&place| place <= 3);
        if let Some(&place) = place.filter(|_| self.contest == Contest::Race) {
            footer = footer.at_most(76.0, footer.h);
            cx.paint.icon(icons::TROPHY, footer.cut_left(16.0).center(), 6.5, medal(place));
        }
        let best = records.best_time(track, self.contest.format());
        cx.paint.label(
            &best.map_or("No time yet".into(), Ticks::stopwatch),
            footer,
            Type::new(12.0).centered().color(DIM),
        );
    }

    fn start_button(&mut self, cx: &mut Context, nav: &mut Nav, mut row: Rect, records: &Records) {
        let cup = cup(records);
        let round = cup.next_round().map_or(1, |(round, _)| round);
        let label = match self.contest {
            Contest::Cup if round > 1 => format!("Round {round}"),
            _ => "Start".into(),
        };
        if self.contest == Contest::Cup && round > 1 {
            if cx.button("abandon", row.cut_left(88.0), Button::new("Give up")) {
                let (place, points) = (ordinal(cup.player_place()), cup.points(PLAYER));
                let detail =
                    format!("You are {place} with {points} points. The next cup starts from round 1.");
                self.giving_up = Some(Question::new("Give up the cup?", detail, ["Give up", "Race on"]));
            }
            row.cut_left(GAP);
        }
        if cx.button("start", row, Button::new(&label).icon(icons::PLAY).primary()) {
            let cup_round = cup_plan(&self.store, &cup).filter(|_| self.contest == Contest::Cup);
            let chosen = setup(&self.store, &self.courses[self.chosen].track, self.contest.format());
            nav.play(
                cup_round.unwrap_or(plan(Setup { pack: self.sources[self.chosen].0.clone(), ..chosen })),
            );
        }
    }

    fn details(&self, cx: &mut Context, rect: Rect, records: &Records) {
        cx.panel(rect);
        let track = &self.courses[self.chosen].track;
        let par = track.par.map(|par| format!("Par {}. ", Seconds(par.into()).clock()));
        let text = par.unwrap_or_default() + &track.text;
        let (title, note, words) = match (self.contest, track.laps) {
            (Contest::Cup, _) => (
                "Station Cup",
                DIFFICULTIES[cup(records).difficulty as usize].into(),
                "One race on every track, for points. It is saved after each round.",
            ),
            (_, Some(laps)) => (&*track.name, format!("{laps} laps"), &*text),
            (_, None) => (&*track.name, "A to B".into(), &*text),
        };
        let mut room = rect.inset_by(10.0, 7.0);
        let mut top = room.cut_top(22.0);
        cx.paint.label(&note, top.cut_right(50.0), Type::new(12.0).right().color(DIM));
        cx.paint.label(title, top, Type::new(17.0).bold());
        let style = Type::new(if room.h > 160.0 { 15.0 } else { 13.0 }).color(TEXT.mix(DIM, 0.5));
        let taken = cx.paint.paragraph(words, room.moved(vec2(0.0, 2.0)), style);
        room.cut_top(taken + GAP);
        if room.h > 170.0 {
            self.record_rows(cx, room.cut_bottom(78.0), records);
            match self.contest {
                Contest::Cup => cx.paint.icon(icons::TROPHY, room.center(), room.h.min(150.0) * 0.36, GOLD),
                _ => _ = map::draw(&mut cx.paint, &self.courses[self.chosen], room.inset(10.0)),
            }
        } else if self.contest == Contest::Trial && room.h > 34.0 {
            cx.paint.paragraph("Alone, against the ghost of your best run.", room, style.color(GOLD));
        }
    }

    fn record_rows(&self, cx: &mut Context, rect: Rect, records: &Records) {
        let record = records.tracks.get(&self.sources[self.chosen].1).cloned().unwrap_or_default();
        let rows = match self.contest {
            Contest::Cup => Difficulty::ALL.map(|level| {
                (DIFFICULTIES[level as usize], records.trophies.get(level.id()).copied().map(ordinal))
            }),
            _ => [("Best race", record.race), ("Best time trial", record.trial), ("Best lap", record.lap)]
                .map(|(name, time)| (name, time.map(Ticks::stopwatch))),
        };
        for (index, (name, value)) in rows.into_iter().enumerate() {
            let row = rect.row(index, 3, 0.0);
            cx.paint.line(row.at(0.0, 0.0), row.at(1.0, 0.0), 1.0, EDGE);
            cx.paint.label(name, row, Type::new(13.0).color(DIM));
            cx.paint.label(value.as_deref().unwrap_or("–"), row, Type::new(14.0).bold().right());
        }
    }
}
