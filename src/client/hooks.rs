//! What `window.ramjet` answers on a page opened with `?debug`.

use ramjet::input::Input;
use ramjet::modes::expedition::Setup;
use ramjet::run::{Request, Run};
use ramjet::spec::Craft;
use ramjet::spec::Fleet;
use serde_json::{Value, json};

use super::screens::Screen;
use super::{Context, platform};

/// A benchmark's first ticks bake asteroids and grow buffers, which a steady tick does not.
const WARM_UP_TICKS: u32 = 60;

/// What the last frame cost the processor.
#[derive(Clone, Copy, Default)]
pub struct FrameCosts {
    frames: u32,
    draw_calls: u32,
    /// Everything but ticks.
    build_milliseconds: f64,
}

impl FrameCosts {
    pub fn note(&mut self, cx: &Context, build_milliseconds: f64) {
        self.frames = self.frames.wrapping_add(1);
        self.draw_calls = cx.paint.draw_calls();
        self.build_milliseconds = build_milliseconds;
    }
}

/// `screen` is `None` until Play is pressed.
pub fn call(
    name: &str,
    args: &Value,
    cx: &mut Context,
    fleet: &Fleet,
    screen: Option<&mut dyn Screen>,
    costs: FrameCosts,
) -> Result<Value, String> {
    let count = |at: usize, what: &str| {
        let number = args[at].as_u64().and_then(|number| u32::try_from(number).ok());
        number.ok_or_else(|| format!("{name}: {what} must be a whole number, not {}", args[at]))
    };
    let no_run = || format!("{name}: no run is open");
    match name {
        "state" => Ok(state(cx, screen.as_deref(), costs)),
        "verify" => {
            let text = args[0].as_str().ok_or("verify: the replay must be given as text")?;
            ramjet::replay::verify_text(text).map(Value::from)
        }
        "bench" => {
            let motes = if args[2].is_null() { 0 } else { count(2, "motes")? };
            bench(fleet, count(0, "enemies")?, count(1, "ticks")?, motes).map(Value::from)
        }
        "advance" => {
            let (ticks, bot) = (count(0, "ticks")?, args[1].as_str().map(String::from));
            let skill = Request { bot, ..Request::default() }.skill()?;
            Ok(screen.and_then(|screen| screen.skip(cx, ticks, skill)).ok_or_else(no_run)?.into())
        }
        "replay" => {
            Ok(screen.and_then(|screen| screen.recorder()).ok_or_else(no_run)?.replay().to_text().into())
        }
        "panic" => panic!("asked to, by the page"),
        _ => Err(format!("there is no hook called {name}")),
    }
}

fn state(cx: &Context, screen: Option<&dyn Screen>, costs: FrameCosts) -> Value {
    let buttons = cx.ui.widgets().iter().map(|widget| {
        let [x, y, w, h] =
            [widget.rect.x, widget.rect.y, widget.rect.w, widget.rect.h].map(|at| at * cx.point_size);
        json!({"id": widget.id, "x": x, "y": y, "w": w, "h": h, "ready": widget.is_ready(cx.time)})
    });
    let mut state = json!({
        "screen": screen.map_or("title", Screen::name),
        "tick": 0,
        "paused": false,
        "enemies": 0,
        "ship": null,
        "buttons": buttons.collect::<Value>(),
        "focus": cx.ui.focused(),
        "notices": cx.toasts.waiting(),
        "quality": cx.pace.effects(),
        "frames": costs.frames,
        "drawCalls": costs.draw_calls,
        "buildMs": costs.build_milliseconds,
    });
    if let Some(screen) = screen {
        screen.describe(&mut state);
    }
    state
}

/// Mean milliseconds per tick of the stress scene.
fn bench(fleet: &Fleet, enemies: u32, ticks: u32, motes: u32) -> Result<f64, String> {
    if ticks == 0 {
        return Err("bench: ticks must be at least 1".into());
    }
    let setup = Setup { motes, ..Setup::stress(Craft::Hull(fleet.starter().clone()), enemies) };
    let mut run = Run::new(setup.into(), 1)?;
    let mut fly = |ticks| (0..ticks).for_each(|_| run.step(Input::default()));
    fly(WARM_UP_TICKS);
    let began = platform::milliseconds();
    fly(ticks);
    Ok((platform::milliseconds() - began) / f64::from(ticks))
}
