//! The editor's page: its layout, its shortcuts, and the ways into flight.

use ramjet::attempt::Plan;
use ramjet::modes::expedition;
use ramjet::run::Setup;
use ramjet::save::Store;
use ramjet::save::shipyard::Designs;
use ramjet::sim::built::Command;
use ramjet::spec::{Craft, Move, PART_BUDGET};
use serde_json::{Value, json};

use super::bench::{Bench, Tool};
use super::board::{self, Board};
use super::palette::{self, Palette, Topic};
use super::{designs, icons, readout};
use crate::client::Context;
use crate::client::audio::{Sound, Theme};
use crate::client::controls::Device;
use crate::client::draw::color::{DIM, GOLD};
use crate::client::draw::{Rect, Type, icons as shared_icons};
use crate::client::platform::{PadButton, TextFile};
use crate::client::screens::{Nav, Screen};
use crate::client::ui::{Button, GAP, TARGET};

/// The size of the controls when they are packed tight, seven keys to a row. The palette is besides.
const CONTROLS_HEIGHT: f32 = 176.0;
const CONTROLS_WIDTH: f32 = 332.0;
/// Their width on a screen with room to show every part at once.
const ROOMY_WIDTH: f32 = 400.0;
const SPACING: f32 = 6.0;
/// Those of this page and of its board.
const SHORTCUT_LETTERS: &str = "emqrtxyz";

pub struct Editor {
    store: Store,
    desk: Option<Desk>,
}

impl Editor {
    pub fn new(store: &Store) -> Self {
        Self { store: store.clone(), desk: None }
    }
}

/// The editor, once it has read the saved designs.
struct Desk {
    store: Store,
    bench: Bench,
    board: Board,
    tool: Tool,
    topic: Topic,
    /// The move whose flames are shown on the grid.
    shown: Option<Move>,
    /// CSS pixels in a point.
    point_size: f32,
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "shipyard"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.2);
        let designs = self.store.get::<Designs>();
        self.desk.take_if(|desk| desk.bench.pack != self.store.rules() || !desk.bench.follow(&designs));
        self.desk
            .get_or_insert_with(|| Desk::new(&self.store, Bench::load(&designs, self.store.rules(), cx.time)))
            .frame(cx, nav);
    }

    fn take_file(&mut self, cx: &mut Context, file: &TextFile) -> bool {
        let is_ours = designs::may_be_blueprint(&file.text);
        if is_ours {
            designs::import(cx, &self.store, &file.text);
        }
        is_ours
    }

    fn describe(&self, state: &mut Value) {
        let Some(Desk { bench, board, point_size, .. }) = &self.desk else { return };
        let frame = board.view.frame();
        let core = frame.transform_point2(super::view::center_of(bench.draft.core())) * *point_size;
        state["blueprint"] = bench.draft.export().into();
        state["warnings"] = bench.survey.warnings.iter().map(|warning| warning.text.as_str()).collect();
        state["core"] = json!({ "x": core.x, "y": core.y, "size": frame.x_axis.x * point_size });
    }
}

impl Desk {
    fn new(store: &Store, bench: Bench) -> Self {
        let (board, tool) = (Board::new(&bench.draft), Tool::default());
        Self {
            store: store.clone(),
            bench,
            board,
            tool,
            topic: Topic::of(tool),
            shown: Some(Move::Forward),
            point_size: 1.0,
        }
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        self.point_size = cx.point_size;
        let (mut body, header) = cx.page("Shipyard");
        cx.ui.suggest_focus(board::ID);
        self.header(cx, nav, header);
        let roomy = !body.is_tall() && body.h >= 440.0;
        let keys = match (roomy, body.h >= 660.0) {
            (true, _) => [8, if body.h >= 510.0 { 5 } else { 3 }],
            (false, true) => [7, 3],
            (false, false) => [7, 2],
        };
        let controls = match (body.is_tall(), roomy) {
            (true, _) => (body.cut_bottom(CONTROLS_HEIGHT + palette::height(keys)), body.cut_bottom(GAP)).0,
            (false, true) => (body.cut_right(ROOMY_WIDTH), body.cut_right(GAP)).0,
            (false, false) => (body.cut_right(CONTROLS_WIDTH), body.cut_right(GAP)).0,
        };
        self.shortcuts(cx, nav);
        self.controls(cx, nav, controls, keys, roomy);
        self.bench.settle(cx, &self.store);
        self.drawing_board(cx, body, roomy);
        self.bench.settle(cx, &self.store);
    }

    fn header(&mut self, cx: &mut Context, nav: &mut Nav, mut header: Rect) {
        let wide = header.w > 300.0;
        let designs = Button::new(if wide { "Designs" } else { "" }).icon(icons::DESIGNS);
        if cx.button("designs", header.cut_right(if wide { 116.0 } else { TARGET }), designs) {
            nav.open(designs::open(&self.store));
        }
        let draft = &mut self.bench.draft;
        header.cut_right(4.0);
        if cx.button(
            "redo",
            header.cut_right(TARGET),
            Button::new("").icon(icons::REDO).enabled(draft.can_redo()),
        ) {
            draft.redo();
        }
        header.cut_right(4.0);
        if cx.button(
            "undo",
            header.cut_right(TARGET),
            Button::new("").icon(icons::UNDO).enabled(draft.can_undo()),
        ) {
            draft.undo();
        }
    }

