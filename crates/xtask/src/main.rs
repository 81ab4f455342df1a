//! Runs wasm-bindgen as a library, so that `Cargo.lock` keeps it in step with the bindings and
//! nothing has to be installed.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name] = &args[..] else { bail!("usage: hive-xtask IN.wasm FOLDER NAME") };
    Bindgen::new()
        .input_bytes(name, without_references(std::fs::read(module)?))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .reset_state_function(true)
        .remove_producers_section(true)
        .generate(folder)
}

/// The modules are compiled without reference types, but the standard library still adds them to
/// the list of features that ends each one, and wasm-bindgen goes by that list.
fn without_references(mut wasm: Vec<u8>) -> Vec<u8> {
    const USED: &[u8] = b"+\x0freference-types";
    if let Some(sign) = wasm.windows(USED.len()).rposition(|entry| entry == USED) {
        wasm[sign] = b'-';
    }
    wasm
}
