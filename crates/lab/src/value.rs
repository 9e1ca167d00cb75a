//! A number out of a run, whichever type the run computes in.

use std::fmt;

use perceptron_core::{Exact, Scalar};
use serde::{Serialize, Serializer};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Exact(Exact),
    Float(f64),
}

impl Value {
    pub fn of<S: Scalar>(number: &S) -> Self {
        match number.as_exact() {
            Some(exact) => Self::Exact(exact.clone()),
            // Adding 0 turns −0 into 0.
            None => Self::Float(number.to_f64() + 0.0),
        }
    }

    pub fn to_f64(&self) -> f64 {
        match self {
            Self::Exact(exact) => exact.to_f64(),
            Self::Float(float) => *float,
        }
    }

    /// A float stands for its shortest spelling.
    pub fn to_exact(&self) -> Exact {
        match self {
            Self::Exact(exact) => exact.clone(),
            Self::Float(float) => Exact::from_shortest(*float).unwrap_or_default(),
        }
    }

    pub fn is_zero(&self) -> bool {
        match self {
            Self::Exact(exact) => exact.is_zero(),
            Self::Float(float) => *float == 0.0,
        }
    }

    pub fn minus(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Exact(a), Self::Exact(b)) => Self::Exact(a - b),
            _ => Self::Float(self.to_f64() - other.to_f64() + 0.0),
        }
    }

    pub fn negated(&self) -> Self {
        Self::Exact(Exact::ZERO).minus(self)
    }
}

impl From<Exact> for Value {
    fn from(exact: Exact) -> Self {
        Self::Exact(exact)
    }
}

/// The value in full: every digit of an exact number, and the shortest spelling of a float.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exact(exact) => exact.fmt(f),
            Self::Float(float) if *float == 0.0 || (1e-6..1e21).contains(&float.abs()) => {
                float.fmt(f)
            }
            Self::Float(float) => write!(f, "{float:e}"),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Exact(exact) => serializer.collect_str(exact),
            Self::Float(float) => serializer.serialize_f64(*float),
        }
    }
}
