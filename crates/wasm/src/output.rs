//! Values on their way to JavaScript, as tsify declares them.
//!
//! serde-wasm-bindgen writes the same values, but it can fail at every field and keeps its keys in
//! a hash map, which together cost the first download 2 KB.

use std::cell::RefCell;
use std::fmt;

use js_sys::{Array, Object};
use serde::ser::{self, Impossible, Serialize};
use wasm_bindgen::prelude::*;

pub fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    let Ok(written) = value.serialize(Writer);
    written
}

#[wasm_bindgen]
extern "C" {
    type Fields;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Fields, key: JsValue, value: JsValue);
}

/// The name of a field or a variant. Decoding it each time would be most of the work of a view.
fn name(name: &'static str) -> JsValue {
    const SLOTS: usize = 512;
    thread_local! {
        static NAMES: RefCell<Vec<(&'static str, JsValue)>> = const { RefCell::new(Vec::new()) };
    }
    NAMES.with_borrow_mut(|names| {
        names.resize_with(SLOTS, || ("", JsValue::UNDEFINED));
        let slot = &mut names[name.as_ptr().addr() % SLOTS];
        if !std::ptr::eq(slot.0, name) {
            *slot = (name, name.into());
        }
        slot.1.clone()
    })
}

#[derive(Debug)]
enum Never {}

impl fmt::Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T: fmt::Display>(message: T) -> Never {
        panic!("{message}")
    }
}

type Written<T = JsValue> = Result<T, Never>;
type Unused = Impossible<JsValue, Never>;
type Name = &'static str;

/// Methods whose bodies are one expression.
macro_rules! write_as {
    ($($method:ident$(<$generic:ident>)?($($argument:tt: $kind:ty),*) -> $result:ty = $body:expr;)*) => {
        $(fn $method$(<$generic: Serialize + ?Sized>)?(self, $($argument: $kind),*) -> Written<$result> {
            #[allow(unreachable_code, clippy::diverging_sub_expression)]
            Ok($body)
        })*
    };
}

fn unsupported() -> ! {
    wasm_bindgen::throw_str("a view cannot hold a map, or a variant with data but no `tag`")
}

struct Writer;

impl ser::Serializer for Writer {
    type Ok = JsValue;
    type Error = Never;
    type SerializeSeq = List;
    type SerializeTuple = List;
    type SerializeStruct = Struct;
    type SerializeTupleStruct = Unused;
    type SerializeTupleVariant = Unused;
    type SerializeStructVariant = Unused;
    type SerializeMap = Unused;

    write_as! {
        serialize_bool(value: bool) -> JsValue = value.into();
        serialize_i8(value: i8) -> JsValue = value.into();
        serialize_i16(value: i16) -> JsValue = value.into();
        serialize_i32(value: i32) -> JsValue = value.into();
        serialize_i64(value: i64) -> JsValue = (value as f64).into();
        serialize_u8(value: u8) -> JsValue = value.into();
        serialize_u16(value: u16) -> JsValue = value.into();
        serialize_u32(value: u32) -> JsValue = value.into();
        serialize_u64(value: u64) -> JsValue = (value as f64).into();
        serialize_f32(value: f32) -> JsValue = value.into();
        serialize_f64(value: f64) -> JsValue = value.into();
        serialize_char(value: char) -> JsValue = String::from(value).into();
        serialize_str(value: &str) -> JsValue = value.into();
        serialize_bytes(value: &[u8]) -> JsValue = to_js(value);
        serialize_none() -> JsValue = JsValue::UNDEFINED;
        serialize_some<T>(value: &T) -> JsValue = to_js(value);
        serialize_unit() -> JsValue = JsValue::UNDEFINED;
        serialize_unit_struct(_: Name) -> JsValue = JsValue::UNDEFINED;
        serialize_unit_variant(_: Name, _: u32, variant: Name) -> JsValue = name(variant);
        serialize_newtype_struct<T>(_: Name, value: &T) -> JsValue = to_js(value);
        serialize_seq(_: Option<usize>) -> List = List(Array::new());
        serialize_tuple(_: usize) -> List = List(Array::new());
        serialize_struct(_: Name, _: usize) -> Struct = Struct(Object::new().unchecked_into());
        serialize_newtype_variant<T>(_: Name, _: u32, _: Name, _: &T) -> JsValue = unsupported();
        serialize_tuple_struct(_: Name, _: usize) -> Unused = unsupported();
        serialize_tuple_variant(_: Name, _: u32, _: Name, _: usize) -> Unused = unsupported();
        serialize_struct_variant(_: Name, _: u32, _: Name, _: usize) -> Unused = unsupported();
        serialize_map(_: Option<usize>) -> Unused = unsupported();
    }
}

struct List(Array);

impl ser::SerializeSeq for List {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written<()> {
        self.0.push(&to_js(value));
        Ok(())
    }

    fn end(self) -> Written {
        Ok(self.0.into())
    }
}

impl ser::SerializeTuple for List {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Written<()> {
        ser::SerializeSeq::serialize_element(self, value)
    }

    fn end(self) -> Written {
        Ok(self.0.into())
    }
}

struct Struct(Fields);

impl ser::SerializeStruct for Struct {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: Name, value: &T) -> Written<()> {
        self.0.set(name(key), to_js(value));
        Ok(())
    }

    fn end(self) -> Written {
        Ok(self.0.into())
    }
}
