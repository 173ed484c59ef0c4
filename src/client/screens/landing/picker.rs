//! Choosing a site and a ship, in front of a live picture of both.

use ramjet::attempt::Plan;
use ramjet::math::{Vec2, vec2};
use ramjet::modes::Mode;
use ramjet::modes::landing::{LESSON, Landing, Setup};
use ramjet::pack::{SharedPack, Site};
use ramjet::run;
use ramjet::save::Store;
use ramjet::save::landing::{Preferences, Records};
use ramjet::sim::flight::lander::{AIRFRAMES, Airframe};

use super::draw_medal;
use crate::client::Context;
use crate::client::draw::color::{CLEAR, DIM, GOLD, PLAYER, SPACE};
use crate::client::draw::{Rect, Type, grouped, icons};
use crate::client::fx::Fx;
use crate::client::screens::{Nav, Screen};
use crate::client::ui::{Button, GAP, TARGET};
use crate::client::views::landing::{Palette, draw_poster};

/// The rows of sites that fit, two abreast.
const ROWS: usize = 5;
const TIGHT_GAP: f32 = 5.0;

/// A site, the pack that it is flown under, and what its records are kept under.
struct Course {
    site: Site,
    pack: SharedPack,
    key: String,
}

struct Picker {
    store: Store,
    courses: Vec<Course>,
    /// The chosen site and ship, ready to be pictured.
    preview: Option<(Setup, Landing)>,
    fx: Fx,
}

pub fn open(store: &Store) -> Box<dyn Screen> {
    let course = |pack: &SharedPack, site: &Site| Course {
        site: site.clone(),
        pack: pack.clone(),
        key: pack.key(&site.id),
    };
    let mut courses = vec![course(&SharedPack::core(), &LESSON)];
    courses.extend(store.courses::<Site>(Mode::Landing).iter().map(|(pack, id)| course(pack, &pack[*id])));
    Box::new(Picker { store: store.clone(), courses, preview: None, fx: Fx::default() })
}

impl Screen for Picker {
    fn name(&self) -> &'static str {
        "sites"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        let preferences = self.store.get::<Preferences>();
        let chosen = self.courses.iter().position(|course| course.key == preferences.site).unwrap_or(0);
        let airframe = Airframe::find(&preferences.ship).unwrap_or(&AIRFRAMES[0]);
        let Course { site, pack, .. } = &self.courses[chosen];
        let setup = Setup { pack: pack.clone(), ..Setup::new(site, airframe) };

        let mut area = cx.page_area();
        let tall = area.is_tall();
        let header = area.cut_top(TARGET);
        area.cut_top(GAP);
        let (mut list, mut side) = (area, area);
        let go = if tall { list.cut_bottom(52.0) } else { side.cut_bottom(52.0) };
        let (list, go) = if tall {
            list.cut_bottom(GAP);
            let rows = list.cut_bottom((TARGET + TIGHT_GAP) * (ROWS + 1) as f32);
            side = list;
            (rows, go)
        } else {
            let width = (area.w * 0.46).max(320.0);
            side.cut_left(width + GAP * 2.0);
            (Rect { w: width, ..area.cut_bottom(area.h.min(380.0)) }, Rect { x: side.x, w: side.w, ..go })
        };
        let caption = side.cut_bottom(82.0);
        self.draw_backdrop(cx, &setup, Rect { y: header.y, h: side.bottom() - header.y + 30.0, ..side });
        cx.heading("Landing", header);
        draw_caption(cx, &self.store, &self.courses[chosen], airframe, caption);
        draw_sites(cx, &self.store, list, &self.courses, chosen);
        draw_ships(cx, &self.store, list.row(ROWS, ROWS + 1, TIGHT_GAP), airframe);
        draw_start(cx, nav, &self.store, go, setup, preferences.stick_yaw);
    }
}

impl Picker {
    fn draw_backdrop(&mut self, cx: &mut Context, setup: &Setup, stage: Rect) {
        if self.preview.as_ref().is_none_or(|(shown, _)| shown != setup) {
            self.preview = Landing::new(setup, 0).ok().map(|landing| (setup.clone(), landing));
            self.fx = Fx::default();
        }
        if let Some((_, landing)) = &self.preview {
            draw_poster(cx, landing, &mut self.fx, stage);
        }
        cx.paint.gradient(Rect { h: 110.0, ..cx.paint.screen() }, SPACE.fade(0.5), CLEAR);
    }
}

