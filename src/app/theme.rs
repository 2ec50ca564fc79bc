//! The sizes and spaces of the panels, and egui restyled to match the pictures.

use std::sync::{Arc, LazyLock};

use bevy_egui::egui::{
    self, Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Shadow, Stroke,
    TextStyle, Visuals,
    epaint::{
        FontColorTransferFunction,
        text::{FontInsert, FontPriority, InsertFontFamily},
    },
    style::{HandleShape, ScrollStyle},
    vec2,
};

pub use self::icons::regular as icon;
pub use crate::picture::theme::{Theme, Tone};
use crate::{
    picture::fonts::{BOLD_FONT, REGULAR_FONT},
    work::SystemFont,
};

/// The smallest text that a class must read. Presenting scales it to 1/40 of the screen's height.
pub const BODY: f32 = 15.0;
/// For the set-up only.
pub const SMALL: f32 = 13.0;

/// A name above a picture or a list.
pub const LARGE: f32 = 17.0;
pub const HEADING: f32 = 20.0;
pub const CAPTION: f32 = 21.0;

/// The scale of spaces, in points.
pub const SMALL_GAP: f32 = 4.0;
pub const GAP: f32 = 8.0;
pub const WIDE_GAP: f32 = 16.0;
/// Of a button or a field.
pub const CONTROL_HEIGHT: f32 = 28.0;
pub const TOP_BAR_HEIGHT: f32 = 44.0;

/// Of a row, a button or a field.
pub const CORNER: u8 = 5;
/// Of a card that lies on something else.
pub const CARD_CORNER: u8 = 10;
pub const PILL_CORNER: u8 = 14;

const LIGHT_TEXT_GAMMA: f32 = 0.8;

egui_phosphor::subset! {
    /// Only these are built in, since the whole font takes half a megabyte.
    mod icons {
        use regular::{
            ARROW_DOWN, ARROW_UP, ARROW_U_UP_LEFT, ARROW_U_UP_RIGHT, BACKSPACE, CARET_DOWN,
            CARET_LEFT, CARET_RIGHT, CHECK, CODE, COPY, INFO, LIST, TRASH, WARNING, X,
        };
    }
}

pub fn apply(theme: &Theme, context: &egui::Context) {
    context.set_theme(egui::Theme::from_dark_mode(theme.is_dark));
    context.all_styles_mut(|style| {
        style.visuals = visuals(theme);
        style.animation_time = 0.0;
        style.interaction.selectable_labels = false;
        // A delay would need frames of its own while the pointer rests.
        style.interaction.tooltip_delay = 0.0;
        style.interaction.show_tooltips_only_when_still = false;
        style.scroll_animation = egui::style::ScrollAnimation::none();
        let sizes = [
            (TextStyle::Small, SMALL),
            (TextStyle::Body, BODY),
            (TextStyle::Button, BODY),
            (TextStyle::Monospace, SMALL),
        ];
        style.text_styles = sizes.map(|(name, size)| (name, regular(size))).into();
        style.text_styles.insert(TextStyle::Heading, bold(HEADING));
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(8.0, 6.0);
        spacing.button_padding = vec2(10.0, 4.0);
        spacing.interact_size.y = 26.0;
        spacing.icon_width = 17.0;
        spacing.icon_width_inner = 10.0;
        spacing.window_margin = 16.into();
        spacing.menu_margin = 8.into();
        spacing.indent = 14.0;
        spacing.scroll = ScrollStyle {
            dormant_handle_opacity: 0.35,
            floating_width: 4.0,
            bar_width: 7.0,
            ..ScrollStyle::floating()
        };
        spacing.scroll.fade.strength = 0.0;
    });
}

fn visuals(theme: &Theme) -> Visuals {
    let mut visuals = egui::Theme::from_dark_mode(theme.is_dark).default_visuals();
    let shadow = Shadow {
        offset: [0, 4],
        blur: 18,
        spread: 0,
        color: Color32::from_black_alpha(45),
    };
    visuals.panel_fill = theme.card;
    visuals.window_fill = theme.card;
    visuals.extreme_bg_color = theme.card;
    visuals.window_stroke = Stroke::new(1.0, theme.rule);
    visuals.window_shadow = shadow;
    visuals.popup_shadow = shadow;
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.selection.bg_fill = theme.open.soft;
    visuals.selection.stroke = Stroke::new(1.5, theme.open.strong);
    visuals.weak_text_color = Some(theme.muted);
    visuals.hyperlink_color = theme.open.strong;
    visuals.faint_bg_color = theme.paper;
    visuals.handle_shape = HandleShape::Circle;
    visuals.indent_has_left_vline = false;
    // A blinking cursor would keep a still window drawing.
    visuals.text_cursor.blink = false;
    // Bevy blends in linear light, which turns egui's translucent light colours grey.
    visuals.disabled_alpha = 1.0;
    // It also thins dark text and thickens light text, so dark text needs more help.
    visuals.text_options.color_transfer_function = if theme.is_dark {
        FontColorTransferFunction::Gamma(LIGHT_TEXT_GAMMA)
    } else {
        FontColorTransferFunction::TwoCoverageMinusCoverageSq
    };
    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, theme.card, theme.rule),
        (&mut widgets.inactive, theme.paper, theme.rule),
        (&mut widgets.hovered, theme.closed.soft, theme.edge),
        (&mut widgets.active, theme.rule, theme.muted),
        (&mut widgets.open, theme.closed.soft, theme.edge),
    ] {
        widget.weak_bg_fill = fill;
        widget.bg_fill = theme.rule;
        widget.expansion = 0.0;
        widget.bg_stroke = Stroke::new(1.0, outline);
        widget.fg_stroke = Stroke::new(1.5, theme.ink);
        widget.corner_radius = CornerRadius::same(CORNER);
    }
    visuals
}

static BOLD_FAMILY: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, BOLD_FAMILY.clone())
}

/// A context with the fonts, and without egui's own use of Ctrl with + and −.
pub fn prepare(context: &egui::Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, bytes) in [
        ("regular", REGULAR_FONT),
        ("bold", BOLD_FONT),
        ("icons", &icon::FONT),
    ] {
        fonts
            .font_data
            .insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    for (family, first) in [
        (FontFamily::Proportional, "regular"),
        (BOLD_FAMILY.clone(), "bold"),
    ] {
        let mut names = vec![first.into(), "icons".into()];
        names.extend_from_slice(&fallbacks);
        fonts.families.insert(family, names);
    }
    context.set_fonts(fonts);
    context.options_mut(|options| options.zoom_with_keyboard = false);
}

/// Adds a font for the characters that no other font has.
pub fn add_fallback(context: &egui::Context, name: &str, font: &SystemFont) {
    let data = FontData {
        index: font.index,
        ..FontData::from_owned(font.bytes.clone())
    };
    let families = [FontFamily::Proportional, BOLD_FAMILY.clone()].map(|family| InsertFontFamily {
        family,
        priority: FontPriority::Lowest,
    });
    context.add_font(FontInsert::new(name, data, families.into()));
}
