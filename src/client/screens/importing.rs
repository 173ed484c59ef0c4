//! Shows a save beside the one that it would replace, and asks.

use ramjet::save::{Overview, Store};

use crate::client::Context;
use crate::client::draw::grouped;
use crate::client::ui::Question;

/// Where a save has come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    File,
    /// The dialog has already said what pasting does, so it is asked again only if there is something to lose.
    Pasted,
    BeforeImport,
}

pub struct Importing {
    text: String,
    source: Source,
    question: Question,
}

impl Importing {
    /// `None` if the save has been refused, or imported without a question.
    pub fn begin(cx: &mut Context, store: &Store, text: &str, source: Source) -> Option<Self> {
        let incoming = Overview::of_export(text).inspect_err(|why| refuse(cx, why)).ok()?;
        let present = Overview::of(store);
        let (title, answer, heading) = match source {
            Source::File | Source::Pasted => ("Import this save?", "Import", "IMPORTED"),
            Source::BeforeImport => ("Go back to the earlier save?", "Go back", "EARLIER"),
        };
        let mut table = vec![["", "NOW", heading].map(String::from)];
        let pairs = figures(&present).into_iter().zip(figures(&incoming));
        table.extend(pairs.map(|((label, old), (_, new))| [label.into(), grouped(old), grouped(new)]));
        let detail = "It replaces everything on this device. You can undo that here in Settings.";
        let question = Question::new(title, detail, [answer, "Cancel"]).comparing(table);
        let importing = Self { text: text.into(), source, question };
        if source == Source::Pasted && !present.has_progress {
            importing.import(cx, store);
            return None;
        }
        Some(importing)
    }

    /// Returns whether it has been answered.
    pub fn ask(&mut self, cx: &mut Context, store: &Store) -> bool {
        cx.menu_sky();
        let answer = self.question.ask(cx);
        if answer == Some(true) {
            self.import(cx, store);
        }
        answer.is_some()
    }

    fn import(&self, cx: &mut Context, store: &Store) {
        match store.import(&self.text) {
            Ok(()) if self.source == Source::BeforeImport => cx.notify("Your earlier save is back."),
            Ok(()) => cx.notify("Save imported."),
            Err(why) => refuse(cx, &why),
        }
    }
}

fn refuse(cx: &mut Context, why: &str) {
    cx.notify(&format!("Nothing was imported: {why}"));
}

fn figures(save: &Overview) -> [(&'static str, u32); 7] {
    [
        ("Expeditions", save.runs),
        ("Best score", save.best_score),
        ("Unlocks", save.unlocks as u32),
        ("Runs waiting", save.suspended as u32),
        ("Tracks and sites", save.courses as u32),
        ("Designs", save.designs as u32),
        ("Packs and levels", save.packs as u32),
    ]
}
