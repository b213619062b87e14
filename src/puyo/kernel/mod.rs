//! The field as bit planes, and the vector operations that pop and drop it.

pub mod batch;
pub mod cell;
pub mod field;
pub mod mask;
pub mod place;
pub mod pop;
