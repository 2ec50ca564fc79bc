//! The app without a renderer: its systems, and its panels driven by simulated input.

mod anywhere;
mod background;
mod compare;
mod copying;
mod courses;
mod drawing;
mod editing;
mod endurance;
mod exporting;
mod fields;
mod hands;
mod harness;
mod homework;
mod importing;
mod larger_games;
mod lectures;
mod panels;
mod pictures;
mod playing;
mod practice;
mod quiz;
mod saving;
mod sessions;
mod stepping;
mod trials;
mod undoing;
