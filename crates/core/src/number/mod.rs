mod exact;
mod spelling;

pub use exact::Exact;
pub use spelling::{NumberError, plain_characters};
