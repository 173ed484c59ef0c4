//! Race records.
