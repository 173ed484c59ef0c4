//! The parts of the game put together, and what the platform tells them.

use std::cell::RefCell;
use std::rc::Rc;

use ramjet::attempt::Plan;
use ramjet::pack::SharedPack;
use ramjet::save::Store;
use ramjet::spec::Fleet;
use serde_json::Value;

use super::draw::Painter;
use super::platform::{self, Event, Frame, Game, Launch, TextFile};
use super::screens::{self, Go, Place, Stack};
use super::tuning::TuningKit;
use super::{Context, hooks, rehearsal};

const EXPORT_REMINDER: &str =
    "Browsers can clear progress, Safari after a week away. Export your save in Settings.";

pub struct App {
    cx: Context,
    stack: Stack,
    store: Store,
    kit: TuningKit,
    /// The player's own ships.json, and the rules whose hulls the fleet has beside it.
    fleet_source: (Option<Fleet>, SharedPack),
    /// Waits here, behind the page's title, until Play is pressed.
    launch: Option<Launch>,
    /// Why the ships file beside the page cannot be used.
    ships_problem: Option<String>,
    costs: hooks::FrameCosts,
    has_guarded_progress: bool,
}

impl App {
    pub fn new(launch: Launch) -> Result<Self, String> {
        if cfg!(target_arch = "wasm32") {
            rehearsal::rehearse();
        }
        let (own_fleet, ships_problem) = match launch.ships.as_ref().map(read_fleet) {
            Some(Ok(fleet)) => (Some(fleet), None),
            Some(Err(problem)) => (None, Some(problem)),
            None => (None, launch.ships_problem.clone()),
        };
        let store = Store::new(platform::storage());
        launch.pack.iter().for_each(|pack| store.fix_rules(pack.clone()));
        let fleet = store.rules().hulls.with(own_fleet.clone());
        let kit = TuningKit { tuner: Rc::default(), fleet: Rc::new(RefCell::new(fleet)) };
        Ok(Self {
            cx: Context::new(&launch, store.get()),
            stack: Stack::new(&store, &kit.fleet, launch.debug.then(|| kit.clone())),
            fleet_source: (own_fleet, store.rules()),
            store,
            kit,
            launch: Some(launch),
            ships_problem,
            costs: hooks::FrameCosts::default(),
            has_guarded_progress: false,
        })
    }

    fn hear(&mut self, event: &Event) {
        let cx = &mut self.cx;
        match event {
            Event::Play => self.begin(),
            Event::FocusLost => self.suspend(),
            Event::Text(Some(text)) => {
                let (screen, nav) = self.stack.top();
                screen.take_text(cx, nav, text);
            }
            Event::File(Ok(file)) => self.open_file(file),
            Event::File(Err(text)) | Event::Notice(text) => cx.notify(text),
            Event::ShareCode(code) => self.open_share_code(code),
            Event::ShipsChanged(file) => match file.clone().and_then(|file| read_fleet(&file)) {
                Ok(fleet) => {
                    self.fleet_source.0 = Some(fleet.clone());
                    let fleet = self.fleet_source.1.hulls.with(Some(fleet));
                    cx.notify(&self.kit.tuner.borrow_mut().reload(&mut self.kit.fleet.borrow_mut(), fleet));
                }
                Err(problem) => cx.notify(&format!("{problem}. Keeping the last good version.")),
            },
            #[cfg(not(target_arch = "wasm32"))]
            Event::PackChanged(file) => match file.clone().and_then(|file| read_pack(&file)) {
                Ok(pack) => self.reload_pack(pack),
                Err(problem) => cx.notify(&format!("{problem}. Keeping the last good version.")),
            },
            Event::Text(None)
            | Event::Pointer(_)
            | Event::Wheel { .. }
            | Event::KeyDown(_)
            | Event::KeyUp(_)
            | Event::Letter(_) => {}
        }
    }

