//! Short names for physical keys, to show to the player.

/// Keys whose `KeyboardEvent.code` does not shorten to a label by itself.
const LABELS: [(&str, &str); 20] = [
    ("AltLeft", "Alt"),
    ("AltRight", "Right Alt"),
    ("Backquote", "`"),
    ("Backslash", "\\"),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Comma", ","),
    ("ControlLeft", "Ctrl"),
    ("ControlRight", "Right Ctrl"),
    ("Equal", "="),
    ("Escape", "Esc"),
    ("MetaLeft", "Meta"),
    ("MetaRight", "Right Meta"),
    ("Minus", "-"),
    ("Period", "."),
    ("Quote", "'"),
    ("Semicolon", ";"),
    ("ShiftLeft", "Shift"),
    ("ShiftRight", "Right Shift"),
    ("Slash", "/"),
];

/// What is printed on the key: by the player's layout where that is known, or else by the US layout.
pub fn key_label(code: &str) -> String {
    super::host::printed_on_key(code).unwrap_or_else(|| us_label(code))
}

/// Ctrl, Alt or Command, under which other keys lose their plain actions.
pub fn is_chord_key(code: &str) -> bool {
    ["Control", "Alt", "Meta", "OS"].iter().any(|name| code.starts_with(name))
}

fn us_label(code: &str) -> String {
    if let Some((_, label)) = LABELS.iter().find(|(known, _)| *known == code) {
        return (*label).to_owned();
    }
    let short = ["Key", "Digit", "Arrow"].iter().find_map(|prefix| code.strip_prefix(prefix));
    short.unwrap_or(code).replace("Numpad", "Num ")
}
