//! The screens before and after the Expedition.

use super::{Finished, Screen};
use crate::client::Context;

pub fn open() -> Box<dyn Screen> {
    super::menu()
}

pub fn results(_: &mut Context, _: Finished) -> Box<dyn Screen> {
    super::menu()
}

pub fn welcome(_: &mut Context) {}

pub fn checkpoint(_: &Context, _: &ramjet::run::Run) {}

pub fn next_attempt(_: &Context, plan: super::Plan) -> super::Plan {
    plan
}
