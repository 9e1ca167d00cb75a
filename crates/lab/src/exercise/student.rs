//! Who a name or number stands for.

use perceptron_core::number::plain_characters;

use super::limits;
use crate::{Message, message};

/// What is left of a name without its case, spacing, punctuation and character width. A hyphen
/// stays, since it tells 1-23 from 12-3.
pub fn identity(name: &str) -> String {
    // By way of upper case, so that ß meets SS.
    let folded = plain_characters(name).flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    folded.filter(|&c| c.is_alphanumeric() || c == '-').collect()
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Student {
    /// What picks the variant.
    pub id: String,
    /// What is shown.
    pub name: String,
}

impl Student {
    pub fn named(name: &str) -> Result<Self, Message> {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.chars().count() > limits::NAME {
            return Err(message!("exercise-too-long", limit = limits::NAME));
        }
        if identity(&name).is_empty() {
            return Err(message!("exercise-no-name"));
        }
        Ok(Self { id: name.clone(), name })
    }
}

/// One student to a line. Of columns pasted from a spreadsheet, the first picks the variant.
/// An error comes with its line number.
pub fn class_list(text: &str) -> Result<Vec<Student>, (usize, Message)> {
    let mut students = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let Some(first) = line.split('\t').find(|cell| !cell.trim().is_empty()) else { continue };
        if students.len() == limits::STUDENTS {
            return Err((number, message!("exercise-too-many", limit = limits::STUDENTS)));
        }
        let read = |text| Student::named(text).map_err(|message| (number, message));
        students.push(Student { id: read(first)?.id, name: read(line)?.name });
    }
    Ok(students)
}
