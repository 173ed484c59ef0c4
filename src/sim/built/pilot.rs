//! From the stick and the buttons to a built ship's six moves.

use super::Rig;
use crate::input::{Buttons, Input};
use crate::math::TICKS_PER_SECOND;
use crate::spec::{Move, Stats};

/// Near the target, the wanted spin is the heading error times this, per second.
const HEADING_GAIN: f32 = 7.0;
/// How quickly the spin chases the wanted spin, per second. Four times the heading gain is critical damping.
const SPIN_GAIN: f32 = 30.0;
/// The share of its turning power that the ship counts on for stopping a turn.
const BRAKING_MARGIN: f32 = 0.7;
/// The same without trim assist, when engines at full thrust cannot be eased right off.
const UNTRIMMED_MARGIN: f32 = 0.45;

/// What a built ship is asked to do, each from −1 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Command {
    pub forward: f32,
    /// Positive is to the right.
    pub strafe: f32,
    /// Positive is clockwise.
    pub turn: f32,
}

impl Command {
    /// One move, in full.
    pub fn of(wanted: Move) -> Self {
        let axis = |positive: Move, negative: Move| axis(wanted == positive, wanted == negative);
        Self {
            forward: axis(Move::Forward, Move::Back),
            strafe: axis(Move::Right, Move::Left),
            turn: axis(Move::Clockwise, Move::Anticlockwise),
        }
    }

    /// The buttons' part of a command. Reverse overrules thrust, since a thumb that aims is also thrusting.
    pub(crate) fn from_buttons(input: Input) -> Self {
        let holds = |button| input.buttons.holds(button);
        Self {
            forward: if holds(Buttons::REVERSE) { -1.0 } else { axis(input.thrust(), false) },
            strafe: axis(holds(Buttons::STRAFE_RIGHT), holds(Buttons::STRAFE_LEFT)),
            turn: 0.0,
        }
    }

    /// How much of a move it asks for, from 0 to 1.
    pub fn amount(self, wanted: Move) -> f32 {
        let Self { forward, strafe, turn } = self;
        [forward, -forward, -strafe, strafe, turn, -turn][wanted as usize].max(0.0)
    }

    /// Whether it asks for more than a turn.
    pub(crate) fn is_thrusting(self) -> bool {
        self.forward != 0.0 || self.strafe != 0.0
    }
}

fn axis(positive: bool, negative: bool) -> f32 {
    (i8::from(positive) - i8::from(negative)).into()
}

impl Rig {
    /// The turn command that closes a heading `error` (radians, clockwise) without overshooting.
    pub(crate) fn turn_to_close(&self, error: f32, spin: f32, stats: &Stats) -> f32 {
        let power =
            |sign: f32| self.turning_power(if sign > 0.0 { Move::Clockwise } else { Move::Anticlockwise });
        let margin = if self.trim { BRAKING_MARGIN } else { UNTRIMMED_MARGIN };
        let stoppable = (2.0 * margin * power(-error) * error.abs()).sqrt();
        let fastest = stats.turn_rate * TICKS_PER_SECOND as f32;
        let wanted_spin = (error.abs() * HEADING_GAIN).min(stoppable).min(fastest).copysign(error);
        let wanted_acceleration = (wanted_spin - spin) * SPIN_GAIN;
        (wanted_acceleration / power(wanted_acceleration).max(f32::EPSILON)).clamp(-1.0, 1.0)
    }
}
