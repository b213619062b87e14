//! Arithmetic on distributions and transition matrices, for any Markov chain.

use std::mem::take;

use wide::f64x4;

pub type Matrix = Vec<Vec<f64>>;

/// The distribution that is surely on one of this many states.
pub fn certainly(state: usize, states: usize) -> Vec<f64> {
    (0..states).map(|each| f64::from(each == state)).collect()
}

/// The distribution at the start, and after each step from then on.
pub fn steps_from(start: Vec<f64>, matrix: &Matrix) -> impl Iterator<Item = Vec<f64>> {
    std::iter::successors(Some(start), |now| Some(times(now, matrix)))
}

/// The matrix of this many steps, at least one, by repeated squaring.
pub fn power(matrix: &Matrix, steps: u32) -> Matrix {
    (0..steps.ilog2()).rev().fold(matrix.clone(), |so_far, bit| {
        let squared = product(&so_far, &so_far);
        if steps >> bit & 1 == 1 { product(&squared, matrix) } else { squared }
    })
}

/// Sends every step into `state` on to where the token goes when it leaves. That state's own row is then where it goes.
pub fn bypass(matrix: &mut Matrix, state: usize) {
    let mut onward = take(&mut matrix[state]);
    onward[state] = 0.0;
    let onward = normalized(onward);
    for row in matrix.iter_mut().filter(|row| row.get(state).is_some_and(|&chance| chance > 0.0)) {
        let through = take(&mut row[state]);
        add(row, &onward, through);
    }
    matrix[state] = onward;
}

/// The total variation distance: the share of one distribution that would have to move to match the other.
pub fn distance(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| (one - other).abs()).sum::<f64>() / 2.0
}

/// Rows are scaled back to a sum of 1, since each squaring would double their rounding error.
pub fn product(left: &Matrix, right: &Matrix) -> Matrix {
    left.iter().map(|row| normalized(times(row, right))).collect()
}

pub fn times(vector: &[f64], matrix: &Matrix) -> Vec<f64> {
    let mut result = vec![0.0; matrix.len()];
    for (&weight, row) in vector.iter().zip(matrix).filter(|(weight, _)| **weight != 0.0) {
        add(&mut result, row, weight);
    }
    result
}

// Adds `weight` times the terms to the sums. This is the inner loop of every product, and inlining it saves a tenth.
#[inline(always)]
pub fn add(sums: &mut [f64], terms: &[f64], weight: f64) {
    let length = sums.len().min(terms.len());
    let ((sums, last_sums), (terms, last_terms)) = (sums[..length].as_chunks_mut(), terms[..length].as_chunks());
    for (sums, &terms) in sums.iter_mut().zip(terms) {
        *sums = (f64x4::from_array(*sums) + f64x4::from_array(terms) * weight).to_array();
    }
    last_sums.iter_mut().zip(last_terms).for_each(|(sum, term)| *sum += weight * term);
}

pub fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

pub fn normalized(mut weights: Vec<f64>) -> Vec<f64> {
    let total: f64 = weights.iter().sum();
    weights.iter_mut().for_each(|weight| *weight /= total);
    weights
}
