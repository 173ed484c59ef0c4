//! The clock: what happens in a run never depends on the frame rate.

use ramjet::clock::Clock;

use crate::flights::{MODES, play, record};

#[test]
fn the_same_inputs_give_the_same_state_at_any_frame_rate() {
    const SECONDS: u32 = 10;
    for mode in MODES {
        let (expected, longer) = (record(mode, SECONDS * 60).summary.hash, record(mode, SECONDS * 70));
        for rate in [30, 60, 144, 240] {
            let mut playback = play(longer.clone());
            let mut clock = Clock::default();
            for _ in 0..SECONDS * rate {
                (0..clock.advance(1.0 / f64::from(rate))).for_each(|_| assert!(playback.step()));
            }
            assert_eq!(
                format!("{:016x}", playback.run().hash()),
                expected,
                "{mode} at {rate} frames a second"
            );
        }
    }
}

#[test]
fn a_long_gap_runs_six_ticks_and_drops_the_rest() {
    let mut clock = Clock::default();
    assert_eq!([120.0, 0.0, f64::INFINITY].map(|seconds| clock.advance(seconds)), [6, 0, 6]);
}

#[test]
fn time_that_runs_backward_counts_as_none() {
    let mut clock = Clock::default();
    assert_eq!([-5.0, f64::NAN, 1.0 / 60.0].map(|seconds| clock.advance(seconds)), [0, 0, 1]);
}

#[test]
fn drawing_blends_by_what_is_left_over() {
    let mut clock = Clock::default();
    assert_eq!(clock.advance(1.25 / 60.0), 1);
    assert!((clock.blend() - 0.25).abs() < 1e-6);
}
