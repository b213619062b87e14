//! Puyo Puyo written the obvious way, on letters, with a flood fill. It shares nothing with the engine.

use std::collections::BTreeSet;

/// Thirteen rows, top first.
pub type Grid = [[u8; 6]; 13];

pub const EMPTY: Grid = [[b'.'; 6]; 13];

pub struct Link {
    /// Each group's color and size.
    pub groups: Vec<(u8, u32)>,
    pub garbage_removed: u32,
    pub score: u32,
    pub nuisance: u32,
    pub after: Grid,
}

pub fn rows(grid: &Grid) -> Vec<String> {
    grid.iter().map(|row| String::from_utf8(row.to_vec()).unwrap()).collect()
}

pub fn from_rows(rows: &[String]) -> Grid {
    std::array::from_fn(|row| rows[row].as_bytes().try_into().unwrap())
}

pub fn height(grid: &Grid, column: usize) -> usize {
    grid.iter().filter(|row| row[column] != b'.').count()
}

pub fn drop_on(grid: &mut Grid, column: usize, cell: u8) {
    let height = height(grid, column);
    if height < 13 {
        grid[12 - height][column] = cell;
    }
}

pub fn settled(grid: &Grid) -> Grid {
    let mut result = EMPTY;
    for row in grid.iter().rev() {
        (0..6).for_each(|column| drop_on(&mut result, column, row[column]));
    }
    result
}

pub fn chain(mut grid: Grid) -> Vec<Link> {
    let (mut links, mut leftover) = (Vec::new(), 0);
    loop {
        let groups = groups_of_four_or_more(&grid);
        if groups.is_empty() {
            return links;
        }
        let popped: Vec<_> = groups.iter().flatten().copied().collect();
        let groups: Vec<_> = groups.iter().map(|cells| (grid[cells[0].0][cells[0].1], cells.len() as u32)).collect();
        let mut garbage_removed = 0;
        for (row, column) in visible_cells() {
            let hits = neighbours(row, column).filter(|cell| popped.contains(cell)).count();
            grid[row][column] = match (grid[row][column], hits) {
                (b'H', 1) => b'O',
                (b'O', 1..) | (b'H', 2..) => {
                    garbage_removed += 1;
                    b'.'
                }
                _ if popped.contains(&(row, column)) => b'.',
                (cell, _) => cell,
            };
        }
        grid = settled(&grid);
        let score = score(links.len(), &groups);
        links.push(Link { groups, garbage_removed, score, nuisance: (score + leftover) / 70, after: grid });
        leftover = (score + leftover) % 70;
    }
}

fn score(earlier_links: usize, groups: &[(u8, u32)]) -> u32 {
    let power = [0, 8, 16, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448, 480, 512][earlier_links];
    let colors = [0, 3, 6, 12, 24][groups.iter().map(|group| group.0).collect::<BTreeSet<_>>().len() - 1];
    let sizes: u32 = groups.iter().map(|group| [0, 2, 3, 4, 5, 6, 7, 10][group.1.min(11) as usize - 4]).sum();
    10 * groups.iter().map(|group| group.1).sum::<u32>() * (power + colors + sizes).clamp(1, 999)
}

fn groups_of_four_or_more(grid: &Grid) -> Vec<Vec<(usize, usize)>> {
    let (mut seen, mut groups) = ([[false; 6]; 13], Vec::new());
    for (row, column) in visible_cells() {
        let color = grid[row][column];
        let (mut group, mut waiting) = (Vec::new(), vec![(row, column)]);
        while let Some((row, column)) = waiting.pop() {
            if b"RGBYP".contains(&color) && grid[row][column] == color && !seen[row][column] {
                seen[row][column] = true;
                group.push((row, column));
                waiting.extend(neighbours(row, column));
            }
        }
        if group.len() >= 4 {
            groups.push(group);
        }
    }
    groups
}

fn visible_cells() -> impl Iterator<Item = (usize, usize)> {
    (1..13).flat_map(|row| (0..6).map(move |column| (row, column)))
}

fn neighbours(row: usize, column: usize) -> impl Iterator<Item = (usize, usize)> {
    let around = [(row - 1, column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)];
    around.into_iter().filter(|&(row, column)| (1..13).contains(&row) && column < 6)
}
