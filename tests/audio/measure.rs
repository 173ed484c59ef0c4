//! What an ear would object to, as numbers.

use std::f32::consts::TAU;

use crate::client::audio::SAMPLE_RATE;

/// −54 dB.
const MOST_OFFSET: f32 = 0.002;
/// A click is a kink of at least this size...
const LEAST_CLICK: f32 = 0.01;
/// ...that is this many times sharper than anything within 25 ms of it. The edges of a saw wave recur
/// sooner than that, and the onset of a drum is followed by more of the same.
const CLICK_CONTRAST: f32 = 4.0;
const CLICK_REACH: usize = SAMPLE_RATE / 40;
const CLICK_WIDTH: usize = 4;

pub fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()), "a sample is not a number");
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// RMS level, in dB below full scale.
pub fn level(samples: &[f32]) -> f32 {
    let energy: f64 = samples.iter().map(|sample| f64::from(*sample).powi(2)).sum();
    10.0 * (energy / samples.len() as f64).log10() as f32
}

/// The level of the treble alone, near enough: differencing tilts the spectrum by 6 dB an octave.
pub fn treble(samples: &[f32]) -> f32 {
    level(&samples.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>())
}

fn first_click(samples: &[f32]) -> Option<usize> {
    let kinks: Vec<f32> =
        samples.windows(3).map(|three| (three[0] - 2.0 * three[1] + three[2]).abs()).collect();
    (0..kinks.len()).find(|&at| {
        let before = at.saturating_sub(CLICK_REACH)..at.saturating_sub(CLICK_WIDTH);
        let after = at + CLICK_WIDTH..kinks.len().min(at + CLICK_REACH);
        kinks[at] > LEAST_CLICK
            && before.rev().chain(after).all(|near| kinks[near] * CLICK_CONTRAST < kinks[at])
    })
}

/// Clipping, offset or a click, if there is any.
pub fn flaw(samples: &[f32]) -> Option<String> {
    let offset = samples.iter().map(|sample| f64::from(*sample)).sum::<f64>() as f32 / samples.len() as f32;
    if peak(samples) >= 0.99 {
        Some(format!("clips at {}", peak(samples)))
    } else if offset.abs() > MOST_OFFSET {
        Some(format!("is offset by {offset}"))
    } else {
        first_click(samples).map(|at| format!("clicks at {} s", at as f32 / SAMPLE_RATE as f32))
    }
}

#[test]
fn the_measures_find_planted_flaws() {
    let tone: Vec<f32> = (0..SAMPLE_RATE).map(|at| 0.2 * (TAU * at as f32 / 200.0).sin()).collect();
    let altered = |alter: fn(usize, f32) -> f32| {
        flaw(&tone.iter().enumerate().map(|(at, sample)| alter(at, *sample)).collect::<Vec<_>>())
    };
    assert_eq!(flaw(&tone), None);
    assert!(altered(|_, sample| sample * 5.0).unwrap().contains("clips"));
    assert!(altered(|_, sample| sample + 0.01).unwrap().contains("offset"));
    assert!(altered(|at, sample| if at < 24_010 { sample } else { 0.0 }).unwrap().contains("clicks at 0.5"));
}
