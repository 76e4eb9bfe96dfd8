//! Gives the Windows executable its icon and its version.

const ICON: &str = "assets/desktop/yosumi.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    // The program works without them, so a missing resource compiler does not stop the build.
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(cause) = winresource::WindowsResource::new().set_icon(ICON).compile()
    {
        println!("cargo::warning=yosumi.exe will have no icon: windres or rc.exe failed: {cause}");
    }
}
