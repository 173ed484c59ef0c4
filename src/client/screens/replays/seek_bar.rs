//! The viewer's timeline: how thrilling each part was, its marks, and the handle that seeks.

use ramjet::math::{TICKS_PER_SECOND, Ticks, progress, ticks, vec2};
use ramjet::replay::{Mark, MarkKind};

use super::projector::Projector;
use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::controls::Device;
use crate::client::draw::color::{DIM, GOLD, HURT, PLAYER, REDLINE, SCRAP, TEXT, WHITE};
use crate::client::draw::{Color, Rect, Type, icons};

pub const BAR_HEIGHT: f32 = 60.0;
/// A pointer this near a mark means that mark, in points.
const MARK_REACH: f32 = 6.0;
/// A seek to a mark lands this long before it, so that it is seen to happen.
const RUN_UP: u32 = ticks(3.0);
/// The width of each column of the graph, in points.
const COLUMN: f32 = 3.0;

#[derive(Default)]
pub struct SeekBar {
    /// Where a finger is holding it, as a tick.
    scrub: Option<u32>,
}

impl SeekBar {
    pub fn is_held(&self) -> bool {
        self.scrub.is_some()
    }

    /// `stretch` is the part that is chosen for a clip.
    pub fn frame(
        &mut self,
        cx: &mut Context,
        projector: &mut Projector,
        rect: Rect,
        stretch: Option<[u32; 2]>,
    ) {
        let response = cx.widget("seek", rect);
        cx.panel(rect);
        cx.focus_ring(rect, response);
        let mut graph = rect.inset_by(14.0, 5.0);
        let words = graph.cut_top(18.0);
        let track = graph.cut_bottom(16.0).cut_top(4.0);
        let hovering =
            cx.controls.mouse.filter(|at| cx.controls.device == Device::Mouse && rect.contains(*at));
        let mark = response.held.or(hovering).and_then(|at| mark_near(projector, track, at.x)).cloned();
        let length = projector.length() as f32;
        let held = response.held.map(|at| match &mark {
            Some(mark) if mark.kind != MarkKind::Card && at.x < track.right() => {
                mark.tick.saturating_sub(RUN_UP)
            }
            _ => (progress(track.x, track.right(), at.x) * length) as u32,
        });
        let stepped = cx.ui.take_step(|step| response.focused && step.x != 0.0);
        let stepped =
            stepped.map(|step| (projector.position() as f32 + step.x * length / 20.0).ceil() as u32);
        self.follow(cx, projector, held, stepped);

        let place = |tick| track.at(projector.share_of(tick), 0.5);
        if let Some([from, to]) = stretch.map(|ends| ends.map(|tick| place(tick).x)) {
            let chosen = Rect::new(from - 2.0, graph.y, to - from + 4.0, graph.h + 14.0);
            cx.paint.rect(chosen, 3.0, GOLD.fade(0.25));
            cx.paint.frame(chosen, 3.0, 1.5, GOLD);
        }
        draw_thrills(cx, projector, graph);
        cx.meter(track, projector.share_of(projector.reel.scouted()), WHITE.fade(0.2));
        cx.paint.rect(Rect { w: place(projector.tick()).x - track.x, ..track }, 2.0, PLAYER);
        for mark in projector.reel.timeline().marks() {
            let (at, color) = (place(mark.tick), color_of(mark.kind));
            match mark.kind {
                MarkKind::Card => cx.paint.disc(at + vec2(0.0, 8.0), 1.8, color),
                MarkKind::Burnout => cx.paint.icon(icons::CROSS, at + vec2(0.0, 9.0), 4.0, color),
                MarkKind::Milestone => cx.paint.line(at - vec2(0.0, 4.0), at + vec2(0.0, 4.0), 1.5, color),
                MarkKind::Boss => cx.paint.icon(icons::POINTER, at + vec2(0.0, 8.0), 6.0, color),
                MarkKind::Best => cx.paint.icon(icons::STAR, at - vec2(0.0, 11.0), 6.5, color),
            }
        }
        let position = self.scrub.unwrap_or(projector.position());
        cx.paint.disc(place(position), 6.0 + response.warmth * 1.5, WHITE);
        let time = format!("{} / {}", Ticks(position).clock(), Ticks(projector.length()).clock());
        let mut words = words;
        cx.paint.label(&time, words.cut_left(104.0), Type::new(14.0).bold());
        let (status, color) =
            mark.as_ref().map_or(status(projector), |mark| (&mark.name, color_of(mark.kind)));
        cx.paint.label(&status.to_uppercase(), words, Type::new(12.0).bold().spaced().right().color(color));
    }

