//! Sound and music.
