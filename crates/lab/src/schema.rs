//! JSON Schemas of the types that read or write themselves by hand. The others derive theirs.

use std::{borrow::Cow, marker::PhantomData};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::DeserializeOwned;

use crate::{
    Value,
    experiment::{Batch, Count, Num, SampleOrder, parse},
};

macro_rules! describe {
    ($type:ident, |$generator:pat_param| $schema:tt) => {
        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    };
}

describe!(Num, |_| {
    "description": "An exact number, such as 0.1, \"-1/3\" or \"2e-3\".",
    "type": ["number", "string"]
});

describe!(Count, |_| {
    "description": "A whole number from 0.",
    "type": ["integer", "string"],
    "minimum": 0
});

describe!(Batch, |generator| {
    "description": "Samples per step, or \"all\" for a whole epoch.",
    "anyOf": [{ "const": "all" }, generator.subschema_for::<Count>()]
});

describe!(SampleOrder, |generator| {
    "description": "A list holds the indices, from 0, of the samples that make one epoch.",
    "anyOf": [{ "enum": ["listed", "shuffled"] }, generator.subschema_for::<Vec<Count>>()]
});

describe!(Value, |_| {
    "description": "An exact value is a string, such as \"0.3\" or \"1/3\". A float is a number.",
    "type": ["string", "number"]
});

/// An enum of the core, which knows nothing of schemas: the words that its parser accepts.
pub(crate) struct Choice<T>(PhantomData<T>);

impl<T: DeserializeOwned> JsonSchema for Choice<T> {
    fn schema_name() -> Cow<'static, str> {
        std::any::type_name::<T>().rsplit("::").next().unwrap_or_default().into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let refusal = parse::<T>(r#""?""#).err().expect("no variant is called that").message;
        let (_, known) = refusal.args.last().expect("the refusal lists the variants");
        json_schema!({ "type": "string", "enum": known.split(", ").collect::<Vec<_>>() })
    }
}
