use chainlab::ErrorCode;
use chainlab::puyo::{generate_chain, resolve_chain};

use super::support::is_trigger_column;
use crate::reference::puyo::{self, EMPTY};

#[test]
fn every_length_in_every_number_of_colors() {
    for (links, colors) in (1..=19).flat_map(|links| (3..=5).map(move |colors| (links, colors))) {
        for seed in 0..8 {
            let grid = puyo::from_rows(&generate_chain(links, colors, seed).unwrap().rows());
            assert_eq!((puyo::chain(grid).len(), puyo::settled(&grid)), (links as usize, grid));
            assert!(links > 17 || grid[0] == EMPTY[0]);
            assert!(grid.iter().flatten().all(|cell| b".RGBYP"[..=colors as usize].contains(cell)));
            assert!(
                (0..6).any(|column| is_trigger_column(grid, column)),
                "no trigger can be taken off {:?}",
                puyo::rows(&grid)
            );
        }
    }
}

#[test]
fn plain_fours_give_the_known_scores() {
    for (links, score) in [(1, 40), (2, 360), (3, 1000), (4, 2280), (5, 4840), (19, 175_080)] {
        assert_eq!(resolve_chain(generate_chain(links, 4, 0).unwrap()).score, score);
    }
}

#[test]
fn the_seed_decides_the_field() {
    assert_eq!(generate_chain(9, 4, 1), generate_chain(9, 4, 1));
    assert_ne!(generate_chain(9, 4, 1), generate_chain(9, 4, 2));
}

#[test]
fn arguments_are_checked() {
    let code = |links, colors, seed| generate_chain(links, colors, seed).unwrap_err().code();
    assert_eq!([code(0, 4, 0), code(5, 2, 0)], [ErrorCode::InvalidInput; 2]);
    assert_eq!([code(20, 4, 0), code(5, 6, 0), code(5, 4, 1 << 53)], [ErrorCode::Limit; 3]);
}
