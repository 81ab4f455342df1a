//! Runs wasm-bindgen as a library, so that `Cargo.lock` keeps it in step with the bindings and
//! nothing has to be installed.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name] = &args[..] else { bail!("usage: hive-xtask IN.wasm FOLDER NAME") };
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
