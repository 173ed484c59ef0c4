//! Recording a run, and playing it again.
