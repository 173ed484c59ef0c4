//! The stack of screens, and what the platform tells it.

use ramjet::run::Request;
use ramjet::spec::Fleet;
use serde_json::Value;

use super::context::Go;
use super::draw::Painter;
use super::platform::{self, Event, Frame, Game, Launch, TextFile};
use super::screens::{self, Plan, Screen};
use super::{Context, hooks, rehearsal};

pub struct App {
    cx: Context,
    /// The menu is always at the bottom. Only the top one runs.
    screens: Vec<Box<dyn Screen>>,
    /// Waits here, behind the page's title, until Play is pressed.
    launch: Option<Launch>,
    /// Why the ships file beside the page cannot be used.
    ships_problem: Option<String>,
    costs: hooks::FrameCosts,
}

impl App {
    pub fn new(launch: Launch) -> Result<Self, String> {
        if cfg!(target_arch = "wasm32") {
            rehearsal::rehearse();
        }
        let (fleet, ships_problem) = match launch.ships.as_ref().map(read_fleet) {
            Some(Ok(fleet)) => (fleet, None),
            unusable => (Fleet::built_in(), unusable.and_then(Result::err)),
        };
        Ok(Self {
            cx: Context::new(&launch, fleet),
            screens: vec![screens::menu()],
            launch: Some(launch),
            ships_problem,
            costs: hooks::FrameCosts::default(),
        })
    }

    fn top(&mut self) -> (&mut dyn Screen, &mut Context) {
        (self.screens.last_mut().expect("the menu is never closed").as_mut(), &mut self.cx)
    }

    fn hear(&mut self, event: &Event) {
        let cx = &mut self.cx;
        match event {
            Event::Play => self.begin(),
            Event::FocusLost => self.suspend(),
            Event::Text(text) => cx.answer.clone_from(text),
            Event::File(Ok(file)) => cx.file = Some(file.clone()),
            Event::File(Err(text)) | Event::Notice(text) => cx.notify(text),
            Event::ShareCode(code) => self.open_share_code(code),
            Event::ShipsChanged(file) => match file.clone().and_then(|file| read_fleet(&file)) {
                Ok(fleet) => {
                    let notice = cx.bench.reload(&mut cx.fleet, fleet);
                    cx.notify(&notice);
                }
                Err(problem) => cx.notify(&format!("{problem}. Keeping the last good version.")),
            },
            Event::Pointer(_) | Event::Wheel { .. } | Event::KeyDown(_) | Event::KeyUp(_) => {}
        }
    }

    /// Goes where the link or command line asks. With no request, a newcomer goes straight into flight.
    fn begin(&mut self) {
        let Some(launch) = self.launch.take() else { return };
        self.cx.ui.reset(self.cx.time);
        launch.problems.iter().for_each(|problem| self.cx.notify(problem));
        if let Some(problem) = self.ships_problem.take() {
            self.cx.open(screens::broken_ships(problem));
        } else if let Some(file) = launch.replay {
            self.cx.file = Some(file);
        } else if let Some(code) = &launch.share_code {
            self.open_share_code(code);
        } else if launch.mode.as_deref() == Some("shipyard") {
            self.cx.open(screens::shipyard::open());
        } else {
            let reloaded = launch.reloaded;
            match requested_plan(&self.cx, launch) {
                Ok(Some(plan)) if reloaded => self.cx.play(plan),
                Ok(Some(plan)) => self.cx.play_at_once(plan),
                Ok(None) => screens::expedition::welcome(&mut self.cx),
                Err(problem) => self.cx.notify(&problem),
            }
        }
        self.navigate();
    }

    fn open_share_code(&mut self, code: &str) {
        if let Some(launch) = &mut self.launch {
            launch.share_code = Some(code.into());
        } else {
            platform::clear_share_code();
            screens::replays::open(&mut self.cx, code);
        }
    }

    fn navigate(&mut self) {
        let asked = std::mem::take(&mut self.cx.going);
        if asked.is_empty() {
            return;
        }
        // Suspending a run that has just ended brings up its results, and those come first.
        self.suspend();
        for go in std::mem::take(&mut self.cx.going).into_iter().chain(asked) {
            let kept = match go {
                Go::Open(_) => self.screens.len(),
                Go::Replace(_) | Go::Back => self.screens.len() - 1,
            };
            self.screens.truncate(kept.max(1));
            if matches!(go, Go::Replace(_)) {
                self.cx.ui.forget_scrolling();
            }
            if let Go::Open(screen) | Go::Replace(screen) = go {
                self.screens.push(screen);
            }
        }
        // Another tab may have saved since the last screen opened.
        self.cx.store.refresh();
        self.cx.ui.reset(self.cx.time);
    }
}

impl Game for App {
    fn frame(&mut self, frame: &Frame) {
        let began = platform::milliseconds();
        self.cx.begin_frame(frame);
        frame.events.iter().for_each(|event| self.hear(event));
        if self.launch.is_some() {
            self.cx.menu_sky();
        } else {
            let (screen, cx) = self.top();
            screen.frame(cx);
        }
        if let Some(file) = self.cx.file.take() {
            screens::replays::open(&mut self.cx, &file.text);
        }
        self.cx.end_frame();
        self.navigate();
        self.costs.note(&mut self.cx, platform::milliseconds() - began);
    }

    fn suspend(&mut self) {
        let (screen, cx) = self.top();
        screen.suspend(cx);
    }

    fn rebuild_graphics(&mut self) {
        self.cx.paint = Painter::new();
    }

    fn hook(&mut self, name: &str, args: Value) -> Result<Value, String> {
        let (started, costs) = (self.launch.is_none(), self.costs);
        let (screen, cx) = self.top();
        hooks::call(name, &args, cx, started.then_some(screen), costs)
    }
}

fn read_fleet(file: &TextFile) -> Result<Fleet, String> {
    Fleet::parse(&file.text).map_err(|problem| format!("{}: {problem}", file.name))
}

fn requested_plan(cx: &Context, launch: Launch) -> Result<Option<Plan>, String> {
    let Launch { mode, ship, level, bot, stress, seed, .. } = launch;
    if [&mode, &ship, &level, &bot].iter().all(|part| part.is_none()) && stress.is_none() && seed.is_none() {
        return Ok(None);
    }
    let request = Request { mode, ship, level, bot, stress, ..Request::default() };
    let plan = Plan { skill: request.skill()?, ..Plan::new(request.setup(&cx.fleet)?) };
    Ok(Some(Plan { seed, counts: stress.is_none(), ..plan }))
}
