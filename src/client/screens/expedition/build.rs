//! The cards of the run in progress, each with its name, level and description.

use ramjet::modes::expedition::Build;

use super::guide::{self, Subject};
use crate::client::Context;
use crate::client::screens::{Nav, Screen};
use crate::client::views::expedition::{bridge, loadout};

struct BuildSheet(Vec<Subject>);

pub fn build_sheet(build: &Build) -> Box<dyn Screen> {
    let cards =
        loadout::picks(build).into_iter().map(|(pick, level)| Subject::Fitted(bridge::pick(pick), level));
    Box::new(BuildSheet(cards.collect()))
}

impl Screen for BuildSheet {
    fn name(&self) -> &'static str {
        "build"
    }

    fn frame(&mut self, cx: &mut Context, _: &mut Nav) {
        let (body, _) = cx.page("Your build");
        guide::draw(cx, "build", bridge::pack(), &self.0, body);
    }
}
