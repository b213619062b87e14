//! Whether a form can still be made, by trying every way to color its letters.

use super::puyo::{Grid, chain};

/// How many puyo the form lacks, unless no coloring fits. The form is drawn in letters from `A`, and rests on the floor.
pub fn missing(grid: &Grid, form: &[&str], colors: &[u8]) -> Option<usize> {
    let top = grid.len() - form.len();
    let cells: Vec<_> = (0..form.len())
        .flat_map(|y| form[y].bytes().enumerate().map(move |(x, letter)| (top + y, x, letter)))
        .filter(|cell| cell.2 != b'.')
        .map(|(y, x, letter)| (y, x, u32::from(letter - b'A')))
        .collect();
    let letters = cells.iter().map(|cell| cell.2 + 1).max().unwrap();
    let fits = |coloring: usize| {
        let color = |letter| colors[coloring / colors.len().pow(letter) % colors.len()];
        let mut whole = *grid;
        for &(y, x, letter) in &cells {
            let clashes = |&(v, u, other): &(usize, usize, u32)| {
                y.abs_diff(v) + x.abs_diff(u) == 1 && other != letter && color(other) == color(letter)
            };
            if ![b'.', color(letter)].contains(&grid[y][x]) || cells.iter().any(clashes) {
                return false;
            }
            whole[y][x] = color(letter);
        }
        chain(whole).is_empty()
    };
    (0..colors.len().pow(letters)).any(fits).then(|| cells.iter().filter(|&&(y, x, _)| grid[y][x] == b'.').count())
}
