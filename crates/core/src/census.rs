//! How many Boolean functions of n inputs can one threshold unit compute?
//!
//! There are 2^(2ⁿ) functions, far too many to try. But negating and reordering inputs turns any
//! unit into one with 0 ≤ w1 ≤ w2 ≤ … ≤ wn. Its function is *regular*: the output never falls when
//! an input is switched on, or when a 1 moves to a later input. So only the regular functions are
//! tested, and each separable one is counted once for every function that it stands for.

use alloc::{vec, vec::Vec};

use crate::{Exact, Pace, separability::is_separable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    pub functions: u128,
    pub separable: u128,
}

impl Census {
    pub const MAX_INPUTS: usize = 6;
}

/// Bit r is the output for row r, whose own bits are the inputs.
#[derive(Clone, Copy)]
struct TruthTable(u64);

impl TruthTable {
    fn output(self, row: usize) -> bool {
        self.0 >> row & 1 == 1
    }

    /// Whether regularity forces a 1 in this row, given the rows before it.
    fn forces(self, row: usize, n: usize) -> bool {
        (0..n).filter(|i| row >> i & 1 == 1).any(|i| {
            let off = row ^ (1 << i);
            self.output(off) || (i > 0 && self.output(off | 1 << (i - 1)))
        })
    }

    /// How many different functions come from negating and reordering a regular one's inputs.
    fn orbit(self, n: usize) -> u128 {
        let rows = || 0..1_usize << n;
        let (mut orbit, mut alike) = (1, 0);
        for i in 0..n {
            // Swapping two inputs that play the same part gives nothing new. They are neighbours.
            let swappable = i > 0
                && rows()
                    .filter(|row| row >> (i - 1) & 3 == 1)
                    .all(|row| self.output(row) == self.output(row ^ (3 << (i - 1))));
            alike = if swappable { alike + 1 } else { 1 };
            orbit = orbit * (i as u128 + 1) / alike;
            if rows().any(|row| self.output(row) != self.output(row ^ (1 << i))) {
                orbit *= 2;
            }
        }
        orbit
    }
}

/// Counts the functions of `n` inputs. `None` unless n is from 1 to [`Census::MAX_INPUTS`].
pub async fn census(n: usize, pace: &Pace) -> Option<Census> {
    if !(1..=Census::MAX_INPUTS).contains(&n) {
        return None;
    }
    let rows = 1_usize << n;
    let corner = |row: usize| (0..n).map(|i| Exact::integer((row >> i & 1) as i64)).collect();
    let corners: Vec<Vec<Exact>> = (0..rows).map(corner).collect();

    // Tables are filled in row by row, and branch wherever the output is still free.
    let mut unfinished = vec![(TruthTable(0), 0)];
    let mut separable = 0;
    while let Some((table, row)) = unfinished.pop() {
        if row < rows {
            unfinished.push((TruthTable(table.0 | 1 << row), row + 1));
            if !table.forces(row, n) {
                unfinished.push((table, row + 1));
            }
        } else {
            let outputs: Vec<bool> = (0..rows).map(|row| table.output(row)).collect();
            if is_separable(&corners, &outputs, pace).await {
                separable += table.orbit(n);
            }
        }
    }
    Some(Census { functions: 1 << rows, separable })
}
