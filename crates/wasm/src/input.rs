//! The few values that come in from JavaScript. They are read by hand, because serde's error
//! messages would add float formatting, about 10 KB, to the first download.

use hive_record::{Ending, Mark, MarkColor, Termination};
use hive_rules::{Bug, Cell, Color, Expansions, Opening, Piece, Repetition, Rules, Setup};
use wasm_bindgen::{JsCast, JsValue};

use crate::boundary::{Thrown, fault, to_js};

pub fn from_js<T: Input>(value: JsValue) -> Thrown<T> {
    T::read(&value).ok_or_else(|| fault("an argument is not of its declared type"))
}

pub trait Input: Sized {
    fn read(value: &JsValue) -> Option<Self>;
}

fn field<T: Input>(object: &JsValue, name: &str) -> Option<T> {
    T::read(&js_sys::Reflect::get(object, &name.into()).ok()?)
}

/// The variant that is written as this value.
fn one_of<T: Copy + serde::Serialize>(value: &JsValue, variants: &[T]) -> Option<T> {
    variants.iter().copied().find(|variant| to_js(variant) == *value)
}

macro_rules! read_variants {
    ($kind:ident: $($variant:ident),+) => {
        impl Input for $kind {
            fn read(value: &JsValue) -> Option<$kind> {
                one_of(value, &[$($kind::$variant),+])
            }
        }
    };
}

read_variants!(Color: White, Black);
read_variants!(Opening: Free, Tournament);
read_variants!(Repetition: Agreement, Automatic);
read_variants!(MarkColor: Green, Red, Blue, Yellow);
read_variants!(Termination: Unknown, Surround, Resignation, Agreement, Repetition, Time);

impl Input for Bug {
    fn read(value: &JsValue) -> Option<Bug> {
        one_of(value, &Bug::ALL)
    }
}

impl Input for bool {
    fn read(value: &JsValue) -> Option<bool> {
        value.as_bool()
    }
}

impl Input for i32 {
    fn read(value: &JsValue) -> Option<i32> {
        value.as_f64().filter(|&number| f64::from(number as i32) == number).map(|n| n as i32)
    }
}

impl<T: Input> Input for Option<T> {
    fn read(value: &JsValue) -> Option<Option<T>> {
        if value.is_undefined() || value.is_null() { Some(None) } else { T::read(value).map(Some) }
    }
}

impl<T: Input> Input for Vec<T> {
    fn read(value: &JsValue) -> Option<Vec<T>> {
        value.dyn_ref::<js_sys::Array>()?.iter().map(|item| T::read(&item)).collect()
    }
}

impl Input for Cell {
    fn read(value: &JsValue) -> Option<Cell> {
        Some(Cell::new(field(value, "q")?, field(value, "r")?))
    }
}

impl Input for Piece {
    fn read(value: &JsValue) -> Option<Piece> {
        value.as_string()?.parse().ok()
    }
}

/// A tile of a `Layout`. One without a piece is the first of its twins.
impl Input for (Piece, Cell) {
    fn read(value: &JsValue) -> Option<(Piece, Cell)> {
        let first = Piece::first(field(value, "color")?, field(value, "bug")?);
        Some((field(value, "piece").unwrap_or(first), field(value, "cell")?))
    }
}

impl Input for Setup {
    fn read(value: &JsValue) -> Option<Setup> {
        let mut setup = Setup::default();
        setup.tiles = field(value, "tiles")?;
        setup.turn = field(value, "turn")?;
        setup.last_moved = field(value, "lastMoved")?;
        Some(setup)
    }
}

impl Input for Expansions {
    fn read(value: &JsValue) -> Option<Expansions> {
        Some(Expansions {
            mosquito: field(value, "mosquito")?,
            ladybug: field(value, "ladybug")?,
            pillbug: field(value, "pillbug")?,
        })
    }
}

impl Input for Rules {
    fn read(value: &JsValue) -> Option<Rules> {
        let expansions = field(value, "expansions")?;
        Some(Rules::new(expansions, field(value, "opening")?, field(value, "repetition")?))
    }
}

impl Input for Ending {
    fn read(value: &JsValue) -> Option<Ending> {
        Some(Ending { winner: field(value, "winner")?, how: field(value, "how")? })
    }
}

impl Input for Mark {
    fn read(value: &JsValue) -> Option<Mark> {
        let (from, to) = (field(value, "from")?, field(value, "to")?);
        Some(Mark { from, to, color: field(value, "color")? })
    }
}
