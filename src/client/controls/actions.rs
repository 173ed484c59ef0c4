//! What keys and gamepad buttons do.

use ramjet::save::settings::Settings;

use crate::client::platform::PadButton;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    AimOnly,
    Pause,
    Reverse,
    StrafeLeft,
    StrafeRight,
    Battery,
    Spring,
    Anchor,
    InitiativeUp,
    InitiativeDown,
    Hover,
    TurnAbout,
    Camera,
}

/// Where an action is used. Actions that are never used together may share a key.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Everywhere,
    BuiltShips,
    Race,
    Landing,
}

pub struct Binding {
    pub action: Action,
    pub scope: Scope,
    pub name: &'static str,
    /// Its name in the saved settings.
    id: &'static str,
    /// The key that the player may change.
    default_key: &'static str,
    /// A key that always works too.
    pub spare_key: Option<&'static str>,
    pub pad: Option<PadButton>,
}

const fn bind(
    action: Action,
    scope: Scope,
    id: &'static str,
    name: &'static str,
    key: &'static str,
) -> Binding {
    Binding { action, scope, name, id, default_key: key, spare_key: None, pad: None }
}

/// In the order of [`Action`].
pub const BINDINGS: [Binding; 17] = {
    use Action::*;
    use PadButton as Pad;
    use Scope::{BuiltShips, Everywhere, Landing, Race};
    [
        bind(Up, Everywhere, "up", "Up", "KeyW").or("ArrowUp").on(Pad::Up),
        bind(Down, Everywhere, "down", "Down", "KeyS").or("ArrowDown").on(Pad::Down),
        bind(Left, Everywhere, "left", "Left", "KeyA").or("ArrowLeft").on(Pad::Left),
        bind(Right, Everywhere, "right", "Right", "KeyD").or("ArrowRight").on(Pad::Right),
        bind(AimOnly, Everywhere, "aim", "Aim without thrust", "ShiftLeft").or("ShiftRight"),
        bind(Pause, Everywhere, "pause", "Pause", "KeyP").or("Escape").on(Pad::Start),
        bind(Reverse, BuiltShips, "reverse", "Reverse", "Space").on(Pad::LeftTrigger),
        bind(StrafeLeft, BuiltShips, "strafeLeft", "Strafe left", "KeyQ").on(Pad::LeftBumper),
        bind(StrafeRight, BuiltShips, "strafeRight", "Strafe right", "KeyE").on(Pad::RightBumper),
        bind(Battery, Race, "battery", "Battery", "Space").on(Pad::X),
        bind(Spring, Race, "spring", "Spring", "KeyQ").on(Pad::LeftBumper),
        bind(Anchor, Race, "anchor", "Anchor", "KeyE").on(Pad::RightBumper),
        bind(InitiativeUp, Race, "initiativeUp", "Initiative up", "KeyR").on(Pad::Y),
        bind(InitiativeDown, Race, "initiativeDown", "Initiative down", "KeyF").on(Pad::B),
        bind(Hover, Landing, "hover", "Hover or manual", "Space").on(Pad::A),
        bind(TurnAbout, Landing, "turnAbout", "Turn about", "KeyR").on(Pad::X),
        bind(Camera, Landing, "camera", "Camera", "KeyC").on(Pad::Y),
    ]
};

impl Action {
    pub fn binding(self) -> &'static Binding {
        &BINDINGS[self as usize]
    }
}

impl Binding {
    const fn or(self, key: &'static str) -> Self {
        Self { spare_key: Some(key), ..self }
    }

    const fn on(self, button: PadButton) -> Self {
        Self { pad: Some(button), ..self }
    }

    pub fn key<'a>(&self, settings: &'a Settings) -> &'a str {
        settings.keys.get(self.id).map_or(self.default_key, String::as_str)
    }

    /// Gives this action a key. An action that would clash takes this one's old key in exchange.
    pub fn rebind(&self, settings: &mut Settings, key: &str) {
        let old = self.key(settings).to_owned();
        for other in &BINDINGS {
            let together =
                other.scope == self.scope || [other.scope, self.scope].contains(&Scope::Everywhere);
            if together && other.key(settings) == key {
                settings.keys.insert(other.id.into(), old.clone());
            }
        }
        settings.keys.insert(self.id.into(), key.into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_finds_its_own_binding() {
        for binding in &BINDINGS {
            assert_eq!(binding.action.binding().id, binding.id);
        }
    }

    #[test]
    fn a_key_taken_from_another_action_is_swapped_only_if_they_would_clash() {
        let mut settings = Settings::default();
        Action::Spring.binding().rebind(&mut settings, "KeyE");
        assert_eq!(Action::Spring.binding().key(&settings), "KeyE");
        assert_eq!(Action::Anchor.binding().key(&settings), "KeyQ");
        assert_eq!(Action::StrafeRight.binding().key(&settings), "KeyE");
    }
}
