//! Shows the build at work: a sign for what each rule does, its card lit in a tray, and statuses on enemies.

use ramjet::math::{DT, Vec2, progress, vec2};
use ramjet::modes::expedition::{Enemy, Event, Expedition, PickupKind, Source, SpeedEvent};
use ramjet::pack::{Effect, Moment, Motif, Rule, Stat, Status};

use super::emblems;
use super::motifs::art_of;
use super::sounds::sound_of;
use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::draw::color::{GOLD, HEAT, PLAYER, SCRAP, VIOLET, WHITE};
use crate::client::draw::{Color, Painter, Placement, Rank, Type};
use crate::client::fx::{Burst, Fx, Speck};

/// The tray has this many places, and a card stays in one for this many seconds after it last worked.
const PLACES: usize = 6;
const LINGER: f32 = 1.4;
const NAMING_SECONDS: f32 = 1.8;
const ICE: Color = Color::hex(0xc4f3ff);
/// What the tray adds to the height of the weapons' row.
pub const TRAY_HEIGHT: f32 = 28.0;

#[derive(Default)]
pub struct Workings {
    /// What has worked lately, and how many seconds ago. Each keeps its place, so that the eye can find it.
    places: [Option<(Source, f32)>; PLACES],
    /// Each card is named the first time that it works. The last has this many seconds left.
    named: Vec<Source>,
    naming: f32,
}

impl Workings {
    pub fn light(&mut self, holder: Source) {
        let own = self.places.iter().position(|place| place.is_some_and(|(known, _)| known == holder));
        if let Some(place) = own.or_else(|| self.places.iter().position(Option::is_none)) {
            self.places[place] = emblems::has_emblem(holder).then_some((holder, 0.0));
        }
        if self.naming <= 0.0 && emblems::has_emblem(holder) && !self.named.contains(&holder) {
            self.named.push(holder);
            self.naming = NAMING_SECONDS;
        }
    }

    pub fn tick(&mut self, expedition: &Expedition) {
        self.naming -= DT;
        for (id, _) in expedition.build().upgrades() {
            let card = &expedition.pack()[id];
            let mut stats = card.add.0.iter().chain(&card.scale.0);
            if card.rules.is_empty() && stats.any(|&(stat, _)| tells(stat, expedition)) {
                self.light(Source::Upgrade(id));
            }
        }
        for place in &mut self.places {
            *place = place.map(|(holder, age)| (holder, age + DT)).filter(|(_, age)| *age < LINGER);
        }
    }

    pub fn draw(&self, cx: &mut Context, expedition: &Expedition) {
        // A built ship's buttons stand on the weapons' row.
        let lift = if expedition.setup().craft.id() == "built" { 168.0 } else { 52.0 };
        for (index, place) in self.places.iter().enumerate() {
            let Some((holder, age)) = *place else { continue };
            let at = cx.second_thumb(vec2(13.0 + index as f32 * 27.0, lift));
            let pop = if cx.reduced_motion() { 0.0 } else { progress(0.15, 0.0, age) };
            cx.paint.opacity = progress(LINGER, LINGER * 0.4, age);
            emblems::draw_holder(&mut cx.paint, expedition.pack(), holder, at, 10.5 + 1.5 * pop);
        }
        if let Some(&holder) = self.named.last().filter(|_| self.naming > 0.0) {
            let pack = expedition.pack();
            let style = Type::new(14.0).bold().outlined().ranked(Rank::Cheer);
            let style = if cx.settings.left_handed { style.right() } else { style };
            let at = cx.second_thumb(vec2(0.0, lift + 27.0));
            cx.paint.opacity = progress(0.0, 0.3, self.naming);
            cx.paint.text(holder.name(pack), at, style.color(emblems::color_of_holder(pack, holder)));
        }
        cx.paint.opacity = 1.0;
    }
}

/// Whether a number made a difference in this tick. It lights a card that has numbers and no rule.
fn tells(stat: Stat, expedition: &Expedition) -> bool {
    let by_event = |event: &Event| match *event {
        Event::Ram { .. } => matches!(stat, Stat::RamDamage | Stat::RamSpeed),
        Event::Kill { source, .. } if !source.is_ram() => {
            matches!(stat, Stat::WeaponDamage | Stat::FireRate | Stat::Reach | Stat::ExtraShots)
        }
        Event::Hurt { hull, .. } if hull > 0.0 => matches!(stat, Stat::Hull | Stat::Mending),
        Event::Hurt { .. } => stat == Stat::Shield,
        Event::Collected { kind: PickupKind::Scrap, .. } => stat == Stat::ScrapValue,
        Event::Revived => stat == Stat::Revives,
        _ => false,
    };
    let by_speed = |event: &SpeedEvent| match event {
        SpeedEvent::Slammed(_) => matches!(stat, Stat::SlamLength | Stat::Cooling | Stat::Thrust),
        SpeedEvent::WindowOpened => matches!(stat, Stat::SlamWindow | Stat::BowWave),
        SpeedEvent::Shattered(_) => stat == Stat::Drill,
        _ => false,
    };
    expedition.events().iter().any(by_event)
        || expedition.ramjet().is_some_and(|ramjet| ramjet.events().iter().any(by_speed))
}

