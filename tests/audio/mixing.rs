//! Many requests at once, and what reaches the speakers.

use crate::client::audio::output::Bus;
use crate::client::audio::{Audio, Loop, SAMPLE_RATE, Sound, Theme};
use crate::measure::{flaw, level, peak, treble};
use crate::studio::{Studio, left, save};

fn everything_at_once(audio: &mut Audio, _frame: usize) {
    audio.music(Theme::Boss, 1.0);
    Loop::ALL.iter().for_each(|which| audio.hold(*which, 1.5, 1.0));
    Sound::ALL.iter().for_each(|sound| audio.play(sound.gain(1.5)));
}

/// A ship that heats up through a swarm, ramming twice a second, until it burns out.
fn a_busy_fight(audio: &mut Audio, frame: usize) {
    let side = (frame as f32).sin();
    audio.music(Theme::Sector1, 1.0);
    audio.engine(frame < 480, 100.0 * (frame as f32 / 480.0).min(1.0).powf(0.3));
    for (sound, every) in
        [(Sound::Gun, 9), (Sound::Hit, 4), (Sound::Kill, 13), (Sound::Scrap, 11), (Sound::Missile, 70)]
    {
        if frame.is_multiple_of(every) {
            audio.play(sound.at(side, 0.0));
        }
    }
    match frame {
        480 => audio.play(Sound::Burnout),
        120..480 if frame.is_multiple_of(30) => audio.ram(frame as u32 / 30 - 4),
        _ => {}
    }
}

#[test]
fn every_sound_at_once_stays_under_full_scale_and_within_the_voices() {
    let mut studio = Studio::baked();
    let sound = studio.record(4.0, everything_at_once);
    save("mix-everything", 2, sound.as_flattened());
    assert!((0.5..0.95).contains(&peak(sound.as_flattened())));
    let tape = studio.tape.borrow();
    let effects = || tape.voices.iter().filter(|voice| voice.bus == Bus::Effects);
    let ringing_at = |time| {
        effects()
            .filter(|voice| (voice.start..voice.start + f64::from(voice.seconds)).contains(&time))
            .count()
    };
    assert_eq!(effects().map(|voice| ringing_at(voice.start)).max(), Some(28));
}

#[test]
fn a_busy_fight_is_clean() {
    let sound = Studio::baked().record(10.0, a_busy_fight);
    save("mix-fight", 2, sound.as_flattened());
    assert_eq!(flaw(&left(&sound)), None);
    assert!((-22.0..-12.0).contains(&level(&left(&sound))), "{} dB", level(&left(&sound)));
}

#[test]
fn a_thousand_kills_a_frame_are_a_patter_and_leave_room_for_the_ship() {
    let mut studio = Studio::baked();
    studio.record(2.0, |audio, frame| {
        for sound in [Sound::Kill, Sound::Blast, Sound::Rail, Sound::Scrap, Sound::Gun, Sound::Zap] {
            (0..1000).for_each(|_| audio.play(sound));
        }
        if frame == 100 {
            audio.play(Sound::HullHit);
        }
    });
    assert!((5..40).contains(&studio.voices_of(Sound::Kill.sample()).len()));
    assert_eq!(studio.voices_of(Sound::HullHit.sample()).len(), 1);
}

#[test]
fn a_ram_chain_climbs_the_scale_in_the_musics_key() {
    let mut studio = Studio::baked();
    studio.audio.music(Theme::Sector1, 0.0);
    for chain in [0, 1, 2, 3, 4, 5, 6, 10, 11, u32::MAX] {
        studio.audio.ram(chain);
        studio.record(0.2, |_, _| {});
    }
    let above_key = |pitch: f32| (12.0 * pitch.log2()).round() as i32 - Theme::Sector1.song().key;
    let notes: Vec<i32> =
        studio.voices_of(Sound::Chain.sample()).iter().map(|voice| above_key(voice.pitch)).collect();
    assert_eq!(notes, [0, 3, 5, 7, 10, 12, 15, 24, 17, 17]);
}

#[test]
fn the_engines_pitch_follows_heat_and_the_redline_warns() {
    let mut studio = Studio::baked();
    let mut heard_at = |heat: f32, which: Loop| {
        studio.record(1.0, |audio, _| audio.engine(true, heat));
        studio.tape.borrow().holds.iter().rfind(|hold| hold.0 == which.sample()).map(|hold| hold.2)
    };
    let cold = heard_at(0.0, Loop::Engine).unwrap();
    assert_eq!(heard_at(94.0, Loop::Redline), None);
    assert!(heard_at(96.0, Loop::Redline).is_some());
    assert!((heard_at(100.0, Loop::Engine).unwrap() / cold - 2.0).abs() < 0.01);
}

