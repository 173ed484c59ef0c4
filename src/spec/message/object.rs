//! A JSON object in a message.

use serde::de::IgnoredAny;
use serde_json::Value;

use super::{marks_of, split_quoting};
use crate::spec::json::{strict, token_length};

/// Strict JSON from a file or a message. If there is none, the text whose error helps most.
pub fn json_text(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    let fault = |json: &str| serde_json::from_str::<IgnoredAny>(json).err();
    let plain = strict(text);
    let Some(lines) = fault(&plain).and_then(|_| object_lines(text)) else { return plain };
    let [whole, mended] = [joined(&lines), mended(&lines)].map(|text| unsigned(strict(&text)));
    match (fault(&whole), fault(&mended)) {
        // A forgotten quotation mark looks like a wrapped line, but joining the two gets no further.
        (Some(before), Some(after)) if after.line() <= before.line() && !after.is_eof() => whole,
        (None, _) => whole,
        _ => mended,
    }
}

/// Whether a JSON object starts anywhere in `text`, sound or not.
pub fn holds_json(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with('{') || object_lines(text).is_some()
}

/// The `format` that the object in `text` states, whether or not the rest is sound.
pub fn format_of(text: &str) -> Option<String> {
    let json = json_text(text);
    let stated = || json.split_once("\"format\"")?.1.split('"').nth(1).map(String::from);
    match serde_json::from_str::<Value>(&json) {
        Ok(object) => object["format"].as_str().map(String::from),
        Err(_) => stated(),
    }
}

struct Line<'a> {
    text: &'a str,
    /// In characters, as it was sent.
    width: usize,
}

/// Every line without its quoting, and emptied of whatever comes before the object.
fn object_lines(text: &str) -> Option<Vec<Line<'_>>> {
    let sent: Vec<&str> = text.lines().collect();
    let (first, column) = opening(&sent)?;
    let marks = marks_of(split_quoting(sent[first]).0);
    let widths = sent.iter().map(|line| line.chars().count()).enumerate();
    let lines = widths.map(|(index, width)| match index.checked_sub(first) {
        None => Line { text: "", width: 0 },
        Some(0) => Line { text: &sent[index][column..], width },
        Some(_) if sent[index] == marks.trim_end() => Line { text: "", width },
        // A line that was wrapped after it was quoted goes on without marks.
        Some(_) => Line { text: sent[index].strip_prefix(marks).unwrap_or(sent[index]), width },
    });
    Some(lines.collect())
}

/// The line and column of the first `{` that a name or a comment follows, with only prose before it.
fn opening(lines: &[&str]) -> Option<(usize, usize)> {
    for (index, line) in lines.iter().enumerate() {
        if split_quoting(line).1.starts_with("//") {
            continue;
        }
        let opens = |column: &usize| {
            let below = lines[index + 1..].iter().map(|line| split_quoting(line).1);
            let mut after = [&line[column + 1..]].into_iter().chain(below).map(str::trim_start);
            after.find(|text| !text.is_empty()).is_some_and(|text| text.starts_with(['"', '/']))
        };
        let column = line.match_indices('{').map(|(column, _)| column).find(opens);
        if has_field(&line[..column.unwrap_or(line.len())]) {
            return None;
        }
        if let Some(column) = column {
            return Some((index, column));
        }
    }
    None
}

/// Text with a field in it is a piece of the file, and must not be dropped as a greeting or a signature.
fn has_field(text: &str) -> bool {
    text.split("\":").skip(1).any(|after| {
        let value = after.trim_start_matches(' ');
        value.starts_with(|first: char| first.is_ascii_digit() || "\"[{-".contains(first))
            || ["true", "false"].iter().any(|flag| value.starts_with(flag))
    })
}

/// Strict JSON without the prose after its object.
fn unsigned(mut json: String) -> String {
    let (mut end, mut depth) = (0, 0);
    while let Some(first) = json[end..].chars().next() {
        end += token_length(&json[end..], first);
        depth += i32::from(first == '{') - i32::from(first == '}');
        if first == '}' && depth == 0 {
            break;
        }
    }
    if !json[end..].trim_start().starts_with(['{', '}', '[', ']']) && !has_field(&json[end..]) {
        json.truncate(end);
    }
    json
}

fn joined(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| [line.text, "\n"]).collect()
}

