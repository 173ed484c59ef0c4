//! The last ten seconds of speed, heat and time per tick.

use std::collections::VecDeque;

use ramjet::math::ticks;
use ramjet::modes::expedition::REDLINE;
use ramjet::modes::race::PLAYER as SEAT;
use ramjet::run::{Run, Stage};
use ramjet::sim::flight::saucer::MAX_DAMAGE;

use crate::client::Context;
use crate::client::draw::color::{DIM, HEAT, PLAYER, SCRAP, TEXT};
use crate::client::draw::{Color, Rect, Type};
use crate::client::ui::GAP;

/// Of one plot, in points.
pub const HEIGHT: f32 = 66.0;
const TICKS_SHOWN: usize = ticks(10.0) as usize;
/// Each drawn point stands for this many ticks.
const TICKS_PER_POINT: usize = 4;
/// Browsers round their clock to 0.1 ms or worse, so the time that is printed is a mean of this many ticks.
const TICKS_AVERAGED: usize = 60;

/// Speed, the mode's gauge, and milliseconds.
type Sample = [f32; 3];

struct Plot {
    name: &'static str,
    color: Color,
    /// A level worth marking, and its name.
    mark: Option<(f32, &'static str)>,
}

pub struct Plots {
    samples: VecDeque<Sample>,
    /// All ticks so far. It keeps each point to the same ticks as the plot scrolls, so peaks do not shimmer.
    count: usize,
}

impl Default for Plots {
    fn default() -> Self {
        Self { samples: VecDeque::with_capacity(TICKS_SHOWN), count: 0 }
    }
}

impl Plots {
    pub fn note(&mut self, run: &Run, milliseconds: f32) {
        let (speed, gauge) = match run.stage() {
            Stage::Expedition(expedition) => (expedition.ship().speed(), expedition.ship().heat()),
            Stage::Race(race) => {
                let saucer = &race.scene().rink.saucers[SEAT];
                (saucer.velocity.length(), saucer.power.damage as f32)
            }
            Stage::Landing(landing) => {
                let craft = landing.lander().craft();
                (craft.velocity.length(), if craft.height.is_finite() { craft.height } else { 0.0 })
            }
        };
        if self.samples.len() == TICKS_SHOWN {
            self.samples.pop_front();
        }
        self.samples.push_back([speed, gauge, milliseconds]);
        self.count += 1;
    }

    /// Side by side if `place` has the height of one plot, and otherwise stacked.
    pub fn draw(&self, cx: &mut Context, run: &Run, place: Rect) {
        let Some(&[speed, gauge, _]) = self.samples.back() else { return };
        let recent = self.samples.iter().rev().take(TICKS_AVERAGED);
        let mean = recent.clone().map(|sample| sample[2]).sum::<f32>() / recent.len() as f32;
        let readings = [format!("{speed:.1}"), format!("{gauge:.1}"), format!("{mean:.2} ms")];
        for (index, plot) in plots_of(run).iter().enumerate() {
            let rect =
                if place.h > HEIGHT { place.row(index, 3, GAP) } else { place.column(index, 3, GAP / 2.0) };
            cx.panel(rect);
            let mut room = rect.inset_by(8.0, 5.0);
            let head = room.cut_top(16.0);
            cx.paint.text(plot.name, head.at(0.0, 0.5), Type::new(12.0).color(DIM));
            cx.paint.text(
                &readings[index],
                head.at(1.0, 0.5),
                Type::new(13.0).bold().right().color(plot.color),
            );
            self.draw_trace(cx, index, plot, room);
        }
    }

    fn draw_trace(&self, cx: &mut Context, index: usize, plot: &Plot, room: Rect) {
        let values: Vec<f32> = self.samples.iter().map(|sample| sample[index]).collect();
        let highest = |values: &[f32]| values.iter().copied().fold(0.0, f32::max);
        let (level, name) = plot.mark.unwrap_or((highest(&values), "most"));
        let top = highest(&values).max(level).max(0.1) * 1.08;
        let [left, right] = [0.0, 1.0].map(|across| room.at(across, 1.0 - level / top));
        cx.paint.line(left, right, 1.0, TEXT.fade(0.25));

        let unaligned =
            (self.count - values.len()).next_multiple_of(TICKS_PER_POINT) - (self.count - values.len());
        let mut age = values.len() - unaligned;
        let points = values[unaligned..].chunks(TICKS_PER_POINT).map(|chunk| {
            age -= chunk.len();
            room.at(1.0 - age as f32 / TICKS_SHOWN as f32, 1.0 - highest(chunk) / top)
        });
        cx.paint.path(&points.collect::<Vec<_>>(), 1.5, plot.color);
        let label = format!("{name} {}", (level * 10.0).round() / 10.0);
        cx.paint.text(
            &label,
            left.with_y((left.y + 9.0).min(room.bottom() - 5.0)),
            Type::new(12.0).outlined().color(DIM),
        );
    }
}

fn plots_of(run: &Run) -> [Plot; 3] {
    let (speed_mark, gauge, gauge_mark) = match run.stage() {
        Stage::Expedition(expedition) => {
            (Some((expedition.ship().stats().ram_threshold, "ram")), "Heat", Some((REDLINE, "redline")))
        }
        Stage::Race(_) => (None, "Damage", Some((MAX_DAMAGE as f32, "limit"))),
        Stage::Landing(_) => (None, "Height", None),
    };
    [
        Plot { name: "Speed", color: PLAYER, mark: speed_mark },
        Plot { name: gauge, color: HEAT, mark: gauge_mark },
        Plot { name: "Tick", color: SCRAP, mark: None },
    ]
}
