//! How speed looks and sounds: the swarm, the bow wave, the Mach stages and the slam.

mod chase;
mod gauges;
mod marks;
mod motes;
mod prey;
mod streaks;
mod wave;

use ramjet::math::{DT, Vec2, direction, lerp, progress, vec2};
use ramjet::modes::expedition::swarm::Swarm;
use ramjet::modes::expedition::{Dash, Expedition, Ramjet, SpeedEvent};
use ramjet::sim::{Rock, Ship};

use self::chase::Chase;
pub use self::chase::Quarry;
use self::marks::Threat;
use self::motes::{Motes, Prow};
use self::wave::{Bow, Wake};
use crate::client::Context;
use crate::client::audio::{Loop, Sound};
use crate::client::draw::camera::{Camera, ease};
use crate::client::draw::color::{DIM, GOLD, HEAT, HURT, WHITE};
use crate::client::draw::{Affine2, Rank, Type};
use crate::client::fx::{Burst, Fx, Speck};
use crate::client::views::Moment;

/// A new stage's name stays up this long, in seconds.
const TITLE_SECONDS: f32 = 1.3;
/// The wave blazes in full when it swallows this share of a stage in a second.
const FULL_FEED: f32 = 0.2;

/// At speed, words and numbers keep this share of the ship's velocity, or they would be gone unread.
const LABELS_CARRIED: f32 = 0.8;

/// What there is to show.
#[derive(Clone, Copy)]
pub struct Flight<'a> {
    pub ship: &'a Ship,
    pub ramjet: &'a Ramjet,
    pub swarm: &'a Swarm,
}

impl<'a> Flight<'a> {
    /// `None` under rules with no Mach stages.
    pub fn of(expedition: &'a Expedition) -> Option<Self> {
        Some(Self { ship: expedition.ship(), ramjet: expedition.ramjet()?, swarm: expedition.swarm() })
    }

    fn velocity(self) -> Vec2 {
        if self.ship.is_alive() { self.ship.velocity } else { Vec2::ZERO }
    }

    fn place(self, blend: f32) -> Vec2 {
        self.ship.previous.lerp(self.ship.position, blend)
    }

    /// The ship's speed, as a multiple of its top speed at Mach 1.
    fn rush(self) -> f32 {
        self.velocity().length() * self.ramjet.mach.boost() / self.ramjet.top_speed().max(1.0)
    }
}

#[derive(Default)]
pub struct SpeedView {
    pub chase: Chase,
    motes: Motes,
    wake: Wake,
    /// The bow wave, eased.
    ahead: Vec2,
    mouth: f32,
    strength: f32,
    edge: f32,
    feed: f32,
    slam: f32,
    /// The seconds for which the stage's name is still shown.
    title: f32,
    title_side: Vec2,
    /// 1 as the chain grows, falling to 0.
    chain_pop: f32,
}

impl SpeedView {
    /// Call once for each tick in which the world moved.
    pub fn tick(&mut self, cx: &mut Context, fx: &mut Fx, flight: Flight) {
        let Flight { ship, ramjet, swarm } = flight;
        let prow = Prow { at: ship.position, velocity: ship.velocity, mouth: ramjet.mouth(ship) };
        self.motes.tick(swarm, prow, &mut fx.random);
        self.wake.tick(ship.position);
        fx.carry_labels(flight.velocity() * LABELS_CARRIED * progress(0.8, 1.6, flight.rush()));
        let feed = swarm.swallowed().len() as f32 / (ramjet.mach.rules().motes * FULL_FEED * DT);
        self.feed = lerp(self.feed, feed, 0.12).min(1.0);
        if ramjet.slam.dash().is_some() {
            let sparks = Burst::new(Speck::Spark, ship.position, 3.0, GOLD);
            fx.burst(Burst { drift: ship.velocity * 0.45, speed: ship.speed() * 0.4, size: 2.4, ..sparks });
        }
        for &event in ramjet.events() {
            self.react(cx, fx, flight, event);
        }
    }

