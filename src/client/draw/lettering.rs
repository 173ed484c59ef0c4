//! Text that the typeface lacks. The browser sets it, and it is baked into the same kind of distance field.

use std::cell::RefCell;
use std::collections::HashMap;

use ramjet::math::vec2;

use super::atlas::Picture;
use super::font::{self, CAP_HEIGHT, FIELD_REACH, TEXELS_PER_UNIT};
use super::gpu::ATLAS_SIDE;
use crate::client::platform;

/// The type size, in the typeface's units, at which a system font's capitals are about as tall as ours.
const SIZE: f32 = 15.5;
/// The pen's half width that the browser's letters stand for. Bolder type thickens them.
const WEIGHT: f32 = 0.72;
const BASELINE: f32 = CAP_HEIGHT + WEIGHT;
/// How far letters of any script reach above and below the baseline.
const REACH: [f32; 2] = [15.0, 5.0];
/// A longer run is set in pieces, so that each fits across the atlas.
const MOST_CHARACTERS: usize = 32;
const MOST_WIDTHS_KEPT: usize = 4096;

thread_local! {
    static WIDTHS: RefCell<HashMap<String, Option<f32>>> = RefCell::default();
}

/// A part of a line that is drawn as one picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece<'a> {
    Own(char),
    /// Letters that may join, combine or run from right to left, and their width.
    Run(&'a str, f32),
}

/// Without a browser, every character is the typeface's own, if only as a box.
pub fn pieces(mut text: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let run = &text[..run_length(text)];
        let set = if run.is_empty() { None } else { width(run).map(|width| Piece::Run(run, width)) };
        text = &text[if set.is_some() { run.len() } else { first.len_utf8() }..];
        set.or(Some(Piece::Own(first)))
    })
}

/// The bytes at the start of `text` that the browser must set together, with the spaces between them.
fn run_length(text: &str) -> usize {
    let mut length = 0;
    for (at, character) in text.char_indices().take(MOST_CHARACTERS) {
        let end = at + character.len_utf8();
        let takes_mark = text[end..].starts_with(|next| matches!(next, '\u{300}'..='\u{36f}' | '\u{fe0f}'));
        if takes_mark || !font::has(character) {
            length = end;
        } else if character != ' ' || length == 0 {
            break;
        }
    }
    length
}

fn width(run: &str) -> Option<f32> {
    WIDTHS.with_borrow_mut(|widths| {
        widths.get(run).copied().unwrap_or_else(|| {
            if widths.len() == MOST_WIDTHS_KEPT {
                widths.clear();
            }
            let widest = ATLAS_SIDE as f32 / TEXELS_PER_UNIT - 3.0 * FIELD_REACH;
            let texels = platform::measure_lettering(run, SIZE * TEXELS_PER_UNIT);
            *widths.entry(run.into()).or_insert(texels.map(|texels| (texels / TEXELS_PER_UNIT).min(widest)))
        })
    })
}

/// A run's distance field, in the typeface's units.
pub fn bake(run: &str, width: f32) -> Picture {
    let start = (vec2(0.0, REACH[0]) + FIELD_REACH) * TEXELS_PER_UNIT;
    let room = ((vec2(width, REACH[0] + REACH[1]) + 2.0 * FIELD_REACH) * TEXELS_PER_UNIT).ceil();
    let size = [room.x as usize, room.y as usize];
    let mut ink = platform::draw_lettering(run, SIZE * TEXELS_PER_UNIT, size, start.to_array());
    ink.resize(size[0] * size[1], 0);
    let [outside, inside] = [0, u8::MAX].map(|flip| distances(&ink, flip, size[0]));
    let texel = |(outside, inside): (&f32, &f32)| {
        [((WEIGHT + (outside - inside) / TEXELS_PER_UNIT) / FIELD_REACH * 255.0) as u8, 0, 0, 0]
    };
    let corner = vec2(0.0, BASELINE) - start / TEXELS_PER_UNIT;
    let texels = outside.iter().zip(&inside).map(texel).collect();
    Picture { size, texels, bounds: [corner, corner + room / TEXELS_PER_UNIT] }
}

/// Each texel's distance from the ink, or with its bits flipped, from the paper.
fn distances(ink: &[u8], flip: u8, columns: usize) -> Vec<f32> {
    let from_edge = |ink: &u8| match ink ^ flip {
        0 => f32::MAX,
        cover => 0.5 - f32::from(cover) / 255.0,
    };
    let mut field: Vec<f32> = ink.iter().map(from_edge).collect();
    let diagonal = std::f32::consts::SQRT_2;
    let behind = [(1, 1.0), (columns - 1, diagonal), (columns, 1.0), (columns + 1, diagonal)];
    // One sweep from each end. The margins are blank, so nothing leaks from one row's end to the next.
    for _ in 0..2 {
        for at in columns + 1..field.len() {
            field[at] =
                behind.iter().fold(field[at], |least, (back, step)| least.min(field[at - back] + step));
        }
        field.reverse();
    }
    field.iter().map(|distance| distance.max(0.0)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_of_another_script_are_set_together_and_marks_keep_their_letters() {
        for (text, run) in [("Синяя оса 2", "Синяя оса"), ("e\u{301}s", "e\u{301}"), ("é船", ""), (" 船", "")]
        {
            assert_eq!(&text[..run_length(text)], run);
        }
    }
}
