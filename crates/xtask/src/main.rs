//! The steps between cargo and wasm-opt. wasm-bindgen runs as a library, so that `Cargo.lock` keeps
//! it in step with the bindings and nothing has to be installed.

mod linked;
mod panics;
mod split;

use std::fs;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

use split::Split;

const USAGE: &str = "usage:
  hive-xtask erase-panics IN.wasm OUT.wasm
  hive-xtask bind IN.wasm FOLDER NAME
  hive-xtask first|rest|alone IN.wasm OUT.wasm LATER...";

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let [step, input, output, ref more @ ..] = args[..] else { bail!(USAGE) };
    let wasm = fs::read(input)?;
    let written = match (step, more) {
        ("bind", [name]) => return bind(input, output, name),
        ("erase-panics", []) => panics::erase(&wasm)?,
        ("first", later) => Split::new(&wasm, later)?.first(),
        ("alone", later) => Split::new(&wasm, later)?.alone(),
        ("rest", later) => Split::new(&wasm, later)?.rest(),
        _ => bail!(USAGE),
    };
    Ok(fs::write(output, written)?)
}

fn bind(module: &str, folder: &str, name: &str) -> Result<()> {
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .reset_state_function(true)
        .remove_producers_section(true)
        .generate(folder)
}
