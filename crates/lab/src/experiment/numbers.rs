//! The fields of an Experiment that JSON may spell in more than one way.

use std::fmt;

use perceptron_core::{
    Exact,
    number::{NumberError, plain_characters},
};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, IntoDeserializer, SeqAccess, Visitor},
};

use super::json::refusal;
use crate::{Message, message};

/// Whole numbers up to this size pass through JavaScript unchanged.
const LARGEST_COUNT: u64 = (1 << 53) - 1;

pub fn number_message(error: NumberError, text: &str) -> Message {
    let text: String = text.chars().take(40).collect();
    match error {
        NumberError::Malformed if text.trim().is_empty() => message!("problem-empty-number"),
        NumberError::Malformed => message!("problem-not-a-number", text = text),
        NumberError::ZeroDenominator => message!("problem-zero-denominator", text = text),
        NumberError::AmbiguousComma => message!("problem-ambiguous-comma", text = text),
        NumberError::OutOfRange => message!("problem-out-of-range", text = text),
    }
}

/// An exact number: a JSON number, which stands for its shortest spelling, or a string.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Num(pub Exact);

impl Num {
    pub fn parse(text: &str) -> Result<Self, Message> {
        text.parse().map(Self).map_err(|error| number_message(error, text))
    }
}

impl<T: Into<Exact>> From<T> for Num {
    fn from(value: T) -> Self {
        Self(value.into())
    }
}

impl Serialize for Num {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let float = self.0.to_f64();
        // Up to 15 digits always survive as a float, and most numbers need no slower test.
        let is_short = float.abs() < 1e7 && Exact::rounded(float, 8) == self.0;
        match self.0.to_integer() {
            Some(whole) if whole.unsigned_abs() <= LARGEST_COUNT => serializer.serialize_i64(whole),
            _ if is_short || Exact::from_shortest(float).as_ref() == Some(&self.0) => {
                serializer.serialize_f64(float)
            }
            _ => serializer.collect_str(&self.0),
        }
    }
}

/// A value that is a number, a word or a list.
enum Loose {
    Number(Exact),
    Text(String),
    List(Vec<Count>),
}

struct LooseVisitor {
    lists: bool,
}

impl<'de> Visitor<'de> for LooseVisitor {
    type Value = Loose;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.lists { "a sequence" } else { "a number" })
    }

    fn visit_i64<E>(self, value: i64) -> Result<Loose, E> {
        Ok(Loose::Number(value.into()))
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Loose, E> {
        match i64::try_from(value) {
            Ok(value) => self.visit_i64(value),
            Err(_) => self.visit_f64(value as f64),
        }
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Loose, E> {
        Ok(Exact::from_shortest(value)
            .map_or_else(|| Loose::Text(value.to_string()), Loose::Number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Loose, E> {
        Ok(Loose::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Loose, A::Error> {
        if !self.lists {
            return Err(de::Error::invalid_type(de::Unexpected::Seq, &self));
        }
        Deserialize::deserialize(de::value::SeqAccessDeserializer::new(items)).map(Loose::List)
    }
}

impl Loose {
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LooseVisitor { lists: false })
    }

    fn number(self) -> Result<Num, Message> {
        match self {
            Self::Number(value) => Ok(Num(value)),
            Self::Text(text) => Num::parse(&text),
            Self::List(_) => Err(message!("problem-expected-number")),
        }
    }

    fn count(self) -> Result<Count, Message> {
        match self {
            Self::Text(text) => Count::parse(&text),
            other => Count::of(&other.number()?.0),
        }
    }
}

impl<'de> Deserialize<'de> for Num {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Loose::read(deserializer)?.number().map_err(refusal)
    }
}

/// A whole number from 0, spelled in any way that a [`Num`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Count(pub u64);

impl Count {
    /// A count has no decimals, so `10,000` can only mean ten thousand.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let plain: String = plain_characters(text.trim()).collect();
        let grouped = plain.split([',', ' ']).skip(1).all(|group| group.len() == 3);
        let text =
            if grouped && !plain.starts_with('0') { &plain.replace([',', ' '], "") } else { text };
        Self::of(&Num::parse(text)?.0)
    }

    fn of(value: &Exact) -> Result<Self, Message> {
        if *value > Exact::integer(LARGEST_COUNT as i64) {
            return Err(message!("problem-too-large", limit = LARGEST_COUNT));
        }
        let whole = value.to_integer().and_then(|whole| u64::try_from(whole).ok());
        whole.map(Self).ok_or(message!("problem-expected-count"))
    }

    /// Saturates, so that a huge count meets its limit on 32-bit targets too.
    pub fn to_usize(self) -> usize {
        self.0.try_into().unwrap_or(usize::MAX)
    }
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Loose::read(deserializer)?.count().map_err(refusal)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Batch {
    All,
    #[serde(untagged)]
    Size(Count),
}

impl<'de> Deserialize<'de> for Batch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Loose::read(deserializer)? {
            Loose::Text(text) if text == "all" => Ok(Self::All),
            other => other.count().map(Self::Size).map_err(|_| refusal(message!("problem-batch"))),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SampleOrder {
    Listed,
    Shuffled,
    /// Sample indices, from 0, that make one epoch.
    #[serde(untagged)]
    Picked(Vec<Count>),
}

impl<'de> Deserialize<'de> for SampleOrder {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename_all = "lowercase")]
        enum Word {
            Listed,
            Shuffled,
        }
        match deserializer.deserialize_any(LooseVisitor { lists: true })? {
            Loose::List(rows) => Ok(Self::Picked(rows)),
            Loose::Text(text) => {
                Word::deserialize(text.into_deserializer()).map(|word| match word {
                    Word::Listed => Self::Listed,
                    Word::Shuffled => Self::Shuffled,
                })
            }
            Loose::Number(_) => Err(refusal(message!("problem-expected-list"))),
        }
    }
}