    /// Keeps the fleet in step with the packs that are on.
    fn follow_rules(&mut self) {
        let rules = self.store.rules();
        if rules != self.fleet_source.1 {
            self.kit.fleet.replace(rules.hulls.with(self.fleet_source.0.clone()));
            self.fleet_source.1 = rules;
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn reload_pack(&mut self, pack: SharedPack) {
        let old = self.store.rules();
        self.cx.notify(&format!("Reloaded {}.", pack.name));
        self.store.fix_rules(pack);
        self.follow_rules();
        let (screen, nav) = self.stack.top();
        screen.follow_pack(&mut self.cx, nav, &old);
    }

    /// Goes where the link or command line asks. With no request, a newcomer goes straight into flight.
    fn begin(&mut self) {
        let Some(launch) = self.launch.take() else { return };
        self.cx.ui.reset(self.cx.time);
        launch.problems.iter().for_each(|problem| self.cx.notify(problem));
        if let Some(problem) = self.ships_problem.take() {
            self.stack.nav.open(screens::broken_ships(problem));
        } else if let Some(file) = launch.replay {
            self.open_file(&file);
        } else if let Some(code) = &launch.share_code {
            self.open_share_code(code);
        } else if launch.mode.as_deref() == Some("shipyard") {
            self.stack.nav.go(Go::Over(Place::Shipyard));
        } else {
            let (reloaded, fleet, nav) = (launch.reloaded, self.kit.fleet.borrow(), &mut self.stack.nav);
            match requested_plan(&fleet, launch) {
                Ok(Some(plan)) if reloaded => nav.play(plan),
                Ok(Some(plan)) => nav.go(Go::Over(Place::RunAtOnce(plan))),
                Ok(None) => screens::expedition::welcome(nav, &self.store, &fleet),
                Err(problem) => self.cx.notify(&problem),
            }
        }
        self.stack.navigate(&mut self.cx);
    }

    /// Once a visit, and at the menu, since some browsers put a question to the player.
    fn guard_progress(&mut self) {
        let at_menu = self.launch.is_none() && self.stack.top().0.name() == "menu";
        if at_menu && !self.has_guarded_progress && self.store.has_progress() {
            self.has_guarded_progress = true;
            if platform::keep_storage() && self.store.take_export_reminder(platform::utc_day()) {
                self.cx.notify(EXPORT_REMINDER);
            }
        }
    }

    fn open_share_code(&mut self, code: &str) {
        if let Some(launch) = &mut self.launch {
            launch.share_code = Some(code.into());
        } else {
            platform::clear_share_code();
            screens::replays::open(&mut self.cx, &mut self.stack.nav, &self.store, code);
        }
    }

    fn open_file(&mut self, file: &TextFile) {
        let (screen, nav) = self.stack.top();
        if !screen.take_file(&mut self.cx, file) {
            screens::replays::open(&mut self.cx, nav, &self.store, &file.text);
        }
    }
}

impl Game for App {
    fn frame(&mut self, frame: &Frame) {
        let began = platform::milliseconds();
        self.cx.begin_frame(frame, self.store.get());
        frame.events.iter().for_each(|event| self.hear(event));
        if self.cx.controls.lost_gamepad() {
            self.suspend();
        }
        if !frame.events.is_empty() || self.cx.controls.is_busy() || !self.cx.toasts.waiting().is_empty() {
            self.cx.pace.stir();
        }
        self.follow_rules();
        if self.launch.is_some() {
            self.cx.menu_sky();
        } else {
            let (screen, nav) = self.stack.top();
            screen.frame(&mut self.cx, nav);
        }
        while let Some(notice) = self.store.take_notice() {
            self.cx.notify(&notice);
        }
        let ticking = self.stack.top().0.take_ticking_milliseconds();
        self.cx.end_frame();
        self.stack.navigate(&mut self.cx);
        self.guard_progress();
        let work = platform::milliseconds() - began;
        self.costs.note(&self.cx, work - ticking);
        self.cx.pace.watch(self.cx.seconds, work as f32 / 1000.0, &frame.viewport);
    }

    fn suspend(&mut self) {
        self.stack.suspend(&mut self.cx);
    }

    fn rebuild_graphics(&mut self) {
        self.cx.paint = Painter::new();
    }

    fn hook(&mut self, name: &str, args: Value) -> Result<Value, String> {
        if name == "gallery" {
            let starter = ramjet::spec::Craft::Hull(self.kit.fleet.borrow().starter().clone());
            self.stack.nav.open(screens::gallery::gallery(starter, &args[0])?);
            return Ok(Value::Null);
        }
        let top = self.launch.is_none().then(|| self.stack.top().0);
        hooks::call(name, &args, &mut self.cx, &self.kit.fleet.borrow(), top, self.costs)
    }
}

fn read_fleet(file: &TextFile) -> Result<Fleet, String> {
    Fleet::parse(&file.text).map_err(|problem| format!("{}: {problem}", file.name))
}

#[cfg(not(target_arch = "wasm32"))]
fn read_pack(file: &TextFile) -> Result<SharedPack, String> {
    SharedPack::parse(&file.text).map_err(|problem| format!("{}: {problem}", file.name))
}

fn requested_plan(fleet: &Fleet, launch: Launch) -> Result<Option<Plan>, String> {
    let Some(request) = launch.request() else { return Ok(None) };
    let plan = Plan { skill: request.skill()?, ..Plan::new(request.setup(fleet)?) };
    Ok(Some(Plan { seed: launch.seed, counts: request.stress.is_none() && request.give.is_empty(), ..plan }))
}
