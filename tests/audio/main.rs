//! Sound and music, played through the native mixer and inspected as files in target/tmp/audio.

// Sound never flows back into a run, so it may use the platform's arithmetic.
#![allow(clippy::disallowed_methods)]

/// The client is a binary, so its sound is compiled here a second time, without a window.
#[path = "../../src/client"]
pub mod client {
    pub mod audio;
    pub mod platform {
        pub mod speakers {
            pub mod mixer;
            mod room;
        }
    }
}

mod measure;
mod mixing;
mod music;
mod samples;
mod studio;
