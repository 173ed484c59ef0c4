//! Landing records.
