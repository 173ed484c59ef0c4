//! What a forged card says. It is put together from the meanings of its words, so it cannot say what they do not do.

use super::{Dial, DialKind, Part, Slot};

/// The longest text that a pack may hold.
const MOST_LETTERS: usize = 400;

/// The first sentence of a word's meaning, without its full stop.
pub(super) fn gist(meaning: &'static str) -> &'static str {
    meaning.trim().split(". ").next().unwrap_or_default().trim_end_matches('.')
}

impl Part {
    /// Its word's meaning with the numbers put in: the first where the meaning says "this", and the rest after it.
    pub fn phrase(&self) -> String {
        let Some((word, values)) = self.dials.split_first() else { return String::new() };
        let mut phrase = word.setting().map_or("", |setting| setting.meaning).to_owned();
        let mut told = values.iter().filter(|dial| is_told(dial));
        let gap =
            ["this many", "this much", "this share", "this"].into_iter().find(|gap| phrase.contains(gap));
        if let Some(gap) = gap {
            phrase = phrase.replacen(gap, told.next().map_or(gap, Dial::reading), 1);
        }
        let rest: Vec<_> = told.map(figure).collect();
        if rest.is_empty() {
            phrase
        } else {
            format!("{phrase} ({})", rest.join(", ").replace(", ×", " ×"))
        }
    }

    fn is_denied(&self) -> bool {
        self.dials.iter().any(|dial| dial.kind == DialKind::Flag && dial.chosen == 0)
    }
}

fn is_told(dial: &Dial) -> bool {
    match dial.kind {
        DialKind::Amount => true,
        DialKind::Choice => dial.label != "per" || dial.chosen > 0,
        DialKind::Number => matches!(dial.label.as_str(), "count" | "seconds"),
        DialKind::Entry => dial.label == "enemy",
        DialKind::Word | DialKind::Flag => false,
    }
}

fn figure(dial: &Dial) -> String {
    match (dial.label.as_str(), dial.reading()) {
        ("seconds", seconds) => format!("{seconds} s"),
        ("per", factor) => format!("× {factor}"),
        (label, reading) if label.is_empty() || !dial.is_number() => reading.into(),
        (label, reading) => format!("{label} {reading}"),
    }
}

/// To go in the middle of a sentence.
fn lowered(phrase: &str) -> String {
    let mut phrase = phrase.trim_start_matches("Whether ").to_owned();
    if let Some(first) = phrase.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    phrase
}

pub(super) fn sentence(parts: &[Part]) -> String {
    let mut words = String::new();
    for part in parts.iter().filter(|part| part.is_set()) {
        let phrase = part.phrase();
        words += &match part.slot {
            Slot::On if phrase.starts_with("Every") => phrase,
            Slot::On => format!("When {}", lowered(&phrase)),
            Slot::If(_) => {
                format!(", {} {}", if part.is_denied() { "unless" } else { "if" }, lowered(&phrase))
            }
            Slot::Do(0) => format!(": {}", lowered(&phrase)),
            Slot::Do(_) => format!(", and {}", lowered(&phrase)),
            Slot::Limits => part.dials.iter().filter(|dial| dial.chosen > 0).map(limit).collect(),
            Slot::Tag => ".".into(),
        };
    }
    words.chars().take(MOST_LETTERS).collect()
}

fn limit(dial: &Dial) -> String {
    match dial.label.as_str() {
        "cooldown" => format!(". Then rests for {} s", dial.reading()),
        "every" => format!(". One time in {}", dial.reading()),
        _ => format!(". With {}", figure(dial)),
    }
}
