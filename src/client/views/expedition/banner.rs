//! News that shows for a few seconds on the side of the screen that the ship is not.

use ramjet::math::{Vec2, progress};
use ramjet::modes::expedition::Expedition;

use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::controls::Device;
use crate::client::draw::color::{GOLD, PLAYER};
use crate::client::draw::{Color, Rank, Rect};

/// News gives way to the next once it has been up this long, in seconds.
const LEAST_SECONDS: f32 = 2.0;
/// Older news than this is dropped from the queue, as stale.
const MOST_NEWS: usize = 3;
/// On an upright phone, the thumb covers what is below this share of the screen.
const THUMB_LINE: f32 = 0.68;

#[derive(Default)]
pub struct Banner {
    /// The first is showing, and the rest wait.
    news: Vec<(String, String, Color)>,
    /// Whether it stands low on the screen, since the ship was high when it first showed.
    is_low: Option<bool>,
    age: f32,
    /// How far it has faded for a warning or for the ship, from 0 to 1.
    hidden: f32,
}

impl Banner {
    /// Hands back `sound`, for the caller to play with it.
    pub fn show(&mut self, headline: &str, detail: &str, color: Color, sound: Sound) -> Sound {
        self.say(headline, detail, color);
        sound
    }

    pub fn say(&mut self, headline: &str, detail: &str, color: Color) {
        if self.news.len() == MOST_NEWS {
            self.move_on();
        }
        self.news.push((headline.into(), detail.into(), color));
    }

    /// For news that belongs to this moment, and cannot wait its turn.
    pub fn interrupt(&mut self, headline: &str, detail: &str, color: Color) {
        // What has not been up long enough to read comes back afterwards.
        if self.age > LEAST_SECONDS / 2.0 {
            self.move_on();
        }
        self.age = 0.0;
        self.say(headline, detail, color);
        self.news.rotate_right(1);
    }

    /// Fades out news that is no longer true, once there has been time for a glance at it.
    pub fn retract(&mut self, headline: &str) {
        if let Some((_, detail, _)) = self.news.first().filter(|news| news.0 == headline && self.age > 1.0) {
            self.age = self.age.max(Self::life(detail) - 0.5);
        }
    }

    fn move_on(&mut self) {
        *self = Self { news: self.news.split_off(1), ..Self::default() };
    }

    pub fn is_showing(&self) -> bool {
        !self.news.is_empty()
    }

    /// The part of the screen that it covers.
    pub fn room(&self, cx: &Context) -> Option<Rect> {
        let (headline, detail, _) = self.news.first()?;
        Some(place(cx, cx.prompt_room(headline, detail), self.is_low?))
    }

    pub fn show_sector(&mut self, expedition: &Expedition) -> Sound {
        let sector = expedition.current_sector();
        if let Some(&curse) = expedition.fate().curses().last() {
            let headline = format!("OVERBURN {}", expedition.fate().curses().len());
            let detail = format!("{}. {}", sector.name, expedition.pack()[curse].wording());
            return self.show(&headline, &detail, GOLD, Sound::Warp);
        }
        let place = format!("Sector {} of {}", expedition.sector() + 1, expedition.pack().depths());
        self.show(
            &sector.name.to_uppercase(),
            if sector.text.is_empty() { &place } else { &sector.text },
            PLAYER,
            Sound::Warp,
        )
    }

    pub fn tick(&mut self) {
        let Some((_, detail, _)) = self.news.first() else { return };
        // What could not be read stays longer.
        self.age += ramjet::math::DT * (1.0 - 0.7 * self.hidden);
        if self.age > if self.news.len() > 1 { LEAST_SECONDS } else { Self::life(detail) } {
            self.move_on();
        }
    }

    /// `ship` is where that is on the screen.
    pub fn draw(&mut self, cx: &mut Context, ship: Vec2) {
        let Some((headline, detail, color)) = self.news.first() else { return };
        let is_low = *self.is_low.get_or_insert(ship.y < cx.safe.at(0.0, 0.42).y);
        let life = Self::life(detail);
        let high = cx.prompt_room(headline, detail);
        let room = place(cx, high, is_low);
        let apart = room.gap(ship);
        // Once the ship has faded it out, it crosses the screen, if it can be read there.
        if apart < 10.0 && place(cx, high, !is_low).gap(ship) > 45.0 {
            self.is_low = Some(!is_low);
        }
        let clear = cx.paint.clearness(room, Rank::Banner) * progress(10.0, 45.0, apart).max(0.15);
        self.hidden = 1.0 - clear;
        cx.prompt_in(
            room,
            headline,
            detail,
            *color,
            clear * progress(0.0, 0.1, self.age) * progress(life, life - 0.5, self.age),
        );
    }

    /// Seconds enough to read it.
    fn life(detail: &str) -> f32 {
        2.0 + detail.len() as f32 * 0.04
    }
}

/// Where a banner stands, given its room when it is `high`.
fn place(cx: &Context, high: Rect, is_low: bool) -> Rect {
    let is_thumbed = cx.controls.device == Device::Touch && cx.safe.is_tall();
    let bottom = if is_thumbed { cx.safe.at(0.0, THUMB_LINE).y } else { cx.hud_area().bottom() - high.y };
    if is_low { Rect { y: bottom - high.h, ..high } } else { high }
}
