//! The list of designs: the player's and the stock ones, and the ways in and out as text.

use ramjet::replay::share::read_design;
use ramjet::save::Store;
use ramjet::save::shipyard::Designs;
use ramjet::spec::message::holds_json;
use ramjet::spec::{Draft, STOCK, StockDesign};
use serde_json::Value;

use super::change_designs;
use crate::client::Context;
use crate::client::audio::{Sound, Theme};
use crate::client::draw::color::{DIM, HURT, PLAYER, VIOLET};
use crate::client::draw::{Rect, Type};
use crate::client::platform::{self, Field, TextFile};
use crate::client::screens::{Nav, Screen, replays};
use crate::client::ui::{Button, GAP, Question, TARGET};
use crate::client::views::built::draw_cells;

const CARD_HEIGHT: f32 = 92.0;
const LEAST_CARD_WIDTH: f32 = 290.0;
const CAPTION_HEIGHT: f32 = 28.0;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Rename,
    Copy,
    Export,
    Share,
    Delete,
}

const ACTIONS: [(Action, &str); 5] = [
    (Action::Rename, "Rename"),
    (Action::Copy, "Copy"),
    (Action::Export, "Export"),
    (Action::Share, "Share"),
    (Action::Delete, "Delete"),
];

struct DesignList {
    store: Store,
    stock: Vec<Draft>,
    /// The open dialog asks for a name, and not for a blueprint.
    naming: bool,
    /// Text that was refused, to be offered again with the reason.
    refused: Option<(String, String)>,
    /// The question, and the id of the slot that it is about.
    deleting: Option<(Question, u32)>,
    names: Vec<String>,
}

pub fn open(store: &Store) -> Box<dyn Screen> {
    let stock = STOCK.iter().map(StockDesign::blueprint).map(|blueprint| Draft::of(&blueprint)).collect();
    Box::new(DesignList {
        store: store.clone(),
        stock,
        naming: false,
        refused: None,
        deleting: None,
        names: Vec::new(),
    })
}

/// Whether a dropped file is for the Shipyard to judge. Replays and saves are JSON, and open elsewhere.
pub fn may_be_blueprint(text: &str) -> bool {
    !holds_json(text)
}

/// Puts blueprint text or a shared blueprint on the bench. Returns the reason if it is refused.
pub fn import(cx: &mut Context, store: &Store, text: &str) -> Option<String> {
    let with_packs =
        |cause| Draft::parse_for(Some(&store.rules()), text).map(|draft| draft.centered()).map_err(|_| cause);
    match read_design(text).or_else(with_packs) {
        Ok(draft) if change_designs(cx, store, &|designs| designs.adopt(&draft)) => None,
        Ok(_) => Some("There was no room for it.".into()),
        Err(cause) => {
            let refusal = format!("Not imported: {cause}.");
            cx.audio.play(Sound::UiRefuse);
            cx.notify(&refusal);
            Some(refusal)
        }
    }
}

impl Screen for DesignList {
    fn name(&self) -> &'static str {
        "designs"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.2);
        if let Some((question, id)) = &mut self.deleting {
            cx.menu_sky();
            let Some(confirmed) = question.ask(cx) else { return };
            if confirmed {
                self.store.update(|designs: &mut Designs| designs.delete(*id));
            }
            self.deleting = None;
            return;
        }
        let (mut body, header) = cx.page("Designs");
        self.header(cx, header);
        self.actions(cx, nav, body.cut_bottom(TARGET));
        let subject = self.store.get::<Designs>().on_bench().draft();
        cx.caption(&format!("On the bench: {}", subject.name()), body.cut_bottom(CAPTION_HEIGHT));
        let columns = ((body.w / LEAST_CARD_WIDTH) as usize).max(1);
        let height_of = |count: usize| CAPTION_HEIGHT + count.div_ceil(columns) as f32 * (CARD_HEIGHT + GAP);
        let own_height = height_of(self.store.get::<Designs>().slots().len());
        cx.scroll("designs", body, own_height + height_of(STOCK.len()), |cx, mut list| {
            self.own_designs(cx, list.cut_top(own_height), columns);
            self.stock_designs(cx, list, columns);
        });
    }

    fn take_text(&mut self, cx: &mut Context, _: &mut Nav, text: &str) {
        if !self.naming {
            return self.import(cx, text);
        }
        let slot = self.store.get::<Designs>().on_bench().clone();
        let mut draft = slot.draft();
        draft.rename(text);
        change_designs(cx, &self.store, &|designs| designs.save(&slot, &draft, slot.trim));
    }

    fn take_file(&mut self, cx: &mut Context, file: &TextFile) -> bool {
        let is_ours = may_be_blueprint(&file.text);
        if is_ours {
            self.import(cx, &file.text);
        }
        is_ours
    }

    fn describe(&self, state: &mut Value) {
        state["designs"] = self.names.clone().into();
    }
}

