//! What each feature of a field is worth to the coach. `make tune` derives these.

/// Declares each weight once, with its value in each of the two sets.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $largest:expr, $tidy:expr;)+) => {
        #[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
        #[repr(C)]
        pub struct Weights {
            $($(#[$doc])* pub $name: i32,)+
        }

        /// For the most points, however the field looks.
        pub const LARGEST: Weights = Weights { $($name: $largest,)+ };
        /// For a number of links or a form, on a field that a player could copy.
        pub const TIDY: Weights = Weights { $($name: $tidy,)+ };
    };
}

weights! {
    /// These describe the best chain that up to three more puyo in one column would fire. `link` sets the scale.
    link: 1000, 1000;
    trigger_height: 629, 674;
    two_added: -26, -32;
    three_added: -99, -62;
    /// Each column in a run beside the trigger that is no higher than it, and again each that is lower.
    level_beside: 165, 90;
    lower_beside: 26, -52;
    puyo_left: -252, -206;
    twos_left: 235, 321;
    threes_left: 693, 790;
    /// These describe the field as it stands: its groups, and puyo of one color that a fall could bring together.
    twos: 219, 196;
    threes: 389, 362;
    upright_bonds: -43, -94;
    diagonals: -20, 10;
    one_between: 6, -6;
    two_between: 31, 45;
    knights_moves: 79, 19;
    /// These describe the field's outline. `off_slope` is its distance from a gentle slope, and `rises` adds up the
    /// differences in height between neighbouring columns.
    off_slope: -93, -68;
    wells: -203, -100;
    bumps: -86, 12;
    rises: -92, -286;
    edge_columns: 266, 160;
    middle_columns: -1, -4;
    /// The square of the rows between the highest and the lowest column.
    tower: 0, -89;
    /// Each puyo from row 10 up in the column where pairs appear, each wall beside it, and each puyo in the hidden row.
    crowded_spawn: -21, -111;
    walls: -106, -81;
    hidden: -73, -167;
    /// Each puyo that a small chain pops along the line, which also makes room.
    popped: 28, 14;
    /// Takes the place of `link` for a chain that misses the form.
    link_elsewhere: 0, 743;
    /// Each puyo that the form lacks: now, and after each move of the line.
    form_missing: 0, -2638;
    form_delay: 0, -66;
}

/// These are matters of taste that solo games cannot teach: a split costs time, nuisance is in the way, players build
/// the tail after their form before they build on top of it, and nothing makes up for a form that cannot be finished.
pub const SPLIT: i32 = -100;
pub const NUISANCE: i32 = -250;
pub const TAIL_LINK: i32 = 300;
pub const BROKEN_FORM: i32 = -100_000;
