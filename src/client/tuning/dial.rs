//! How a hull field moves under a drag or a key, and how it reads.

use ramjet::math::progress;
use ramjet::spec::{Field, FieldKind};

/// A slider's span is at least this many notches.
const LEAST_NOTCHES: f32 = 40.0;

/// The ends of the slider. A value may lie past them, as far as the field's own range goes.
fn span(field: &Field) -> (f32, f32) {
    match field.kind {
        FieldKind::Number { slider, .. } => slider,
        FieldKind::Choice(names) => (0.0, names.len() as f32 - 1.0),
        FieldKind::Flag => (0.0, 1.0),
    }
}

/// A power of ten, so that tuned values stay short in an exported file.
fn notch(field: &Field) -> f64 {
    let (low, high) = span(field);
    10.0_f64.powi(((high - low) / LEAST_NOTCHES).log10().floor() as i32)
}

pub fn is_number(field: &Field) -> bool {
    matches!(field.kind, FieldKind::Number { .. })
}

/// How full the slider is.
pub fn fraction(field: &Field, value: f32) -> f32 {
    let (low, high) = span(field);
    progress(low, high, value)
}

/// The value `notches` on. Choices and flags go round.
pub fn nudged(field: &Field, value: f32, notches: f32) -> f32 {
    let (low, high) = span(field);
    let FieldKind::Number { range, .. } = field.kind else {
        return (value + notches.signum()).rem_euclid(high + 1.0);
    };
    let fine = notch(field) / 100.0;
    let moved = (((f64::from(value) + f64::from(notches) * notch(field)) / fine).round() * fine) as f32;
    // An open end of the range has no short value beside it, so stop at the slider's end instead.
    match moved {
        _ if range.contains(moved) => moved,
        _ if notches < 0.0 => low.min(value),
        _ => high.max(value),
    }
}

/// The value after dragging by `widths` of the slider.
pub fn dragged(field: &Field, value: f32, widths: f32) -> f32 {
    let (low, high) = span(field);
    nudged(field, value, (widths * (high - low) / notch(field) as f32).round())
}

pub fn reading(field: &Field, value: f32) -> String {
    match field.kind {
        FieldKind::Number { .. } => value.to_string(),
        FieldKind::Choice(names) => names[value as usize].into(),
        FieldKind::Flag => (value > 0.0).to_string(),
    }
}

#[cfg(test)]
mod tests {
    use ramjet::spec::{FIELDS, Stats};

    use super::*;

    #[test]
    fn every_field_moves_and_comes_back_to_the_same_value() {
        for field in FIELDS {
            let value = field.get(&Stats::default());
            let up = nudged(field, value, 1.0);
            assert_ne!(up, value, "{}", field.name);
            assert_eq!(nudged(field, up, -1.0), value, "{}", field.name);
        }
    }

    #[test]
    fn no_drag_leaves_the_range_or_makes_a_long_number() {
        for field in FIELDS.iter().filter(|field| is_number(field)) {
            for widths in [-50.0, -1.0, -0.337, 0.013, 0.5, 1.0, 50.0] {
                let mut stats = Stats::default();
                let value = dragged(field, field.get(&stats), widths);
                field.set(&mut stats, value);
                assert_eq!(field.get(&stats), value, "{}", field.name);
                assert!(reading(field, value).len() <= 6, "{} reads {value}", field.name);
            }
        }
    }
}
