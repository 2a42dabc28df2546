//! Puts the icon and the version into the Windows programs.

fn main() -> std::io::Result<()> {
    const ICON: &str = "assets/windows/queens.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Queens")
        .set("FileDescription", "Queens")
        .compile()
}
