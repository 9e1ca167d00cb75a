//! Experiments and runs.
