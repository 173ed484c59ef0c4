//! Shortcuts, which go by the letter on a key. Movement goes by its position.

use super::Controls;

impl Controls {
    /// For a frame: the key with this small letter went down, without Ctrl, Alt or Command.
    pub fn letter_pressed(&self, letter: char) -> bool {
        self.letters.iter().any(|key| key.letter == letter && !key.command)
    }

    /// For a frame: Z, with or without Ctrl or Command.
    pub fn undo_pressed(&self) -> bool {
        self.letters.iter().any(|key| key.letter == 'z' && !key.shift)
    }

    /// For a frame: Y or Shift+Z, with or without Ctrl or Command.
    pub fn redo_pressed(&self) -> bool {
        self.letters.iter().any(|key| key.letter == 'y' || (key.letter == 'z' && key.shift))
    }

    /// Keeps keys with these letters from also moving, where a layout has them in a direction's place.
    /// Returns whether one was pressed in this frame.
    pub fn keep_for_shortcuts(&mut self, letters: &str) -> bool {
        let mut kept = self.letters.iter().filter(|key| letters.contains(key.letter)).peekable();
        let is_any = kept.peek().is_some();
        kept.for_each(|key| self.keys_down.retain(|code| *code != key.code));
        is_any
    }
}
