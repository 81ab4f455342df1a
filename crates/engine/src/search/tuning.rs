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
    safe_margin = 90,
    /// At depth d, `breadth + breadth_growth × d²` moves are searched.
    breadth = 6,
    breadth_growth = 3,
    /// After the first ply, this many moves are searched at the root. Self-play lowers it.
    root_breadth = 1000,
    /// Late moves lose this many hundredths of `ln(depth) × ln(number)` plies.
    reduction = 55,
    /// The weight of history beside the policy, in sixteenths.
    history = 16,
}
