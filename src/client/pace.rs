//! Decides how hard to draw: less finely on a device that is behind, and less often on a still screen.

use super::platform::{self, Tempo, Viewport};

/// The share of particles, and of the way down to the lowest resolution, at each step.
const STEPS: [(f32, f32); 4] = [(1.0, 0.0), (0.6, 0.0), (0.5, 0.5), (0.3, 1.0)];
const SLOW_FRAME: f32 = 1.0 / 42.0;
const SMOOTH_FRAME: f32 = 1.0 / 57.0;
/// No display or battery saver is slower than this. A longer frame with little work in it waits for the
/// graphics card, whose time cannot be read.
const SLOWEST_DISPLAY: f32 = 1.0 / 23.0;
/// The shares of a frame's time that work takes on a device that is struggling, and on one at ease.
const BUSY: f32 = 0.5;
const AT_EASE: f32 = 0.25;
/// Frames are judged over this many seconds, so that one hitch changes nothing.
const WINDOW: f32 = 1.5;
/// Text stays readable down to one device pixel per CSS pixel, or on a large screen, to this many in all.
const FEWEST_PIXELS: f32 = 1.0e6;
/// After how many quiet seconds a screen rests, and for how long between frames, the deepest rest first.
const PAUSE_RESTS: &[(f32, f32)] = &[(1.0, 0.095)];
/// A menu's ship and sky still move, and someone may be watching at first.
const MENU_RESTS: &[(f32, f32)] = &[(20.0, 0.095), (3.0, 0.028)];
/// Hit-stop holds a flight for less than this many seconds.
const LONGEST_TICK_GAP: f32 = 0.3;

#[derive(Default)]
pub struct Pace {
    step: usize,
    frames: u32,
    seconds: f32,
    work: f32,
    smooth_windows: u32,
    /// Each slowdown makes the next try at a higher step wait longer, so the picture does not pump.
    slowdowns: u32,
    lowered_by: f32,
    quiet_seconds: f32,
    flying_seconds_left: f32,
    is_frozen: bool,
    tempo: Tempo,
}

impl Pace {
    /// The share of particles to make.
    pub fn effects(&self) -> f32 {
        STEPS[self.step].0
    }

    /// Something has happened that deserves the full frame rate for a while.
    pub fn stir(&mut self) {
        self.quiet_seconds = 0.0;
    }

    pub fn note_tick(&mut self) {
        self.stir();
        self.flying_seconds_left = LONGEST_TICK_GAP;
    }

    /// This frame shows a scene in which no time passes.
    pub fn note_frozen(&mut self) {
        self.is_frozen = true;
    }

    /// Call after each frame, with its length and the seconds that the processor worked on it.
    pub fn watch(&mut self, seconds: f32, work: f32, viewport: &Viewport) {
        if self.tempo.rest == 0.0 && self.count(seconds, work) {
            let full_ratio = viewport.pixel_ratio / (1.0 - self.lowered_by);
            let least_ratio = (FEWEST_PIXELS / (viewport.width * viewport.height)).sqrt().min(1.0);
            let lowest = (least_ratio / full_ratio).clamp(0.5, 1.0);
            self.lowered_by = (1.0 - lowest) * STEPS[self.step].1;
            platform::set_render_scale(1.0 - self.lowered_by);
        }
        let rests = if std::mem::take(&mut self.is_frozen) { PAUSE_RESTS } else { MENU_RESTS };
        let rest = rests.iter().find(|(after, _)| self.quiet_seconds > *after).map_or(0.0, |(_, rest)| *rest);
        let tempo = Tempo { rest, in_flight: self.flying_seconds_left > 0.0 };
        self.quiet_seconds += seconds;
        self.flying_seconds_left -= seconds;
        if std::mem::replace(&mut self.tempo, tempo) != tempo {
            platform::set_tempo(tempo);
        }
    }

    /// Returns whether the step changed.
    fn count(&mut self, seconds: f32, work: f32) -> bool {
        self.frames += 1;
        self.seconds += seconds;
        self.work += work.min(seconds);
        if self.seconds < WINDOW {
            return false;
        }
        let (mean, load) = (self.seconds / self.frames as f32, self.work / self.seconds);
        (self.frames, self.seconds, self.work) = (0, 0.0, 0.0);
        let is_behind = mean > SLOWEST_DISPLAY || (mean > SLOW_FRAME && load > BUSY);
        let is_smooth = mean < SMOOTH_FRAME || (!is_behind && load < AT_EASE);
        self.smooth_windows = if is_smooth { self.smooth_windows + 1 } else { 0 };
        let before = self.step;
        if is_behind && self.step + 1 < STEPS.len() {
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

    fn run(pace: &mut Pace, rate: u32, work_milliseconds: f32, seconds: u32) {
        for _ in 0..rate * seconds {
            pace.count(1.0 / rate as f32, work_milliseconds / 1000.0);
        }
    }

    #[test]
    fn a_slow_device_gets_fewer_effects_and_wins_them_back() {
        let mut pace = Pace::default();
        run(&mut pace, 60, 4.0, 10);
        pace.count(0.25, 0.25);
        run(&mut pace, 60, 4.0, 10);
        assert_eq!(pace.effects(), 1.0);
        run(&mut pace, 30, 25.0, 10);
        assert!(pace.effects() < 0.5);
        run(&mut pace, 60, 4.0, 120);
        assert_eq!(pace.effects(), 1.0);
    }

    #[test]
    fn a_capped_display_is_not_a_slow_device_but_a_slow_graphics_card_is() {
        let mut pace = Pace::default();
        for cap in [24, 30, 40] {
            run(&mut pace, cap, 6.0, 30);
            assert_eq!(pace.effects(), 1.0);
        }
        run(&mut pace, 15, 6.0, 10);
        assert!(pace.effects() < 0.5);
        run(&mut pace, 30, 6.0, 120);
        assert_eq!(pace.effects(), 1.0);
    }
}
