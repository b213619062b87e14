//! Where a token spends its time in the end, in any Markov chain.
//!
//! Every token ends up in a trap: a set of states that all lead to each other, and to no other. Most chains are one big
//! trap. Nothing here iterates or subtracts, so a periodic chain, or a trap that takes 10^50 steps to find, is solved as
//! exactly as any other.

use std::mem::take;

use num_integer::gcd;

use super::matrix::{Matrix, add, bypass, certainly, normalized};

/// The share of all steps that a token from `start` can expect to spend in each state.
pub fn long_run(matrix: &Matrix, start: usize) -> Vec<f64> {
    let traps = traps(matrix);
    let mut bypassed = matrix.clone();
    let passing: Vec<usize> =
        (0..matrix.len()).filter(|state| !traps.iter().any(|trap| trap.contains(state))).collect();
    passing.iter().for_each(|&state| bypass(&mut bypassed, state));
    let caught = if passing.contains(&start) { take(&mut bypassed[start]) } else { certainly(start, matrix.len()) };

    let mut shares = vec![0.0; matrix.len()];
    for trap in &traps {
        let chance: f64 = trap.iter().map(|&state| caught[state]).sum();
        trap.iter().zip(stationary(among(matrix, trap))).for_each(|(&state, share)| shares[state] = chance * share);
    }
    shares
}

/// Each trap's states, in order.
pub fn traps(matrix: &Matrix) -> Vec<Vec<usize>> {
    let reach = reach(matrix);
    let opens_trap = |&(state, reached): &(usize, &Vec<usize>)| {
        reached[0] == state && reached.iter().all(|&other| reach[other].len() == reached.len())
    };
    reach.iter().enumerate().filter(opens_trap).map(|(_, reached)| reached.clone()).collect()
}

/// For each of at most 128 states, those that it leads to in any number of steps, itself included. By Warshall's algorithm.
pub fn reach(matrix: &Matrix) -> Vec<Vec<usize>> {
    let states = 0..matrix.len();
    let next = |from: usize| states.clone().fold(1 << from, |set, to| set | u128::from(matrix[from][to] > 0.0) << to);
    let mut sets: Vec<u128> = states.clone().map(next).collect();
    for through in states.clone() {
        let onward = sets[through];
        sets.iter_mut().filter(|set| **set >> through & 1 == 1).for_each(|set| *set |= onward);
    }
    sets.iter().map(|set| states.clone().filter(|state| set >> state & 1 == 1).collect()).collect()
}

/// The greatest number that divides the length of every round trip in a trap.
pub fn period(matrix: &Matrix, trap: &[usize]) -> u32 {
    let mut depths = vec![None; matrix.len()];
    let (mut unvisited, mut period) = (vec![(trap[0], 0_u32)], 0);
    while let Some((state, depth)) = unvisited.pop() {
        if let Some(known) = depths[state] {
            period = gcd(period, depth.abs_diff(known));
        } else {
            depths[state] = Some(depth);
            unvisited.extend(trap.iter().filter(|&&next| matrix[state][next] > 0.0).map(|&next| (next, depth + 1)));
        }
    }
    period
}

/// The rows and columns of these states.
pub fn among(matrix: &Matrix, states: &[usize]) -> Matrix {
    states.iter().map(|&from| states.iter().map(|&to| matrix[from][to]).collect()).collect()
}

/// The stationary distribution, by Grassmann, Taksar and Heyman's elimination of one state after another. Every state
/// must lead to the first.
pub fn stationary(mut matrix: Matrix) -> Vec<f64> {
    for state in (1..matrix.len()).rev() {
        let onward = take(&mut matrix[state]);
        let reached = &onward[..=onward[..state].iter().rposition(|&chance| chance > 0.0).unwrap_or(0)];
        let leaves: f64 = reached.iter().sum();
        for row in matrix[..state].iter_mut().filter(|row| row[state] > 0.0) {
            let through = row[state] / leaves;
            row[state] = through;
            add(row, reached, through);
        }
        matrix[state] = onward;
    }
    let mut shares = vec![1.0];
    for state in 1..matrix.len() {
        shares.push(shares.iter().zip(&matrix).map(|(share, row)| share * row[state]).sum());
    }
    normalized(shares)
}
