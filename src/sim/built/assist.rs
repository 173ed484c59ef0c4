//! What keeps a built ship flyable at speed and under fire. It has none of it until a pack says so.

use super::Rig;
use crate::math::Vec2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Assist {
    /// Whether rock leaves its spin alone.
    pub is_steady: bool,
    /// The share of its thrusters' lost push that the core's jets make up.
    pub backup: f32,
    /// Turning that needs no thruster, in rad/s².
    pub rudder: f32,
}

impl Rig {
    pub fn assist(&self) -> Assist {
        self.assist
    }

    pub(crate) fn set_assist(&mut self, assist: Assist) {
        self.assist = assist;
    }

    /// What each of the two jets that push this way adds, for the thrusters that no longer do.
    pub(super) fn backup_force(&self, push: Vec2) -> f32 {
        if self.assist.backup == 0.0 {
            return 0.0;
        }
        let thrusters = self.parts.iter().filter(|part| part.cell.part.push() == Some(push));
        let lost = thrusters
            .map(|part| part.spec().force * if part.is_alive() { 1.0 - part.soundness() } else { 1.0 });
        lost.sum::<f32>() * self.assist.backup / 2.0
    }
}