    /// A finger that is dragging sees the nearest still, which costs nothing. The exact tick waits until it lifts.
    fn follow(
        &mut self,
        cx: &mut Context,
        projector: &mut Projector,
        held: Option<u32>,
        stepped: Option<u32>,
    ) {
        let before = std::mem::replace(&mut self.scrub, held);
        if let Some(tick) = before.filter(|_| held.is_none()).or(stepped) {
            cx.audio.play(Sound::UiMove);
            projector.seek(tick);
        } else if let Some(tick) = held.filter(|_| before.is_some_and(|before| Some(before) != held)) {
            let still = projector.reel.still_before(tick);
            if still != projector.position() {
                projector.seek(still);
            }
        }
    }
}

/// The weightiest mark within reach of `x`, and of those the nearest.
fn mark_near(projector: &Projector, track: Rect, x: f32) -> Option<&Mark> {
    let mut best = (None, f32::MAX);
    for mark in projector.reel.timeline().marks() {
        let apart = (track.at(projector.share_of(mark.tick), 0.0).x - x).abs();
        let cost = apart - f32::from(mark.kind as u8) * 2.0;
        if apart <= MARK_REACH && cost < best.1 {
            best = (Some(mark), cost);
        }
    }
    best.0
}

fn color_of(kind: MarkKind) -> Color {
    match kind {
        MarkKind::Card => SCRAP,
        MarkKind::Burnout => REDLINE,
        MarkKind::Milestone => TEXT,
        MarkKind::Boss => HURT,
        MarkKind::Best => GOLD,
    }
}

fn draw_thrills(cx: &mut Context, projector: &Projector, graph: Rect) {
    let (thrills, columns) = (projector.reel.timeline().thrills(), (graph.w / COLUMN) as usize);
    let seconds = (projector.length() / TICKS_PER_SECOND) as usize + 1;
    let most = |thrills: &[f32]| thrills.iter().fold(0.0, |most, thrill| thrill.max(most));
    let top = most(thrills).max(1.0);
    for column in 0..columns {
        let first = column * seconds / columns;
        let Some(covered) = thrills.get(first..((column + 1) * seconds / columns).max(first + 1)) else {
            return;
        };
        let mut bar = graph.column(column, columns, 1.0);
        cx.paint.rect(bar.cut_bottom(graph.h * (most(covered) / top).sqrt()), 0.0, PLAYER.fade(0.3));
    }
}

fn status(projector: &Projector) -> (&'static str, Color) {
    let replay = projector.reel.head().replay();
    let is_checked = projector.is_over() && projector.reel.is_scouted();
    let is_taken_over = replay.summary.taken_over_at().is_some_and(|tick| tick <= projector.tick());
    match projector.reel.divergence() {
        Some(_) => ("Does not match", HURT),
        None if projector.is_seeking() => ("Seeking", PLAYER),
        None if is_checked && replay.was_resumed() => ("Verified, but resumed", DIM),
        None if is_checked && is_taken_over => ("Verified, taken over", GOLD),
        None if is_checked => ("Verified", SCRAP),
        None if is_taken_over => ("Taken over", GOLD),
        None => ("Replay", DIM),
    }
}
