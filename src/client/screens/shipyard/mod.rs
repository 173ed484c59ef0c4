//! The Shipyard.

use super::Screen;

pub fn open() -> Box<dyn Screen> {
    super::menu()
}
