//! Puts each rule of the run into words once in a career, when it first matters and nothing else is being said.

use ramjet::math::{DT, Seconds, Vec2};
use ramjet::modes::expedition::{Event, Expedition};
use ramjet::save::Store;
use ramjet::save::expedition::Career;

use super::banner::Banner;
use super::sights::GLARE;
use crate::client::draw::Color;
use crate::client::draw::color::{GOLD, HEAT, PLAYER, REDLINE, SCRAP, TEXT};

/// A tip that can wait leaves this many seconds of quiet after the last banner.
const PAUSE: f32 = 4.0;
/// A ship is stuck when this many seconds of thrust have not taken it this many units.
const STUCK: (f32, f32) = (1.4, 80.0);
/// One that is still stuck after this many is told again.
const WEDGED: f32 = 4.0;
const TOO_SLOW: &str = "TOO SLOW TO RAM";
/// The storm is explained with this many seconds left, while there is time to act on it.
const STORM_NOTICE: f32 = 90.0;

#[derive(Clone, Copy)]
enum Tip {
    Burnout,
    Stuck,
    Part,
    Cracked,
    Mach,
    Goals,
    Storm,
    Hull,
    Chain,
    Ceiling,
}

/// The most pressing comes first. Careers store the ids.
const TIPS: [(Tip, &str); 10] = [
    (Tip::Burnout, "tip:burnout"),
    (Tip::Stuck, "tip:stuck"),
    (Tip::Part, "tip:part"),
    (Tip::Cracked, "tip:cracked"),
    (Tip::Mach, "tip:mach"),
    (Tip::Goals, "tip:goals"),
    (Tip::Storm, "tip:storm"),
    (Tip::Hull, "tip:hull"),
    (Tip::Chain, "tip:chain"),
    (Tip::Ceiling, "tip:ceiling"),
];

pub struct Tips {
    store: Store,
    told: [bool; TIPS.len()],
    /// The seconds since the last banner.
    quiet: f32,
    /// The seconds of thrust since the ship was at a place that it is still near.
    stuck: (f32, Vec2),
}

impl Tips {
    pub fn new(store: &Store, expedition: &Expedition) -> Self {
        let career = store.get::<Career>();
        let told = TIPS.map(|(_, id)| expedition.is_practice() || career.learnt.contains(id));
        Self { store: store.clone(), told, quiet: 0.0, stuck: (0.0, Vec2::ZERO) }
    }

    /// Call after each tick that a person flew. While the lesson `is_busy`, only the most pressing are told.
    pub fn tick(&mut self, expedition: &Expedition, banner: &mut Banner, is_busy: bool) {
        let ship = expedition.ship();
        self.stuck.0 += DT * f32::from(ship.is_thrusting());
        if ship.position.distance(self.stuck.1) > STUCK.1 {
            self.stuck = (0.0, ship.position);
        }
        if ship.can_ram() {
            banner.retract(TOO_SLOW);
        } else if self.stuck.0 > WEDGED && self.quiet > PAUSE && !expedition.is_practice() {
            self.told[Tip::Stuck as usize] = false;
        }
        self.quiet = if banner.is_showing() { 0.0 } else { self.quiet + DT };
        if is_busy {
            // What the lesson asks for has a moment to itself.
            self.quiet = self.quiet.min(PAUSE - 1.5);
        }
        for (index, (tip, id)) in TIPS.into_iter().enumerate() {
            let has_turn = match tip {
                Tip::Burnout | Tip::Stuck | Tip::Part => true,
                Tip::Cracked | Tip::Hull => self.quiet > 0.0 && !is_busy,
                _ => self.quiet > PAUSE,
            };
            if has_turn
                && !self.told[index]
                && let Some((headline, detail, color)) = self.words(tip, expedition)
            {
                banner.say(&headline, detail, color);
                self.told[index] = true;
                self.store.update(|career: &mut Career| _ = career.learnt.insert(id.into()));
                return;
            }
        }
    }

    /// `None` while it does not matter.
    fn words(&self, tip: Tip, expedition: &Expedition) -> Option<(String, &'static str, Color)> {
        let (ship, mach) = (expedition.ship(), &expedition.ramjet()?.mach);
        let say = |headline: &str, detail, color| Some((headline.to_owned(), detail, color));
        let has_cracked = || expedition.events().iter().any(|event| matches!(event, Event::Cracked { .. }));
        match tip {
            Tip::Burnout if ship.is_stalled() => {
                say("TOO HOT", "Let go when the needle reaches gold.", REDLINE)
            }
            Tip::Stuck if self.stuck.0 > STUCK.0 => say(TOO_SLOW, "Back off, and take a run at it.", TEXT),
            Tip::Part if expedition.loose_parts().iter().any(|loose| loose.berth.is_some()) => {
                say("WEAR WHAT YOU WRECK", "Steer near a loose part, and it bolts on.", SCRAP)
            }
            Tip::Cracked if has_cracked() => say("GUNS ONLY CRACK IT", "Finish it with a ram.", GOLD),
            Tip::Mach if mach.stage() > 1 || expedition.seconds() > 20.0 => {
                say("THE SWARM IS FUEL", "Fly through it to climb in Mach.", PLAYER)
            }
            Tip::Goals if expedition.seconds() > 20.0 && !expedition.map()?.is_lair_open() => {
                say("FOLLOW THE ARROWS", "Each goal lights a diamond. Light them all to face the boss.", GOLD)
            }
            Tip::Storm if expedition.map().is_some() => {
                let left = expedition.seconds_to_storm().filter(|left| (1.0..STORM_NOTICE).contains(left))?;
                let headline = format!("STORM IN {}", Seconds(left.ceil().into()).clock());
                say(&headline, "It burns what it covers. Reach the boss before it closes in.", GLARE)
            }
            Tip::Hull if ship.hp() < ship.stats().hp * 0.8 => {
                say("HULL DAMAGED", "The blue shield recharges. The white hull needs repairs.", TEXT)
            }
            Tip::Chain if expedition.chain() > 2 => {
                say("CHAIN", "Ram in the redline to multiply your score. A slam cashes it in.", HEAT)
            }
            Tip::Ceiling
                if expedition.seconds() > 75.0
                    && expedition.map().is_some()
                    && mach.stage() == mach.ceiling() =>
            {
                let headline = format!("MACH {} IS YOUR LIMIT", mach.stage());
                say(&headline, "Beat a boss to raise it.", PLAYER).filter(|_| mach.stage() < mach.stages())
            }
            _ => None,
        }
    }
}
