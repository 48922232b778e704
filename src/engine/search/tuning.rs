//! The search's margins. Depths count a move as [`PLY`]; scores and ratings are in 256ths.

pub const PLY: i32 = 16;

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:expr;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        #[cfg(feature = "tools")]
        impl Tuning {
            pub fn fields(&mut self) -> Vec<(&'static str, &mut i32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

tuning! {
    aspiration = 58;
    /// The share of an estimate, in 256ths, that is taken from the position before it.
    smoothing = 70;
    /// How far a score above beta is drawn back to it, less with more depth.
    blend = 24;
    /// How far above beta an estimate is trusted: a base, and more for each move of depth.
    futility_base = 27;
    futility = 89;
    futility_threatened = 157;
    futility_improving = 27;
    /// How far below alpha an estimate leaves only continuous fours to try.
    razor_base = 245;
    razor = 175;
    /// The moves tried at a node: a base, and 16ths more for each move of depth.
    moves_base = 0;
    moves = 48;
    /// How far below the best rating a move is still tried.
    gap_base = 943;
    gap = 109;
    /// How far below the best rating a move is kept in the node cache. Others are rated again.
    favourites = 1200;
    /// Reductions: by the logarithms of depth and move number, and by the gap in rating.
    reduce_late = 6;
    reduce_gap = 10;
    reduce_cut = 9;
    reduce_pv = 20;
    reduce_unknown = 11;
    /// The depth that a move costs, by kind. The forced reply to a four is free.
    cost_defence = 3;
    cost_four = 6;
    cost_three = 12;
    /// The weight in move ordering of having caused cut-offs, and of being the last to.
    history = 315;
    killer = 311;
    /// The longest run of fours tried at the horizon.
    fours = 12;
}