impl DesignList {
    fn import(&mut self, cx: &mut Context, text: &str) {
        self.refused = import(cx, &self.store, text).map(|reason| (text.into(), reason));
        if self.refused.is_none() {
            cx.back();
        }
    }

    fn header(&mut self, cx: &mut Context, mut header: Rect) {
        let room = header.cut_right(header.w.min(220.0));
        let blank = |designs: &mut Designs| designs.adopt(&Draft::blank(&designs.unused_name("New ship")));
        if cx.button("new", room.column(0, 2, 4.0), Button::new("New"))
            && change_designs(cx, &self.store, &blank)
        {
            cx.back();
        }
        if cx.button("import", room.column(1, 2, 4.0), Button::new("Import")) {
            let (text, hint) = self
                .refused
                .clone()
                .unwrap_or((String::new(), "Paste a text grid, a code or a link.".into()));
            self.naming = false;
            platform::ask_text("Import a blueprint", &hint, &text, Field::Block);
        }
    }

    fn actions(&mut self, cx: &mut Context, nav: &mut Nav, row: Rect) {
        for (index, (action, label)) in ACTIONS.into_iter().enumerate() {
            let button = match action {
                Action::Delete => Button::new(label).color(HURT),
                _ => Button::new(label),
            };
            if cx.button(&label.to_lowercase(), row.column(index, ACTIONS.len(), 4.0), button) {
                self.act(cx, nav, action);
            }
        }
    }

    fn act(&mut self, cx: &mut Context, nav: &mut Nav, action: Action) {
        let slot = self.store.get::<Designs>().on_bench().clone();
        let draft = slot.draft();
        match action {
            Action::Rename => {
                self.naming = true;
                platform::ask_text("Name this design", "", draft.name(), Field::Line);
            }
            Action::Copy => _ = change_designs(cx, &self.store, &Designs::copy),
            Action::Export => platform::show_text(draft.name(), "Import reads this text.", &draft.export()),
            Action::Share => match draft.blueprint() {
                Ok(blueprint) => nav.open(replays::share_blueprint(blueprint)),
                Err(_) if draft.loose().is_empty() => {
                    cx.notify("A design with a pack's parts is shared by Export.")
                }
                Err(_) => cx.notify("A design with loose parts cannot be shared."),
            },
            Action::Delete => {
                let detail =
                    format!("\"{}\" will be gone for good, unless you have exported it.", draft.name());
                self.deleting =
                    Some((Question::new("Delete this design?", detail, ["Delete", "Keep it"]), slot.id));
            }
        }
    }

    fn own_designs(&mut self, cx: &mut Context, mut list: Rect, columns: usize) {
        cx.caption("Yours", list.cut_top(CAPTION_HEIGHT));
        let designs = self.store.get::<Designs>();
        self.names.clear();
        for (index, slot) in designs.slots().iter().enumerate() {
            let (rect, draft) =
                (list.cell(index, columns, CARD_HEIGHT, GAP), slot.draft().made_of(&self.store.rules()));
            let (id, on_bench) = (format!("design-{index}"), slot == designs.on_bench());
            if on_bench {
                cx.ui.suggest_focus(&id);
            }
            if cx.card(&id, rect, PLAYER, on_bench).clicked {
                self.store.update(|designs: &mut Designs| designs.open(slot.id));
                cx.back();
            }
            let count = draft.cells().len();
            let detail =
                format!("{count} part{}  ·  cost {}", if count == 1 { "" } else { "s" }, draft.cost());
            card_face(cx, rect, &draft, &detail);
            self.names.push(draft.name().into());
        }
    }

    fn stock_designs(&self, cx: &mut Context, mut list: Rect, columns: usize) {
        cx.caption("Stock designs", list.cut_top(CAPTION_HEIGHT));
        for (index, (draft, stock)) in self.stock.iter().zip(STOCK).enumerate() {
            let rect = list.cell(index, columns, CARD_HEIGHT, GAP);
            if cx.card(&format!("stock-{index}"), rect, VIOLET, false).clicked
                && change_designs(cx, &self.store, &|designs| designs.adopt(draft))
            {
                cx.back();
            }
            card_face(cx, rect, draft, stock.lesson);
        }
    }
}

fn card_face(cx: &mut Context, mut rect: Rect, draft: &Draft, detail: &str) {
    if rect.overlap(cx.paint.screen()).h == 0.0 {
        return;
    }
    draw_cells(&mut cx.paint, draft.cells(), rect.cut_left(CARD_HEIGHT + 8.0).inset(6.0));
    let mut words = rect.inset_by(6.0, 8.0);
    cx.paint.label(draft.name(), words.cut_top(24.0), Type::new(16.0).bold());
    cx.paint.paragraph(detail, words, Type::new(13.0).color(DIM));
}