fn draw_caption(cx: &mut Context, store: &Store, course: &Course, airframe: &Airframe, mut rect: Rect) {
    let (site, mut title) = (&course.site, rect.cut_top(26.0));
    if let Some(best) = store.get::<Records>().best(&course.key, airframe.id) {
        let style = Type::new(14.0).bold().right().outlined().color(GOLD);
        let width = cx.paint.text(&format!("Best {}", grouped(best)), title.at(1.0, 0.5), style);
        title.cut_right(width + GAP);
    }
    cx.paint.label(&site.name.to_uppercase(), title, Type::new(20.0).bold().spaced().slanted().outlined());
    let wind = if site.wind.steady == 0.0 {
        String::new()
    } else {
        format!("   Wind {:.0} m/s", site.wind.steady.abs())
    };
    let conditions = format!("Gravity {:.1}   Air {:.0}%{wind}", site.gravity, site.density * 100.0);
    cx.paint.label(&conditions, rect.cut_top(17.0), Type::new(12.0).bold().outlined().color(DIM));
    cx.paint.paragraph(&site.text, rect, Type::new(14.0).outlined());
}

fn draw_sites(cx: &mut Context, store: &Store, list: Rect, courses: &[Course], chosen: usize) {
    let (pitch, rows) = ((list.h + TIGHT_GAP) / (ROWS + 1) as f32, courses.len().div_ceil(2));
    let window = Rect { h: pitch * ROWS as f32 - TIGHT_GAP, ..list };
    // With more than fit, part of the next row shows that the list goes on.
    let pitch = if rows > ROWS { pitch * ROWS as f32 / (ROWS as f32 - 0.5) } else { pitch };
    let whole = pitch * rows as f32 - TIGHT_GAP;
    cx.scroll("sites", window, whole, |cx, list| draw_site_cards(cx, store, list, courses, chosen));
}

fn draw_site_cards(cx: &mut Context, store: &Store, list: Rect, courses: &[Course], chosen: usize) {
    let (records, rows) = (store.get::<Records>(), courses.len().div_ceil(2));
    for (index, Course { site, key, .. }) in courses.iter().enumerate() {
        let rect = list.row(index / 2, rows, TIGHT_GAP).column(index % 2, 2, TIGHT_GAP);
        if cx.card(&format!("site-{key}"), rect, PLAYER, index == chosen).clicked {
            store.update(|preferences: &mut Preferences| preferences.site = key.clone());
            cx.ui.focus("fly");
        }
        let (theme, mut face) = (Palette::of(&site.theme), rect.inset(7.0));
        cx.paint.shaded_rect(face.cut_left(6.0), 3.0, theme.haze, theme.horizon.mix(theme.rim, 0.3));
        face.cut_left(7.0);
        draw_medal(&mut cx.paint, records.medal(key), face.cut_right(22.0).center(), 9.5);
        cx.paint.label(&site.name, face, Type::new(15.0).bold());
    }
}

fn draw_ships(cx: &mut Context, store: &Store, row: Rect, chosen: &Airframe) {
    for (index, airframe) in AIRFRAMES.iter().enumerate() {
        let rect = row.column(index, AIRFRAMES.len(), TIGHT_GAP);
        if cx.card(&format!("ship-{}", airframe.id), rect, GOLD, airframe == chosen).clicked {
            store.update(|preferences: &mut Preferences| preferences.ship = airframe.id.into());
        }
        let line = |rise: f32| Rect::around(rect.center() + Vec2::Y * rise, vec2(rect.w - 10.0, 16.0));
        cx.paint.label(airframe.name, line(-8.0), Type::new(15.0).bold().centered().color(GOLD));
        cx.paint.label(airframe.description, line(9.0), Type::new(12.0).centered().color(DIM));
    }
}

fn draw_start(cx: &mut Context, nav: &mut Nav, store: &Store, mut row: Rect, setup: Setup, stick_yaw: bool) {
    if cx.switch("stick-yaw", row.cut_left(146.0), "Stick turns", stick_yaw) {
        store.update(|preferences: &mut Preferences| preferences.stick_yaw = !stick_yaw);
        cx.notify(if stick_yaw {
            "Only the turn button turns the ship about."
        } else {
            "In hover, the stick turns the ship about once it drifts tail first."
        });
    }
    row.cut_left(GAP);
    if cx.button("fly", row, Button::new("Fly").icon(icons::PLAY).primary()) {
        nav.play(Plan::new(run::Setup::Landing(setup)));
    }
}
