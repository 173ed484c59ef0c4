//! The editor of tracks and landing sites: a board to draw on, the bot's verdict, and the way into a test flight.

use std::rc::Rc;

use ramjet::attempt::{Occasion, Plan};
use ramjet::math::{Seconds, Vec2};
use ramjet::modes::Mode;
use ramjet::replay::library::read_ghost;
use ramjet::save::Store;
use ramjet::workshop::{Desk, Level, Stroke, Tool, level_setup};
use serde_json::{Value, json};

use super::picture::Picture;
use super::tools::{self, KEY_HEIGHT, PENCIL, SPACING};
use crate::client::Context;
use crate::client::audio::{Sound, Theme};
use crate::client::draw::color::{DIM, EDGE, GOLD, HURT, PLAYER, SCRAP, SPACE, TEXT, WHITE};
use crate::client::draw::{Affine2, Color, Rect, Type, icons};
use crate::client::platform::{self, Field};
use crate::client::screens::shipyard::icons::{REDO, UNDO, WARNING};
use crate::client::screens::{Nav, Screen};
use crate::client::ui::{Button, GAP, TARGET};

/// In points.
const FINGERTIP: f32 = 22.0;
const HINT_HEIGHT: f32 = 46.0;
const SIDE_WIDTH: f32 = 264.0;
const TEST_HEIGHT: f32 = 50.0;
/// The bot flies in slices of so many ticks, and stops for the frame after so many slices or milliseconds.
const PROVING: (u32, u32, f64) = (10, 6, 5.0);
const MOST_STROKE_POINTS: usize = 2000;

struct Editor {
    store: Store,
    desk: Desk,
    tool: Tool,
    /// The stroke in progress, and the level as it would leave it.
    drawing: Option<(Stroke, Level)>,
    /// The level that was last drawn, and its picture.
    shown: (Level, Box<Picture>),
    /// From the world to the screen. It holds still under a finger.
    view: Affine2,
    /// CSS pixels in a point.
    point_size: f32,
}

/// Edits `level`, in place of the kept text `saved` or else as a new one.
pub fn open(store: &Store, level: Level, saved: &str) -> Box<dyn Screen> {
    Box::new(Editor {
        store: store.clone(),
        tool: level.tools()[0],
        drawing: None,
        shown: (level.clone(), Picture::of(&level)),
        view: Affine2::ZERO,
        point_size: 1.0,
        desk: Desk::new(store, level, saved),
    })
}

pub fn new_level(store: &Store, mode: Mode) -> Box<dyn Screen> {
    open(store, Level::new(mode, platform::random_seed()), "")
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.2);
        self.point_size = cx.point_size;
        let (mut body, header) = cx.page("");
        self.header(cx, header);
        let tools = self.desk.level().tools();
        let columns = if body.is_tall() { tools.len() } else { tools.len().div_ceil(2) };
        let keys_height = tools.len().div_ceil(columns) as f32 * (KEY_HEIGHT + SPACING);
        let mut side = match body.is_tall() {
            true => body
                .cut_bottom(keys_height + HINT_HEIGHT + TARGET + TEST_HEIGHT + 2.0 * GAP)
                .inset_by(0.0, 2.0),
            false => body.cut_right(SIDE_WIDTH + GAP).cut_right(SIDE_WIDTH),
        };
        self.board(cx, body);
        tools::draw(cx, side.cut_top(keys_height), columns, tools, &mut self.tool);
        self.ways_out(cx, nav, side.cut_bottom(TEST_HEIGHT + GAP).cut_bottom(TEST_HEIGHT));
        self.settings(cx, side.cut_bottom(TARGET));
        cx.paint.paragraph(tools::hint(self.tool), side.inset(4.0), Type::new(13.0).color(DIM));
        self.prove(cx);
        self.desk.refusal.take().inspect(|refusal| cx.notify(refusal));
    }

    fn take_text(&mut self, _: &mut Context, _: &mut Nav, name: &str) {
        let mut level = self.desk.level().clone();
        level.rename(name);
        self.desk.commit(level);
    }

    fn describe(&self, state: &mut Value) {
        let [across, _, _, down, x, y] = self.view.to_cols_array().map(|length| length * self.point_size);
        state["pack"] = self.desk.level().text().into();
        state["verdict"] = self.verdict().0.into();
        state["view"] = json!([across, down, x, y]);
    }
}

