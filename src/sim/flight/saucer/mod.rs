//! Racing saucers.