/// What the end of a line falls in.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Structure,
    Text,
    Comment,
}

/// The lines, with those joined again that a mail program broke.
fn mended(lines: &[Line]) -> String {
    let ends = line_ends(lines);
    let wrapping = Wrapping::of(&lines[..ends.len()], &ends);
    let (mut text, mut owed) = (String::new(), 0);
    for (index, line) in lines.iter().enumerate() {
        text.push_str(line.text);
        owed += 1;
        let joint = ends.get(index).zip(lines.get(index + 1));
        match joint.and_then(|(within, next)| wrapping.joint(*within, line, next)) {
            Some(joint) => text.push_str(joint),
            None => (0..std::mem::take(&mut owed)).for_each(|_| text.push('\n')),
        }
    }
    // A file that is cut off within a string ends there, and not in a line break.
    text.truncate(text.trim_end().len());
    text
}

/// What each line ends in, up to the one that closes the object.
fn line_ends(lines: &[Line]) -> Vec<Within> {
    let (mut ends, mut within, mut depth, mut escaped) = (Vec::new(), Within::Structure, 0, false);
    for line in lines {
        if within == Within::Comment && !continues_comment(line.text) {
            within = Within::Structure;
        }
        for (at, byte) in line.text.bytes().enumerate() {
            match (within, byte) {
                (Within::Text, b'"') if !escaped => within = Within::Structure,
                (Within::Text, _) => escaped = byte == b'\\' && !escaped,
                (Within::Structure, b'"') => within = Within::Text,
                (Within::Structure, b'/') if line.text[at..].starts_with("//") => within = Within::Comment,
                (Within::Structure, b'{') => depth += 1,
                (Within::Structure, b'}') if depth == 1 => return ends,
                (Within::Structure, b'}') => depth -= 1,
                _ => {}
            }
        }
        ends.push(within);
    }
    ends
}

fn continues_comment(line: &str) -> bool {
    let words = line.trim();
    let is_value = words.trim_matches(|letter: char| letter.is_ascii_digit() || "-., ]".contains(letter));
    !words.starts_with(['"', '{', '}', '[', ']', '/'])
        && !["", "true", "false", "null"].contains(&is_value)
        && !has_field(words)
}

/// How the lines were broken. A break may have taken the place of a space, and only its neighbours can tell.
struct Wrapping {
    /// A space at a break is still there.
    keeps_spaces: bool,
    /// The column at which words were cut, if any were.
    cut_at: Option<usize>,
    /// Words were cut even if they would have fitted on the next line.
    cuts_any_word: bool,
}

impl Wrapping {
    fn of(lines: &[Line], ends: &[Within]) -> Self {
        let broken = || lines.iter().zip(ends).filter(|(_, end)| **end == Within::Text).map(|(line, _)| line);
        let widest = lines.iter().map(|line| line.width).max().unwrap_or(0);
        let full_lines = lines.iter().filter(|line| line.width == widest).count();
        Self {
            keeps_spaces: broken().any(|line| line.text.ends_with(' ')),
            cut_at: (full_lines >= 2).then_some(widest),
            cuts_any_word: full_lines >= 3 && broken().all(|line| line.width + 1 >= widest),
        }
    }

    /// What stood in the place of the break after `line`, or `None` if the break does no harm.
    fn joint(&self, within: Within, line: &Line, next: &Line) -> Option<&'static str> {
        let word = [line.text.rsplit(' ').next(), next.text.split(' ').next()];
        let word_width: usize = word.into_iter().flatten().map(|part| part.chars().count()).sum();
        let is_full = self.cut_at == Some(line.width);
        match within {
            Within::Structure => {
                let in_value = |letter: char| letter.is_ascii_alphanumeric() || "+-./".contains(letter);
                (is_full && line.text.ends_with(in_value) && next.text.starts_with(in_value)).then_some("")
            }
            Within::Comment => continues_comment(next.text).then_some(" "),
            Within::Text => {
                let was_cut = is_full && (self.cuts_any_word || word_width > line.width);
                let at_hyphen =
                    line.text.strip_suffix('-').is_some_and(|rest| rest.ends_with(char::is_alphabetic));
                Some(if self.keeps_spaces || was_cut || at_hyphen || next.text.starts_with(' ') {
                    ""
                } else {
                    " "
                })
            }
        }
    }
}
