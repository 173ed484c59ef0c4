//! The lesson's words and markers.

use ramjet::math::Vec2;
use ramjet::modes::race::Race;
use ramjet::modes::race::lesson::{Drill, Lesson, MARK_RADIUS, PARTNER};

use super::buttons::CONTROLS;
use super::hud;
use crate::client::Context;
use crate::client::controls::{Action, Device};
use crate::client::draw::Painter;
use crate::client::draw::color::{EDGE, GOLD, PLAYER};

struct Script {
    headline: &'static str,
    /// `{}` stands for the control, as the device in use has it.
    ask: &'static str,
    /// What the player has just seen, shown once the drill is passed.
    moral: &'static str,
    action: Option<Action>,
}

/// In the order of [`Drill`].
const SCRIPTS: [Script; Drill::ALL.len()] = [
    Script {
        headline: "THRUST",
        ask: "{} to fly to the gold ring.",
        moral: "The ring on your saucer is 4 energy, refilled on every beat.",
        action: None,
    },
    Script {
        headline: "BRAKE",
        ask: "Nothing slows you down. Thrust against your drift to stop in the ring.",
        moral: "The dotted line shows where you are drifting.",
        action: None,
    },
    Script {
        headline: "BATTERY",
        ask: "Coast, and spare energy is stored as gold dashes. Then hold {} while you thrust.",
        moral: "Double thrust, for as long as it lasts.",
        action: Some(Action::Battery),
    },
    Script {
        headline: "DAMAGE",
        ask: "Fly hard into a wall.",
        moral: "Each pink quarter is one energy less next beat. One heals every beat.",
        action: None,
    },
    Script {
        headline: "SPRING",
        ask: "Fly at a wall and press {} when your dotted line reaches it.",
        moral: "All your speed, and no damage. Corner like this.",
        action: Some(Action::Spring),
    },
    Script {
        headline: "ANCHOR",
        ask: "Wait for the pink saucer to charge, and press {} just before it hits.",
        moral: "You keep your course, and they bounce off as from a wall.",
        action: Some(Action::Anchor),
    },
    Script {
        headline: "STRIKE FIRST",
        ask: "Meet it head-on, and press {} just before, for +1 initiative.",
        moral: "The higher initiative strikes. Only the struck takes damage.",
        action: Some(Action::InitiativeUp),
    },
    Script {
        headline: "SLIP PAST",
        ask: "Catch it from behind, and press {} just before, for −1 initiative.",
        moral: "Straight through, with no speed lost. You are ready to race.",
        action: Some(Action::InitiativeDown),
    },
];

const RUN_UP: &str = "A gentle touch is only a scrape. Back away and take a run-up.";

/// The button that the drill is about.
pub fn suggested(lesson: &Lesson) -> Option<Action> {
    SCRIPTS[lesson.drill()? as usize].action.filter(|_| !lesson.is_applauding() && !lesson.needs_run_up())
}

/// Whether the lesson has come to this button yet.
pub fn has_reached(lesson: &Lesson, action: Action) -> bool {
    let reached = lesson.drill().map_or(SCRIPTS.len(), |drill| drill as usize + 1);
    SCRIPTS[..reached].iter().any(|script| script.action == Some(action))
}

/// Where the player is asked to go.
pub fn mark(lesson: &Lesson) -> Option<Vec2> {
    lesson.drill()?.mark().filter(|_| !lesson.is_applauding())
}

/// What the player must be able to see: the mark, or the sparring partner.
pub fn subject(lesson: &Lesson, race: &Race) -> Option<Vec2> {
    let sparring = matches!(lesson.drill()?, Drill::Anchor | Drill::Strike | Drill::Slip);
    mark(lesson).or(sparring.then(|| race.scene().rink.saucers[PARTNER].position))
}

pub fn draw_mark(paint: &mut Painter, at: Vec2, pulse: f32) {
    paint.glow(at, MARK_RADIUS * 1.8, GOLD.light().fade(0.2 + 0.15 * pulse));
    paint.ring(at, MARK_RADIUS, 3.0, GOLD);
    paint.ring(at, MARK_RADIUS * (0.7 + 0.1 * pulse), 1.5, GOLD.fade(0.4));
}

pub fn draw_prompt(cx: &mut Context, lesson: &Lesson) {
    let Some(drill) = lesson.drill() else {
        return cx.prompt("LESSON COMPLETE", "", GOLD, 1.0);
    };
    let (script, area) = (&SCRIPTS[drill as usize], cx.hud_area());
    let control = CONTROLS.iter().find(|control| Some(control.action) == script.action);
    let name = match (control, cx.controls.device) {
        (Some(control), _) => match cx.controls.hint(control.action) {
            Some(key) => format!("{} ({key})", control.name),
            None => control.name.into(),
        },
        (None, Device::Touch) => "Drag anywhere".into(),
        (None, Device::Mouse) => "Point and hold the left button".into(),
        (None, Device::Keyboard) => "Use the arrow keys".into(),
        (None, Device::Gamepad) => "Use the left stick and A".into(),
    };
    let (words, color) = if lesson.is_applauding() {
        (script.moral.to_owned(), GOLD)
    } else {
        let ask = if lesson.needs_run_up() { RUN_UP } else { script.ask };
        (ask.replace("{}", &name), control.map_or(PLAYER, |control| control.color))
    };
    let (top, width) = if area.is_tall() { (52.0, area.w) } else { (0.0, area.w - 112.0) };
    let steps =
        hud::card(cx, area.y + top, width, (script.headline, color), &words).inset_by(12.0, 6.0).cut_top(3.0);
    for step in 0..SCRIPTS.len() {
        let done = step < drill as usize + usize::from(lesson.is_applauding());
        cx.paint.rect(steps.column(step, SCRIPTS.len(), 4.0), 1.5, if done { GOLD } else { EDGE });
    }
}
