//! As much of fontdue as macroquad calls, with every glyph blank.
//!
//! macroquad loads its pixel font at every start, and has no feature to turn that off. The game has its own typeface,
//! so this keeps a TrueType reader, a rasteriser and the font out of the download.

#[derive(Default)]
pub struct FontSettings;

#[derive(Default)]
pub struct Metrics {
    pub xmin: i32,
    pub ymin: i32,
    pub width: usize,
    pub height: usize,
    pub advance_width: f32,
}

#[derive(Default)]
pub struct LineMetrics {
    pub ascent: f32,
    pub descent: f32,
    pub new_line_size: f32,
}

pub struct Font;

impl Font {
    pub fn from_bytes(_bytes: &[u8], _settings: FontSettings) -> Result<Self, &'static str> {
        Ok(Self)
    }

    pub fn horizontal_line_metrics(&self, _size: f32) -> Option<LineMetrics> {
        Some(LineMetrics::default())
    }

    pub fn horizontal_kern(&self, _left: char, _right: char, _size: f32) -> Option<f32> {
        None
    }

    pub fn rasterize(&self, _letter: char, _size: f32) -> (Metrics, Vec<u8>) {
        Default::default()
    }
}
