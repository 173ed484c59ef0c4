//! Which thrusters fire, how hard, and what that does to the ship.

use super::{Command, Rig};
use crate::math::Vec2;
use crate::spec::{Facing, Move};

/// The push of each of the core's eight jets, in mass × units/s².
const JET_FORCE: f32 = 16.0;
/// How far a turn throttles back the thrusters that fight it, when trim assist is off.
const UNTRIMMED_CUT: f32 = 0.6;
/// A smaller share of a thruster's push, or of its push times one unit, is rounding error and not bleed.
const NO_BLEED: f32 = 1e-3;

/// Something that pushes: a thruster part, or one of the core's jets.
#[derive(Clone, Copy, Debug)]
pub struct Nozzle {
    /// From the centre of mass, nose up.
    pub offset: Vec2,
    /// The unit direction in which it pushes the ship.
    pub push: Vec2,
    /// Its push at full throttle, given damage, heat and upgrades.
    pub force: f32,
    pub throttle: f32,
    pub is_jet: bool,
    pub(super) part: usize,
    /// Whether each [`Move`] fires it.
    fires: [bool; 6],
    /// Its throttle for each move, after trim assist.
    shares: [f32; 6],
}

impl Nozzle {
    pub fn fires_for(&self, wanted: Move) -> bool {
        self.fires[wanted as usize]
    }

    /// Positive is clockwise.
    fn lever(&self) -> f32 {
        self.offset.perp_dot(self.push)
    }
}

impl Rig {
    pub fn nozzles(&self) -> &[Nozzle] {
        &self.nozzles
    }

    /// Sets every throttle for a command.
    pub fn fire(&mut self, command: Command) {
        self.ready_nozzles();
        self.open_throttles(command);
    }

    /// The acceleration (nose up) and the angular acceleration that the present throttles give.
    pub fn acceleration(&self) -> (Vec2, f32) {
        let (mut force, mut torque) = (Vec2::ZERO, 0.0);
        for nozzle in &self.nozzles {
            force += nozzle.push * (nozzle.force * nozzle.throttle);
            torque += nozzle.lever() * (nozzle.force * nozzle.throttle);
        }
        let twist = torque / self.inertia;
        // Adding nothing would still turn a twist of −0 into 0, and released replays hash its bits.
        (
            force / self.mass,
            if self.assist.rudder > 0.0 { twist + self.helm * self.assist.rudder } else { twist },
        )
    }

    /// The acceleration along the nose that a full forward command gives.
    pub fn forward_acceleration(&self) -> f32 {
        let push = |nozzle: &Nozzle| -nozzle.push.y * nozzle.force * nozzle.shares[Move::Forward as usize];
        self.nozzles.iter().map(push).sum::<f32>() / self.mass
    }

    /// The size of the acceleration that a full command of one straight move gives.
    pub fn push_of(&self, wanted: Move) -> f32 {
        self.nozzles.iter().map(|nozzle| nozzle.force * nozzle.shares[wanted as usize]).sum::<f32>()
            / self.mass
    }

    /// Its thrust for its mass, as a share of what it had when whole.
    pub fn agility(&self) -> f32 {
        (self.total_force() / self.mass / self.intact_acceleration).min(1.0)
    }

    pub(super) fn total_force(&self) -> f32 {
        self.parts().map(|part| part.spec().force * part.power()).sum::<f32>() + JET_FORCE * 8.0
    }

    /// The angular acceleration of a full turn command, as a positive number.
    pub fn turning_power(&self, turn: Move) -> f32 {
        let torques =
            self.nozzles.iter().map(|nozzle| nozzle.lever() * nozzle.force * nozzle.shares[turn as usize]);
        torques.sum::<f32>().abs() * self.tuning.agility / self.inertia + self.assist.rudder
    }

