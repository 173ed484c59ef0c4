//! A hull's particulars: name, stars, description, weapon and stat bars.

use ramjet::math::{progress, vec2};
use ramjet::pack::Pack;
use ramjet::save::expedition::Career;
use ramjet::spec::{Fleet, Hull, Stats};

use crate::client::Context;
use crate::client::draw::color::{DIM, GOLD, HEAT, PLAYER, TEXT};
use crate::client::draw::{Color, Rect, Type};
use crate::client::ui::GAP;
use crate::client::views::expedition::emblems;
use ramjet::modes::expedition::Pick;

/// The height that `draw_figures` needs.
pub const FIGURES_HEIGHT: f32 = 112.0;

/// Label, colour and the figure. A bar compares it with the other hulls'.
type Gauge = (&'static str, Color, fn(&Stats) -> f32);

const GAUGES: [Gauge; 6] = [
    ("Speed", PLAYER, |stats| stats.max_speed),
    ("Thrust", PLAYER, |stats| stats.thrust),
    ("Turning", PLAYER, |stats| if stats.rotates { stats.turn_rate } else { 0.3 }),
    ("Ram", GOLD, |stats| {
        (stats.ram_damage_lo + (stats.ram_damage_hi - stats.ram_damage_lo) * 0.02) * stats.melee_mult
    }),
    ("Armour", TEXT, |stats| stats.hp + stats.shield),
    ("Heat", HEAT, |stats| stats.heat_buildup),
];

/// Name, stars and weapon, in the corners of the preview.
pub fn draw_title(cx: &mut Context, pack: &Pack, career: &Career, hull: &Hull, window: Rect) {
    let mut room = window.inset(10.0);
    let mut top = room.cut_top(24.0);
    cx.stars(top.cut_right(80.0).at(0.0, 0.5), 7.0, career.stars(&hull.id), 5, GOLD);
    cx.paint.label(&hull.name.to_uppercase(), top, Type::new(22.0).bold().slanted().outlined());
    if let Some(weapon) = pack.find(&hull.weapon) {
        let line = room.cut_bottom(18.0);
        emblems::draw_pick(
            &mut cx.paint,
            pack,
            Pick::Weapon(weapon),
            line.at(0.0, 0.5) + vec2(8.0, 0.0),
            9.0,
        );
        cx.paint.text(&pack[weapon].name, line.at(0.0, 0.5) + vec2(22.0, 0.0), Type::new(13.0).outlined());
    }
}

pub fn draw_figures(cx: &mut Context, pack: &Pack, fleet: &Fleet, hull: &Hull, mut room: Rect) {
    let bars = room.cut_bottom(54.0);
    let hulls = &pack.hulls;
    if let Some(place) = hulls.position(&hull.id) {
        cx.paint.label(&hulls[place].wording(), room.cut_bottom(20.0), Type::new(13.0).color(GOLD));
    }
    cx.paint.paragraph(&hull.description, room, Type::new(13.0).color(TEXT.mix(DIM, 0.3)));
    for (index, (label, color, figure)) in GAUGES.into_iter().enumerate() {
        let most = fleet.hulls().iter().map(|other| figure(&other.stats)).fold(f32::MIN_POSITIVE, f32::max);
        let mut cell = bars.column(index / 3, 2, GAP * 2.0).row(index % 3, 3, 0.0);
        cx.paint.label(label, cell.cut_left(50.0), Type::new(12.0).color(DIM));
        cx.meter(cell.at_most(cell.w, 6.0), progress(0.0, most, figure(&hull.stats)).max(0.06), color);
    }
}
