//! One tick of input, in whole numbers. People, bots and replays all speak through it.

use std::f32::consts::TAU;

use crate::math::wrap_heading;

/// Everything that a player can do in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// Where the stick points, or `None` when it is let go.
    pub aim: Option<Aim>,
    pub buttons: Buttons,
    /// A lander's pitch stick; positive is nose up.
    pub pitch: Axis,
    /// A lander's throttle: −1 to 1 in hover, 0 to 1 in manual.
    pub throttle: Axis,
    /// A lander's yaw; positive turns it toward facing right.
    pub yaw: Axis,
    pub choice: Option<Choice>,
}

impl Input {
    /// The stick pointed along `heading` (radians), with or without thrust.
    pub fn stick(heading: f32, thrust: bool) -> Self {
        let buttons = Buttons::NONE.with(Buttons::THRUST, thrust);
        Self { aim: Some(Aim::from_heading(heading)), buttons, ..Self::default() }
    }

    /// A choice and nothing else.
    pub fn choose(choice: Choice) -> Self {
        Self { choice: Some(choice), ..Self::default() }
    }

    pub fn thrust(&self) -> bool {
        self.buttons.holds(Buttons::THRUST)
    }
}

/// A heading in 65,536ths of a turn, clockwise from up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim(pub u16);

impl Aim {
    const STEPS: f32 = 65_536.0;

    pub fn from_heading(radians: f32) -> Self {
        // Going through u32 makes a whole turn wrap to 0 instead of saturating.
        Self((wrap_heading(radians) / TAU * Self::STEPS).round() as u32 as u16)
    }

    pub fn heading(self) -> f32 {
        f32::from(self.0) / Self::STEPS * TAU
    }
}

/// A lever from −1 to 1, in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Axis(pub i8);

impl Axis {
    pub fn new(value: f32) -> Self {
        Self((value.clamp(-1.0, 1.0) * 100.0).round() as i8)
    }

    pub fn value(self) -> f32 {
        (f32::from(self.0) / 100.0).clamp(-1.0, 1.0)
    }
}

/// A set of buttons. Replays store these bits, so a bit never changes its meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(pub u16);

impl Buttons {
    pub const NONE: Self = Self(0);
    pub const THRUST: Self = Self(1);
    pub const REVERSE: Self = Self(1 << 1);
    pub const STRAFE_LEFT: Self = Self(1 << 2);
    pub const STRAFE_RIGHT: Self = Self(1 << 3);
    pub const BATTERY: Self = Self(1 << 4);
    pub const SPRING: Self = Self(1 << 5);
    pub const ANCHOR: Self = Self(1 << 6);
    pub const INITIATIVE_UP: Self = Self(1 << 7);
    pub const INITIATIVE_DOWN: Self = Self(1 << 8);
    /// Set for as long as a lander is in auto hover.
    pub const HOVER: Self = Self(1 << 9);
    pub const TURN_ABOUT: Self = Self(1 << 10);
    /// Thrust is off, but the player has not let go: a thumb is crossing its stick, or a menu took the controls.
    pub const EASE: Self = Self(1 << 11);
    /// Thrust is off beyond doubt, since it was switched off.
    pub const CUT: Self = Self(1 << 12);

    pub fn holds(self, button: Self) -> bool {
        self.0 & button.0 != 0
    }

    /// These buttons, plus `button` if it is `held`.
    #[must_use]
    pub fn with(self, button: Self, held: bool) -> Self {
        if held { Self(self.0 | button.0) } else { self }
    }
}

/// An answer to a question that has stopped the world. One that does not fit the question is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Takes the card or route with this index.
    Take(u8),
    /// Removes the card with this index from the rest of the run.
    Banish(u8),
    Reroll,
    /// Changes the ship at a Shipyard in mid-run. Taking choice 0 leaves it.
    Refit(Edit),
}

/// One change to a ship's grid. A cell is a column and a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// From one cell to another. A part that is there already changes places with it.
    Move([u8; 2], [u8; 2]),
    /// A quarter turn clockwise.
    Turn([u8; 2]),
    Drop([u8; 2]),
    Undo,
}
