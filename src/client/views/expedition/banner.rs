//! News that shows for a few seconds under the top of the HUD.

use ramjet::math::progress;
use ramjet::modes::expedition::Expedition;

use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::draw::color::{GOLD, PLAYER};
use crate::client::draw::{Color, Rect};

#[derive(Default)]
pub struct Banner {
    news: Option<(String, String, Color)>,
    age: f32,
}

impl Banner {
    /// Hands back `sound`, for the caller to play with it.
    pub fn show(&mut self, headline: &str, detail: &str, color: Color, sound: Sound) -> Sound {
        self.say(headline, detail, color);
        sound
    }

    pub fn say(&mut self, headline: &str, detail: &str, color: Color) {
        *self = Self { news: Some((headline.into(), detail.into(), color)), age: 0.0 };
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
        self.age += ramjet::math::DT;
        self.news.take_if(|(_, detail, _)| self.age > Self::life(detail));
    }

    pub fn draw(&self, cx: &mut Context) {
        let Some((headline, detail, color)) = &self.news else { return };
        let life = Self::life(detail);
        cx.prompt(
            headline,
            detail,
            *color,
            progress(0.0, 0.2, self.age) * progress(life, life - 0.5, self.age),
        );
    }

    /// Seconds enough to read it.
    fn life(detail: &str) -> f32 {
        2.0 + detail.len() as f32 * 0.04
    }
}
