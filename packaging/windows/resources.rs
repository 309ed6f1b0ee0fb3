//! The build script of both programs. It gives a Windows program its icon and its version.

fn main() -> std::io::Result<()> {
    const ICON: &str = "../../assets/icon.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Rackwright")
        .set("FileDescription", "Rackwright")
        .compile()
}
