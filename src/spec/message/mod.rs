//! Finds a file's text in the message that carries it: fenced, quoted, wrapped, greeted and signed.
//!
//! Text that reads as it stands is never changed, and lines keep their numbers for error messages.

mod grid;
mod object;

pub(super) use grid::grid_lines;
pub use object::{format_of, holds_json, json_text};

/// The `>` marks and spaces that a line starts with, and the rest of it.
fn split_quoting(line: &str) -> (&str, &str) {
    let rest = line.trim_start_matches(['>', ' ', '\u{a0}']);
    (&line[..line.len() - rest.len()], rest)
}

/// Up to the last `>` and the one space after it. Further spaces are the text's own.
fn marks_of(quoting: &str) -> &str {
    let Some(last) = quoting.rfind('>') else { return "" };
    &quoting[..last + 1 + quoting[last + 1..].chars().next().map_or(0, char::len_utf8)]
}
