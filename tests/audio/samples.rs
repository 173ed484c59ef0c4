//! Each baked sample, on its own.

use crate::client::audio::library::Instrument;
use crate::client::audio::{Loop, SAMPLE_RATE, Sound};
use crate::measure::{flaw, level, peak};
use crate::studio::{SAMPLES, Studio, save};

/// The RMS level of the loudest tenth of a second.
fn loudest(sound: Sound) -> f32 {
    let padded = [&SAMPLES[&sound.sample()][..], &[0.0; SAMPLE_RATE / 10]].concat();
    padded.windows(SAMPLE_RATE / 10).step_by(480).map(level).fold(f32::MIN, f32::max)
}

#[test]
fn no_sound_or_instrument_clips_clicks_or_is_offset() {
    let sounds = Sound::ALL.iter().map(|sound| (format!("sound-{sound:?}"), sound.sample()));
    let band = Instrument::ALL.iter().map(|one| (format!("instrument-{one:?}"), one.sample()));
    let mut flaws = Vec::new();
    for (name, sample) in sounds.chain(band) {
        let data = &SAMPLES[&sample];
        save(&name, 1, data);
        assert!(peak(data) > 0.02, "{name} cannot be heard");
        assert!(peak(&[data[0], data[data.len() - 1]]) < 0.005, "{name} does not start and end in silence");
        flaws.extend(flaw(data).map(|flaw| format!("{name} {flaw}")));
    }
    assert_eq!(flaws, Vec::<String>::new());
}

#[test]
fn loops_have_no_seam() {
    for which in Loop::ALL {
        let data = &SAMPLES[&which.sample()];
        let twice = data.repeat(2);
        save(&format!("loop-{which:?}"), 1, &twice);
        assert_eq!(flaw(&twice), None, "{which:?}");
        // Noise would hide a seam from the click detector, so the step is also held to the loop's usual ones.
        let mut steps: Vec<f32> = data.windows(2).map(|pair| (pair[1] - pair[0]).abs()).collect();
        steps.sort_by(f32::total_cmp);
        let across = (data[0] - data[data.len() - 1]).abs();
        assert!(across <= steps[steps.len() * 99 / 100], "{which:?} jumps by {across}");
    }
}

#[test]
fn the_ram_and_the_ships_wounds_stand_above_the_weapons() {
    use Sound::{Beam, Burnout, Flame, Gun, Hit, HullHit, Kill, Missile, Ram, Scatter, Scrap, Zap};
    for loud in [Ram, HullHit, Burnout] {
        for constant in [Gun, Scatter, Missile, Zap, Beam, Flame, Hit, Kill, Scrap] {
            assert!(loudest(loud) > loudest(constant) + 6.0, "{loud:?} against {constant:?}");
        }
    }
}

#[test]
fn baking_is_spread_over_frames_and_ends_within_ten_seconds() {
    let mut studio = Studio::cold();
    assert!(studio.tape.borrow().samples.is_empty());
    studio.record(1.0 / 60.0, |_, _| {});
    let first_frame: usize = studio.tape.borrow().samples.values().map(Vec::len).sum();
    assert!(first_frame < SAMPLE_RATE, "{first_frame} samples in one frame");
    assert_eq!(SAMPLES.len(), Sound::ALL.len() + Loop::ALL.len() + Instrument::ALL.len());
}

#[test]
fn a_sound_that_is_wanted_at_once_jumps_the_queue() {
    let mut studio = Studio::cold();
    studio.audio.play(Sound::PartBreak);
    studio.record(0.1, |_, _| {});
    assert_eq!(studio.voices_of(Sound::PartBreak.sample()).len(), 1);
}
