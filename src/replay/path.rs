//! A coarse record of where the player was. It needs no rules to be flown again.

use std::f32::consts::TAU;

use super::numbers::{from_differences, to_differences};
use crate::math::{lerp, vec2};
use crate::modes::Pose;

/// Ten samples a second.
pub const INTERVAL: u32 = 6;
/// x, y, angle and yaw.
const COLUMNS: usize = 4;
/// Fine enough for a lander, whose unit is the metre.
const STEPS_PER_UNIT: f32 = 16.0;
const STEPS_PER_RADIAN: f32 = STEPS_PER_TURN as f32 / TAU;
const STEPS_PER_TURN: i32 = 512;

/// Poses at ticks 0, 6, 12 and so on. Angles are unwound, so neighbours can be blended as they are.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(Vec<[i32; COLUMNS]>);

impl Path {
    /// How many numbers the path of a run of `ticks` is stored as.
    pub fn number_count(ticks: u32) -> usize {
        (ticks / INTERVAL + 1) as usize * COLUMNS
    }

    pub fn push(&mut self, pose: Pose) {
        self.0.push(self.sample(self.0.len(), pose));
    }

    /// Forgets what came after `tick`.
    pub fn truncate(&mut self, tick: u32) {
        self.0.truncate((tick / INTERVAL + 1) as usize);
    }

    /// Whether the path agrees that this was the pose at `tick`. Between samples it has no say.
    pub fn passes(&self, tick: u32, pose: Pose) -> bool {
        let index = (tick / INTERVAL) as usize;
        !tick.is_multiple_of(INTERVAL) || self.0.get(index) == Some(&self.sample(index, pose))
    }

    /// A pose as it is stored at `index`.
    fn sample(&self, index: usize, pose: Pose) -> [i32; COLUMNS] {
        let last = index.checked_sub(1).and_then(|last| self.0.get(last));
        let steps = |value: f32, scale: f32| (value * scale).round() as i32;
        let unwound = |radians: f32, column: usize| {
            let next = steps(radians, STEPS_PER_RADIAN);
            last.map_or(next, |last| nearest_winding(next, last[column]))
        };
        let [x, y] = pose.position.to_array().map(|along| steps(along, STEPS_PER_UNIT));
        [x, y, unwound(pose.angle, 2), unwound(pose.yaw, 3)]
    }

    /// The pose at a tick or between two, or `None` past the end.
    pub fn pose_at(&self, tick: f32) -> Option<Pose> {
        let place = tick.max(0.0) / INTERVAL as f32;
        let index = place as usize;
        let from = self.0.get(index)?;
        let to = self.0.get(index + 1).unwrap_or(from);
        let [x, y, angle, yaw] =
            std::array::from_fn(|column| lerp(from[column] as f32, to[column] as f32, place.fract()));
        Some(Pose {
            position: vec2(x, y) / STEPS_PER_UNIT,
            angle: angle / STEPS_PER_RADIAN,
            yaw: yaw / STEPS_PER_RADIAN,
        })
    }

    /// Each column's second differences: a craft's acceleration is smaller than its speed.
    pub fn to_numbers(&self) -> Vec<i32> {
        let mut numbers: Vec<i32> =
            (0..COLUMNS).flat_map(|column| self.0.iter().map(move |sample| sample[column])).collect();
        for column in numbers.chunks_mut(self.0.len().max(1)) {
            to_differences(column);
            to_differences(column);
        }
        numbers
    }

    pub fn from_numbers(mut numbers: Vec<i32>) -> Self {
        let samples = numbers.len() / COLUMNS;
        for column in numbers.chunks_mut(samples.max(1)) {
            from_differences(column);
            from_differences(column);
        }
        Self((0..samples).map(|row| std::array::from_fn(|column| numbers[column * samples + row])).collect())
    }
}

/// `angle`, plus the whole turns that bring it nearest to `previous`.
fn nearest_winding(angle: i32, previous: i32) -> i32 {
    let half = STEPS_PER_TURN / 2;
    previous.wrapping_add(angle.wrapping_sub(previous).wrapping_add(half).rem_euclid(STEPS_PER_TURN) - half)
}
