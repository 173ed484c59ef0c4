//! What enemies look like. One with no art of its own wears its attack on the body of its gait.
//! Pink ones come to you; violet ones work from a distance.

use ramjet::pack::{Attack, Body, BossKind, EnemyKind, Gait};

use super::motifs::{Drawing, drawing, tint};
use crate::client::draw::Color;
use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::{Core, Hull, Line, Seam, Solid};
use crate::client::draw::art::Shape::{Arc, Circle, Mirrored, Path, Star, Twins};
use crate::client::draw::color::{HURT, VIOLET};

const MIDDLE: [f32; 2] = [0.0, 0.0];
const EYE: Art = &[(Core, Circle([0.0, 0.1], 0.42))];
const ARMOUR: Art =
    &[(Solid, Mirrored(&[[0.0, -1.2], [0.6, -1.05], [1.05, -0.6], [0.5, -0.85], [0.0, -0.98]]))];

pub fn enemy_art(kind: &EnemyKind) -> Drawing<'_> {
    drawing(
        &kind.art,
        &[arms_of(&kind.attack), body_of(&kind.gait), if kind.armoured { ARMOUR } else { &[] }, EYE],
    )
}

pub fn enemy_color(kind: &EnemyKind) -> Color {
    tint(kind.color, if matches!(kind.gait, Gait::Chase | Gait::Plod) { HURT } else { VIOLET })
}

pub fn boss_art(boss: &BossKind) -> Drawing<'_> {
    let body: Art = match boss.body {
        Body::Brute(_) => &[
            (Hull, Twins(&[[0.55, -0.3], [0.85, -1.15], [1.15, -0.2], [0.95, 0.6]])),
            (Hull, Mirrored(&[[0.0, -1.1], [0.55, -0.55], [0.8, 0.45], [0.4, 0.9]])),
            (Seam, Mirrored(&[[0.0, -0.7], [0.32, -0.35], [0.48, 0.35], [0.0, 0.62]])),
        ],
        Body::Serpent(_) | Body::Runner(_) => &[
            (Hull, Twins(&[[0.5, -0.2], [1.3, 0.2], [1.05, 0.45], [1.15, 0.95], [0.4, 0.6]])),
            (Hull, Mirrored(&[[0.0, -0.85], [0.3, -1.3], [0.72, -0.35], [0.45, 0.9]])),
            (Solid, Twins(&[[0.14, -0.4], [0.48, -0.6], [0.38, -0.25]])),
        ],
        Body::Ring => &[(Hull, Star(6, 1.15, 0.8)), (Line, Circle(MIDDLE, 0.62)), (Seam, Star(3, 0.6, 0.0))],
        Body::Vented | Body::Flail => {
            &[(Hull, Star(8, 1.1, 0.0)), (Seam, Star(8, 0.95, 0.55)), (Line, Circle(MIDDLE, 0.5))]
        }
    };
    drawing(&boss.art, &[body, &[(Core, Circle(MIDDLE, 0.42))]])
}

pub fn boss_color(boss: &BossKind) -> Color {
    tint(boss.color, HURT)
}

fn body_of(gait: &Gait) -> Art<'static> {
    match gait {
        Gait::Chase | Gait::March => {
            &[(Hull, Mirrored(&[[0.0, -0.9], [0.45, -0.2], [0.95, 0.9], [0.3, 0.55], [0.0, 0.8]]))]
        }
        Gait::Plod => &[(Hull, Mirrored(&[[0.45, -0.7], [0.9, -0.2], [0.8, 0.85], [0.35, 0.6]]))],
        Gait::Circle(_) | Gait::Sway(_) => {
            &[(Hull, Mirrored(&[[0.0, -0.6], [0.7, -0.35], [1.1, 0.55], [0.45, 0.35], [0.0, 0.8]]))]
        }
        Gait::StandOff(_) => &[(Hull, Mirrored(&[[0.0, -0.7], [0.95, 0.1], [0.35, 0.45], [0.0, 1.05]]))],
        Gait::Cross | Gait::Hunt(_) | Gait::Flee(_) => {
            &[(Hull, Mirrored(&[[0.0, -0.85], [0.35, -0.1], [1.1, -0.45], [0.75, 0.5], [0.2, 0.95]]))]
        }
        Gait::Drift | Gait::Coast => &[(Hull, Star(8, 0.85, 0.0))],
    }
}

/// What shows from under the body.
fn arms_of(attack: &Attack) -> Art<'static> {
    match attack {
        Attack::None => &[],
        Attack::Lunge(_) => &[(Solid, Mirrored(&[[0.0, -1.45], [0.24, -0.4]]))],
        Attack::Latch(_) => {
            &[(Solid, Twins(&[[0.2, -0.2], [0.5, -0.75], [0.25, -1.3], [0.78, -0.8], [0.55, 0.0]]))]
        }
        Attack::Burst(_) => &[(Line, Arc(1.15, -55.0, 55.0)), (Line, Arc(1.15, 150.0, 210.0))],
        Attack::Explode(_) => &[(Solid, Star(4, 1.35, 0.45))],
        Attack::Lob(_) => &[(Hull, Mirrored(&[[0.42, -1.2], [0.26, 0.0]]))],
        Attack::Fan(_) | Attack::Salvo(_) => {
            &[(Line, Path(&[[-0.65, -1.05], MIDDLE, [0.65, -1.05]])), (Line, Path(&[MIDDLE, [0.0, -1.3]]))]
        }
        Attack::Snipe(_) => {
            &[(Line, Path(&[MIDDLE, [0.0, -1.7]])), (Line, Path(&[[-0.25, -1.2], [0.25, -1.2]]))]
        }
        Attack::HeatBeam(_) => {
            &[(Line, Path(&[[-0.5, -1.25], [0.0, -0.5], [0.5, -1.25]])), (Core, Circle([0.0, -1.15], 0.34))]
        }
        Attack::Fence(_) => &[(Line, Path(&[[-1.5, 0.0], [1.5, 0.0]]))],
        Attack::Spikes => &[(Hull, Star(9, 1.15, 0.6))],
        Attack::Release(_) => &[(Hull, Circle([-0.7, -0.65], 0.3)), (Hull, Circle([0.7, -0.65], 0.3))],
    }
}
