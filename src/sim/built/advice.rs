//! What is wrong with a design, in plain words.

use super::Figures;
use crate::spec::{Draft, Move, PART_BUDGET, PartKind};

/// A smaller veer, in rad/s², is lost in the steering.
const NOTICEABLE_VEER: f32 = 0.8;
/// A slower half turn, in seconds, loses fights.
const SLOW_TURN: f32 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub text: String,
    /// Whether it spoils the ship, and is not just a choice.
    pub serious: bool,
}

/// The warnings for a draft with these figures, the gravest first.
pub fn warnings(draft: &Draft, figures: &Figures) -> Vec<Warning> {
    let ship = draft.joined();
    let cannot = |moves: &[Move]| {
        let missing: Vec<_> = moves
            .iter()
            .filter(|wanted| ship.fires(**wanted).next().is_none())
            .map(|wanted| wanted.verb())
            .collect();
        let (last, others) = missing.split_last()?;
        Some(if others.is_empty() {
            format!("Cannot {last}")
        } else {
            format!("Cannot {} or {last}", others.join(", "))
        })
    };
    let loose = match draft.loose().len() {
        0 => None,
        1 => Some("1 part is not joined to the core".into()),
        count => Some(format!("{count} parts are not joined to the core")),
    };
    let over = draft.cost().saturating_sub(PART_BUDGET);
    let side = if figures.veer > 0.0 { "right" } else { "left" };
    let unarmed = ship.count(PartKind::Gun) + ship.count(PartKind::Rack) == 0;
    let found = [
        (true, loose),
        (true, (over > 0).then(|| format!("{over} over the part budget"))),
        (true, cannot(&[Move::Forward, Move::Anticlockwise, Move::Clockwise])),
        (true, figures.seconds_to_ram.is_none().then(|| "Too slow to ram".into())),
        (true, (figures.veer.abs() > NOTICEABLE_VEER).then(|| format!("Veers {side} under thrust"))),
        (false, (figures.seconds_to_turn > SLOW_TURN).then(|| "Turns slowly: move thrusters outward".into())),
        (false, unarmed.then(|| "Has no gun or missile rack".into())),
        (false, cannot(&[Move::Back, Move::Left, Move::Right])),
    ];
    found.into_iter().filter_map(|(serious, text)| Some(Warning { text: text?, serious })).collect()
}
