//! Plain implementations that the fast ones are checked against.

pub mod form;
pub mod monopoly;
pub mod puyo;
pub mod puzzle;
