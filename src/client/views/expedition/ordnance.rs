//! Draws shots, beams, auras and everything else that weapons put in the world.

use std::f32::consts::TAU;

use ramjet::math::{Random, Vec2, direction};
use ramjet::modes::expedition::{Expedition, Glow, GlowKind, Shot};
use ramjet::pack::{BeamLook, Motif, Projectile, ShotLook};

use super::motifs::{art_of, drawing, tint};
use crate::client::draw::art::{Art, Ink, Shape};
use crate::client::draw::camera::Camera;
use crate::client::draw::color::{CLEAR, GOLD, HEAT, HURT, PLAYER, REDLINE, SPACE, VIOLET, WHITE};
use crate::client::draw::{Color, Knot, Painter, Placement};

const DISCHARGE_SECONDS: f32 = 0.22;
const WRECK: Art = &[(Ink::Hull, Shape::Mirrored(&[[0.0, -1.15], [0.8, 0.85], [0.0, 0.35]]))];

/// The afterglow of a shot that took no time: a rail's line, or lightning.
pub struct Discharge {
    points: Vec<Vec2>,
    width: f32,
    age: f32,
}

impl Discharge {
    pub fn rail(from: Vec2, to: Vec2) -> Self {
        Self { points: vec![from, to], width: 4.0, age: 0.0 }
    }

    pub fn lightning(from: Vec2, to: Vec2, random: &mut Random) -> Self {
        let side = (to - from).perp() * 0.1;
        let kinks = (1..6).map(|step| from.lerp(to, step as f32 / 6.0) + side * random.spread(1.0));
        Self { points: [from].into_iter().chain(kinks).chain([to]).collect(), width: 1.8, age: 0.0 }
    }

    /// Ages and draws it. Returns whether it still shows.
    pub fn fade(&mut self, paint: &mut Painter, seconds: f32) -> bool {
        let left = 1.0 - self.age / DISCHARGE_SECONDS;
        for pair in self.points.windows(2) {
            paint.neon(pair[0], pair[1], self.width * (0.3 + 0.7 * left), PLAYER.fade(left));
        }
        self.age += seconds;
        self.age < DISCHARGE_SECONDS
    }
}

/// `side` is the colour of whoever fired them.
pub fn draw_shots(
    paint: &mut Painter,
    shots: &[Shot],
    side: Color,
    expedition: &Expedition,
    camera: &Camera,
    blend: f32,
) {
    let (pack, view, now) = (expedition.pack(), camera.view(60.0), expedition.now());
    let time = (now as f32 + blend) / 60.0;
    for shot in shots.iter().filter(|shot| view.inset(-shot.radius).contains(shot.position)) {
        let kind = &pack[shot.kind];
        let color = tint(
            kind.color,
            match kind.look {
                ShotLook::Shard | ShotLook::Wreck => GOLD,
                ShotLook::Bullet | ShotLook::Needle => HURT,
                _ => side,
            },
        );
        let nose = shot.velocity.normalize_or(Vec2::NEG_Y);
        let placement =
            Placement { nose, ..Placement::new(shot.previous.lerp(shot.position, blend), shot.radius) };
        draw_shot(paint, kind, placement, color, shot.life(now), time);
    }
}

fn draw_shot(
    paint: &mut Painter,
    kind: &Projectile,
    placement: Placement,
    color: Color,
    life: f32,
    time: f32,
) {
    let Placement { at, nose, radius, .. } = placement;
    if !kind.art.layers().is_empty() {
        return paint.art(
            &drawing(&kind.art, &[]),
            Placement { radius: radius.max(6.5), ..placement },
            color,
        );
    }
    let spinning = |rate: f32| Placement::new(at, radius.max(7.0)).heading(time * rate);
    let mut tracer = |length: f32, width: f32| {
        paint.streak(at - nose * length * 0.4, nose * length * 1.3, width * 3.2, color.light());
        paint.line(at, at - nose * length * 0.7, width, color.mix(WHITE, 0.55));
    };
    match kind.look {
        ShotLook::Bolt => tracer(13.0, 2.0),
        ShotLook::Pellet => tracer(7.0, 1.7),
        ShotLook::Shell => tracer(14.0, 4.0),
        ShotLook::Shard => tracer(9.0, 1.7),
        ShotLook::Needle => tracer(26.0, 3.2),
        ShotLook::Bullet => {
            // The dark rim keeps it readable over fire and beams.
            paint.glow(at, radius * 3.6, color.light());
            paint.disc(at, radius + 1.2, SPACE);
            paint.disc(at, radius, color);
            paint.disc(at, radius * 0.55, WHITE);
        }
        ShotLook::Missile => {
            paint.streak(at - nose * 14.0, nose * 18.0, 5.0, HEAT.light());
            paint.art(art_of(Motif::Missile), Placement { radius: 6.5, ..placement }, color);
        }
        ShotLook::Mine => paint.art(
            art_of(Motif::Mine),
            Placement { radius: 8.0, ..spinning(1.0) },
            color.fade((life * 6.0).min(0.85)),
        ),
        ShotLook::Glaive => paint.art(art_of(Motif::Glaive), spinning(17.0), color),
        ShotLook::Wreck => {
            paint.streak(at - nose * 14.0, nose * 30.0, radius * 1.3, HEAT.light().fade(0.8));
            paint.art(WRECK, spinning(14.0), color);
        }
        ShotLook::Ember => {
            let glow = tint(kind.color, REDLINE.mix(HEAT, life));
            paint.glow(at, radius * 1.7, glow.light().fade(0.55 * life.sqrt()))
        }
        ShotLook::Well => vortex(paint, at, radius, time, color.fade((life * 5.0).min(1.0))),
    }
}

