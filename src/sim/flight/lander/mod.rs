//! A VTOL lander, in metres.
