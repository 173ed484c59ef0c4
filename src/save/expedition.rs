//! Expedition progress: unlocks, stars, records and the suspended run.
