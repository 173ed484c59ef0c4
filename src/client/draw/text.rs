//! Sets and draws text.

use ramjet::math::{StateHash, Vec2, vec2};

use super::color::{SPACE, TEXT};
use super::font::{self, CAP_HEIGHT, FIELD_REACH};
use super::gpu::Fill;
use super::lettering::{self, Piece, pieces};
use super::painter::{Brush, box_corners, each_of};
use super::{Color, Painter, Rank, Rect, Sprite};

/// No text is set smaller than this many points.
const SMALLEST: f32 = 12.0;
/// One unit of the typeface, as a fraction of the type size.
const UNIT: f32 = 0.064;
const LINE_SPACING: f32 = 1.32;

/// How text is set.
#[derive(Clone, Copy)]
pub struct Type {
    size: f32,
    /// Half the pen's width, in the typeface's units.
    weight: f32,
    /// The gap between letters' pen paths.
    gap: f32,
    /// Where the anchor is along the line: 0 at the left end, 1 at the right.
    align: f32,
    slant: f32,
    outlined: bool,
    color: Color,
    rank: Option<Rank>,
}

impl Type {
    pub const fn new(size: f32) -> Self {
        Self {
            size: size.max(SMALLEST),
            weight: 0.7,
            gap: 3.0,
            align: 0.0,
            slant: 0.0,
            outlined: false,
            color: TEXT,
            rank: None,
        }
    }

    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn bold(self) -> Self {
        Self { weight: 1.0, gap: self.gap + 0.5, ..self }
    }

    /// Letters set wide, for headings in capitals.
    pub const fn spaced(self) -> Self {
        Self { gap: self.gap + 1.3, ..self }
    }

    pub const fn slanted(self) -> Self {
        Self { slant: 0.2, ..self }
    }

    /// With a dark rim, to stay readable over anything.
    pub const fn outlined(self) -> Self {
        Self { outlined: true, ..self }
    }

    pub const fn centered(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// For words in flight, which give way to weightier ones.
    pub const fn ranked(self, rank: Rank) -> Self {
        Self { rank: Some(rank), ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * LINE_SPACING
    }

    pub fn width(self, text: &str) -> f32 {
        pieces(text).map(|piece| self.advance(piece)).sum()
    }

    /// The height of `text` as a paragraph of this width.
    pub fn height(self, text: &str, width: f32) -> f32 {
        self.wrap(text, width).len() as f32 * self.line_height()
    }

    fn advance(self, piece: Piece) -> f32 {
        let units = match piece {
            Piece::Own(character) => font::width(character) + self.gap,
            Piece::Run(_, width) => width,
        };
        units * self.size * UNIT
    }

    /// How many bytes of `text` fit in `width`; one character at least.
    fn fitting(self, text: &str, width: f32) -> usize {
        let mut used = 0.0;
        let overflows = |&(at, character): &(usize, char)| {
            used += self.width(&text[at..at + character.len_utf8()]);
            at > 0 && used > width
        };
        text.char_indices().find(overflows).map_or(text.len(), |(at, _)| at)
    }

    fn wrap(self, text: &str, width: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let fits = self.fitting(rest, width);
                if fits == rest.len() {
                    lines.push(rest);
                    break;
                }
                let at_space = rest[fits..].starts_with(' ');
                let end = rest[..fits].rfind(' ').filter(|_| !at_space).unwrap_or(fits);
                // A lone last word, such as the unit in "2 s.", takes the one before with it if they are short.
                let is_lone = rest[end..].rfind(' ') == Some(0);
                let is_short = |from: &usize| self.width(&rest[*from..]) < width * 0.6;
                let end = rest[..end].rfind(' ').filter(|from| is_lone && is_short(from)).unwrap_or(end);
                lines.push(&rest[..end]);
                rest = rest[end..].trim_start();
            }
        }
        lines
    }
}

impl Painter {
    /// One line, with the middle of its capitals at the height of `at`. Returns its width.
    pub fn text(&mut self, text: &str, at: Vec2, style: Type) -> f32 {
        let width = style.width(text);
        let start = at - vec2(width * style.align, 0.0);
        let outer = self.opacity;
        if let Some(rank) = style.rank {
            let middle = self.transform.transform_point2(start + Vec2::X * width / 2.0);
            self.claim(Rect::around(middle, vec2(width, style.size * 0.8) * self.scale), rank);
        }
        if style.outlined {
            let rim = SPACE.fade(style.color.strength() * 0.9);
            self.pen(text, start, Type { weight: style.weight + 1.5, color: rim, ..style });
        }
        self.pen(text, start, style);
        self.opacity = outer;
        width
    }

    /// One line within `rect`: set smaller if it is too wide, and cut short if it still is.
    pub fn label(&mut self, text: &str, rect: Rect, style: Type) {
        let size = (style.size * (rect.w / style.width(text)).min(1.0)).max(SMALLEST);
        let (style, at) = (Type { size, ..style }, rect.at(style.align, 0.5));
        if style.width(text) <= rect.w + 0.5 {
            self.text(text, at, style);
        } else {
            let kept = &text[..style.fitting(text, rect.w - style.width("…"))];
            self.text(&format!("{}…", kept.trim_end()), at, style);
        }
    }

    /// Wrapped text from the top of `rect`. Returns the height that it took.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: Type) -> f32 {
        let lines = style.wrap(text, rect.w);
        for (row, line) in lines.iter().enumerate() {
            self.text(
                line,
                rect.at(style.align, 0.0) + Vec2::Y * (row as f32 + 0.5) * style.line_height(),
                style,
            );
        }
        lines.len() as f32 * style.line_height()
    }

    fn pen(&mut self, text: &str, start: Vec2, style: Type) {
        let unit = style.size * UNIT;
        let mut pen = start + vec2(style.gap, -CAP_HEIGHT) * unit / 2.0;
        // Small text is sharpest with the foot of its letters on a pixel's edge.
        let foot = self.transform.transform_point2(pen + Vec2::Y * (CAP_HEIGHT + style.weight) * unit).y;
        pen.y += ((foot * self.pixels_per_point).round() / self.pixels_per_point - foot) / self.scale;
        let sharpness = FIELD_REACH * unit * self.scale * self.pixels_per_point;
        let brush = Brush::new(Fill::Glyph, [style.weight / FIELD_REACH, sharpness, 0.0, 0.0]);
        for piece in pieces(text) {
            if piece != Piece::Own(' ') {
                let (sprite, indent) = match piece {
                    Piece::Own(character) => {
                        let key = u64::from(character);
                        (self.baked(key).unwrap_or_else(|| self.keep(key, &font::bake(character))), 0.0)
                    }
                    // The browser's letters bring their own gaps.
                    Piece::Run(run, width) => (self.lettering(run, width), -style.gap / 2.0),
                };
                let leaning = |at: Vec2| vec2(at.x + indent + (CAP_HEIGHT / 2.0 - at.y) * style.slant, at.y);
                let corners = self.place(each_of(box_corners(sprite.bounds), |at| pen + leaning(at) * unit));
                self.push(corners, box_corners(sprite.uv), [self.ink(style.color); 4], brush);
            }
            pen.x += style.advance(piece);
        }
    }

    fn lettering(&mut self, run: &str, width: f32) -> Sprite {
        let mut key = StateHash::default();
        key.text(run);
        let key = key.finish();
        self.baked(key).unwrap_or_else(|| self.keep(key, &lettering::bake(run, width)))
    }
}
