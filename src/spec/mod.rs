//! Validated definitions: hulls, parts and blueprints.
