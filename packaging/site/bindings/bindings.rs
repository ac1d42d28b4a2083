//! `bindings PROGRAM.wasm FOLDER` writes the program, and the module that loads it, as a browser needs them.

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let [program, folder] = &arguments[..] else { bail!("usage: bindings PROGRAM.wasm FOLDER") };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(program).web(true)?;
    let mut output =
        bindgen.remove_name_section(true).remove_producers_section(true).generate_output()?;

    // printpdf exports an interface of its own for JavaScript, which keeps much unused code alive.
    let module = output.wasm_mut();
    let foreign = module.exports.iter().filter(|export| export.name.starts_with("Pdf_"));
    for export in Vec::from_iter(foreign.map(walrus::Export::id)) {
        module.exports.delete(export);
    }
    walrus::passes::gc::run(module);
    output.emit(folder)
}
