use chainlab::ErrorCode;
use chainlab::puyo::{Field, count_chains, count_chains_batch, find_triggers, resolve_chain};
use proptest::collection::vec;
use proptest::prelude::*;

use super::support::{field, grids, spent};
use crate::reference::puyo::{self, EMPTY};
use crate::reference::puzzle::{letter, trigger_ranks};
use crate::support::{records, seeded};

#[test]
fn fields_that_others_got_wrong() {
    for record in records(include_str!("../../fixtures/chains.txt")) {
        let [name, start, links, score, nuisance, end] = record[..] else { panic!("{record:?}") };
        let (start, end): (Field, Field) = (start.parse().unwrap(), end.parse().unwrap());
        let chain = resolve_chain(start);
        let totals = [chain.chains, chain.score, chain.nuisance].map(|total| total.to_string());
        assert_eq!(totals, [links, score, nuisance], "{name}");
        assert_eq!((chain.field, count_chains(start)), (end, chain.chains), "{name}");
        assert_eq!(chain.all_clear, chain.chains > 0 && end == Field::default(), "{name}");
    }
}

#[test]
fn a_batch_takes_exactly_the_eight_letters_in_every_cell() {
    for (index, byte) in (0..144).flat_map(|index| (0..=255).map(move |byte| (index, byte))) {
        let mut cells = [b'.'; 144];
        cells[index] = byte;
        match count_chains_batch(&cells) {
            Ok(_) => assert!(b".RGBYPOH".contains(&byte), "{byte} at {index}"),
            Err(error) => assert!(!b".RGBYPOH".contains(&byte) && error.to_string().contains(&format!("[{index}]"))),
        }
    }
}

#[test]
fn a_batch_is_whole_grids_up_to_a_million() {
    assert_eq!(count_chains_batch(&[]), Ok(vec![]));
    assert_eq!(count_chains_batch(&[b'.'; 73]).unwrap_err().code(), ErrorCode::InvalidInput);
    assert_eq!(count_chains_batch(&vec![0; 72_000_072]).unwrap_err().code(), ErrorCode::Limit);
}

#[test]
fn deep_triggers_need_all_their_puyo() {
    assert_eq!(find_triggers(Field::default(), 3), Ok(vec![]));
    let triggers = find_triggers(Field::default(), 4).unwrap();
    assert_eq!(triggers.len(), 50);
    assert!(triggers.iter().all(|trigger| (trigger.added.len(), trigger.chains, trigger.score) == (4, 1, 40)));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn chains_match_the_flood_fill(grid in grids()) {
        let (chain, expected) = (resolve_chain(field(&grid)), puyo::chain(grid));
        prop_assert_eq!(field(&grid).settled().rows(), puyo::rows(&puyo::settled(&grid)));
        prop_assert_eq!([count_chains(field(&grid)), chain.chains], [expected.len() as u32; 2]);
        for (link, mut expected) in chain.links.iter().zip(expected) {
            prop_assert_eq!((link.score, link.nuisance, link.field), (expected.score, expected.nuisance, field(&expected.after)));
            let mut groups: Vec<_> = link.groups.iter().map(|group| (letter(group.color), group.size)).collect();
            groups.sort();
            expected.groups.sort();
            prop_assert_eq!(groups, expected.groups);
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn batches_match_the_flood_fill(mut grids in vec(grids(), 0..700)) {
        grids.iter_mut().for_each(|grid| grid[0] = EMPTY[0]);
        let cells: Vec<u8> = grids.iter().flat_map(|grid| grid[1..].concat()).collect();
        let expected: Vec<u8> = grids.iter().map(|&grid| puyo::chain(grid).len() as u8).collect();
        prop_assert_eq!(count_chains_batch(&cells), Ok(expected));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn triggers_are_the_best_of_trying_everything(grid in prop_oneof![1 => grids(), 4 => grids().prop_map(spent)]) {
        let triggers = find_triggers(field(&grid), 2).unwrap();
        let ranks: Vec<_> = triggers.iter().map(|trigger| (trigger.chains, trigger.added.len(), trigger.score)).collect();
        prop_assert_eq!(ranks, trigger_ranks(&grid).into_iter().take(50).collect::<Vec<_>>());
        for trigger in triggers {
            let mut fired = puyo::settled(&grid);
            trigger.added.iter().for_each(|added| puyo::drop_on(&mut fired, added.column - 1, letter(added.color)));
            prop_assert_eq!(puyo::chain(fired).len() as u32, trigger.chains);
        }
    }
}
