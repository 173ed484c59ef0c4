//! The first minute: three prompts, each gone once it is obeyed.

use ramjet::math::ticks;
use ramjet::modes::expedition::{Event, Expedition};
use ramjet::save::Store;
use ramjet::save::expedition::Career;
use ramjet::sim::Ship;

use crate::client::Context;
use crate::client::controls::{Action, Device};
use crate::client::draw::color::{GOLD, HEAT, PLAYER};

/// The last prompt waits until the engine is this hot.
const WORRYING_HEAT: f32 = 80.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Lesson {
    Thrust { held: u32 },
    Ram,
    WarmUp,
    LetGo,
    Learnt,
}

impl Lesson {
    pub fn new(store: &Store, expedition: &Expedition) -> Self {
        if store.get::<Career>().taught || expedition.is_practice() {
            Self::Learnt
        } else {
            Self::Thrust { held: 0 }
        }
    }

    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Thrust { .. } => Some("thrust"),
            Self::Ram => Some("ram"),
            Self::LetGo => Some("let-go"),
            Self::WarmUp | Self::Learnt => None,
        }
    }

    /// Call after each tick that a person flew.
    pub fn tick(&mut self, store: &Store, expedition: &Expedition) {
        let ship = expedition.ship();
        let rammed = || expedition.events().iter().any(|event| matches!(event, Event::Ram { .. }));
        *self = match *self {
            Self::Thrust { held } if held >= ticks(0.6) => Self::Ram,
            Self::Thrust { held } => Self::Thrust { held: held + u32::from(ship.is_thrusting()) },
            Self::Ram if rammed() => Self::WarmUp,
            Self::WarmUp if is_running_hot(ship) => Self::LetGo,
            // A burnout is not letting go, so the prompt comes round again.
            Self::LetGo if ship.is_stalled() => Self::WarmUp,
            Self::LetGo if !ship.is_thrusting() => {
                store.update(|career: &mut Career| career.taught = true);
                Self::Learnt
            }
            unchanged => unchanged,
        };
    }

    pub fn draw(self, cx: &mut Context, ship: &Ship) {
        // The warning cannot wait for its turn.
        let shown = if self == Self::Ram && is_running_hot(ship) { Self::LetGo } else { self };
        let (headline, detail, color) = match shown {
            Self::Thrust { .. } => ("THRUST", how_to_thrust(cx), PLAYER),
            Self::Ram => ("RAM THEM", "Fly into them while the white wave shows".into(), GOLD),
            Self::LetGo => (
                "LET GO TO COOL",
                "The red end of the arc multiplies your score. Fill it, and you spin out".into(),
                HEAT,
            ),
            Self::WarmUp | Self::Learnt => return,
        };
        cx.prompt(headline, &detail, color, 1.0);
    }
}

fn is_running_hot(ship: &Ship) -> bool {
    ship.heat() > WORRYING_HEAT && ship.is_thrusting()
}

fn how_to_thrust(cx: &Context) -> String {
    let key = |action| cx.controls.hint(action).unwrap_or_default();
    match cx.controls.device {
        Device::Touch => "Put a thumb down anywhere and drag".into(),
        Device::Mouse if cx.settings.mouse_stick => "Hold the mouse button and drag".into(),
        Device::Mouse => "Point with the mouse and hold the button".into(),
        Device::Keyboard => {
            format!(
                "Hold an arrow key, or {}",
                [Action::Up, Action::Left, Action::Down, Action::Right].map(key).join(" ")
            )
        }
        Device::Gamepad => "Aim with the left stick and hold A or the trigger".into(),
    }
}
