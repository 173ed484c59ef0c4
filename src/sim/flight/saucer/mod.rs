//! Racing saucers. They have no facing and no drag: only energy and collisions change their momentum.

mod collision;
mod contacts;
mod power;
mod refit;
mod rink;
mod walls;

pub use collision::{Field, SCRAPE_SPEED};
pub use power::{BEAT_TICKS, FULL_ENERGY, MAX_DAMAGE, Power, SPEED_PER_ENERGY};
pub use refit::{Refit, System};
pub use rink::Rink;
pub use walls::{Shuttle, Touch, Wall};

use crate::input::{Buttons, Input};
use crate::math::{StateHash, Vec2, direction};

/// In units. Every saucer has this size and the same mass.
pub const RADIUS: f32 = 16.0;
/// How long a field's charge or a point of initiative lasts.
pub const CHARGE_TICKS: u32 = 60;

/// What a button buys with energy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purchase {
    Field(Field),
    Initiative(i8),
}

impl Purchase {
    pub const BY_BUTTON: [(Buttons, Self); 4] = [
        (Buttons::SPRING, Self::Field(Field::Spring)),
        (Buttons::ANCHOR, Self::Field(Field::Anchor)),
        (Buttons::INITIATIVE_UP, Self::Initiative(1)),
        (Buttons::INITIATIVE_DOWN, Self::Initiative(-1)),
    ];

    fn code(self) -> u32 {
        match self {
            Self::Field(field) => 0x100 + field as u32,
            Self::Initiative(points) => u32::from(points as u8),
        }
    }
}

/// A purchase that has been neither spent nor outlived.
#[derive(Clone, Copy, Debug)]
pub struct Charge {
    pub purchase: Purchase,
    pub ticks_left: u32,
}

/// Where and how hard two things met.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    pub at: Vec2,
    /// A unit vector, from what was hit toward the saucer that hit it.
    pub normal: Vec2,
    /// The closing speed along the normal, in units/s.
    pub speed: f32,
}

/// Something that happened in the last tick. Saucers are named by their index in the rink.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Beat,
    Bought {
        saucer: usize,
        purchase: Purchase,
    },
    /// Even a fresh allowance could not pay for what was asked.
    Refused {
        saucer: usize,
    },
    Scrape {
        saucer: usize,
        impact: Impact,
    },
    Wall {
        saucer: usize,
        impact: Impact,
        field: Option<Field>,
    },
    Strike {
        striker: usize,
        struck: usize,
        impact: Impact,
        attack: Option<Field>,
        guard: Option<Field>,
    },
    Slip {
        saucer: usize,
        past: usize,
    },
    /// `points` added to the damage, and `stored` more that went to the battery instead.
    Hurt {
        saucer: usize,
        points: u8,
        stored: u8,
    },
}

#[derive(Clone, Debug)]
pub struct Saucer {
    pub position: Vec2,
    /// Where it was a tick ago.
    pub previous: Vec2,
    pub velocity: Vec2,
    pub power: Power,
    /// The heading that thrust pushes along. It stays when the stick is let go.
    pub aim: f32,
    /// The last tick's thrust: 1 on a full allowance, up to 2 with the battery.
    pub burn: f32,
    /// Whether any of that came from the battery.
    pub boosting: bool,
    /// A saucer that has left the race still meets walls, but no other saucer.
    pub retired: bool,
    /// Oldest first.
    charges: Vec<Charge>,
    /// Asked for with too little energy left, and bought at the next beat.
    waiting: Option<Purchase>,
    held: Buttons,
}

impl Saucer {
    pub fn new(position: Vec2, refit: Refit) -> Self {
        Self {
            position,
            previous: position,
            velocity: Vec2::ZERO,
            power: Power::new(refit),
            aim: 0.0,
            burn: 0.0,
            boosting: false,
            retired: false,
            charges: Vec::with_capacity(8),
            waiting: None,
            held: Buttons::NONE,
        }
    }

    pub fn charges(&self) -> &[Charge] {
        &self.charges
    }

    pub fn waiting(&self) -> Option<Purchase> {
        self.waiting
    }

    /// The field that the next collision would spend: the newest.
    pub fn field(&self) -> Option<Field> {
        self.charges.iter().rev().find_map(|charge| match charge.purchase {
            Purchase::Field(field) => Some(field),
            Purchase::Initiative(_) => None,
        })
    }

    pub fn initiative(&self) -> i32 {
        let points = |charge: &Charge| match charge.purchase {
            Purchase::Initiative(points) => i32::from(points),
            Purchase::Field(_) => 0,
        };
        self.charges.iter().map(points).sum()
    }

    /// Adds a charge free of cost.
    pub fn grant(&mut self, purchase: Purchase) {
        self.charges.push(Charge { purchase, ticks_left: CHARGE_TICKS });
    }

    fn spend_field(&mut self) -> Option<Field> {
        let field = self.field()?;
        let newest = self.charges.iter().rposition(|charge| charge.purchase == Purchase::Field(field))?;
        self.charges.remove(newest);
        Some(field)
    }

    fn buy(&mut self, purchase: Purchase) -> bool {
        let paid = self.power.pay_for(purchase);
        if paid {
            self.grant(purchase);
        }
        paid
    }

    /// Buys one charge for each button that has just gone down.
    fn shop(&mut self, saucer: usize, buttons: Buttons, events: &mut Vec<Event>) {
        for (button, purchase) in Purchase::BY_BUTTON {
            if !buttons.holds(button) || self.held.holds(button) {
                continue;
            }
            if self.buy(purchase) {
                events.push(Event::Bought { saucer, purchase });
            } else {
                // Under full thrust the last quarter of every beat cannot pay, and a button that
                // fails one press in four feels broken.
                self.waiting = Some(purchase);
            }
        }
        self.held = buttons;
    }

    fn thrust(&mut self, input: Input, ticks_to_beat: u32) {
        self.aim = input.aim.map_or(self.aim, |aim| aim.heading());
        let allowance = if input.thrust() { self.power.draw_allowance(ticks_to_beat) } else { 0.0 };
        let boost = input.thrust() && input.buttons.holds(Buttons::BATTERY);
        let extra = if boost { self.power.draw_battery() } else { 0.0 };
        self.velocity += direction(self.aim) * ((allowance + extra) * SPEED_PER_ENERGY);
        self.burn = (allowance + extra) / power::DRAW_PER_TICK;
        self.boosting = extra > 0.0;
    }

    fn age_charges(&mut self) {
        self.charges.retain_mut(|charge| {
            charge.ticks_left -= 1;
            charge.ticks_left > 0
        });
    }

    fn beat(&mut self, saucer: usize, events: &mut Vec<Event>) {
        self.power.beat();
        if let Some(purchase) = self.waiting.take() {
            let bought = self.buy(purchase);
            events.push(if bought { Event::Bought { saucer, purchase } } else { Event::Refused { saucer } });
        }
    }

    fn hash_into(&self, hash: &mut StateHash) {
        hash.vector(self.position);
        hash.vector(self.velocity);
        [self.aim, self.power.energy, self.power.battery].into_iter().for_each(|value| hash.float(value));
        hash.word(self.power.damage.into());
        hash.word(self.waiting.map_or(0, Purchase::code));
        self.charges.iter().for_each(|charge| hash.word(charge.purchase.code() << 8 | charge.ticks_left));
    }
}
