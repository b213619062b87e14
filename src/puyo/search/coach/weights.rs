//! What each feature of a field is worth to the coach. `make tune` derives these.

/// Declares each weight once: as a field, and as an entry of the list that the tuner varies.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $weight:expr,)+) => {
        #[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
        #[repr(C)]
        pub struct Weights {
            $($(#[$doc])* pub $name: i32,)+
        }

        pub const TUNED: Weights = Weights { $($name: $weight,)+ };
    };
}

weights! {
    /// Of the best chain that up to three more puyo in one column would fire: each link, which sets the scale.
    link: 1000,
    trigger_height: 629,
    two_added: -26,
    three_added: -99,
    /// Each column in a run beside the trigger that is no higher than it, and again each that is lower.
    level_beside: 165,
    lower_beside: 26,
    puyo_left: -252,
    twos_left: 235,
    threes_left: 693,
    /// Of the field as it stands: groups, and puyo of one color that a fall could bring together.
    twos: 219,
    threes: 389,
    upright_bonds: -43,
    diagonals: -20,
    one_between: 6,
    two_between: 31,
    knights_moves: 79,
    /// Of its outline: the distance from a gentle slope, and the height of the outer and of the middle columns.
    off_slope: -93,
    wells: -203,
    bumps: -86,
    steps: -92,
    edge_columns: 266,
    middle_columns: -1,
    /// Each puyo from row 10 up in the column where pairs appear, each wall beside it, and each puyo in the hidden row.
    crowded_spawn: -21,
    walls: -106,
    hidden: -73,
    /// Along the line: each puyo popped in a small chain, which also makes room.
    popped: 28,
}

/// These are matters of taste that solo games cannot teach: a split costs time, and nuisance is in the way.
pub const SPLIT: i32 = -100;
pub const NUISANCE: i32 = -250;
