//! A link as a QR code that fills the screen, so that the back row can scan it.

use std::sync::Arc;

use bevy_egui::egui::{
    Align2, Color32, Context, Frame, Id, Mesh, Modal, Rect, Sense, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};
use qrcode::{Color, EcLevel, QrCode};

use crate::{
    app::theme::{BODY, GAP, regular},
    language::{Language, t},
};

/// In modules, as the standard asks.
const QUIET_ZONE: usize = 4;
/// In points. The line that says how to leave stands beneath the code.
const HINT_HEIGHT: f32 = 30.0;

/// The code is kept from frame to frame, since making one takes longer than a frame.
pub fn of(context: &Context, link: &str) -> Option<Arc<QrCode>> {
    let id = Id::new("qr code");
    let kept: Option<(String, Option<Arc<QrCode>>)> = context.data(|data| data.get_temp(id));
    if let Some((of, code)) = kept
        && of == link
    {
        return code;
    }
    let code = QrCode::with_error_correction_level(link, EcLevel::L);
    let code = code.ok().map(Arc::new);
    context.data_mut(|data| data.insert_temp(id, (link.to_owned(), code.clone())));
    code
}

/// Returns whether it stays open. A click anywhere closes it, and so does Esc.
pub fn show(context: &Context, l: Language, link: &str) -> bool {
    let screen = context.content_rect();
    let modal = Modal::new("whole code".into()).frame(Frame::new().fill(Color32::WHITE));
    let response = modal.show(context, |ui| {
        let (rect, response) = ui.allocate_exact_size(screen.size(), Sense::CLICK);
        let hint = t!(l, "code-hint");
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &hint));
        if let Some(code) = of(context, link) {
            paint(ui, rect.with_max_y(rect.bottom() - HINT_HEIGHT), &code);
        }
        let foot = rect.center_bottom() - vec2(0.0, GAP);
        ui.painter().text(
            foot,
            Align2::CENTER_BOTTOM,
            hint,
            regular(BODY),
            Color32::BLACK,
        );
        response.clicked()
    });
    !response.inner && !response.should_close()
}

/// Paints the code black on white in either theme, and on whole pixels, which is what cameras read
/// best.
fn paint(ui: &Ui, room: Rect, code: &QrCode) {
    let modules = (code.width() + 2 * QUIET_ZONE) as f32;
    let pixels = room.size().min_elem() * ui.pixels_per_point();
    let side = (pixels / modules).floor().max(1.0) / ui.pixels_per_point();
    let corner = room.center() - Vec2::splat(side * modules / 2.0);
    let corner = (corner * ui.pixels_per_point()).round() / ui.pixels_per_point();
    let mut mesh = Mesh::default();
    for (index, colour) in code.to_colors().into_iter().enumerate() {
        if colour == Color::Dark {
            let column = QUIET_ZONE + index % code.width();
            let row = QUIET_ZONE + index / code.width();
            let at = corner + vec2(column as f32, row as f32) * side;
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(side)), Color32::BLACK);
        }
    }
    ui.painter().add(mesh);
}