/// Gives a sign of each effect that does not show by itself. `color` is the card's.
pub fn sign(
    cx: &mut Context,
    fx: &mut Fx,
    expedition: &Expedition,
    (rule, level): (&Rule, u8),
    at: Vec2,
    color: Color,
) {
    let ship = expedition.ship();
    let is_steady =
        matches!(rule.on, Moment::Tick | Moment::Thrust | Moment::Move | Moment::Firing | Moment::Hit);
    let mut heard = None;
    for effect in &rule.r#do.0 {
        let (speck, color, sound) = match effect {
            Effect::Afflict(afflict) if !is_steady => {
                fx.shockwave(at, afflict.radius.at(level), color_of(afflict.status).fade(0.5));
                heard = heard.or((afflict.status == Status::Burning).then_some(Sound::Flame));
                continue;
            }
            Effect::Pull(pull) => {
                let middle = at + ship.velocity.normalize_or_zero() * pull.ahead;
                fx.shockwave(middle, pull.radius.at(level), color.fade(if is_steady { 0.15 } else { 0.6 }));
                continue;
            }
            Effect::Amplify(_) if rule.on == Moment::Ramming => {
                fx.burst(Burst {
                    drift: ship.velocity,
                    size: 2.4,
                    ..Burst::new(Speck::Spark, at, 5.0, color)
                });
                continue;
            }
            Effect::Mend(_) => (Speck::Ember, SCRAP, Some(Sound::Repair)),
            Effect::Recharge(_) => (Speck::Ember, PLAYER, Some(Sound::ShieldRestore)),
            Effect::Cool(_) => (Speck::Ember, ICE, None),
            Effect::Heat(_) => (Speck::Ember, HEAT, Some(Sound::Flame)),
            Effect::Press(share) if share.at(level) > 0.0 => (Speck::Ember, VIOLET, None),
            Effect::Surge(_) | Effect::Buff(_) => (Speck::Spark, color, Some(Sound::Ignite)),
            Effect::Shelter(_) => (Speck::Spark, WHITE, Some(Sound::Recover)),
            Effect::Dampen(_) if rule.on == Moment::Hurting => (Speck::Shard, color, Some(Sound::Clang)),
            Effect::Reload(_) => (Speck::Spark, GOLD, Some(Sound::Mine)),
            Effect::Zap(_) => (Speck::Spark, PLAYER, Some(Sound::Zap)),
            _ => continue,
        };
        let count = if is_steady { 2.0 } else { 7.0 };
        fx.burst(Burst {
            drift: ship.velocity * 0.9,
            speed: 240.0,
            ..Burst::new(speck, ship.position, count, color)
        });
        heard = heard.or(sound.filter(|_| !is_steady));
    }
    match rule.sound {
        Some(name) => sound_of(name).into_iter().for_each(|sound| cx.audio.play(sound.gain(0.6))),
        None => heard.into_iter().for_each(|sound| cx.audio.play(sound.gain(0.25))),
    }
}

fn color_of(status: Status) -> Color {
    match status {
        Status::Burning => HEAT,
        Status::Chilled => ICE,
        Status::Marked => WHITE,
    }
}

/// What is drawn over an enemy for each status. Each has a shape of its own, and not only a colour.
pub fn draw_statuses(paint: &mut Painter, enemy: &Enemy, placement: Placement, now: u32) {
    let (Placement { at, radius, .. }, time) = (placement, now as f32 * DT + enemy.id as f32);
    if enemy.statuses.has(Status::Burning, now) {
        let size = radius.min(40.0) * (0.85 + 0.12 * (time * 14.0).sin());
        paint.glow(at, radius + 26.0, HEAT.light().fade(0.6));
        paint.art(art_of(Motif::Flame), Placement::new(at - Vec2::Y * size * 0.8, size), HEAT.mix(GOLD, 0.3));
    }
    if enemy.statuses.has(Status::Chilled, now) {
        paint.art(art_of(Motif::Flake), Placement::new(at, radius.min(40.0) * 0.9), ICE.fade(0.8));
    }
    if enemy.statuses.has(Status::Marked, now) {
        for corner in 0..4 {
            let heading = time * 2.0 + corner as f32 * std::f32::consts::FRAC_PI_2;
            paint.arc(at, radius * 1.25 + 8.0, [heading, heading + 0.7], 2.2, WHITE.fade(0.85));
        }
    }
}