    fn react(&mut self, cx: &mut Context, fx: &mut Fx, flight: Flight, event: SpeedEvent) {
        let (ship, mouth) = (flight.ship, flight.ramjet.mouth(flight.ship));
        let ahead = ship.velocity.normalize_or(direction(ship.thrust_heading()));
        match event {
            SpeedEvent::Climbed(stage) => {
                self.title = TITLE_SECONDS;
                // Beside the line of flight, above or to the right, where it hides nothing that is coming.
                self.title_side = ahead.perp() * 1.0_f32.copysign(ahead.perp().dot(vec2(0.5, -1.0)));
                self.wake.boom(ship.position, ahead, mouth * 4.5, wave::tint(stage));
                self.chase.punch(ahead, 0.7);
                fx.flash(wave::tint(2).fade(0.6));
                fx.shake(7.0);
                fx.hit_stop(0.06);
                cx.audio.play(Sound::Boom.step(stage.saturating_sub(2)));
                cx.buzz(120, 0.9);
            }
            SpeedEvent::Dropped(_) => {
                self.title = 0.0;
                let shards =
                    Burst::new(Speck::Spark, ship.position, 18.0, wave::tint(flight.ramjet.mach.stage() + 1));
                fx.burst(Burst { drift: ship.velocity * 0.7, life: 0.7, ..shards });
                cx.audio.play(Sound::MachLost);
            }
            SpeedEvent::WindowOpened => {
                cx.audio.play(Sound::SlamWindow);
                cx.buzz(30, 0.5);
            }
            SpeedEvent::Slammed(dash) => self.slam(cx, fx, ship.position, mouth, dash),
            SpeedEvent::SlamEnded(_) => {}
            SpeedEvent::Shattered(rock) => shatter(cx, fx, rock, ship.velocity),
            SpeedEvent::Sprung => {
                self.wake.boom(ship.position, ship.velocity.normalize_or_zero(), mouth * 2.5, WHITE);
                fx.shockwave(ship.position, 150.0, WHITE);
                fx.shake(5.0);
                cx.audio.play(Sound::RamReady.pitch(0.6));
                cx.buzz(40, 0.6);
            }
            SpeedEvent::Crashed => {
                fx.shake(12.0);
                fx.hit_stop(0.08);
                cx.audio.play(Sound::Shatter.pitch(0.6));
                cx.buzz(120, 1.0);
            }
        }
    }

    fn slam(&mut self, cx: &mut Context, fx: &mut Fx, at: Vec2, mouth: f32, dash: Dash) {
        let color = if dash.is_perfect() { GOLD } else { HEAT };
        self.wake.boom(at - dash.way * mouth * 0.6, dash.way, mouth * (1.8 + 1.6 * dash.power), color);
        self.chase.punch(dash.way, 0.5 + 0.5 * dash.power);
        let blast = Burst::new(Speck::Spark, at, 20.0 + 30.0 * dash.power, color);
        fx.burst(Burst { aim: -dash.way, spread: 0.7, speed: mouth * 16.0, size: 2.6, life: 0.55, ..blast });
        fx.bloom(at - dash.way * mouth * 1.3, mouth * 1.6, color.fade(0.55));
        // Behind the ship, where it hides nothing. Cards speak of slams, so the move needs its name.
        fx.label(at - dash.way * mouth * 1.5, "SLAM".into(), 16.0 + 8.0 * dash.power, color);
        fx.shake(4.0 + 5.0 * dash.power);
        cx.audio.play(Sound::Slam.gain(0.65 + 0.35 * dash.power));
        cx.buzz(90, 0.6 + 0.4 * dash.power);
        if dash.is_perfect() {
            fx.flash(HEAT.fade(0.5));
            fx.hit_stop(0.07);
            cx.audio.play(Sound::PerfectSlam);
        }
    }

    /// Draws what lies under everything solid, under the camera's transform.
    pub fn draw_swarm(
        &mut self,
        cx: &mut Context,
        camera: &Camera,
        flight: Flight,
        scenery: &ramjet::pack::Scenery,
        moment: Moment,
    ) {
        self.motes.dress(scenery);
        let prow = Prow { at: flight.place(moment.blend), velocity: flight.velocity(), mouth: self.mouth };
        if !cx.reduced_motion() {
            let color = wave::tint(flight.ramjet.mach.stage()).mix(WHITE, 0.55);
            streaks::draw(&mut cx.paint, camera, prow.at, prow.velocity, flight.rush(), color);
        }
        self.motes.draw(cx, flight.swarm, camera, prow, moment.blend, moment.seconds);
    }

