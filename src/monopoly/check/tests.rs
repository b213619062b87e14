use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::counts::Counts;
use super::diagnosis::report_from;
use super::games::Games;
use super::mistakes::catalogue;
use super::program::Program;
use super::search::Search;
use crate::monopoly::{Rules, exact_odds};

/// A million visits, with each square's own noise. Twelve uniform numbers add up to a nearly normal one.
fn counts_of(program: &Program, random: &mut Xoshiro256PlusPlus) -> Counts {
    let mut normal = || (0..12).map(|_| f64::from(random.next_u32()) / f64::from(u32::MAX) - 0.5).sum::<f64>();
    let visits = |share: &f64| (1e6 * share + (1e6 * share).sqrt() * normal()).round().max(0.0);
    Counts::new(&program.solve().shares.iter().map(visits).collect::<Vec<_>>()).unwrap()
}

/// Each mistake is tried with 4 faces or with 6. `docs/check.md` has the figures that this prints.
#[test]
fn a_mistake_is_named_if_it_is_known_and_seldom_gets_another_name_if_its_kind_is_left_out() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(84);
    let (mut tried, mut named, mut misnamed) = (0, 0, 0);
    for faces in [4, 6] {
        let all = catalogue(faces);
        let with_all = Search::new(faces, &all, None);
        let mut cases = Vec::new();
        for mistake in all.iter().skip(usize::from(faces == 6)).step_by(2) {
            let mut program = Program::right(faces);
            (mistake.make)(&mut program);
            cases.push((mistake.kind, counts_of(&program, &mut random)));
        }
        cases.sort_by_key(|&(kind, _)| kind as u8);
        for of_a_kind in cases.chunk_by(|one, other| one.0 == other.0) {
            let (kind, mut others) = (of_a_kind[0].0, catalogue(faces));
            others.retain(|other| other.kind != kind);
            let without = Search::new(faces, &others, None);
            for (_, counts) in of_a_kind {
                let [known, unknown] =
                    [&with_all, &without].map(|search| report_from(search, counts, None).diagnosis.causes);
                tried += 1;
                named += usize::from(matches!(&known[..], [cause] if cause.kind == kind));
                misnamed += usize::from(!unknown.is_empty());
            }
        }
    }
    println!("Of {tried} mistakes, {named} are named, and {misnamed} get another name if their kind is left out.");
    assert!(100 * named >= 95 * tried && 100 * misnamed <= 5 * tried);
}

#[test]
fn games_of_so_many_turns_have_the_odds_that_our_own_chain_gives() {
    for faces in [1, 2, 6] {
        let program = Program::right(faces);
        let long_run = program.solve().shares;
        let all = Games::all(&program, &long_run);
        for turns in [1, 2, 10, 300] {
            let games = all.iter().find(|games| games.is_turns && games.length == turns).unwrap();
            let exact = exact_odds(faces, Some(turns as u64), Rules::EULER).unwrap().probabilities;
            for shares in [games.shares(&program), games.shifted(&long_run)] {
                assert!(
                    shares.iter().zip(&exact).all(|(share, exact)| (share - exact).abs() < 1e-10),
                    "{faces}, {turns}"
                );
            }
        }
    }
}
