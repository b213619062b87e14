//! The yardstick: ordinary Rust with no SIMD, compiled to wasm. `plain.js` is the same in JavaScript.

const WIDTH: usize = 6;
const CELLS: usize = 72;
const EMPTY: u8 = b'.';
const JAIL: u32 = 10;

/// Memory for the caller to fill or read.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(bytes: usize) -> *mut u64 {
    vec![0_u64; bytes.div_ceil(8)].leak().as_mut_ptr()
}

/// Baekjoon problem 11559, by flood fill.
#[unsafe(no_mangle)]
pub extern "C" fn count_chains(grid: &[u8; CELLS]) -> u32 {
    let (mut grid, mut links) = (*grid, 0);
    while remove_groups(&mut grid) {
        links += 1;
        for column in 0..WIDTH {
            let mut landing = CELLS + column;
            for row in (0..CELLS / WIDTH).rev() {
                if grid[row * WIDTH + column] != EMPTY {
                    landing -= WIDTH;
                    grid.swap(row * WIDTH + column, landing);
                }
            }
        }
    }
    links
}

fn remove_groups(grid: &mut [u8; CELLS]) -> bool {
    let (mut unvisited, mut group, mut has_removed) = (*grid, [0; CELLS], false);
    for first in 0..CELLS {
        let color = std::mem::replace(&mut unvisited[first], EMPTY);
        if color == EMPTY {
            continue;
        }
        group[0] = first;
        let (mut size, mut done) = (1, 0);
        while done < size {
            let cell = group[done];
            done += 1;
            let left = if cell % WIDTH > 0 { cell - 1 } else { CELLS };
            let right = if cell % WIDTH < WIDTH - 1 { cell + 1 } else { CELLS };
            for neighbour in [cell.wrapping_sub(WIDTH), cell + WIDTH, left, right] {
                if unvisited.get(neighbour) == Some(&color) {
                    unvisited[neighbour] = EMPTY;
                    group[size] = neighbour;
                    size += 1;
                }
            }
        }
        if size >= 4 {
            group[..size].iter().for_each(|&cell| grid[cell] = EMPTY);
            has_removed = true;
        }
    }
    has_removed
}

/// Project Euler problem 84, one game at a time, with cycled decks. It adds to `visits`.
#[unsafe(no_mangle)]
pub extern "C" fn simulate(faces: u32, games: u32, turns: u32, visits: &mut [u64; 40]) {
    let mut state = 84_u64;
    // Marsaglia's xorshift with Vigna's multiplier.
    let mut below = |limit: u32| {
        state ^= state >> 12;
        state ^= state << 25;
        state ^= state >> 27;
        (((state.wrapping_mul(0x2545_f491_4f6c_dd1d) >> 32) * u64::from(limit)) >> 32) as u32
    };
    for _ in 0..games {
        let mut decks = [[0; 16]; 2];
        for deck in &mut decks {
            for card in 0..16 {
                deck[card] = card as u8;
                deck.swap(card, below(card as u32 + 1) as usize);
            }
        }
        let (mut square, mut doubles, mut drawn, mut turns_left) = (0, 0, [0; 2], turns);
        let mut draw = |pile: usize| {
            drawn[pile] = (drawn[pile] + 1) % 16;
            decks[pile][drawn[pile]]
        };
        while turns_left > 0 {
            let (first, second) = (below(faces), below(faces));
            doubles = if first == second { doubles + 1 } else { 0 };
            square = if doubles == 3 { JAIL } else { land((square + first + second + 2) % 40, &mut draw) };
            doubles %= 3;
            visits[square as usize] += 1;
            turns_left -= u32::from(doubles == 0);
        }
    }
}

fn land(mut square: u32, draw: &mut impl FnMut(usize) -> u8) -> u32 {
    if let 7 | 22 | 36 = square {
        let (railroad, utility) = ([15, 25, 5][square as usize / 15], [12, 28, 12][square as usize / 15]);
        let moves = [0, JAIL, 11, 24, 39, 5, railroad, railroad, utility, square - 3];
        square = moves.get(usize::from(draw(0))).copied().unwrap_or(square);
    }
    match square {
        2 | 17 | 33 => [0, JAIL].get(usize::from(draw(1))).copied().unwrap_or(square),
        30 => JAIL,
        _ => square,
    }
}
