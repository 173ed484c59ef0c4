//! Watches the frame rate, and thins effects and lowers the resolution on a slow device.

use super::platform::{self, Viewport};

/// The share of particles, and of the way down to the lowest resolution, at each step.
const STEPS: [(f32, f32); 4] = [(1.0, 0.0), (0.6, 0.0), (0.5, 0.5), (0.3, 1.0)];
const SLOW_FRAME: f32 = 1.0 / 42.0;
const SMOOTH_FRAME: f32 = 1.0 / 57.0;
/// Frames are judged over this many seconds, so that one hitch changes nothing.
const WINDOW: f32 = 1.5;
/// Text stays readable down to one device pixel per CSS pixel, or on a large screen, to this many in all.
const FEWEST_PIXELS: f32 = 1.0e6;

#[derive(Default)]
pub struct Pace {
    step: usize,
    frames: u32,
    seconds: f32,
    smooth_windows: u32,
    /// Each slowdown makes the next try at a higher step wait longer, so the picture does not pump.
    slowdowns: u32,
    lowered_by: f32,
}

impl Pace {
    /// The share of particles to make.
    pub fn effects(&self) -> f32 {
        STEPS[self.step].0
    }

    pub fn watch(&mut self, frame_seconds: f32, viewport: &Viewport) {
        if self.count(frame_seconds) {
            let full_ratio = viewport.pixel_ratio / (1.0 - self.lowered_by);
            let least_ratio = (FEWEST_PIXELS / (viewport.width * viewport.height)).sqrt().min(1.0);
            let lowest = (least_ratio / full_ratio).clamp(0.5, 1.0);
            self.lowered_by = (1.0 - lowest) * STEPS[self.step].1;
            platform::set_render_scale(1.0 - self.lowered_by);
        }
    }

    /// Returns whether the step changed.
    fn count(&mut self, frame_seconds: f32) -> bool {
        self.frames += 1;
        self.seconds += frame_seconds;
        if self.seconds < WINDOW {
            return false;
        }
        let mean = self.seconds / self.frames as f32;
        (self.frames, self.seconds) = (0, 0.0);
        self.smooth_windows = if mean < SMOOTH_FRAME { self.smooth_windows + 1 } else { 0 };
        let before = self.step;
        if mean > SLOW_FRAME && self.step + 1 < STEPS.len() {
            self.step += 1;
            self.slowdowns += 1;
        } else if self.step > 0 && self.smooth_windows > 4 * self.slowdowns {
            self.step -= 1;
            self.smooth_windows = 0;
        }
        self.step != before
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(pace: &mut Pace, rate: u32, seconds: u32) {
        for _ in 0..rate * seconds {
            pace.count(1.0 / rate as f32);
        }
    }

    #[test]
    fn a_slow_device_gets_fewer_effects_and_wins_them_back() {
        let mut pace = Pace::default();
        run(&mut pace, 60, 10);
        pace.count(0.25);
        run(&mut pace, 60, 10);
        assert_eq!(pace.effects(), 1.0);
        run(&mut pace, 25, 10);
        assert!(pace.effects() < 0.5);
        run(&mut pace, 60, 120);
        assert_eq!(pace.effects(), 1.0);
    }
}
