//! The functions of the scripts' `host` object. A worker has only those of its own script.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    // `web/page.js`
    pub fn is_page() -> bool;
    pub fn take_events() -> String;
    pub fn address() -> String;
    pub fn language() -> String;
    pub fn is_on_mac() -> bool;
    pub fn describe(title: &str, caption: &str, language_tag: &str);
    pub fn alert(text: &str);
    pub fn set_full_screen(is_on: bool);
    pub fn set_presenting(is_on: bool);
    pub fn forget_link();

    // `web/start.js`
    pub fn save_page(fragment: &str);
    pub fn fail(message: &str);

    // `web/input.js`
    pub fn place_text_cursor(left: f32, top: f32, width: f32, height: f32);
    pub fn hide_text_cursor();

    // `web/clipboard.js`
    pub fn copy_text(text: &str);
    pub fn copy_image(width: u16, height: u16, rgba: &[u8]);
    pub fn take_copy_answer() -> Option<bool>;
    pub fn show_link(link: &str, left: f32, top: f32, width: f32, height: f32);
    pub fn hide_link();

    // `web/files.js`
    pub fn pick_file();
    pub fn read_picked(name: &str, most_bytes: usize) -> Option<Vec<u8>>;
    /// Returns why it could not.
    pub fn download(name: &str, bytes: &[u8]) -> Option<String>;

    // `web/storage.js`
    pub fn read_kept(name: &str) -> Option<String>;
    /// Returns why it could not.
    pub fn keep(name: &str, text: &str) -> Option<String>;
    pub fn forget(name: &str);
    pub fn kept_names() -> Vec<String>;
    pub fn held_slots() -> Vec<u32>;
    pub fn release_slot(session_name: &str);

    // `web/jobs.js`
    pub fn start_job(work: &[u8]) -> u32;
    pub fn next_message(job: u32) -> Option<Vec<u8>>;
    pub fn job_failure(job: u32) -> Option<String>;
    pub fn job_fraction(job: u32) -> Option<f32>;
    pub fn end_job(job: u32);

    // `web/worker.js`
    pub fn send_message(message: &[u8]);
    pub fn send_fraction(fraction: Option<f32>);
    pub fn spare_font() -> Option<Vec<u8>>;
    pub fn load_table(name: &str) -> Option<Vec<u8>>;
    pub fn store_table(name: &str, bytes: &[u8]);
}
