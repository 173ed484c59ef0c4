//! Draws ships that are built from parts.