    pub(super) fn fit_nozzles(&mut self) {
        let size = self.cell_size();
        let nozzle = |part, offset: Vec2, push, is_jet| {
            let fires = Move::ALL.map(|wanted| wanted.fires(push, offset / size));
            Nozzle { offset, push, force: 0.0, throttle: 0.0, is_jet, part, fires, shares: [0.0; 6] }
        };
        self.nozzles.clear();
        for (index, part) in self.parts.iter().enumerate().filter(|(_, part)| part.is_alive()) {
            self.nozzles.extend(part.cell.part.push().map(|push| nozzle(index, part.offset, push, false)));
        }
        // A pair on each face, at its corners, lets a bare core both move and turn.
        for push in Facing::ALL.map(Facing::vector) {
            for corner in [push.perp() - push, -push.perp() - push] {
                let offset = self.parts[self.core].offset + corner * size * 0.45;
                self.nozzles.push(nozzle(self.core, offset, push, true));
            }
        }
        self.ready_nozzles();
    }

    /// Brings each nozzle's force and shares up to date.
    pub(super) fn ready_nozzles(&mut self) {
        let ways =
            Facing::ALL.map(|facing| (facing.vector(), JET_FORCE + self.backup_force(facing.vector())));
        for nozzle in &mut self.nozzles {
            let part = &self.parts[nozzle.part];
            let jet = ways.iter().find(|(push, _)| nozzle.is_jet && *push == nozzle.push);
            let rated = jet.map_or_else(|| part.spec().force * part.power(), |(_, force)| *force);
            nozzle.force = rated * self.tuning.force;
            nozzle.shares = nozzle.fires.map(|fires| u8::from(fires).into());
        }
        if !self.trim {
            return;
        }
        for wanted in Move::ALL {
            if wanted.direction().is_some() {
                self.cancel_bleed(wanted, Nozzle::lever);
            } else {
                self.cancel_bleed(wanted, |nozzle| nozzle.push.x);
                self.cancel_bleed(wanted, |nozzle| nozzle.push.y);
            }
        }
    }

    /// Throttles the side that bleeds more down to match the other. The core's jets do not count as an
    /// other side: matching them would leave no thrust at all.
    fn cancel_bleed(&mut self, wanted: Move, bleed: fn(&Nozzle) -> f32) {
        let side_of = |nozzle: &Nozzle| {
            (nozzle.fires_for(wanted) && bleed(nozzle).abs() > NO_BLEED)
                .then(|| usize::from(bleed(nozzle) > 0.0))
        };
        let (mut totals, mut has_thruster) = ([0.0_f32; 2], [false; 2]);
        for (nozzle, side) in self.nozzles.iter().filter_map(|nozzle| Some((nozzle, side_of(nozzle)?))) {
            totals[side] += bleed(nozzle).abs() * nozzle.force;
            has_thruster[side] |= !nozzle.is_jet;
        }
        let stronger = usize::from(totals[1] > totals[0]);
        if has_thruster[1 - stronger] && totals[stronger] > 0.0 {
            for nozzle in self.nozzles.iter_mut().filter(|nozzle| side_of(nozzle) == Some(stronger)) {
                nozzle.shares[wanted as usize] = totals[1 - stronger] / totals[stronger];
            }
        }
    }

    pub(super) fn open_throttles(&mut self, command: Command) {
        self.helm = command.turn;
        let mut amounts = Move::ALL.map(|wanted| command.amount(wanted));
        let (turn, against) = if command.turn > 0.0 {
            (Move::Clockwise, Move::Anticlockwise)
        } else {
            (Move::Anticlockwise, Move::Clockwise)
        };
        // With both engines already flat out, the only way to turn is to ease off one of them.
        let cut = command.turn.abs() * if self.trim { 1.0 } else { UNTRIMMED_CUT };
        amounts[turn as usize] *= self.tuning.agility;
        for nozzle in &mut self.nozzles {
            let asked: f32 = amounts.iter().zip(nozzle.shares).map(|(amount, share)| amount * share).sum();
            let eased = if nozzle.fires_for(against) { 1.0 - cut } else { 1.0 };
            nozzle.throttle = asked.min(self.tuning.agility.max(1.0)) * eased;
            if !nozzle.is_jet {
                self.parts[nozzle.part].activity = nozzle.throttle.min(1.0);
            }
        }
    }
}
