//! Plain functions of text that several forms use. They know nothing of the file that it came from.

pub mod boards;
pub mod comments;
pub mod csv;
pub mod resemblance;
pub mod unicode;
