//! What the tests of the exact mathematics share.

#![allow(dead_code, reason = "each test file uses a part")]

use perceptron_core::Exact;
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Reads `"1 0.5 -1/3"`.
pub fn row(text: &str) -> Vec<Exact> {
    text.split_whitespace().map(|number| number.parse().unwrap()).collect()
}

/// Reads `"1 0; 0 1"`.
pub fn rows(text: &str) -> Vec<Vec<Exact>> {
    text.split(';').map(row).collect()
}

pub fn dot(a: &[Exact], b: &[Exact]) -> Exact {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub fn column(rows: &[Vec<Exact>], j: usize) -> Vec<Exact> {
    rows.iter().map(|row| row[j].clone()).collect()
}

/// w·x − T, for weights `[T, w1, …]`.
pub fn net(weights: &[Exact], x: &[Exact]) -> Exact {
    dot(&weights[1..], x) - &weights[0]
}

/// Seeded numbers between −1 and 1, with `places` decimal places.
pub fn decimals(height: usize, width: usize, places: u32) -> Vec<Vec<Exact>> {
    use rand_xoshiro::rand_core::{Rng, SeedableRng};
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    let scale = 10_i64.pow(places);
    let mut number = || Exact::ratio((random.next_u64() >> 1) as i64 % (2 * scale) - scale, scale);
    (0..height).map(|_| (0..width).map(|_| number()).collect()).collect()
}
