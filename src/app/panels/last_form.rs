//! A dialog's form as it was last shown, so that closing the dialog loses nothing.

use bevy_egui::egui::{Context, Id};

pub fn keep<T: Clone + Send + Sync + 'static>(context: &Context, form: &T) {
    context.data_mut(|data| data.insert_temp(Id::NULL, form.clone()));
}

pub fn get<T: Clone + 'static>(context: &Context) -> Option<T> {
    context.data(|data| data.get_temp(Id::NULL))
}
