//! The screens before and after the Race.

use super::{Finished, Screen};
use crate::client::Context;

pub fn open() -> Box<dyn Screen> {
    super::menu()
}

pub fn results(_: &mut Context, _: Finished) -> Box<dyn Screen> {
    super::menu()
}
