//! Freezes the client's clock on a hit, within a budget, so that a crowd does not stutter.

const SHORTEST: f32 = 0.025;
const LONGEST: f32 = 0.08;
/// Seconds of hit-stop earned per second.
const ALLOWANCE: f32 = 0.09;
const MOST_SPENT: f32 = 0.16;
const SLOW_MOTION_SECONDS: f32 = 0.8;

#[derive(Default)]
pub struct HitStop {
    left: f32,
    /// Asked for in this frame. It begins with the next, so that a long frame cannot swallow it.
    asked: f32,
    spent: f32,
    /// Falls from 1 to 0 as slow motion wears off.
    sluggish: f32,
}

impl HitStop {
    pub fn ask(&mut self, seconds: f32) {
        let granted = seconds.clamp(SHORTEST, LONGEST).min(MOST_SPENT - self.spent);
        if granted >= SHORTEST {
            self.asked = self.asked.max(granted);
        }
    }

    pub fn slow_motion(&mut self) {
        self.sluggish = 1.0;
    }

    pub fn full_speed(&mut self) {
        self.sluggish = 0.0;
    }

    pub fn advance(&mut self, frame_seconds: f32) {
        self.sluggish = (self.sluggish - frame_seconds / SLOW_MOTION_SECONDS).max(0.0);
        let asked = std::mem::take(&mut self.asked);
        self.left = (self.left - frame_seconds).max(asked);
        self.spent = (self.spent - frame_seconds * ALLOWANCE).max(0.0) + asked;
    }

    pub fn time_scale(&self, frame_seconds: f32) -> f32 {
        (1.0 - self.left / frame_seconds.max(1e-4)).max(0.0) * (1.0 - 0.8 * self.sluggish)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds lost in ten seconds at 60 frames a second, when `hit` says which frames have a hit.
    fn seconds_lost(hit: impl Fn(u32) -> bool) -> f32 {
        let (mut stop, frame) = (HitStop::default(), 1.0 / 60.0);
        let lost = |at| {
            let scale = stop.time_scale(frame);
            if hit(at) {
                stop.ask(0.06);
            }
            stop.advance(frame);
            frame * (1.0 - scale)
        };
        (0..600).map(lost).sum()
    }

    #[test]
    fn one_hit_stops_the_world_for_as_long_as_it_asks() {
        assert!((seconds_lost(|frame| frame == 3) - 0.06).abs() < 1e-4);
    }

    #[test]
    fn a_crowd_of_hits_costs_about_a_tenth_of_the_time() {
        assert!(seconds_lost(|_| true) <= 10.0 * ALLOWANCE + MOST_SPENT);
    }
}
