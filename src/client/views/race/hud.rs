//! Place, clock, lap, minimap, speed, and the words that a race calls out.

use ramjet::math::{TICKS_PER_SECOND, Ticks, Vec2, progress, ticks, vec2};
use ramjet::modes::race::{Format, PLAYER, Race, seat_name};
use ramjet::save::race::Records;

use super::looks::{self, LIVERIES};
use super::{RaceView, map, ordinal};
use crate::client::Context;
use crate::client::controls::Action;
use crate::client::draw::color::{DIM, EDGE, GOLD, HURT, SPACE, TEXT, WHITE};
use crate::client::draw::{Affine2, Color, Placement, Rect, Type, icons};
use crate::client::ui::TARGET;
use crate::client::views::Moment;

const BANNER_SECONDS: f32 = 1.7;
/// A bounce often sends a saucer backward for a moment; only a longer spell is the wrong way.
const WRONG_WAY_TICKS: u32 = ticks(1.2);
const CAPTION: Type = Type::new(12.0).bold().outlined().color(DIM);

/// A few large words that come and go.
#[derive(Default)]
pub struct Banner(Option<(String, String, Color, f32)>);

impl Banner {
    pub fn show(&mut self, headline: &str, detail: &str, color: Color) {
        self.0 = Some((headline.into(), detail.into(), color, BANNER_SECONDS));
    }

    pub fn age(&mut self, seconds: f32) {
        self.0.take_if(|(.., left)| {
            *left -= seconds;
            *left <= 0.0
        });
    }
}

impl RaceView {
    pub(super) fn draw_hud(&self, cx: &mut Context, race: &Race, moment: Moment) {
        let area = cx.hud_area();
        if race.setup().is_time_trial() {
            draw_best(cx, race, &self.records, area);
        } else {
            draw_places(cx, race, area);
        }
        self.draw_minimap(cx, race, area, moment);
        draw_speed(cx, race, area);
        if race.countdown() > 0 {
            draw_countdown(cx, race, &self.records, moment.live);
        } else {
            draw_clock(cx, race, area);
            self.draw_calls(cx, race);
        }
    }

    fn draw_minimap(&self, cx: &mut Context, race: &Race, mut area: Rect, moment: Moment) {
        let side = (area.size().min_element() * 0.25).clamp(86.0, 140.0);
        area.cut_top(TARGET + 8.0);
        let rect = area.cut_top(side * 0.85).cut_right(side);
        cx.paint.rect(rect, 10.0, SPACE.fade(0.82));
        cx.paint.frame(rect, 10.0, 1.0, EDGE.fade(0.6));
        let frame = map::draw(&mut cx.paint, &race.scene().course, rect.inset(7.0));
        if let Some(ghost) = moment.ghost {
            cx.paint.ring(frame.transform_point2(ghost.position), 3.0, 1.2, WHITE);
        }
        for (seat, body) in self.bodies.iter().enumerate().rev() {
            let (at, radius) = (frame.transform_point2(body.at), if seat == PLAYER { 3.8 } else { 2.6 });
            cx.paint.disc(at, radius + 1.2, if seat == PLAYER { WHITE } else { SPACE });
            cx.paint.disc(at, radius, body.livery.color);
        }
    }

    /// The most urgent thing that there is to say.
    fn draw_calls(&self, cx: &mut Context, race: &Race) {
        let scene = race.scene();
        let (at, passed) = (self.bodies[PLAYER].at, scene.racers[PLAYER].passed);
        let astray = scene.course.way_back(passed, at);
        if race.is_racing() && (astray.is_some() || self.backward_ticks > WRONG_WAY_TICKS) {
            cx.prompt(if astray.is_some() { "WRONG TURN" } else { "WRONG WAY" }, "", HURT, 1.0);
            let nose = (astray.unwrap_or(scene.course.ahead(passed, at, 250.0)) - at).normalize_or(Vec2::Y);
            let arrow =
                Placement::new(self.chase.camera.to_screen(at) + nose * (62.0 + 8.0 * cx.pulse(1.5)), 13.0);
            cx.paint.art(icons::POINTER, Placement { nose, ..arrow }, GOLD);
        } else if let Some((headline, detail, color, left)) = &self.banner.0 {
            cx.prompt(headline, detail, *color, progress(0.0, 0.4, *left));
        } else if let Some(left) = race.time_left().filter(|_| scene.racers[PLAYER].finished.is_none()) {
            let seconds = left.div_ceil(TICKS_PER_SECOND);
            cx.prompt(
                &if left > 0 { format!("{seconds} s TO FINISH") } else { "OUT OF TIME".into() },
                "",
                HURT,
                1.0,
            );
        }
    }
}

fn draw_places(cx: &mut Context, race: &Race, area: Rect) {
    let racers = &race.scene().racers;
    let place = racers[PLAYER].place;
    let style = Type::new(38.0).bold().slanted().outlined().color(if place == 1 { GOLD } else { TEXT });
    cx.paint.text(&ordinal(place), vec2(area.x, area.y + 18.0), style);
    // On a small screen the track needs the room more than the names do.
    let named = area.size().min_element() > 400.0;
    for (seat, racer) in racers.iter().enumerate() {
        let (livery, row) = (&LIVERIES[seat], racer.place as f32 - 1.0);
        let at =
            vec2(area.x + 8.0, area.y + 52.0) + if named { Vec2::Y * 21.0 } else { Vec2::X * 16.0 } * row;
        cx.paint.icon(livery.art, at, if named { 7.0 } else { 6.0 }, livery.color);
        if named {
            let style = Type::new(13.0).outlined().color(livery.color);
            let width = cx.paint.text(
                seat_name(seat),
                at + Vec2::X * 14.0,
                if seat == PLAYER { style.bold() } else { style },
            );
            racer.finished.inspect(|_| cx.paint.icon(icons::CHECK, at + Vec2::X * (width + 25.0), 5.0, DIM));
        }
    }
}

