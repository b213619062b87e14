//! A match written the obvious way: every tick, every phase and both sides in turn, with a ledger of all nuisance.

use chainlab::puyo::{Direction, MatchMove, Step};

use super::puyo::{EMPTY, Grid, chain, drop_on, height};
use super::puzzle::letter;

#[derive(Clone, Copy, PartialEq)]
enum Doing {
    Deciding,
    Dropping(Step),
    Popping,
    EndingChain,
    Bracing,
    Dead,
}

/// What became of the nuisance that the other side's points made.
#[derive(Clone, Copy, Default)]
pub struct Ledger {
    /// It was spent on offsetting before it could be sent.
    pub spent: u32,
    pub cancelled: u32,
    pub fallen: u32,
    pub lost: u32,
}

#[derive(Clone)]
pub struct Side {
    pub grid: Grid,
    pub placed: usize,
    pub score: u32,
    pub confirmed: u32,
    pub unconfirmed: u32,
    pub ledger: Ledger,
    pace: u32,
    random: u32,
    unspent: u32,
    bonus: u32,
    doing: Doing,
    until: u32,
    /// The points and the grid of each link still to pop, the last first.
    links: Vec<(u32, Grid)>,
}

pub struct Match {
    pub tick: u32,
    pub sides: [Side; 2],
}

impl Side {
    pub fn is_dead(&self) -> bool {
        self.doing == Doing::Dead
    }
}

impl Match {
    pub fn new(grids: [Grid; 2], pace: [u32; 2], seed: u64) -> Self {
        let side = |side: usize| Side {
            grid: grids[side],
            placed: 0,
            score: 0,
            confirmed: 0,
            unconfirmed: 0,
            ledger: Ledger::default(),
            pace: pace[side],
            random: ((seed + side as u64) % (1 << 32)) as u32,
            unspent: 0,
            bonus: 0,
            doing: Doing::Deciding,
            until: 0,
            links: Vec::new(),
        };
        Self { tick: 0, sides: [side(0), side(1)] }
    }

    /// Lets ticks pass until a side must decide, or one is dead.
    pub fn turn(&mut self) -> Option<usize> {
        loop {
            if self.sides.iter().any(Side::is_dead) {
                return None;
            }
            if let Some(side) =
                self.sides.iter().position(|side| side.doing == Doing::Deciding && side.until == self.tick)
            {
                return Some(side);
            }
            self.tick += 1;
            for phase in [Self::land, Self::pop, Self::confirm, Self::fall] {
                for side in 0..2 {
                    if self.sides[side].until == self.tick {
                        phase(self, side);
                    }
                }
            }
        }
    }

    pub fn make(&mut self, side: usize, made: MatchMove) {
        let side = &mut self.sides[side];
        match made {
            MatchMove::Wait(ticks) => side.until += ticks,
            MatchMove::Place(step) => {
                let [one, other] = halves(step).map(|(column, _)| height(&side.grid, column));
                side.until += side.pace + u32::from(one != other);
                (side.doing, side.placed) = (Doing::Dropping(step), side.placed + 1);
            }
            other => panic!("the reference does not know {other:?}"),
        }
    }

    fn land(&mut self, side: usize) {
        let side = &mut self.sides[side];
        let Doing::Dropping(step) = side.doing else { return };
        halves(step).into_iter().for_each(|(column, color)| drop_on(&mut side.grid, column, color));
        side.links = chain(side.grid).iter().rev().map(|link| (link.score, link.after)).collect();
        (side.doing, side.until) =
            if side.links.is_empty() { (Doing::Bracing, self.tick) } else { (Doing::Popping, self.tick + 3) };
    }

    fn pop(&mut self, who: usize) {
        let Ok([side, other]) = self.sides.get_disjoint_mut([who, 1 - who]) else { return };
        let Some((points, grid)) = side.links.pop() else { return };
        side.grid = grid;
        side.score += points + side.bonus;
        side.unspent += points + side.bonus;
        side.bonus = 0;
        while side.unspent >= 70 {
            side.unspent -= 70;
            if side.unconfirmed + side.confirmed == 0 {
                other.unconfirmed += 1;
                continue;
            }
            *(if side.unconfirmed > 0 { &mut side.unconfirmed } else { &mut side.confirmed }) -= 1;
            side.ledger.cancelled += 1;
            other.ledger.spent += 1;
        }
        if side.links.is_empty() { side.doing = Doing::EndingChain } else { side.until += 3 }
    }

    fn confirm(&mut self, who: usize) {
        let Ok([side, other]) = self.sides.get_disjoint_mut([who, 1 - who]) else { return };
        if side.doing == Doing::EndingChain {
            (side.doing, side.bonus) = (Doing::Bracing, if side.grid == EMPTY { 2100 } else { 0 });
            (other.confirmed, other.unconfirmed) = (other.confirmed + other.unconfirmed, 0);
        }
    }

    fn fall(&mut self, side: usize) {
        let side = &mut self.sides[side];
        if side.doing != Doing::Bracing {
            return;
        }
        let count = if height(&side.grid, 2) >= 12 { 0 } else { side.confirmed.min(30) };
        let (mut columns, mut free) = ([0, 1, 2, 3, 4, 5].repeat(count as usize / 6), vec![0, 1, 2, 3, 4, 5]);
        for _ in 0..count % 6 {
            side.random = side.random.wrapping_mul(0x5D58_8B65).wrapping_add(0x0026_9EC3);
            columns.push(free.remove((side.random as usize / 65_536) * free.len() / 65_536));
        }
        for column in columns {
            *(if height(&side.grid, column) < 13 { &mut side.ledger.fallen } else { &mut side.ledger.lost }) += 1;
            drop_on(&mut side.grid, column, b'O');
        }
        side.confirmed -= count;
        side.until += if count > 0 { 2 } else { 0 };
        side.doing = if height(&side.grid, 2) >= 12 { Doing::Dead } else { Doing::Deciding };
    }
}

/// Each half's column and letter, the lower first.
fn halves(step: Step) -> [(usize, u8); 2] {
    let Step::Pair(colors, Some(placement)) = step else { panic!("{step:?} is not a placed pair") };
    let ([axis, child], column) = (colors.map(letter), placement.column() - 1);
    match placement.child() {
        Direction::Up => [(column, axis), (column, child)],
        Direction::Down => [(column, child), (column, axis)],
        Direction::Left => [(column, axis), (column - 1, child)],
        Direction::Right => [(column, axis), (column + 1, child)],
    }
}
