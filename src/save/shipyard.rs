//! The player's blueprints.
