//! The built-in fonts, and where others are found for the characters that they lack.

use std::sync::OnceLock;

use resvg::usvg::fontdb::Database;

pub const REGULAR_FONT: &[u8] = if cfg!(feature = "lean-fonts") {
    include_bytes!("../../assets/fonts/SearchlabSans-Lean-Regular.otf")
} else {
    include_bytes!("../../assets/fonts/SearchlabSans-Regular.otf")
};

pub const BOLD_FONT: &[u8] = if cfg!(feature = "lean-fonts") {
    include_bytes!("../../assets/fonts/SearchlabSans-Lean-Bold.otf")
} else {
    include_bytes!("../../assets/fonts/SearchlabSans-Bold.otf")
};

/// Fetches the font that stands in for the system's, which a web page cannot read.
pub static SPARE_FONT: OnceLock<fn() -> Option<Vec<u8>>> = OnceLock::new();

/// Adds every other font that can be had. That can take a second.
pub fn load_other_fonts(fonts: &mut Database) {
    fonts.load_system_fonts();
    if let Some(bytes) = SPARE_FONT.get().and_then(|fetch| fetch()) {
        fonts.load_font_data(bytes);
    }
}
