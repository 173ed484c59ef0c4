//! How an Expedition was flown, gathered tick by tick for `play --figures`.

use ramjet::modes::expedition::{Expedition, Pick, REDLINE};
use serde_json::{Value, json};

#[derive(Default)]
pub struct Figures {
    /// One for each tick of flight.
    speeds: Vec<u32>,
    redline_ticks: u32,
    thrusting_ticks: u32,
    summed_heat: f64,
    dealt: Vec<Pick>,
}

impl Figures {
    pub fn watch(&mut self, expedition: &Expedition) {
        self.note_offer(expedition);
        if !expedition.is_frozen() {
            let ship = expedition.ship();
            self.speeds.push(ship.speed() as u32);
            self.thrusting_ticks += u32::from(ship.is_thrusting());
            self.redline_ticks += u32::from(ship.is_thrusting() && ship.heat() > REDLINE);
            self.summed_heat += f64::from(ship.heat());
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
            "build": held.map(|pick| (pick.id(pack), build.level(pick))).collect::<Value>(),
            "dealt": self.dealt.iter().map(|pick| pick.id(pack)).collect::<Value>(),
        })
    }
}
