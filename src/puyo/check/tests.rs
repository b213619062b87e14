use super::grid::Grid;
use super::grids::{FIXED, test_grids};
use super::mistakes::{Mistake, Trial, suspect, wrong_programs};
use super::program::Program;
use super::smaller::smaller_grids;
use crate::puyo::count_chains;

fn grids(count: u32, seed: u64) -> Vec<Grid> {
    test_grids(count, seed).unwrap().into_iter().map(Grid::of).collect()
}

fn fails(program: &Program, grid: &Grid) -> bool {
    program.count(*grid) != Some(count_chains(grid.field()))
}

fn trials(program: &Program) -> Vec<Trial> {
    grids(FIXED.len() as u32, 0).into_iter().map(|grid| Trial { grid, answer: program.count(grid) }).collect()
}

#[test]
fn the_right_program_is_right_and_is_not_suspected() {
    assert!(grids(1000, 1).iter().all(|grid| !fails(&Program::RIGHT, grid)));
    assert_eq!(suspect(&trials(&Program::RIGHT)), []);
}

#[test]
fn the_twelve_answers_name_each_way_of_making_a_mistake_and_no_other_but_for_one_pair() {
    let mut shared = Vec::new();
    for (index, (mistake, program)) in wrong_programs().into_iter().enumerate() {
        let named = suspect(&trials(&program));
        assert!(named.contains(&mistake), "program {index}");
        shared.extend((named.len() > 1).then_some(named));
    }
    shared.dedup();
    assert_eq!(shared, [[Mistake::SharedMarks, Mistake::MissingDirection]]);
}

#[test]
fn a_mistake_that_gives_only_some_of_the_answers_is_not_named() {
    assert_eq!(suspect(&trials(&Program { colors: 4, scanned: |(row, _)| row > 0, ..Program::RIGHT })), []);
    assert_eq!(suspect(&trials(&Program { colors: 4, ..Program::RIGHT })[..11]), []);
}

#[test]
fn the_drawn_grids_catch_them_too_and_most_shrink_to_under_15_puyo() {
    let drawn = &grids(1000, 2)[FIXED.len()..];
    let shrunk_size = |(mistake, program): (Mistake, Program)| {
        let mut grid = *drawn.iter().find(|grid| fails(&program, grid)).unwrap_or_else(|| panic!("{mistake:?}"));
        while let Some(smaller) = smaller_grids(&grid).into_iter().find(|smaller| fails(&program, smaller)) {
            grid = smaller;
        }
        grid.field().occupied().count()
    };
    let sizes: Vec<u32> = wrong_programs().into_iter().map(shrunk_size).collect();
    assert!(4 * sizes.iter().filter(|&&size| size < 15).count() > 3 * sizes.len(), "{sizes:?}");
}

#[test]
fn smaller_grids_are_legal_and_come_smallest_first() {
    for grid in grids(40, 3) {
        let fields: Vec<_> = smaller_grids(&grid).iter().map(Grid::field).collect();
        let sizes: Vec<u32> = fields.iter().map(|field| field.occupied().count()).collect();
        assert!(fields.iter().all(|field| !field.has_floating()) && sizes.is_sorted());
        assert_eq!(sizes.last().map_or(0, |size| size + 1), grid.field().occupied().count());
    }
}