    fn drawing_board(&mut self, cx: &mut Context, mut rect: Rect, roomy: bool) {
        cx.panel(rect);
        readout::title(cx, rect.cut_top(30.0).inset_by(10.0, 2.0), &self.bench);
        let foot = rect.cut_bottom(readout::LINE + 4.0).inset_by(10.0, 2.0);
        if roomy {
            cx.paint.label(hints(cx.controls.device), foot, Type::new(12.0).centered().color(DIM));
        } else {
            readout::warnings(cx, foot, &self.bench);
        }
        self.bench.survey.rig.fire(self.shown.map(Command::of).unwrap_or_default());
        self.board.frame(cx, rect.inset_by(2.0, 0.0), &mut self.bench, &mut self.tool);
    }

    fn controls(&mut self, cx: &mut Context, nav: &mut Nav, mut rect: Rect, keys: [usize; 2], roomy: bool) {
        let mut palette = Palette { topic: &mut self.topic };
        let launch = rect.cut_bottom(if roomy { 54.0 } else { TARGET + 2.0 });
        rect.cut_bottom(SPACING);
        let figures = rect.cut_bottom(if roomy { TARGET } else { 38.0 });
        rect.cut_bottom(if roomy { SPACING } else { 0.0 });
        palette.tools(cx, rect.cut_top(palette::height(keys)), keys, &self.bench, &mut self.tool);
        palette.moves(cx, rect.cut_bottom(TARGET), &mut self.bench, &mut self.shown);
        if roomy {
            cx.caption("Preview a move", rect.cut_bottom(24.0).inset_by(4.0, 0.0));
            let lines = ((rect.h - 58.0) / readout::LINE).floor().min(5.0);
            let warnings = rect.cut_bottom(lines * readout::LINE + SPACING).inset_by(4.0, 0.0);
            readout::warnings(cx, warnings, &self.bench);
        }
        readout::explain(cx, rect.inset_by(4.0, 3.0), self.topic, &self.bench);
        readout::figures(cx, figures, &self.bench);
        if cx.button(
            "test",
            launch.column(0, 2, GAP),
            Button::new("Test flight").icon(shared_icons::PLAY).primary(),
        ) {
            self.test_fly(cx, nav);
        }
        if cx.button(
            "launch",
            launch.column(1, 2, GAP),
            Button::new("Expedition").icon(shared_icons::SHIP).color(GOLD),
        ) {
            self.launch(cx, nav);
        }
    }

    fn shortcuts(&mut self, cx: &mut Context, nav: &mut Nav) {
        if cx.controls.keep_for_shortcuts(SHORTCUT_LETTERS) {
            cx.ui.take_step(|_| true);
        }
        let controls = &cx.controls;
        let pressed = |letter, button| controls.letter_pressed(letter) || controls.pad_pressed(button);
        if controls.redo_pressed() || controls.pad_pressed(PadButton::RightTrigger) {
            self.bench.draft.redo();
        } else if controls.undo_pressed() || controls.pad_pressed(PadButton::LeftTrigger) {
            self.bench.draft.undo();
        }
        self.tool.mirror ^= pressed('m', PadButton::Back);
        let before = self.tool.held;
        self.tool.cycle(
            i32::from(pressed('e', PadButton::RightBumper)) - i32::from(pressed('q', PadButton::LeftBumper)),
            &self.bench.stock,
        );
        let digit =
            controls.keys_pressed().iter().find_map(|key| key.strip_prefix("Digit")?.parse::<usize>().ok());
        self.tool.held =
            digit.and_then(|digit| self.bench.stock.get((digit + 9) % 10).copied()).or(self.tool.held);
        if pressed('t', PadButton::Start) {
            self.test_fly(cx, nav);
        }
        if self.tool.held != before {
            self.topic = Topic::of(self.tool);
            cx.audio.play(Sound::UiMove);
        }
    }

    fn test_fly(&self, cx: &mut Context, nav: &mut Nav) {
        if let Some(craft) = self.craft(cx) {
            let setup = Setup::from(expedition::Setup {
                pack: self.bench.pack.clone(),
                ..expedition::Setup::practice(craft)
            });
            nav.play(Plan { counts: false, ..Plan::new(setup) });
        }
    }

    fn launch(&self, cx: &mut Context, nav: &mut Nav) {
        let cost = self.bench.draft.cost();
        if cost > PART_BUDGET {
            cx.notify(&format!("An Expedition allows parts that cost {PART_BUDGET}, and these cost {cost}."));
        } else if let Some(part) = self.bench.unfound().filter(|name| !name.is_empty()) {
            cx.notify(&format!(
                "You have yet to bring this part home: {part}. Erase it, or take a test flight."
            ));
        } else if let Some(craft) = self.craft(cx) {
            nav.play(Plan::expedition(&self.store, craft));
        }
    }

    fn craft(&self, cx: &mut Context) -> Option<Craft> {
        let advice = match self.bench.survey.loose[..] {
            [] => "This design has a part from a pack that is off. Switch that on in the Workshop.",
            _ => "Join the pink parts to the core, or erase them.",
        };
        let blueprint = self.bench.draft.blueprint_of(&self.bench.pack).inspect_err(|_| cx.notify(advice));
        Some(Craft::Built { blueprint: blueprint.ok()?, trim: self.bench.trim })
    }
}

fn hints(device: Device) -> &'static str {
    match device {
        Device::Touch => "Tap or drag to build",
        Device::Mouse => {
            "Click or drag to build  ·  Right button erases  ·  R turns  ·  Z undoes  ·  T flies"
        }
        Device::Keyboard => {
            "Enter places  ·  X erases  ·  R turns  ·  Q and E pick a part  ·  Z undoes  ·  T flies"
        }
        Device::Gamepad => {
            "A places  ·  X erases  ·  Y turns  ·  Bumpers pick a part  ·  Triggers undo  ·  Start flies"
        }
    }
}
