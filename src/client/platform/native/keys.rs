//! miniquad's keys under the names that browsers give them, so that bindings are the same everywhere.

use macroquad::miniquad::KeyCode;

/// The key's `KeyboardEvent.code`.
pub fn code(key: KeyCode) -> Option<String> {
    let name = format!("{key:?}");
    Some(match key {
        KeyCode::Unknown | KeyCode::World2 | KeyCode::Back => return None,
        KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right => format!("Arrow{name}"),
        KeyCode::Apostrophe => "Quote".into(),
        KeyCode::GraveAccent => "Backquote".into(),
        KeyCode::Menu => "ContextMenu".into(),
        KeyCode::World1 => "IntlBackslash".into(),
        _ => respell(&name),
    })
}

/// The two schemes differ by rule for letters, digits, the keypad and keys that come in pairs.
fn respell(name: &str) -> String {
    for side in ["Left", "Right"] {
        if let Some(key) = name.strip_prefix(side) {
            return format!("{}{side}", key.replace("Super", "Meta"));
        }
    }
    if name.len() == 1 { format!("Key{name}") } else { name.replace("Key", "Digit").replace("Kp", "Numpad") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_named_as_in_a_browser() {
        for (key, expected) in [
            (KeyCode::W, "KeyW"),
            (KeyCode::Key1, "Digit1"),
            (KeyCode::Kp8, "Numpad8"),
            (KeyCode::KpEnter, "NumpadEnter"),
            (KeyCode::Left, "ArrowLeft"),
            (KeyCode::LeftShift, "ShiftLeft"),
            (KeyCode::RightSuper, "MetaRight"),
            (KeyCode::LeftBracket, "BracketLeft"),
            (KeyCode::GraveAccent, "Backquote"),
            (KeyCode::Space, "Space"),
            (KeyCode::F1, "F1"),
        ] {
            assert_eq!(code(key).as_deref(), Some(expected));
        }
    }
}
