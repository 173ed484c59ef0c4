//! Where a track's nodes put its gates, and whether those make a track that can be raced.

use std::f32::consts::PI;

use super::{Corner, Node, Track};
use crate::math::{Vec2, direction, heading_of, shortest_turn};

pub const MOST_NODES: usize = 64;
const MOST_SEAMS: usize = 4;
/// The least and the most that a corner turns, in degrees. Only a square one may turn less.
const TURNS: [f32; 2] = [5.0, 150.0];
/// The floor that the starting grid stands on: from the centre line to each side, and back from the start line.
const GRID: [f32; 2] = [80.0, 130.0];
/// The most that a round wall turns from one flat panel to the next, in radians.
const PANEL_TURN: f32 = PI / 6.0 + 0.01;
/// The radius that blunts the inside of a mirror corner.
const MIRROR_INSIDE: f32 = 24.0;
/// A saucer this far past a gate's line (units) did not come through the gate in the last tick.
const GATE_DEPTH: f32 = 100.0;

/// A line across the track, from wall to wall.
#[derive(Clone, Copy, Debug)]
pub struct Gate {
    pub left: Vec2,
    pub right: Vec2,
    /// At right angles to the gate, in the direction of the race.
    pub forward: Vec2,
}

impl Gate {
    fn new(left: Vec2, right: Vec2) -> Self {
        Self { left, right, forward: (left - right).normalize().perp() }
    }

    pub fn centre(&self) -> Vec2 {
        self.left.midpoint(self.right)
    }

    /// How far a point is past the gate's line; negative before it.
    pub fn past(&self, point: Vec2) -> f32 {
        (point - self.left).dot(self.forward)
    }

    /// Whether a saucer there can have come through it in the last tick.
    pub fn is_near(&self, point: Vec2) -> bool {
        // A saucer that skims a gatepost at an angle is a little outside it by the end of the tick.
        let reach = self.left.distance(self.right) / 2.0 + 30.0;
        self.past(point).abs() < GATE_DEPTH && (point - self.centre()).perp_dot(self.forward).abs() < reach
    }
}

/// What keeps a track from being laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Sharp,
    /// A corner that is not square hardly turns.
    Slight,
    /// There is no floor between a node and the one before.
    Near,
    Grid,
}

impl Track {
    pub fn fewest_nodes(&self) -> usize {
        3 + self.start_node()
    }

    pub fn start_node(&self) -> usize {
        usize::from(self.laps.is_none())
    }

    /// The first flaw of a track that has enough nodes, and the node that it is at.
    pub fn flaw(&self) -> Option<(usize, Flaw)> {
        let (mut gates, looped) = (Vec::new(), self.laps.is_some());
        let mut nodes = (0..self.nodes.len()).chain(looped.then_some(0));
        nodes.find_map(|index| Some((index, flaw_at(self, index, &mut gates)?))).or_else(|| {
            let (gates, [reach, depth]) = (self.gates(), GRID);
            let behind = if looped { gates.len() - 2 } else { 0 };
            let (back, line) = (gates[behind].0, gates[behind + 1].0);
            let is_wide = |gate: Gate| gate.left.distance(gate.right) >= 2.0 * reach - 1.0;
            (!is_wide(back) || !is_wide(line) || line.past(back.centre()) > -depth)
                .then_some((self.start_node(), Flaw::Grid))
        })
    }

    /// Each gate in order, with whether the left and the right wall before it is a mirror.
    /// A circuit ends with its first gate again.
    pub fn gates(&self) -> Vec<(Gate, [bool; 2])> {
        let mut gates = Vec::new();
        for (index, node) in self.nodes.iter().enumerate() {
            let (heading, turn) = self.bend(index);
            lay_gates(node, heading, turn, &mut gates);
        }
        if self.laps.is_some() {
            gates.push(gates[0]);
        }
        gates
    }