/// Rings that fall inward for ever, round a dark centre.
fn vortex(paint: &mut Painter, at: Vec2, radius: f32, time: f32, color: Color) {
    for arm in 0..6 {
        let fallen = (time * 0.7 + arm as f32 / 6.0).fract();
        let start = arm as f32 * 2.4 + fallen * 5.0;
        let tint = color.light().fade(0.55 * fallen);
        paint.sweep(at, 10.0 + radius * (1.0 - fallen), [start, start + 2.0], false, &|along| {
            (1.8, tint.fade(along))
        });
    }
    paint.glow(at, 34.0, color.light().fade(0.8));
    paint.disc(at, 10.0, SPACE.fade(color.a));
    paint.ring(at, 10.0, 1.6, color);
}

pub fn draw_glow(paint: &mut Painter, glow: &Glow, blend: f32, time: f32) {
    let (from, to) = (glow.previous_from.lerp(glow.from, blend), glow.previous_to.lerp(glow.to, blend));
    let (radius, power) = (glow.radius, glow.power);
    match glow.kind {
        GlowKind::Beam(BeamLook::Lance) => {
            beam(paint, [from, to], radius, PLAYER.mix(HEAT, power * power).fade(0.45 + 0.55 * power))
        }
        GlowKind::Beam(BeamLook::Sun) => beam(paint, [from, to], radius, GOLD.fade(0.5 + 0.4 * power)),
        GlowKind::HeatBeam => beam(paint, [from, to], radius, HURT.mix(REDLINE, 0.4)),
        GlowKind::Fence => {
            beam(paint, [from, to], radius * 0.8, HURT);
            [from, to].into_iter().for_each(|end| paint.glow(end, radius * 3.5, WHITE.light()));
        }
        GlowKind::MendBeam => paint.neon(from, to, 1.0, VIOLET.fade(0.6)),
        GlowKind::Line => {
            paint.neon(from, to, 1.6, PLAYER.fade(0.8));
            paint.ring(to, 16.0, 2.5, WHITE);
        }
        GlowKind::Flame => {
            for lick in 0..7 {
                let along = (time * 3.0 + lick as f32 / 7.0).fract();
                let color = GOLD.mix(REDLINE, along).light().fade(power * (1.0 - along * along));
                paint.streak(from.lerp(to, along), (to - from) * 0.3, 6.0 + radius * along * 1.5, color);
            }
        }
        GlowKind::Blade => {
            paint.art(art_of(Motif::Saw), Placement::new(to, radius).heading(time * 16.0), PLAYER)
        }
        GlowKind::Ball | GlowKind::Vortex => {
            (2..10).for_each(|link| paint.disc(from.lerp(to, link as f32 / 10.0), 1.5, PLAYER.fade(0.7)));
            if glow.kind == GlowKind::Vortex {
                vortex(paint, to, radius * 2.0, time, GOLD);
            } else {
                paint.art(art_of(Motif::Ball), Placement::new(to, radius).heading(time * 3.0), PLAYER);
            }
        }
        GlowKind::Fire => {
            paint.sweep(to, radius * 0.9, [0.0, TAU], true, &|_| (radius * 0.6, HEAT.light().fade(0.4)));
            for tongue in 0..9 {
                let heading = time * 2.2 + tongue as f32 * TAU / 9.0;
                let at = to
                    + direction(heading) * radius * (0.9 + 0.08 * (time * 5.0 + tongue as f32 * 2.0).sin());
                paint.streak(at, direction(heading + 1.3) * radius * 0.42, 8.0, GOLD.mix(HEAT, 0.5).light());
            }
        }
        GlowKind::Frost => {
            paint.sweep(to, radius - 12.0, [0.0, TAU], true, &|_| (50.0, PLAYER.light().fade(0.16 * power)));
            paint.ring(to, radius, 1.0, PLAYER.light().fade(0.3 * power));
        }
    }
}

fn beam(paint: &mut Painter, [from, to]: [Vec2; 2], radius: f32, color: Color) {
    let layer = |width: f32, color: Color| {
        [(0.0, 0.5, color), (0.08, 1.0, color), (0.85, 1.0, color), (1.0, 0.8, CLEAR)].map(
            |(along, share, color)| Knot {
                at: from.lerp(to, along),
                width: width * share,
                color: color.light(),
            },
        )
    };
    paint.soft_ribbon(&layer(radius * 4.0 + 6.0, color));
    paint.ribbon(&layer(radius * 1.5, color.fade(0.3)));
    paint.ribbon(&layer(radius * 0.35 + 0.8, WHITE.fade(color.a * 0.8)));
    paint.glow(from, radius * 2.0 + 10.0, color.light());
}
