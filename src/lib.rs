//! Ramjet's simulation: deterministic, and free of windows, wall clocks and unseeded randomness.
//!
//! The modules are public only so that the two binaries and the tests can reach them. They are hidden
//! from the documentation and are not an interface: script against `ramjet-sim` instead.

#[doc(hidden)]
pub mod attempt;
#[doc(hidden)]
pub mod clock;
#[doc(hidden)]
pub mod codex;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod math;
#[doc(hidden)]
pub mod modes;
#[doc(hidden)]
pub mod pack;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod run;
#[doc(hidden)]
pub mod save;
#[doc(hidden)]
pub mod scenario;
#[doc(hidden)]
pub mod sim;
#[doc(hidden)]
pub mod spec;
#[doc(hidden)]
pub mod workshop;
