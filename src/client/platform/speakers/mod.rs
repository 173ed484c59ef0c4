//! The sound device: Web Audio in a browser, and natively our own mixer if `native-sound` is on.

#[cfg(all(feature = "native-sound", not(target_arch = "wasm32")))]
mod mixer;
#[cfg(all(feature = "native-sound", not(target_arch = "wasm32")))]
mod native;
#[cfg(any(feature = "native-sound", target_arch = "wasm32"))]
mod room;
#[cfg(target_arch = "wasm32")]
mod web;

use crate::client::audio::output::Output;

/// The device, or `None` if there is none to be had.
pub fn open() -> Option<Box<dyn Output>> {
    cfg_select! {
        target_arch = "wasm32" => Some(Box::new(web::WebAudio::open())),
        feature = "native-sound" => native::open(),
        _ => None,
    }
}
