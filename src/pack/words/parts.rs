//! The parts that ships are built from.

use super::{Art, Rgb, Rule, Stat};
use crate::pack::declare::{Data, Form, Names, Range, Table, Within, entry, words};
use crate::spec::json::Json;

/// Beside letters and digits, the characters that a chat leaves alone in a grid.
const SIGNS: &str = "#^+=@%&";

entry! {
    /// What one cell of a built ship holds.
    pub struct ShipPart in parts {
        /// Its character in a blueprint. With none, it cannot be drawn in one.
        symbol: Symbol;
        /// How it looks, and what it does besides its numbers.
        kind: PartKind;
        /// Its share of the part budget.
        cost: u32 = 1, 0..=60;
        /// On the scale of a hull's class, where medium is 2.
        mass: f32 = 0.05, 0.01..=5;
        /// Its hit points.
        hp: f32 = 40.0, 1..=10_000;
        /// Its push at full throttle, in mass × units/s². Any but a thruster pushes forward.
        force: f32, 0..=5000;
        /// The heat that it makes in a second at full activity.
        heat: f32, 0..=500;
        /// Past this much heat of its own, it throttles.
        heat_limit: f32 = 90.0, 1..=10_000;
        /// The heat that it sheds in a second, from the whole ship.
        shed: f32, 0..=500;
        /// What it adds to the chassis limit.
        capacity: f32, 0..=1000;
        /// The rules that it turns on. Their level is how many of it the ship has.
        rules: Vec<Rule>;
        /// What each one adds to the ship's numbers.
        add: Table<Stat>, -100_000..=100_000;
        /// What each one multiplies them by, after every addition.
        scale: Table<Stat>, 0..=100;
        /// Where it bolts on when it is salvaged.
        side: Side;
        /// Its weight where a part is drawn at random. With 0, it is never salvaged.
        find: f32 = 1.0, 0..=1000;
        /// Whether it is rare: it is marked in gold, and fits on a ship that is full.
        rare: bool;
        /// What it does as salvage, in the few words that can be read in flight.
        gist: String;
        /// How much a bot wants it. It steers round one that is under 0.
        worth: f32 = 5.0, -100..=100;
        /// The mark on its plate. If not given, its kind decides.
        art: Art;
        /// What sticks out of its open side, with the middle of that edge as the origin. On a flank, draw the right one.
        crest: Art;
        /// Its colour. If not given, its kind decides.
        color: Option<Rgb>;
    } checked by check_part;
}

words! {
    /// A kind of part.
    pub enum PartKind: Copy {
        /// An open girder.
        Frame;
        /// The ship is lost with it. Its symbol is `C`.
        Core;
        /// It can be turned. Its symbols are `^`, `>`, `v` and `<`.
        Thruster;
        /// A large engine.
        Booster;
        /// Cooling fins.
        Sink;
        /// A drum.
        Tank;
        /// Guns fire from it.
        Gun;
        /// Missiles launch from it.
        Rack;
        /// Rams with it hit half as hard again, and collisions never harm it.
        Ram;
        /// A thick plate.
        Armour;
        /// It adds half as much shield again.
        Emitter;
        /// It mends the most damaged part.
        Welder;
    }

    /// The side of a ship that a part works from.
    pub enum Side: Copy {
        /// Wherever there is room.
        Anywhere;
        /// With nothing in front of it.
        Bow;
        /// With nothing behind it.
        Stern;
        /// With nothing outboard of it.
        Flank;
    }
}

impl ShipPart {
    /// Whether it can come loose and bolt on. It needs a symbol, by which a ship is stored.
    pub fn can_be_salvaged(&self) -> bool {
        self.kind != PartKind::Core && self.symbol.0.is_some() && self.find > 0.0
    }
}

/// A character of a blueprint, in upper case. A part made `like` another does not get the other's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Symbol(pub Option<char>);

impl Data for Symbol {
    fn read(&mut self, json: &Json, within: Within) -> Result<(), String> {
        let mut text = None::<String>;
        text.read(json, within)?;
        self.0 = match text.map(|text| text.to_ascii_uppercase().parse::<char>()) {
            None => None,
            Some(Ok(symbol))
                if symbol != 'V' && (symbol.is_ascii_alphanumeric() || SIGNS.contains(symbol)) =>
            {
                Some(symbol)
            }
            Some(_) => {
                return Err(json.mismatch(&format!("one digit, one letter other than V, or one of {SIGNS}")));
            }
        };
        Ok(())
    }

    fn write(&self, names: &Names) -> Json {
        self.0.map(String::from).write(names)
    }

    fn form(&self, range: Range) -> Form {
        None::<String>.form(range)
    }

    fn disown(&mut self) {
        self.0 = None;
    }
}

fn check_part(part: &ShipPart) -> Result<(), String> {
    for (kind, word, own) in [(PartKind::Core, "core", 'C'), (PartKind::Thruster, "thruster", '^')] {
        if part.symbol.0.is_some_and(|symbol| (symbol == own) != (part.kind == kind)) {
            return Err(format!(
                "field \"symbol\": the kind \"{word}\" and the symbol {own} only go together"
            ));
        }
    }
    if part.kind == PartKind::Core && part.capacity < 1.0 {
        return Err("field \"capacity\": a core needs at least 1, or any heat would burn the ship out".into());
    }
    Ok(())
}
