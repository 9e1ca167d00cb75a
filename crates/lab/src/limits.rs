//! The largest experiment that is accepted.

pub const JSON_BYTES: usize = 64 << 20;
pub const SAMPLES: usize = 200_000;
/// Inputs, and also features.
pub const INPUTS: usize = 1024;
/// Samples × (inputs or features + targets).
pub const CELLS: usize = 5_000_000;
/// The output layer included.
pub const LAYERS: usize = 17;
pub const UNITS: usize = 512;
pub const WEIGHTS: usize = 1_100_000;
/// Exact numbers grow with every layer, unless the units are threshold units.
pub const GROWING_EXACT_WEIGHTS: usize = 20_000;
/// Inputs in a separability proof.
pub const PROOF_INPUTS: usize = 64;
pub const ORDER_LENGTH: usize = 1_000_000;
pub const EPOCHS: u64 = 10_000_000;
/// Weights × samples × epochs.
pub const WORK: f64 = 1e12;
/// Larger least-squares problems are solved in `f64`.
pub const EXACT_LEAST_SQUARES_ROWS: usize = 2000;
pub const EXACT_LEAST_SQUARES_COLUMNS: usize = 16;
pub const GENERATED_SAMPLES: usize = 50_000;
pub const RATE_CHANGES: usize = 10_000;
pub const SWEEP_RUNS: usize = 100_000;
