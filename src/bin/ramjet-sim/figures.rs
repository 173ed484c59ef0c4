//! How an Expedition was flown, gathered tick by tick for `play --figures`.

use ramjet::math::{TICKS_PER_SECOND, heading_of, shortest_turn};
use ramjet::modes::expedition::{Event, Expedition, Pick, REDLINE};
use serde_json::{Value, json};

#[derive(Default)]
pub struct Figures {
    /// One for each tick of flight.
    speeds: Vec<u32>,
    redline_ticks: u32,
    thrusting_ticks: u32,
    summed_heat: f64,
    summed_parts: u32,
    /// The heading of the ship's course, and the radians that it has turned through.
    course: f32,
    turned: f32,
    harm: f32,
    cards: u32,
    dealt: Vec<Pick>,
}

impl Figures {
    pub fn watch(&mut self, expedition: &Expedition) {
        self.note_offer(expedition);
        for event in expedition.events() {
            match event {
                Event::Picked(_) => self.cards += 1,
                Event::Hurt { shield, hull, .. } => self.harm += shield + hull,
                _ => {}
            }
        }
        if !expedition.is_frozen() {
            let ship = expedition.ship();
            self.speeds.push(ship.speed() as u32);
            self.thrusting_ticks += u32::from(ship.is_thrusting());
            self.redline_ticks += u32::from(ship.is_thrusting() && ship.heat() > REDLINE);
            self.summed_heat += f64::from(ship.heat());
            self.summed_parts += ship.salvaged().count() as u32;
            let before = std::mem::replace(&mut self.course, heading_of(ship.velocity));
            self.turned += shortest_turn(before, self.course).abs();
        }
    }

    fn note_offer(&mut self, expedition: &Expedition) {
        for card in expedition.offer().iter().flat_map(|offer| &offer.cards) {
            if !self.dealt.contains(&card.pick) {
                self.dealt.push(card.pick);
            }
        }
    }

    pub fn into_json(mut self, expedition: &Expedition) -> Value {
        self.note_offer(expedition);
        self.speeds.sort_unstable();
        let (pack, build) = (expedition.pack(), expedition.build());
        let mean = |total: f64| (total / self.speeds.len().max(1) as f64 * 1000.0).round() / 1000.0;
        let held = Pick::all(pack).filter(|&pick| build.level(pick) > 0);
        json!({
            "speed": self.speeds.get(self.speeds.len() / 2).unwrap_or(&0),
            "redline": mean(self.redline_ticks.into()),
            "thrusting": mean(self.thrusting_ticks.into()),
            "heat": mean(self.summed_heat),
            "parts": mean(self.summed_parts.into()),
            "turning": mean(f64::from(self.turned) * f64::from(TICKS_PER_SECOND)),
            "rams": expedition.log().rams,
            "harm": self.harm as u32,
            "cards": self.cards,
            "build": held.map(|pick| (pick.id(pack), build.level(pick))).collect::<Value>(),
            "dealt": self.dealt.iter().map(|pick| pick.id(pack)).collect::<Value>(),
        })
    }
}