impl Editor {
    fn header(&mut self, cx: &mut Context, mut header: Rect) {
        let by_key = [cx.controls.redo_pressed(), cx.controls.undo_pressed()];
        for ((id, icon, forward), by_key) in
            [("redo", REDO, true), ("undo", UNDO, false)].into_iter().zip(by_key)
        {
            let button = Button::new("").icon(icon).enabled(self.desk.can_step(forward));
            if cx.button(id, header.cut_right(TARGET + SPACING).cut_right(TARGET), button) || by_key {
                self.desk.step(forward);
            }
        }
        let (name, style) = (self.desk.level().name(), Type::new(20.0).bold().slanted());
        let mut title = header.cut_left((style.width(name) + 34.0).min(header.w)).moved(Vec2::X * -GAP);
        let response = cx.widget("rename", title);
        cx.focus_ring(title, response);
        cx.paint.icon(PENCIL, title.cut_right(30.0).center(), 7.0, DIM.mix(PLAYER, response.warmth));
        cx.paint.label(name, title, style);
        if response.clicked {
            platform::ask_text("Name this level", "", name, Field::Line);
        }
    }

    fn board(&mut self, cx: &mut Context, mut rect: Rect) {
        let foot = rect.cut_bottom(TARGET);
        self.follow_finger(cx, rect);
        let level = self.drawing.as_ref().map_or(self.desk.level(), |drawing| &drawing.1);
        if *level != self.shown.0 {
            self.shown = (level.clone(), Picture::of(level));
        }
        if self.drawing.is_none() {
            let ease = if self.view == Affine2::ZERO { 1.0 } else { (cx.seconds * 12.0).min(1.0) };
            let (now, goal) = (self.view.to_cols_array(), self.shown.1.fit(rect).to_cols_array());
            self.view =
                Affine2::from_cols_array(&std::array::from_fn(|at| now[at] + (goal[at] - now[at]) * ease));
        }
        cx.paint.clip(Some(rect));
        self.shown.1.draw(&mut cx.paint, self.view, rect);
        self.draw_marks(cx, rect);
        cx.paint.clip(None);
        cx.paint.frame(rect.inset(-1.0), 3.0, 1.0, EDGE);
        let ((words, color), mut foot) = (self.verdict(), foot.inset_by(2.0, 0.0));
        let icon = if color == HURT {
            WARNING
        } else if color == SCRAP {
            icons::CHECK
        } else {
            icons::PLAY
        };
        cx.paint.icon(icon, foot.cut_left(28.0).at(0.4, 0.5), 9.0, color);
        let style = Type::new(13.0).color(color.mix(TEXT, 0.4));
        cx.paint.paragraph(&words, foot.at_most(foot.w, style.height(&words, foot.w)), style);
    }

    fn follow_finger(&mut self, cx: &mut Context, rect: Rect) {
        let (response, back) = (cx.hotspot("board", rect), self.view.inverse());
        let Some(held) = response.held else {
            let Some((stroke, mut level)) = self.drawing.take() else { return };
            if self.tool == Tool::Road {
                level.edit(self.tool, &stroke);
            }
            let changed = level != *self.desk.level();
            cx.audio.play(if changed { Sound::Place } else { Sound::UiRefuse });
            return self.desk.commit(level);
        };
        let world = |at: Vec2| back.transform_point2(at.clamp(rect.at(0.0, 0.0), rect.at(1.0, 1.0)));
        let (stroke, level) = self.drawing.get_or_insert_with(|| {
            let origin = cx
                .controls
                .presses()
                .iter()
                .find(|press| press.at == held)
                .map_or(held, |press| press.origin);
            let fingertip = back.transform_vector2(Vec2::splat(FINGERTIP));
            (Stroke { points: vec![world(origin)], fingertip }, self.desk.level().clone())
        });
        if stroke.points.len() == 1 || stroke.points.last() != Some(&world(held)) {
            stroke.points.truncate(MOST_STROKE_POINTS);
            stroke.points.push(world(held));
            // Half a road would jump about under the finger, so a road waits for the whole line.
            if self.tool != Tool::Road {
                *level = self.desk.level().clone();
                level.edit(self.tool, stroke);
            }
        }
    }

