//! Plays a stretch of a replay with nothing over it, while the page records it.

use ramjet::math::{ticks, vec2};

use super::projector::{Projector, Rate};
use super::wording::file_stem;
use crate::client::Context;
use crate::client::draw::Type;
use crate::client::draw::color::WHITE;
use crate::client::platform::{self, Medium};

/// Trails, sparks and music need this long to build up, and it is not recorded.
const LEAD_IN: u32 = ticks(0.6);

pub struct Filming {
    stretch: [u32; 2],
    is_rolling: bool,
}

impl Filming {
    pub fn new(projector: &mut Projector, [from, to]: [u32; 2]) -> Self {
        // A picture is of the moment where a highlight has its climax.
        let climax = from + (to - from) * 3 / 4;
        let stretch = if platform::clip_medium() == Medium::Video { [from, to] } else { [climax, climax] };
        projector.seek(stretch[0].saturating_sub(LEAD_IN));
        Self { stretch, is_rolling: false }
    }

    /// Returns whether the clip is made.
    pub fn frame(&mut self, cx: &mut Context, projector: &mut Projector) -> bool {
        let is_made = self.is_rolling && projector.tick() >= self.stretch[1];
        projector.show(cx, Rate { repeats: 1, slowing: 1.0, lingers: false }, cx.safe);
        let signature = Type::new(15.0).bold().spaced().slanted().outlined().color(WHITE.fade(0.75));
        cx.paint.text("RAMJET", cx.hud_area().at(0.5, 1.0) - vec2(0.0, 4.0), signature.centered());
        cx.toasts.hold();
        if is_made {
            platform::end_clip(true);
        } else if !self.is_rolling && !projector.is_seeking() && projector.tick() >= self.stretch[0] {
            let name = file_stem(&projector.reel.head().replay().summary);
            platform::begin_clip(&name, cx.settings.music + cx.settings.effects == 0.0);
            self.is_rolling = true;
        }
        is_made
    }
}