    /// The heading that the centre line reaches a node on, and how far it turns there.
    pub fn bend(&self, index: usize) -> (f32, f32) {
        let (count, looped) = (self.nodes.len(), self.laps.is_some());
        let at = |index: usize| Vec2::from(self.nodes[index % count].at);
        let leg = |from: usize| heading_of(at(from + 1) - at(from));
        let before = index.checked_sub(1).unwrap_or(if looped { count - 1 } else { 0 });
        let after = if looped { index } else { index.min(count - 2) };
        (leg(before), shortest_turn(leg(before), leg(after)))
    }
}

/// Adds the gates of one corner, each with the mirrors of the cell that it ends.
fn lay_gates(node: &Node, heading: f32, turn: f32, gates: &mut Vec<(Gate, [bool; 2])>) {
    let (at, reach) = (Vec2::from(node.at), node.reach);
    let rightward = |share: f32| direction(heading + turn * share).perp();
    let mitre = rightward(0.5) / libm::cosf(turn / 2.0);
    let (inside, panels) = match node.corner {
        Corner::Square => return gates.push((Gate::new(at - mitre * reach, at + mitre * reach), [false; 2])),
        Corner::Mirror => (MIRROR_INSIDE, 1),
        Corner::Round(radius) => (radius, (turn.abs() / PANEL_TURN).ceil() as u32),
    };
    let radius = (inside + reach).copysign(turn);
    let pivot = at + mitre * radius;
    for panel in 0..=panels {
        let right = rightward(panel as f32 / panels as f32);
        let centre = pivot - right * radius;
        let mirror = node.corner == Corner::Mirror && panel > 0;
        let mirrors = [mirror && turn > 0.0, mirror && turn < 0.0];
        gates.push((Gate::new(centre - right * reach, centre + right * reach), mirrors));
    }
}

pub(super) fn check_track(track: &Track) -> Result<(), String> {
    if track.theme.seams.len() > MOST_SEAMS {
        return Err(format!("field \"theme\": field \"seams\": a floor has at most {MOST_SEAMS}"));
    }
    check_nodes(track).map_err(|cause| format!("field \"nodes\": {cause}"))
}

fn check_nodes(track: &Track) -> Result<(), String> {
    let (count, fewest) = (track.nodes.len(), track.fewest_nodes());
    if !(fewest..=MOST_NODES).contains(&count) {
        return Err(format!("this track needs {fewest} to {MOST_NODES}, not {count}"));
    }
    let Some((index, flaw)) = track.flaw() else { return Ok(()) };
    let (item, degrees, [reach, depth]) = (index + 1, track.bend(index).1.abs().to_degrees(), GRID);
    Err(match flaw {
        Flaw::Sharp => {
            format!("item {item}: the track turns by {degrees:.0} degrees here, and the most is {}", TURNS[1])
        }
        Flaw::Slight => format!("item {item}: the track hardly turns here, so its corner must be \"square\""),
        Flaw::Near => format!("item {item}: it is too near the node before for their widths and corners"),
        Flaw::Grid => {
            format!("the grid needs a straight of {depth} before the start, with a reach of {reach}")
        }
    })
}

/// Lays one more node's gates, which must leave some floor after the last.
fn flaw_at(track: &Track, index: usize, gates: &mut Vec<(Gate, [bool; 2])>) -> Option<Flaw> {
    let (node, (heading, turn)) = (&track.nodes[index], track.bend(index));
    let (degrees, [least, most]) = (turn.abs().to_degrees(), TURNS);
    if degrees > most {
        return Some(Flaw::Sharp);
    }
    if degrees < least && node.corner != Corner::Square {
        return Some(Flaw::Slight);
    }
    let laid = gates.len();
    lay_gates(node, heading, turn, gates);
    let ((last, _), (next, _)) = (gates[..laid].last()?, gates[laid]);
    let gaps = [last.past(next.left), last.past(next.right), -next.past(last.left), -next.past(last.right)];
    (!gaps.iter().all(|gap| *gap >= 1.0)).then_some(Flaw::Near)
}
