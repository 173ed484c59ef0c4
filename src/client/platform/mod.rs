//! The only code that knows whether the game is on the web.
