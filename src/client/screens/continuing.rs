//! The progress bar behind which a suspended run is played again, up to where it was left.

use ramjet::attempt::Continuing;
use serde_json::Value;

use super::flight::Flight;
use super::{Nav, Screen, expedition, play};
use crate::client::draw::Type;
use crate::client::draw::color::{DIM, PLAYER};
use crate::client::tuning::{SharedFleet, TuningKit};
use crate::client::{Context, platform};

/// The share of each frame that goes to the run. A bar needs few frames.
const WORK_MILLISECONDS: f64 = 80.0;
/// Ticks played between two looks at the clock.
const SLICE: usize = 20;
/// Some browsers hold their clock still within a frame.
const MOST_SLICES: usize = 200;

struct Loading {
    continuing: Option<Continuing>,
    fleet: SharedFleet,
    kit: Option<TuningKit>,
}

pub fn open(continuing: Continuing, fleet: &SharedFleet, kit: Option<TuningKit>) -> Box<dyn Screen> {
    Box::new(Loading { continuing: Some(continuing), fleet: fleet.clone(), kit })
}

impl Screen for Loading {
    fn name(&self) -> &'static str {
        "continuing"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.pace.stir();
        let (body, _) = cx.page("Continue");
        let Some(continuing) = &self.continuing else { return };
        let mut room = body.at_most(340.0, 190.0);
        expedition::draw_craft(cx, continuing.saved(), room.cut_top(96.0));
        cx.paint.label(&continuing.saved().summary(), room.cut_top(36.0), Type::new(22.0).bold().centered());
        cx.meter(room.cut_top(28.0).inset_by(10.0, 10.0), continuing.progress(), PLAYER);
        cx.paint.label("Flying back to where you left off", room, Type::new(14.0).centered().color(DIM));

        if cx.ui.is_closing() {
            return;
        }
        let deadline = platform::milliseconds() + WORK_MILLISECONDS;
        for _ in (0..MOST_SLICES).take_while(|_| platform::milliseconds() < deadline) {
            let Some(arrived) = self.continuing.take_if(|continuing| continuing.advance(SLICE)) else {
                continue;
            };
            return match arrived.finish() {
                Ok(attempt) => {
                    let flight = Flight::new(cx, attempt, self.kit.take());
                    nav.replace(play::open(cx, &self.fleet, flight));
                }
                Err(problem) => {
                    cx.notify(&format!("That run cannot be continued: {problem}."));
                    cx.back();
                }
            };
        }
    }

    fn describe(&self, state: &mut Value) {
        state["progress"] = self.continuing.as_ref().map_or(1.0, Continuing::progress).into();
    }
}
