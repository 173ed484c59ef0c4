//! A spatial grid for crowds and shots.
