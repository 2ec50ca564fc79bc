//! Random keys, clicks, drags, zooms and resizes.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::desktop::{Desktop, HEIGHT, WIDTH, Window};

const KEYS: &str = "Right Right Left shift+Right Next Up Up Home End space space Escape Escape \
                    Return BackSpace F5 c l t q e s bracketright 1 5 9 ctrl+z ctrl+y";
const ZOOM_KEYS: &str = "ctrl+plus ctrl+minus ctrl+0";
const TEXTS: &[&str] = &[
    "1230",
    "867254301",
    "1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12",
    "7",
    "-1",
    "64",
    "[1,[2,3]]",
];
const TABS: RangeInclusive<u32> = 1..=8;
/// To X11, each way of the wheel is a button.
const WHEEL_BUTTONS: RangeInclusive<u32> = 4..=5;
const WHEEL_NOTCHES: RangeInclusive<u32> = 1..=12;
const WIDTHS: RangeInclusive<u32> = 640..=1920;
const HEIGHTS: RangeInclusive<u32> = 480..=1080;
const CONTROLS_WIDTH: u32 = 236;

pub struct RandomInput {
    rng: Xoshiro256PlusPlus,
    /// The window's, which may be larger than the screen's.
    pub width: u32,
    pub height: u32,
}

impl RandomInput {
    pub fn new() -> Self {
        Self {
            rng: Xoshiro256PlusPlus::seed_from_u64(1),
            width: WIDTH,
            height: HEIGHT,
        }
    }

    pub fn act(&mut self, desktop: &Desktop, window: &Window) {
        match self.rng.random_range(0..100) {
            0..30 => self.press_one_of(desktop, KEYS),
            30..34 => self.press_one_of(desktop, ZOOM_KEYS),
            34..68 => self.click(desktop),
            68..77 => self.drag(desktop),
            77..87 => self.turn_wheel(desktop),
            87..90 => self.resize(window),
            90..96 => self.change_tab(desktop),
            _ => self.type_text(desktop),
        }
    }

    fn press_one_of(&mut self, desktop: &Desktop, keys: &str) {
        let keys: Vec<&str> = keys.split_whitespace().collect();
        let key = keys.choose(&mut self.rng).unwrap();
        desktop.xdotool(&format!("key {key}"));
    }

    /// A third of the moves go to the left panel, where the controls are.
    fn pointer_move(&mut self) -> String {
        let width = if self.rng.random_ratio(1, 3) {
            CONTROLS_WIDTH
        } else {
            self.width.min(WIDTH)
        };
        let x = self.rng.random_range(0..width);
        let y = self.rng.random_range(0..self.height.min(HEIGHT));
        format!("mousemove {x} {y} sleep 0.05")
    }

    fn click(&mut self, desktop: &Desktop) {
        let aim = self.pointer_move();
        desktop.xdotool(&format!("{aim} click 1"));
    }

    fn drag(&mut self, desktop: &Desktop) {
        let from = self.pointer_move();
        let to = self.pointer_move();
        desktop.xdotool(&format!("{from} mousedown 1 sleep 0.05 {to} mouseup 1"));
    }

    /// Turns the wheel, which zooms if the pointer is over the picture.
    fn turn_wheel(&mut self, desktop: &Desktop) {
        let aim = self.pointer_move();
        let notches = self.rng.random_range(WHEEL_NOTCHES);
        let way = self.rng.random_range(WHEEL_BUTTONS);
        desktop.xdotool(&format!("{aim} click --repeat {notches} --delay 20 {way}"));
    }

    fn resize(&mut self, window: &Window) {
        self.width = self.rng.random_range(WIDTHS);
        self.height = self.rng.random_range(HEIGHTS);
        window.resize(self.width, self.height);
    }

    fn change_tab(&mut self, desktop: &Desktop) {
        let tab = self.rng.random_range(TABS);
        desktop.xdotool(&format!("key Escape ctrl+{tab}"));
    }

    fn type_text(&mut self, desktop: &Desktop) {
        desktop.xdotool("key ctrl+a");
        desktop.type_text(TEXTS.choose(&mut self.rng).unwrap());
    }
}
