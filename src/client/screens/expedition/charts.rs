//! A finished run in charts: what dealt its damage, and its speed and heat over time.

use ramjet::math::Vec2;
use ramjet::modes::expedition::{Expedition, Log, REDLINE, Sample, Source};
use ramjet::pack::Pack;

use crate::client::Context;
use crate::client::draw::color::{self, CLEAR, DIM, GOLD, HEAT, PLAYER};
use crate::client::draw::{Rect, Type, grouped};
use crate::client::ui::GAP;
use crate::client::views::expedition::emblems;

const SOURCE_HEIGHT: f32 = 24.0;
const MOST_SOURCES: usize = 8;
const LEAST_GRAPH_HEIGHT: f32 = 110.0;

pub fn draw(cx: &mut Context, expedition: &Expedition, window: Rect) {
    let mut sources = expedition.damage_by_source();
    sources.truncate(MOST_SOURCES);
    let bars = (sources.len() + 1) as f32 * SOURCE_HEIGHT + GAP * 2.0;
    cx.scroll("charts", window, window.h.max(bars + GAP + LEAST_GRAPH_HEIGHT), |cx, mut content| {
        draw_sources(cx, expedition.pack(), &sources, content.cut_top(bars + GAP).cut_top(bars));
        draw_graph(cx, expedition.log(), content);
    });
}

pub fn draw_graph(cx: &mut Context, log: &Log, room: Rect) {
    cx.panel(room);
    let mut plot = room.inset(10.0);
    let legend = plot.cut_top(14.0);
    plot.cut_top(6.0);
    let (samples, top_speed) = (log.samples(), log.top_speed);
    let style = Type::new(12.0).bold().spaced();
    let mach = if log.best_mach > 0 { format!(" · MACH {}", log.best_mach) } else { String::new() };
    cx.paint.label(&format!("SPEED · TOP {top_speed}{mach}"), legend, style.color(PLAYER));
    cx.paint.label("HEAT", legend, style.right().color(HEAT));
    let redline = 1.0 - REDLINE / 100.0;
    cx.paint.line(plot.at(0.0, redline), plot.at(1.0, redline), 1.0, color::REDLINE.fade(0.45));
    let trace = |level: &dyn Fn(&Sample) -> f32| -> Vec<Vec2> {
        let last = samples.len().max(2) as f32 - 1.0;
        samples
            .iter()
            .enumerate()
            .map(|(at, sample)| plot.at(at as f32 / last, 1.0 - level(sample)))
            .collect()
    };
    let heat = trace(&|sample| f32::from(sample.heat) / 100.0);
    for pair in heat.windows(2) {
        let tint = |at: Vec2| HEAT.fade(0.42 * (plot.bottom() - at.y) / plot.h);
        let corners = [pair[0], pair[1], pair[1].with_y(plot.bottom()), pair[0].with_y(plot.bottom())];
        cx.paint.quad(corners, [tint(pair[0]), tint(pair[1]), CLEAR, CLEAR]);
    }
    cx.paint.path(&heat, 1.1, HEAT.shade(0.85));
    cx.paint.path(&trace(&|sample| 0.8 * f32::from(sample.speed) / top_speed.max(1) as f32), 1.5, PLAYER);
}

fn draw_sources(cx: &mut Context, pack: &Pack, sources: &[(Source, f32)], room: Rect) {
    cx.panel(room);
    let mut room = room.inset_by(12.0, GAP);
    cx.caption(
        if sources.is_empty() { "No damage dealt" } else { "Damage dealt" },
        room.cut_top(SOURCE_HEIGHT),
    );
    for &(source, damage) in sources {
        let mut line = room.cut_top(SOURCE_HEIGHT);
        let color = match source {
            Source::Ram | Source::Slam => GOLD,
            Source::Weapon(_) | Source::Hull(_) | Source::Part(_) => PLAYER,
            Source::Twist(twist) => emblems::twist_color(&pack[twist]),
            Source::Mod(fitting) => emblems::mod_color(pack, &pack[fitting]),
            Source::Upgrade(_) | Source::Bonus(_) => emblems::color_of_holder(pack, source),
            Source::Fire => HEAT,
            Source::Detonation | Source::Hazard | Source::Pack | Source::Enemy(_) | Source::Quirk(_) => DIM,
        };
        cx.paint.label(source.name(pack), line.cut_left(104.0), Type::new(13.0));
        cx.paint.label(&grouped(damage as u32), line.cut_right(60.0), Type::new(13.0).right().color(DIM));
        cx.meter(line.at_most(line.w, 7.0), damage / sources[0].1, color);
    }
}
