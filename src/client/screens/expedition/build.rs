//! The cards of the run in progress, each with its name, level and description.

use ramjet::modes::expedition::Expedition;
use ramjet::pack::SharedPack;

use super::guide::{self, Subject};
use crate::client::Context;
use crate::client::screens::{Nav, Screen};
use crate::client::views::expedition::loadout;

struct BuildSheet {
    pack: SharedPack,
    cards: Vec<Subject>,
}

pub fn build_sheet(expedition: &Expedition) -> Box<dyn Screen> {
    let cards =
        loadout::picks(expedition.build()).into_iter().map(|(pick, level)| Subject::Fitted(pick, level));
    Box::new(BuildSheet { pack: expedition.setup().pack.clone(), cards: cards.collect() })
}

impl Screen for BuildSheet {
    fn name(&self) -> &'static str {
        "build"
    }

    fn frame(&mut self, cx: &mut Context, _: &mut Nav) {
        let (body, _) = cx.page("Your build");
        guide::draw(cx, "build", &self.pack, &self.cards, body);
    }
}
