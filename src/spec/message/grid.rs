//! A blueprint in a message. Its own characters include `>`, the space and the letters of many names.

use super::{marks_of, split_quoting};
use crate::pack::Pack;

/// Every line is compared with the marks, so a megabyte of them would take hours.
const MOST_MARKS: usize = 64;
const FENCE: [char; 2] = ['`', '~'];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Blank,
    /// A code fence, a signature's dashes, or the end of the quotation.
    Edge,
    Name,
    Row,
    /// A row with a wrong character, or a word such as "Sam": part of the grid only if it touches it.
    Doubtful,
    Prose,
}

/// The blueprint's lines, with their numbers. Where no grid stands out, all the lines.
pub fn grid_lines(text: &str) -> Vec<(&str, usize)> {
    let sent: Vec<&str> = text.split(['\n', '\r']).map(str::trim_end).collect();
    let has_core = |line: &&str| line.contains(['C', 'c']) && read(line).1 == Kind::Row;
    let Some(core) = sent.iter().position(has_core) else { return sent.into_iter().zip(1..).collect() };
    let marks = quoting_marks(&sent, core);
    let lines: Vec<_> =
        sent.iter().map(|line| unquoted(line, marks).map_or(("", Kind::Edge), read)).collect();
    let first = core - reach(&mut lines[..core].iter().rev().map(|line| line.1));
    let last = core + reach(&mut lines[core + 1..].iter().map(|line| line.1));
    let above = lines[..first].iter().rposition(|line| !matches!(line.1, Kind::Blank | Kind::Edge));
    let name = above.filter(|at| lines[*at].1 == Kind::Name);
    name.into_iter().chain(first..=last).map(|at| (lines[at].0, at + 1)).collect()
}

/// The name's line shows how the grid is quoted. Without one, a `>` and a space that start every row
/// are quoting: as thrusters they would all be loose.
fn quoting_marks<'a>(lines: &[&'a str], core: usize) -> &'a str {
    let named = lines[..core].iter().rfind(|line| read(line).1 == Kind::Name);
    let marks = named.map(|line| marks_of(split_quoting(line).0));
    if let Some(marks) = marks.filter(|marks| unquoted(lines[core], marks).is_some()) {
        return marks;
    }
    let is_row = |line: &&&str| read(line).1 == Kind::Row && !split_quoting(line).1.is_empty();
    let rows = lines[..core].iter().rev().take_while(is_row).chain(lines[core..].iter().take_while(is_row));
    let shared = rows.fold(split_quoting(lines[core]).0, |shared, row| {
        let alike = shared.chars().zip(row.chars()).take_while(|(a, b)| a == b);
        &shared[..alike.map(|(letter, _)| letter.len_utf8()).sum()]
    });
    shared.rfind("> ").filter(|_| shared.starts_with('>')).map_or("", |last| &shared[..last + 2])
}

/// The line without these quoting marks, if it has them. Mail programs differ in the spaces between them.
fn unquoted<'a>(line: &'a str, marks: &str) -> Option<&'a str> {
    marks.chars().take(MOST_MARKS).try_fold(line, |rest, mark| match mark {
        '>' => rest.strip_prefix('>'),
        _ => Some(rest.strip_prefix([' ', '\u{a0}']).unwrap_or(rest)),
    })
}

/// How many of the lines that lead away from the core's row are part of the grid.
fn reach(kinds: &mut dyn Iterator<Item = Kind>) -> usize {
    let (mut kept, mut apart, mut in_prose) = (0, false, false);
    for (index, kind) in kinds.enumerate() {
        match kind {
            // Prose with a row right behind it is a mistake in the grid, and is reported.
            Kind::Row => (kept, apart, in_prose) = (index + 1, false, false),
            Kind::Blank if !in_prose => apart = true,
            Kind::Doubtful if !apart && !in_prose => kept = index + 1,
            Kind::Doubtful | Kind::Prose if !apart => in_prose = true,
            _ => break,
        }
    }
    kept
}

/// A line's part in the blueprint, without a fence or a greeting that shares the line.
fn read(line: &str) -> (&str, Kind) {
    if let Some(start) = name_start(line) {
        return (&line[start..], Kind::Name);
    }
    let inside = line.trim_matches(FENCE);
    let kind = kind_of(inside);
    let is_fence = inside.len() < line.len() && kind != Kind::Row;
    (inside, if is_fence || line.starts_with("--") { Kind::Edge } else { kind })
}

fn name_start(line: &str) -> Option<usize> {
    line.match_indices(':').find_map(|(colon, _)| {
        let start = line[..colon].trim_end().len().checked_sub("name".len())?;
        let is_key = line.get(start..start + "name".len())?.eq_ignore_ascii_case("name");
        (is_key && !line[..start].ends_with(char::is_alphanumeric)).then_some(start)
    })
}

fn kind_of(line: &str) -> Kind {
    let words = split_quoting(line).1;
    let is_known = |symbol: char| {
        let symbol = symbol.to_ascii_uppercase();
        ". \u{a0}>V<".contains(symbol) || Pack::core().parts.iter().any(|part| part.symbol.0 == Some(symbol))
    };
    let unknown = words.chars().filter(|symbol| !is_known(*symbol)).take(2).count();
    let is_small = |letter: char| letter.is_alphabetic() && !letter.is_uppercase() && letter != 'v';
    let has_small = words.contains(is_small) && !words.contains(['#', '^']);
    let is_word = words.len() >= 3 && has_small && words.chars().all(char::is_alphabetic);
    let is_sentence = has_small && words.trim_start_matches(['-', '—', ' ']).starts_with(char::is_alphabetic);
    match unknown {
        _ if line.is_empty() => Kind::Blank,
        // A row in small letters can hold the core, but a name starts with a capital.
        0 if !is_word || (words.contains('c') && words.starts_with(char::is_lowercase)) => Kind::Row,
        1 if is_word && words.starts_with(char::is_uppercase) => Kind::Prose,
        2 if is_sentence => Kind::Prose,
        _ => Kind::Doubtful,
    }
}
