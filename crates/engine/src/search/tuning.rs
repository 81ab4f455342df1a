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
    /// A node this many points a ply above beta is not searched.
    safe_margin = 55,
    /// Nor is one that is `hopeless + hopeless_margin × depth` points below alpha.
    hopeless = 80,
    hopeless_margin = 120,
    /// At depth d, at most `breadth + breadth_growth × d²` moves are searched.
    breadth = 3,
    breadth_growth = 1,
    /// And none whose promise is more than `doubt + doubt_growth × d` below the best.
    doubt = 550,
    doubt_growth = 170,
    /// Late moves lose this many hundredths of `ln(depth) × ln(number)` plies.
    reduction = 55,
    /// And this many hundredths of a ply for each factor of e by which the policy doubts them.
    doubt_reduction = 45,
    /// Like `reduction`, at the root.
    root_reduction = 60,
    /// The root deepens this many moves, out of three times as many that it scores.
    root_breadth = 1000,
    /// The weight of history beside the policy, in sixteenths.
    history = 8,
    /// The nodes that ranking a position's moves counts as. With 1, a node limit stands for time
    /// when two settings differ in how often they rank.
    ranking_cost = 0,
    /// With 1, a search with a node limit remembers earlier searches, as a timed one does.
    memory = 0,
}

impl Tuning {
    /// Few moves are searched at the root, so that a game's few nodes go into depth.
    pub fn for_self_play() -> Tuning {
        Tuning { root_breadth: 6, memory: 1, contempt: 10, ..Tuning::default() }
    }
}
