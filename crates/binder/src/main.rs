//! `binder SITE PAGE WORKER...` writes each linked module into the site's folder, with its JavaScript.
//!
//! The two libraries have commands of their own, which take three times as long to build. Here the
//! lock file also keeps them at the versions that the modules link.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use wasm_bindgen_cli_support::Bindgen;

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let paths = Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from));
    let [site, page, workers @ ..] = paths.as_slice() else {
        return Err("usage: binder SITE PAGE WORKER...".into());
    };
    bind_page(page, site)?;
    for worker in workers {
        Bindgen::new()
            .no_modules(true)?
            .input_path(worker)
            .generate(site)?;
    }
    Ok(())
}

/// The page goes in two modules: what the first answer needs, and the rest.
fn bind_page(page: &Path, site: &Path) -> Outcome {
    let linked = fs::read(page)?;
    let first = site.join("page.wasm");
    let mut split = wasm_split_cli_support::Options::new(&linked);
    split.output_dir = site;
    split.main_out_path = &first;
    split.main_module = "./page.js";
    wasm_split_cli_support::transform(split)?;

    let mut bindgen = Bindgen::new();
    bindgen.web(true)?.input_path(&first);
    // The second module imports the first's memory and table by the linker's names.
    bindgen
        .keep_lld_exports(true)
        .omit_default_module_path(false);
    bindgen.generate(site)?;
    Ok(fs::remove_file(first)?)
}
