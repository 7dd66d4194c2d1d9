//! `bindgen FILE.wasm FOLDER` writes the module there, with the JavaScript that calls it.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &Vec::from_iter(std::env::args())[..] else {
        return Err("give the .wasm file, and a folder to write to".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true);
    Ok(bindgen.generate(folder)?)
}
