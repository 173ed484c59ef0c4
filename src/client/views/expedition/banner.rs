//! News that shows for a few seconds under the top of the HUD.

use ramjet::math::{Vec2, progress};
use ramjet::modes::expedition::Expedition;

use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::draw::color::{GOLD, PLAYER};
use crate::client::draw::{Color, Rank, Rect};

#[derive(Default)]
pub struct Banner {
    news: Option<(String, String, Color)>,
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
        *self = Self { news: Some((headline.into(), detail.into(), color)), ..Self::default() };
    }

    pub fn is_showing(&self) -> bool {
        self.news.is_some()
    }

    /// The part of the screen that it covers.
    pub fn room(&self, cx: &Context) -> Option<Rect> {
        self.news.as_ref().map(|(headline, detail, _)| cx.prompt_room(headline, detail))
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
        // What could not be read stays longer.
        self.age += ramjet::math::DT * (1.0 - 0.7 * self.hidden);
        self.news.take_if(|(_, detail, _)| self.age > Self::life(detail));
    }

    /// `ship` is where that is on the screen.
    pub fn draw(&mut self, cx: &mut Context, ship: Vec2) {
        let Some((headline, detail, color)) = &self.news else { return };
        let life = Self::life(detail);
        let room = cx.prompt_room(headline, detail);
        let apart = ((ship - room.center()).abs() - room.size() / 2.0).max_element();
        let clear = cx.paint.clearness(room, Rank::Banner) * progress(10.0, 45.0, apart).max(0.15);
        self.hidden = 1.0 - clear;
        cx.prompt(
            headline,
            detail,
            *color,
            clear * progress(0.0, 0.2, self.age) * progress(life, life - 0.5, self.age),
        );
    }

    /// Seconds enough to read it.
    fn life(detail: &str) -> f32 {
        2.0 + detail.len() as f32 * 0.04
    }
}