    /// Draws the bow wave and the rings round the ship.
    pub fn draw_wave(&mut self, cx: &mut Context, flight: Flight, moment: Moment) {
        let (Flight { ship, ramjet, .. }, at) = (flight, flight.place(moment.blend));
        let radius = super::ship::drawn_radius(ship, Some(ramjet));
        let (follow, dash) = (ease(14.0, moment.seconds), ramjet.slam.dash());
        let way = ship.velocity.normalize_or(direction(ship.thrust_heading()));
        self.ahead = self.ahead.lerp(way, ease(30.0, moment.seconds)).normalize_or(way);
        self.mouth = lerp(self.mouth, ramjet.mouth(ship), follow);
        self.strength = lerp(self.strength, ramjet.is_scooping(ship).into(), follow);
        self.edge = lerp(self.edge, ship.can_ram().into(), follow);
        self.slam = dash.map_or(self.slam * (1.0 - ease(5.0, moment.seconds)), |dash| 0.5 + 0.5 * dash.power);
        self.title -= moment.seconds;
        self.chain_pop *= 1.0 - ease(9.0, moment.seconds);
        let Self { ahead, mouth, strength, feed, slam, edge, .. } = *self;
        let bow =
            Bow { ship: at, ahead, radius, mouth, stage: ramjet.mach.stage(), strength, feed, slam, edge };
        let glare = if cx.reduced_flashes() { 0.4 } else { 1.0 };
        self.wake.draw(&mut cx.paint, &bow, glare, moment.seconds);
        if !ship.is_alive() {
            return;
        }
        bow.draw(&mut cx.paint, glare);
        if let Some(power) = ramjet.slam.armed() {
            let reach = direction(ship.thrust_heading()) * ramjet.slam_reach(power);
            let time = if cx.reduced_motion() { 0.0 } else { cx.time };
            gauges::draw_slam_line(&mut cx.paint, at, reach, power, time);
        }
    }

    /// Goes over the ship, whose exhaust runs through the middle of the arc.
    pub fn draw_heat(cx: &mut Context, expedition: &Expedition, flight: Flight, blend: f32) {
        let Flight { ship, ramjet, .. } = flight;
        if ship.is_alive() {
            let radius = super::ship::drawn_radius(ship, Some(ramjet)) + 11.0;
            gauges::draw_heat_arc(cx, expedition, &ramjet.slam, flight.place(blend), radius);
        }
    }

    /// Draws the Mach gauge, whose bottom corner is at `corner`, and a new stage's name.
    pub fn draw_hud(&self, cx: &mut Context, camera: &Camera, flight: Flight, corner: Vec2) {
        let (mach, flare) = (&flight.ramjet.mach, progress(TITLE_SECONDS - 0.6, TITLE_SECONDS, self.title));
        let width = if cx.settings.left_handed { 0.0 } else { gauges::CHEVRON_PITCH * mach.stages() as f32 };
        gauges::draw_chevrons(&mut cx.paint, mach, corner - vec2(width, 9.0), flare);
        let name =
            Type::new(13.0).bold().slanted().outlined().color(wave::tint(mach.stage()).mix(WHITE, 0.3));
        let name = if cx.settings.left_handed { name } else { name.right() };
        let title = format!("MACH {}", mach.stage());
        cx.paint.text(&title, corner - vec2(0.0, 57.0), name);
        if flight.ramjet.peril() > 0.5 {
            let gnawed = progress(0.0, 40.0, flight.swarm.settled() as f32);
            cx.paint.vignette(90.0, HURT.light().fade(0.22 * gnawed));
        }
        if self.title > 0.0 {
            let ship = camera.to_screen(flight.ship.position);
            let pop = if cx.reduced_motion() { 1.0 } else { 1.0 + 0.7 * flare.powi(6) };
            let room = cx.hud_area().inset_by(75.0 * pop, 70.0);
            let mut at = (ship + self.title_side * vec2(130.0, 95.0) - self.ahead * 30.0)
                .max(room.at(0.0, 0.0))
                .min(room.at(1.0, 1.0));
            // Where the screen's edge pushes it onto the ship, it moves up or down instead.
            let (apart, clear) = (at - ship, 75.0 * progress(120.0, 90.0, (at.x - ship.x).abs()));
            at.y = ship.y + apart.y.abs().max(clear).copysign(apart.y);
            let color = wave::tint(mach.stage()).mix(WHITE, 0.5 + flare);
            let style = Type::new(32.0).bold().slanted().spaced().centered().outlined().color(color);
            let outer = std::mem::replace(&mut cx.paint.opacity, progress(0.0, 0.3, self.title));
            let frame = Affine2::from_scale_angle_translation(Vec2::splat(pop), 0.0, at);
            cx.paint.within(frame, |paint| _ = paint.text(&title, Vec2::ZERO, style.ranked(Rank::Cheer)));
            cx.paint.opacity = outer;
        }
    }

