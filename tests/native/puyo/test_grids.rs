//! The grids that a program is tried on.

use chainlab::puyo::{count_chains, test_grids};

use crate::support::records;

#[test]
fn the_twelve_stay_as_they_were_released_whatever_the_seed() {
    let released = records(include_str!("../../fixtures/fixed-grids.txt"));
    assert_eq!(released.len(), 12);
    for (field, record) in test_grids(12, 99).unwrap().into_iter().zip(released) {
        assert_eq!((Ok(field), count_chains(field).to_string()), (record[0].parse(), record[1].into()));
    }
}

#[test]
fn every_grid_is_legal_and_they_are_of_every_sort() {
    let grids = test_grids(200, 0).unwrap();
    for field in &grids {
        let rows = field.rows();
        assert!(*field == field.settled() && rows[0] == "......" && !rows.concat().contains(['O', 'H']), "{field:?}");
    }
    let puyo: Vec<usize> = grids[12..].iter().map(|field| field.rows().concat().replace('.', "").len()).collect();
    assert!(
        puyo.iter().filter(|&&puyo| puyo == 72).count() > 50 && puyo.iter().filter(|&&puyo| puyo < 25).count() > 15
    );
    assert!(grids.iter().filter(|&&field| count_chains(field) >= 6).count() > 30);
}

#[test]
fn a_longer_list_begins_with_a_shorter_one_of_its_seed() {
    assert_eq!(test_grids(30, 5).unwrap(), test_grids(60, 5).unwrap()[..30]);
    assert_ne!(test_grids(13, 5).unwrap(), test_grids(13, 6).unwrap());
}
