//! Embeds every `assets/locales/LANGUAGE/AREA.ftl`, so that a new file needs no registration.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../assets/locales");
    println!("cargo::rerun-if-changed={}", root.display());
    let mut list = String::from("&[\n");
    for folder in sorted_entries(&root)?.iter().filter(|path| path.is_dir()) {
        let tag = folder.file_name().unwrap_or_default();
        for file in sorted_entries(folder)? {
            if file.extension().is_some_and(|extension| extension == "ftl") {
                let name = file.file_name().unwrap_or_default();
                writeln!(list, "({tag:?}, {name:?}, include_str!({file:?})),")?;
            }
        }
    }
    list.push(']');
    fs::write(Path::new(&env::var("OUT_DIR")?).join("locales.rs"), list)?;
    Ok(())
}
