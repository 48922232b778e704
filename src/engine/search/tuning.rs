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
    aspiration = 40;
    /// How far above beta an estimate is trusted: a base, and more for each move of depth.
    futility_base = 23;
    futility = 60;
    futility_threatened = 104;
    futility_improving = 33;
    /// How far below alpha an estimate leaves only continuous fours to try.
    razor_base = 134;
    razor = 154;
    /// The moves tried at a node: a base, and 16ths more for each move of depth.
    moves_base = 3;
    moves = 45;
    /// How far below the best rating a move is still tried.
    gap_base = 871;
    gap = 86;
    /// How far below the best rating a move is kept in the notebook. Others are rated again.
    favourites = 1200;
    /// Reductions: by the logarithms of depth and move number, and by the gap in rating.
    reduce_late = 5;
    reduce_gap = 9;
    reduce_cut = 12;
    reduce_pv = 14;
    reduce_unknown = 7;
    /// The depth that a move costs, by kind. The forced reply to a four is free.
    cost_defence = 7;
    cost_four = 9;
    cost_three = 8;
    singular_depth = 140;
    singular_margin = 9;
    singular_extension = 20;
    /// The weight in move ordering of having caused cut-offs, and of being the last to.
    history = 188;
    killer = 224;
    /// The longest run of fours tried at the horizon.
    fours = 6;
}
