//! The one evaluation: the chance of winning, from the features, by a small neural network. `make tune` trains it.
//!
//! It uses only arithmetic that every platform rounds alike, so a move is the same everywhere.

use std::sync::LazyLock;

use bytemuck::Zeroable;

use super::features::{FEATURES, Features};

pub const UNITS: usize = 48;
/// `evaluation.bin` holds each weight in order, as a little-endian 16-bit count of this many steps to 1.
const STEPS: f32 = 128.0;

/// One hidden layer of rectified units.
#[derive(Clone, Copy, bytemuck::Pod, Zeroable)]
#[repr(C)]
pub struct Evaluation {
    pub inputs: [[f32; UNITS]; FEATURES],
    pub biases: [f32; UNITS],
    pub outputs: [f32; UNITS],
}

pub static TRAINED: LazyLock<Evaluation> = LazyLock::new(|| {
    const BYTES: &[u8; size_of::<Evaluation>() / 2] = include_bytes!("evaluation.bin");
    let mut evaluation = Evaluation::zeroed();
    for (weight, &bytes) in evaluation.weights().iter_mut().zip(BYTES.as_chunks().0) {
        *weight = f32::from(i16::from_le_bytes(bytes)) / STEPS;
    }
    evaluation
});

impl Evaluation {
    pub fn chance(&self, features: &Features) -> f32 {
        self.chance_from(&self.units(features))
    }

    pub fn units(&self, features: &Features) -> [f32; UNITS] {
        let mut units = self.biases;
        for (feature, weights) in features.iter().zip(&self.inputs) {
            units.iter_mut().zip(weights).for_each(|(unit, weight)| *unit += feature * weight);
        }
        units.map(|unit| unit.max(0.0))
    }

    pub fn chance_from(&self, units: &[f32; UNITS]) -> f32 {
        let lead: f32 = units.iter().zip(&self.outputs).map(|(unit, weight)| unit * weight).sum();
        0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
    }

    pub fn weights(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    #[cfg(feature = "tuner")]
    pub fn to_bytes(mut self) -> Vec<u8> {
        self.weights().iter().flat_map(|weight| ((weight * STEPS).round() as i16).to_le_bytes()).collect()
    }
}

/// 1 at an even chance. Near a sure win or a sure loss the chances of all moves lie closer together, and this nears 0.
pub fn stakes(chance: f32) -> f32 {
    2.0 * (chance * (1.0 - chance)).max(0.0).sqrt()
}
