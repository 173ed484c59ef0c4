//! The moment to get ready before a flight that is taken over: the scene holds still, and thumbs can find their places.

use ramjet::modes::expedition::Expedition;
use ramjet::run::Stage;

use super::flight::Flight;
use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::draw::color::{PLAYER, WHITE};
use crate::client::draw::{Placement, Type, icons};
use crate::client::views::Moment;

const COUNTS: f32 = 3.0;
const COUNT_SECONDS: f32 = 0.8;

pub struct Countdown {
    /// In counts.
    left: f32,
}

impl Countdown {
    /// An ordinary flight needs none, nor one that begins with a question.
    pub fn before(flight: &Flight) -> Self {
        let run = flight.attempt.run();
        let is_asking = !run.is_on_route() && run.expedition().is_some_and(Expedition::is_frozen);
        Self { left: if flight.attempt.plan().from.is_some() && !is_asking { COUNTS + 1e-3 } else { 0.0 } }
    }

    /// The number on show, or 0 once the flight is under way.
    pub fn number(&self) -> u32 {
        self.left.ceil() as u32
    }

    /// The moment to draw, for as long as the flight must wait.
    pub fn hold(&mut self, cx: &mut Context, flight: &mut Flight) -> Option<Moment> {
        let before = Some(self.number()).filter(|number| *number > 0)?;
        self.left -= cx.seconds.max(1e-3) / COUNT_SECONDS;
        cx.pace.note_tick();
        if self.number() == 0 {
            cx.audio.play(Sound::Go);
            flight.scene.fx(flight.attempt.run()).slow_motion();
        } else if self.number() != before {
            cx.audio.play(Sound::Countdown);
        }
        Some(Moment { blend: 1.0, ..flight.moment(cx.seconds) })
    }

    /// The count, and in an Expedition a ring that closes on the ship and arrows along its course.
    pub fn draw(&self, cx: &mut Context, flight: &Flight) {
        if self.number() == 0 {
            return;
        }
        cx.paint.on_screen();
        let run = flight.attempt.run();
        if let Stage::Expedition(expedition) = run.stage() {
            let (ship, camera) = (expedition.ship(), flight.scene.camera(run));
            let at = camera.to_screen(ship.position);
            cx.paint.ring(at, 44.0 + 22.0 * self.left, 2.0, PLAYER.fade(0.7));
            for ahead in [0.25, 0.4, 0.55].into_iter().filter(|_| ship.speed() > 60.0) {
                let to = camera.to_screen(ship.position + ship.velocity * ahead);
                let placement = Placement { nose: (to - at).normalize_or_zero(), ..Placement::new(to, 11.0) };
                cx.paint.art(icons::CHEVRON, placement, WHITE.fade(1.1 - ahead));
            }
        }
        let mut room = cx.prompt_room("GET READY", "");
        cx.prompt("GET READY", "", PLAYER, 1.0);
        room.cut_top(64.0);
        let style = Type::new(54.0).bold().slanted().centered().outlined();
        cx.paint.text(&self.number().to_string(), room.at(0.5, 0.0), style);
    }
}