    /// The corners to hold, and over them the line being drawn or else the bot's flight and where it fails.
    fn draw_marks(&self, cx: &mut Context, rect: Rect) {
        let on_screen =
            |points: &[Vec2]| points.iter().map(|at| self.view.transform_point2(*at)).collect::<Vec<_>>();
        if let (Level::Track(track), Tool::Move | Tool::Width | Tool::Mirror | Tool::Erase) =
            (&self.shown.0, self.tool)
        {
            for at in track.nodes.iter().map(|node| self.view.transform_point2(node.at.into())) {
                cx.paint.disc(at, 7.5, SPACE);
                cx.paint.ring(at, 6.0, 2.0, WHITE);
            }
        }
        let proof = self.desk.proof();
        if let Some((stroke, _)) = self.drawing.as_ref().filter(|_| self.tool == Tool::Road) {
            let line = on_screen(&stroke.points);
            cx.paint.rect(rect, 0.0, SPACE.fade(0.75));
            cx.paint.path(&line, 260.0 * self.view.x_axis.x, PLAYER.shade(0.35));
            cx.paint.path(&line, 2.0, PLAYER);
            cx.paint.ring(line[0], 26.0, 1.5, WHITE);
        } else if self.drawing.is_none() {
            let trail = on_screen(&proof.trail);
            cx.paint.path(&trail, 1.0, GOLD.shade(0.55));
            // Once it has flown, the bot goes over its flight again at three times the speed.
            let shown = if proof.verdict.is_some() {
                (cx.time * 30.0) as usize
            } else {
                trail.len().saturating_sub(1)
            };
            if let Some(at) = trail.get(shown % trail.len().max(1)) {
                cx.paint.glow(*at, 14.0, GOLD.light().fade(0.7));
                cx.paint.disc(*at, 3.0, GOLD);
            }
            if let Some(Err(fault)) = &proof.verdict {
                let at = self.view.transform_point2(fault.at);
                cx.paint.glow(at, 44.0, HURT.light().fade(0.45));
                cx.paint.ring(at, 17.0 + 5.0 * cx.pulse(1.0), 2.5, HURT);
            }
        }
    }

    fn verdict(&self) -> (String, Color) {
        let par = self.desk.level().par().map(Seconds::clock).unwrap_or_default();
        match &self.desk.proof().verdict {
            None => ("The bot is flying it...".into(), DIM),
            Some(Err(fault)) => (fault.words.into(), HURT),
            Some(Ok(_)) => {
                let ghost = if self.desk.ghost().is_empty() {
                    "Test it to leave your ghost"
                } else {
                    "Your ghost goes with it"
                };
                (format!("It can be flown. Par {par}. {ghost}."), SCRAP)
            }
        }
    }

    fn settings(&mut self, cx: &mut Context, mut row: Rect) {
        for (index, label) in self.desk.level().settings().iter().enumerate() {
            let rect = if index == 0 { row.cut_left(row.w * 0.6) } else { row.cut_right(row.w - SPACING) };
            if cx.button(&format!("setting-{index}"), rect, Button::new(label)) {
                let mut level = self.desk.level().clone();
                level.cycle(index);
                self.desk.commit(level);
            }
        }
    }

    fn ways_out(&mut self, cx: &mut Context, nav: &mut Nav, mut row: Rect) {
        let share = row.cut_left(96.0 + GAP).cut_left(96.0);
        if cx.button("share", share, Button::new("Share").icon(icons::SHARE).color(GOLD)) {
            nav.open(super::page::from_editor(&self.store, &self.desk.finish()));
        }
        if !cx.button("test", row, Button::new("Test").icon(icons::PLAY).primary())
            && !cx.controls.letter_pressed('t')
        {
            return;
        }
        // A person may get through where the bot does not, so only what cannot be laid out is refused.
        match (level_setup(&self.desk.finish()), self.desk.level().fault()) {
            (_, Some(fault)) => cx.notify(fault.words),
            (Err(cause), _) => cx.notify(&cause),
            (Ok(setup), None) => {
                let bots = || self.desk.proof().verdict.clone()?.ok();
                let ghost = read_ghost(&self.desk.ghost()).or_else(bots).map(Rc::new);
                nav.play(Plan { occasion: Occasion::Test, ghost, ..Plan::new(setup) });
            }
        }
    }

    fn prove(&mut self, cx: &mut Context) {
        let ((ticks, slices, milliseconds), began) = (PROVING, platform::milliseconds());
        for _ in 0..slices {
            if self.desk.proof().verdict.is_none() && platform::milliseconds() - began < milliseconds {
                cx.pace.stir();
                self.desk.prove(ticks);
            }
        }
    }
}
