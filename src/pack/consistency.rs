//! What must hold between the entries of a pack, once they have all been read.

use super::{Pack, Weapon};

pub(super) fn check(pack: &Pack) -> Result<(), String> {
    let fault = |section: &str, id: &str, field: &str, cause: String| {
        format!("field \"{section}\": entry \"{id}\": field \"{field}\": {cause}")
    };
    for (place, part) in pack.parts.iter().enumerate().filter(|(_, part)| part.symbol.0.is_some()) {
        if let Some(first) = pack.parts[..place].iter().find(|other| other.symbol == part.symbol) {
            return Err(fault("parts", &part.id, "symbol", format!("\"{}\" has it already", first.id)));
        }
    }
    for (section, enemies) in [("enemies", &pack.enemies), ("props", &pack.props)] {
        for (enemy, design) in enemies.iter().filter_map(|enemy| Some((enemy, enemy.design.as_ref()?))) {
            design
                .grid
                .blueprint(pack)
                .check_parts(pack)
                .map_err(|cause| fault(section, &enemy.id, "design", cause))?;
        }
    }
    for vessel in pack.vessels.iter() {
        let is_known = |symbol| ".?!".contains(symbol) || super::VesselKind::part_for(symbol, pack).is_some();
        if let Some(symbol) = vessel.symbols().find(|&symbol| !is_known(symbol)) {
            return Err(fault("vessels", &vessel.id, "plan", format!("no part has the character {symbol}")));
        }
    }
    for hull in pack.hulls.iter().map(|entry| &entry.hull).filter(|_| !pack.weapons.is_empty()) {
        pack.look_up::<Weapon>(&hull.weapon).map_err(|cause| fault("hulls", &hull.id, "weapon", cause))?;
    }
    Ok(())
}