fn draw_best(cx: &mut Context, race: &Race, records: &Records, area: Rect) {
    if let Some(best) = records.best_time(race.setup().level(), Format::Trial) {
        cx.paint.text(
            &best.stopwatch(),
            vec2(area.x, area.y + 12.0),
            Type::new(19.0).bold().outlined().color(GOLD),
        );
        cx.paint.text("YOUR BEST", vec2(area.x, area.y + 34.0), CAPTION);
    }
}

fn draw_clock(cx: &mut Context, race: &Race, area: Rect) {
    let (course, player) = (&race.scene().course, &race.scene().racers[PLAYER]);
    let style = Type::new(23.0).bold().outlined();
    // Set from a fixed left edge, so that changing digits do not make it shiver.
    let left = area.at(0.5, 0.0) + vec2(style.width("0:00.00") / -2.0, 12.0);
    cx.paint.text(&Ticks(player.finished.unwrap_or(race.clock())).stopwatch(), left, style);
    let stage = match course.track.laps {
        Some(_) => format!("LAP {}/{}", (player.laps_done + 1).min(race.laps()), race.laps()),
        None => format!("{:.0}%", 100.0 * progress(0.0, course.lap_length(), player.distance)),
    };
    cx.paint.text(&stage, area.at(0.5, 0.0) + Vec2::Y * 35.0, CAPTION.spaced().centered().color(TEXT));
}

fn draw_speed(cx: &mut Context, race: &Race, area: Rect) {
    let saucer = &race.scene().rink.saucers[PLAYER];
    let corner = area.at(if cx.settings.left_handed { 0.0 } else { 1.0 }, 1.0);
    let aligned = |style: Type| if cx.settings.left_handed { style } else { style.right() };
    let (number, caption) = (aligned(Type::new(28.0).bold().outlined()), aligned(CAPTION));
    cx.paint.text(&format!("{:.0}", saucer.velocity.length()), corner - Vec2::Y * 32.0, number);
    match saucer.power.damage {
        0 => cx.paint.text("SPEED", corner - Vec2::Y * 8.0, caption),
        damage => cx.paint.text(&format!("DAMAGE {damage}"), corner - Vec2::Y * 8.0, caption.color(HURT)),
    };
}

fn draw_countdown(cx: &mut Context, race: &Race, records: &Records, live: bool) {
    let track = &race.scene().course.track;
    let advice = if live && !records.lesson_done && records.tracks.is_empty() {
        let spring = cx.controls.hint(Action::Spring).unwrap_or("the green button".into());
        format!(
            "Nothing slows you down: thrust sideways to turn. Press {spring} just before a wall to spring off it."
        )
    } else {
        track.text.clone()
    };
    let area = cx.hud_area();
    let light = looks::finish(&track.theme).light.mix(WHITE, 0.3);
    let outer = cx.paint.opacity;
    // A notice would cover the advice.
    cx.toasts.hold();
    cx.paint.opacity = outer * progress(0.0, 20.0, race.countdown() as f32);
    // Clear of the places and the minimap, which are beside it or, on a tall screen, above it.
    let (top, width) = if area.is_tall() { (140.0, area.w) } else { (0.0, area.w - 220.0) };
    card(cx, area.y + top, width, (&track.name.to_uppercase(), light), &advice);
    cx.paint.opacity = outer;

    let fresh = ((race.countdown() - 1) % TICKS_PER_SECOND) as f32 / TICKS_PER_SECOND as f32;
    let pop = if cx.reduced_motion() { 1.0 } else { 1.0 + 0.6 * progress(0.8, 1.0, fresh).powi(2) };
    let frame = Affine2::from_scale_angle_translation(
        Vec2::splat(pop),
        0.0,
        area.at(0.5, if area.is_tall() { 0.7 } else { 0.82 }),
    );
    let number =
        Type::new(72.0).bold().slanted().centered().outlined().color(GOLD.fade(progress(0.0, 0.25, fresh)));
    let count = race.countdown().div_ceil(TICKS_PER_SECOND).to_string();
    cx.paint.within(frame, |paint| _ = paint.text(&count, Vec2::ZERO, number));
}

/// A headline and a paragraph on a dark plate, centred across the screen. Returns the plate.
pub fn card(cx: &mut Context, top: f32, width: f32, (headline, color): (&str, Color), words: &str) -> Rect {
    let (style, width) = (Type::new(15.0).centered(), width.min(520.0));
    let height = 52.0 + style.height(words, width - 24.0);
    let plate = Rect::new(cx.hud_area().center().x - width / 2.0, top, width, height);
    cx.paint.rect(plate, 10.0, SPACE.fade(0.85));
    let mut room = plate.inset_by(12.0, 10.0);
    cx.paint.label(
        headline,
        room.cut_top(32.0),
        Type::new(20.0).bold().spaced().slanted().centered().color(color),
    );
    cx.paint.paragraph(words, room, style);
    plate
}
