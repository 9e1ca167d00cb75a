//! Things to tell the user, not yet in any language.

/// The id of a translated message, and the values to put into it.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: &'static str,
    pub args: Vec<(&'static str, String)>,
}

/// `message!("some-id", name = value, …)`
#[macro_export]
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message { id: $id, args: vec![$((stringify!($name), $value.to_string())),*] }
    };
}

/// Why input is refused, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Such as `network.layers[0].weights`. Empty when the whole input is at fault.
    pub path: String,
    pub message: Message,
}

impl Message {
    pub fn at(self, path: impl ToString) -> Problem {
        Problem { path: path.to_string(), message: self }
    }
}