    pub fn chain_grew(&mut self) {
        self.chain_pop = 1.0;
    }

    /// Draws what is at stake beside the end of the heat arc, where the eye already is.
    pub fn draw_chain(&self, cx: &mut Context, camera: &Camera, flight: Flight, chain: u32, blend: f32) {
        if chain > 1 {
            let reach = (flight.ship.radius() * 1.6 * camera.zoom).max(33.0) + 28.0;
            let at = camera.to_screen(flight.place(blend))
                + direction(flight.ship.thrust_heading() + 2.15) * reach;
            let style = Type::new(19.0)
                .bold()
                .slanted()
                .centered()
                .outlined()
                .ranked(Rank::News)
                .color(HEAT.mix(WHITE, self.chain_pop * 0.7));
            let pop = if cx.reduced_motion() { 1.0 } else { 1.0 + 0.6 * self.chain_pop };
            let frame = Affine2::from_scale_angle_translation(Vec2::splat(pop), 0.0, at);
            cx.paint.within(frame, |paint| _ = paint.text(&format!("×{chain}"), Vec2::ZERO, style));
        }
    }

    /// Marks the threats that are about to come into view on the ship's line.
    pub fn mark(cx: &mut Context, camera: &Camera, expedition: &Expedition) {
        let ship = expedition.ship();
        let hostile = |at, velocity, radius| Threat { at, velocity, radius, color: HURT };
        let enemies =
            expedition.enemies().iter().map(|enemy| hostile(enemy.position, enemy.motion(), enemy.radius));
        let shots =
            expedition.hostile_shots().iter().map(|shot| hostile(shot.position, shot.velocity, shot.radius));
        let shatters = expedition.ramjet().map_or(0.0, |ramjet| ramjet.mach.rules().shatters);
        let rocks = expedition.world().terrain().rocks().filter(|rock| rock.radius > shatters);
        let rocks = rocks.map(|rock| Threat {
            at: rock.center,
            velocity: Vec2::ZERO,
            radius: rock.radius,
            color: DIM,
        });
        let mut threats = rocks.chain(enemies).chain(shots);
        // Among the bars a mark would be lost.
        let top = super::hud::clear_view(cx.safe, expedition.boss().is_some()).y + 12.0;
        let mut track = cx.safe.inset(16.0);
        track.cut_top(top - track.y);
        marks::draw(&mut cx.paint, camera, track, ship.position, ship.velocity, &mut threats);
    }

    /// Holds this frame's sounds of the intake, the wind and the gnawing.
    pub fn hold_sounds(&self, cx: &mut Context, flight: Flight) {
        let mach = &flight.ramjet.mach;
        // The intake's note rises with the pressure, so a stage can be heard coming.
        cx.audio.hold(
            Loop::Scoop,
            self.feed.sqrt(),
            0.7 + 0.6 * mach.pressure() + 0.06 * mach.stage() as f32,
        );
        cx.audio.hold(Loop::Wind, progress(0.8, 4.0, flight.rush()), 0.8 + 0.2 * flight.rush());
        cx.audio.hold(Loop::Gnaw, progress(0.0, 48.0, flight.swarm.settled() as f32), 1.0);
    }
}

fn shatter(cx: &mut Context, fx: &mut Fx, rock: Rock, velocity: Vec2) {
    let thrown =
        |speck, count, color| Burst { drift: velocity * 0.6, ..Burst::new(speck, rock.center, count, color) };
    fx.burst(Burst {
        speed: 420.0,
        size: rock.radius * 0.26,
        ..thrown(Speck::Shard, 8.0 + rock.radius * 0.2, DIM)
    });
    fx.burst(Burst { speed: 600.0, ..thrown(Speck::Spark, 14.0, HEAT) });
    fx.burst(Burst {
        speed: 90.0,
        size: rock.radius,
        ..Burst::new(Speck::Smoke, rock.center, 5.0, DIM.fade(0.3))
    });
    fx.shake(5.0);
    fx.hit_stop(0.03);
    cx.audio.play(Sound::Shatter);
    cx.buzz(40, 0.7);
}
