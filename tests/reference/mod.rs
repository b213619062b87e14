//! Plain implementations that the fast ones are checked against.

#[cfg(feature = "puyo")]
pub mod form;
#[cfg(feature = "monopoly")]
pub mod monopoly;
#[cfg(feature = "monopoly")]
pub mod outlook;
#[cfg(feature = "puyo")]
pub mod puyo;
#[cfg(feature = "puyo")]
pub mod puzzle;
#[cfg(feature = "monopoly")]
pub mod ring;
#[cfg(feature = "puyo")]
pub mod versus;