#[test]
fn a_loop_fades_without_a_click_when_it_is_dropped_or_the_game_stops() {
    let mut studio = Studio::baked();
    let hum = |audio: &mut Audio, _| audio.hold(Loop::Whine, 1.0, 1.0);
    let dropped = [studio.record(0.5, hum), studio.record(2.0, |_, _| {})].concat();
    let stopped = [studio.record(0.5, hum), studio.listen(0.6), studio.listen(2.0)].concat();
    for sound in [left(&dropped), left(&stopped)] {
        assert_eq!(flaw(&sound), None);
        assert!(level(&sound[..SAMPLE_RATE / 2]) > -40.0);
        assert!(level(&sound[sound.len() - SAMPLE_RATE / 4..]) < -80.0);
    }
}

#[test]
fn a_sound_is_heard_from_its_side_of_the_screen_and_not_from_far_away() {
    let mut studio = Studio::baked();
    studio.audio.play(Sound::Blast.at(4.0, 0.0));
    assert!(peak(studio.record(0.2, |_, _| {}).as_flattened()) < 1e-6);
    studio.audio.play(Sound::Blast.at(-1.0, 0.0));
    let sound = studio.record(0.2, |_, _| {});
    let right: Vec<f32> = sound.iter().map(|frame| frame[1]).collect();
    assert!(level(&left(&sound)) > level(&right) + 6.0);
}

#[test]
fn each_volume_silences_its_own_side_only() {
    let heard = |music: f32, effects: f32, ask: fn(&mut Audio, usize)| {
        let mut studio = Studio::cold();
        studio.audio.set_volumes(music, effects);
        peak(studio.record(1.5, ask).as_flattened()) > 1e-4
    };
    let song = |audio: &mut Audio, _| audio.music(Theme::Menu, 1.0);
    let ship = |audio: &mut Audio, _| audio.engine(true, 50.0);
    assert_eq!([heard(0.0, 1.0, song), heard(1.0, 0.0, song)], [false, true]);
    assert_eq!([heard(0.0, 1.0, ship), heard(1.0, 0.0, ship)], [true, false]);
}

#[test]
fn a_pause_dulls_the_music_and_stops_the_engine() {
    let mut studio = Studio::baked();
    studio.audio.music(Theme::Race, 1.0);
    let open = left(&studio.record(2.0, |_, _| {}));
    let paused = left(&studio.record(2.0, |audio, _| {
        audio.hold(Loop::Engine, 1.0, 1.0);
        audio.muffle();
    }));
    assert!(treble(&paused[SAMPLE_RATE..]) < treble(&open) - 12.0);
    assert!(level(&paused[SAMPLE_RATE..]) > level(&open) - 9.0);
    assert!(studio.tape.borrow().holds.is_empty());
}

#[test]
fn what_is_asked_while_sound_is_locked_does_not_burst_out_later() {
    let mut studio = Studio::baked();
    studio.tape.borrow_mut().locked = true;
    studio.record(0.5, everything_at_once);
    assert!(studio.tape.borrow().voices.is_empty());
    studio.tape.borrow_mut().locked = false;
    studio.record(0.5, |_, _| {});
    let tape = studio.tape.borrow();
    assert!(!tape.voices.is_empty() && tape.voices.iter().all(|voice| voice.bus == Bus::Music));
}

#[test]
fn wild_numbers_never_reach_the_speakers() {
    let mut studio = Studio::baked();
    for wild in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1.0, 0.0, 1e30] {
        let sound = studio.record(0.3, |audio, _| {
            audio.set_volumes(wild, 1.0);
            audio.music(Theme::Menu, wild);
            audio.engine(true, wild);
            audio.hold(Loop::Wind, 1.0, wild);
            audio.hold(Loop::Skid, wild, 1.0);
            audio.play(Sound::Bump.pitch(wild).pan(wild));
            audio.play(Sound::Kill.at(wild, wild).gain(wild));
            audio.frame(wild);
        });
        assert!((0.01..0.95).contains(&peak(sound.as_flattened())), "{wild}");
    }
}
