//! The songs, layer by layer.

use crate::client::audio::Theme::{
    self, Abyss, Boss, Crystal, Gale, Landing, Menu, Race, Sector1, Sector2, Sector3,
};
use crate::client::audio::library::Instrument;
use crate::client::audio::music::score::{BARS_PER_SECTION, STEPS_PER_BAR};
use crate::client::audio::output::Output;
use crate::client::audio::output::{Mix, Voice};
use crate::client::audio::{SAMPLE_RATE, Sound};
use crate::client::platform::speakers::mixer::Mixer;
use crate::measure::{flaw, level, peak};
use crate::studio::{SAMPLES, Studio, left, save};

const THEMES: [Theme; 10] = [Menu, Sector1, Sector2, Sector3, Crystal, Gale, Abyss, Boss, Race, Landing];

fn bar_seconds(theme: Theme) -> f32 {
    theme.song().step_seconds() * STEPS_PER_BAR as f32
}

/// Plays a theme from its start, and returns the sound and its notes.
fn perform(studio: &mut Studio, theme: Theme, danger: f32, bars: usize) -> (Vec<[f32; 2]>, Vec<Voice>) {
    studio.audio.stop_music();
    studio.listen(1.0);
    studio.tape.borrow_mut().voices.clear();
    let sound = studio.record(bar_seconds(theme) * bars as f32, |audio, _| audio.music(theme, danger));
    (sound, studio.tape.borrow().voices.clone())
}

/// One instrument's share of a performance.
fn stem(notes: &[Voice], instrument: Instrument, length: usize) -> Vec<f32> {
    let mut mixer = Mixer::default();
    mixer.set_mix(Mix { music: 1.0, effects: 0.0, music_cutoff: 20_000.0 });
    mixer.load(instrument.sample(), SAMPLES[&instrument.sample()].clone());
    for note in notes.iter().filter(|note| note.sample == instrument.sample()) {
        mixer.play(Voice { start: note.start - notes[0].start, ..*note });
    }
    let mut sound = vec![[0.0; 2]; length];
    mixer.render(&mut sound);
    left(&sound)
}

#[test]
fn no_song_or_stem_clips_clicks_or_is_offset() {
    let mut studio = Studio::baked();
    for theme in THEMES {
        let (sound, notes) = perform(&mut studio, theme, 1.0, 4 * BARS_PER_SECTION);
        save(&format!("song-{theme:?}"), 2, sound.as_flattened());
        assert_eq!(flaw(&left(&sound)), None, "{theme:?}");
        assert!(peak(sound.as_flattened()) < 0.85, "{theme:?} alone drives the limiter");
        for &instrument in Instrument::ALL {
            // Eight seconds from its first entry are enough to hear how its notes begin, end and overlap.
            let Some(entry) = notes.iter().position(|note| note.sample == instrument.sample()) else {
                continue;
            };
            let stem = stem(&notes[entry..], instrument, 8 * SAMPLE_RATE);
            save(&format!("stem-{theme:?}-{instrument:?}"), 1, &stem);
            assert_eq!(flaw(&stem), None, "{theme:?} {instrument:?}");
        }
    }
}

#[test]
fn danger_adds_layers_and_no_theme_is_out_of_step_in_loudness() {
    let mut studio = Studio::baked();
    for theme in THEMES {
        let takes = [0.0, 0.3, 0.55, 1.0].map(|danger| perform(&mut studio, theme, danger, 2));
        let notes = takes.each_ref().map(|(_, notes)| notes.len());
        let levels = takes.each_ref().map(|(sound, _)| level(&left(sound)));
        assert!(notes.is_sorted() && 2 * notes[3] > 3 * notes[0], "{theme:?} plays {notes:?} notes");
        assert!(levels.iter().all(|level| (-30.0..-18.0).contains(level)), "{theme:?} at {levels:?} dB");
    }
}

#[test]
fn scores_hold_only_known_marks_and_every_part_is_heard() {
    for theme in THEMES {
        for part in theme.song().parts {
            let mut marks = part.pattern.iter().flat_map(|bar| bar.iter());
            assert!(marks.all(|mark| b"1234567abcdefgABCDEFGXxo-.".contains(mark)), "{theme:?}");
            assert!(part.pattern.iter().all(|bar| bar[0] != b'-'), "{theme:?} ties across a bar line");
            let mut steps = 0..4 * BARS_PER_SECTION * STEPS_PER_BAR;
            assert!(steps.any(|step| part.stroke_at(step, part.dangers.0).is_some()), "{theme:?}");
        }
    }
}

#[test]
fn slow_frames_do_not_shake_the_beat_and_a_stall_leaves_no_backlog() {
    let mut studio = Studio::baked();
    studio.audio.music(Sector1, 1.0);
    for seconds in [0.3, 0.01, 0.25, 0.1].repeat(5) {
        studio.audio.frame(seconds);
        studio.listen(seconds);
    }
    let kicks = studio.voices_of(Instrument::Kick.sample());
    assert!(kicks.len() > 5);
    assert!(kicks.windows(2).all(|pair| (pair[1].start - pair[0].start - 60.0 / 124.0).abs() < 1e-4));
    studio.listen(20.0);
    studio.audio.frame(20.0);
    assert!(studio.voices_of(Instrument::Kick.sample()).len() <= kicks.len() + 1);
}

#[test]
fn music_starts_within_a_second_of_a_cold_start_even_among_effects() {
    let mut studio = Studio::cold();
    studio.audio.play(Sound::UiPress);
    studio.record(1.0, |audio, _| {
        audio.music(Sector1, 0.0);
        audio.engine(true, 0.0);
    });
    assert!(!studio.voices_of(Instrument::Pad.sample()).is_empty());
}

#[test]
fn a_song_that_is_left_fades_at_once_without_a_click() {
    let mut studio = Studio::baked();
    let chord = studio.record(0.6, |audio, _| audio.music(Landing, 0.0));
    let after = studio.record(1.2, |audio, _| audio.stop_music());
    assert_eq!(flaw(&left(&[&chord[..], &after].concat())), None);
    assert!(level(&left(&after[SAMPLE_RATE..])) < level(&left(&chord)) - 30.0);
}
