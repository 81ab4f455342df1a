//! The search's constants, by name, so that the arena can test a change without a second build.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:expr,)*) => {
        /// The search's constants.
        #[derive(Clone, Copy, Debug)]
        pub struct Tuning {
            $($(#[$doc])* pub(crate) $name: i32,)*
        }

        impl Default for Tuning {
            fn default() -> Tuning {
                Tuning { $($name: $value,)* }
            }
        }

        impl Tuning {
            /// The constant with this name.
            pub fn get_mut(&mut self, name: &str) -> Option<&mut i32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

tuning! {
    /// What a draw costs the engine, in points, so that it plays on from a level position.
    contempt = 40,
    /// A node `safe_base + safe_margin × depth` points above beta is not searched.
    safe_base = 0,
    safe_margin = 70,
    /// Nor is one that is likewise far below alpha.
    hopeless_base = 80,
    hopeless_margin = 120,
    /// From this depth a player who is above beta first tries a pass.
    pass_depth = 3,
    /// The plies that the pass loses, beside a quarter of the depth.
    pass_reduction = 2,
    /// At depth d, at most `breadth + breadth_growth × d²` moves are searched.
    breadth = 3,
    breadth_growth = 2,
    /// Nor is a move searched whose promise is `doubt + doubt_growth × d` below the best.
    doubt = 500,
    doubt_growth = 200,
    /// Late moves lose this many hundredths of `ln(depth) × ln(number)` plies.
    reduction = 45,
    /// And this many hundredths of a ply for each factor of e by which the policy doubts them.
    doubt_reduction = 25,
    deficit_reduction = 0,
    root_reduction = 60,
    /// After the first ply, this many moves are searched at the root. Self-play lowers it.
    root_breadth = 1000,
    /// The weight of history beside the policy, in sixteenths.
    history = 8,
    killer = 0,
    threat_extension = 0,
    unknown_depth = 99,
    /// The nodes that ranking a position's moves counts as. With 2, a node limit stands for time.
    ranking_cost = 0,
}
