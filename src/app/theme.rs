//! Colours by role, the fonts, and egui restyled to match the scene.

use std::sync::{Arc, LazyLock};

use bevy_egui::egui::{
    self, Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Shadow, Stroke,
    TextStyle, Visuals,
    style::{HandleShape, ScrollStyle},
    vec2,
};

pub const REGULAR_FONT: &[u8] = include_bytes!("../../assets/fonts/SearchlabSans-Regular.otf");
pub const BOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/SearchlabSans-Bold.otf");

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
/// Of a row, a button or a field.
pub const CORNER: u8 = 5;
/// Of a card that lies on something else.
pub const CARD_CORNER: u8 = 10;
pub const PILL_CORNER: u8 = 14;

/// One meaning: the colour of its outlines and text, and the ground that they stand on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    pub strong: Color32,
    pub soft: Color32,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    pub is_dark: bool,
    pub ink: Color32,
    pub muted: Color32,
    /// Behind the scene.
    pub paper: Color32,
    /// Behind the panels, and the face of a tile.
    pub card: Color32,
    /// The tray of a board.
    pub well: Color32,
    pub rule: Color32,
    pub edge: Color32,
    pub wall: Color32,
    pub costly: Color32,
    pub water: Color32,
    pub current: Tone,
    pub open: Tone,
    pub closed: Tone,
    pub solution: Tone,
    pub conflict: Tone,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const fn tone(strong: u32, soft: u32) -> Tone {
    Tone {
        strong: rgb(strong),
        soft: rgb(soft),
    }
}

#[expect(
    clippy::unreadable_literal,
    reason = "colours are known by their six digits"
)]
impl Theme {
    pub const LIGHT: Self = Self {
        is_dark: false,
        ink: rgb(0x1B2330),
        muted: rgb(0x566070),
        paper: rgb(0xF6F5F1),
        card: rgb(0xFFFFFF),
        well: rgb(0xE3E1D9),
        rule: rgb(0xD9DBDF),
        edge: rgb(0xA3AAB5),
        wall: rgb(0x2C3546),
        costly: rgb(0xC9A66B),
        water: rgb(0x8CCBD4),
        current: tone(0xAD4B05, 0xFFE9CF),
        open: tone(0x0B63B6, 0xDCEBFA),
        closed: tone(0x566070, 0xE7E9ED),
        solution: tone(0x067456, 0xD6F1E7),
        conflict: tone(0xB3261E, 0xFBE3E1),
    };

    pub const DARK: Self = Self {
        is_dark: true,
        ink: rgb(0xEEF1F6),
        muted: rgb(0xAEB7C6),
        paper: rgb(0x141922),
        card: rgb(0x222A38),
        well: rgb(0x0B0F15),
        rule: rgb(0x394356),
        edge: rgb(0x66728A),
        wall: rgb(0x9AA6BB),
        costly: rgb(0x7A5C26),
        water: rgb(0x1C6470),
        current: tone(0xFFB163, 0x4D2F0F),
        open: tone(0x7FBFFF, 0x153655),
        closed: tone(0xB4BDCC, 0x363F4F),
        solution: tone(0x5FDDB0, 0x10412F),
        conflict: tone(0xFF9A91, 0x521E1B),
    };

    /// For what has no meaning yet.
    pub fn plain(&self) -> Tone {
        Tone {
            strong: self.muted,
            soft: self.card,
        }
    }

    pub fn apply(&self, context: &egui::Context) {
        context.set_theme(if self.is_dark {
            egui::Theme::Dark
        } else {
            egui::Theme::Light
        });
        context.all_styles_mut(|style| {
            style.visuals = self.visuals();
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

    fn visuals(&self) -> Visuals {
        let mut visuals = if self.is_dark {
            Visuals::dark()
        } else {
            Visuals::light()
        };
        let shadow = Shadow {
            offset: [0, 4],
            blur: 18,
            spread: 0,
            color: Color32::from_black_alpha(45),
        };
        visuals.panel_fill = self.card;
        visuals.window_fill = self.card;
        visuals.extreme_bg_color = self.card;
        visuals.window_stroke = Stroke::new(1.0, self.rule);
        visuals.window_shadow = shadow;
        visuals.popup_shadow = shadow;
        visuals.window_corner_radius = CornerRadius::same(12);
        visuals.menu_corner_radius = CornerRadius::same(8);
        visuals.selection.bg_fill = self.open.soft;
        visuals.selection.stroke = Stroke::new(1.5, self.open.strong);
        visuals.weak_text_color = Some(self.muted);
        visuals.hyperlink_color = self.open.strong;
        visuals.faint_bg_color = self.paper;
        visuals.handle_shape = HandleShape::Circle;
        visuals.indent_has_left_vline = false;
        // A blinking cursor would keep a still window drawing.
        visuals.text_cursor.blink = false;
        // Bevy blends in linear light, which turns egui's translucent light colours grey.
        visuals.disabled_alpha = 1.0;
        let widgets = &mut visuals.widgets;
        for (widget, fill, outline) in [
            (&mut widgets.noninteractive, self.card, self.rule),
            (&mut widgets.inactive, self.paper, self.rule),
            (&mut widgets.hovered, self.closed.soft, self.edge),
            (&mut widgets.active, self.rule, self.muted),
            (&mut widgets.open, self.closed.soft, self.edge),
        ] {
            widget.weak_bg_fill = fill;
            widget.bg_fill = self.rule;
            widget.expansion = 0.0;
            widget.bg_stroke = Stroke::new(1.0, outline);
            widget.fg_stroke = Stroke::new(1.5, self.ink);
            widget.corner_radius = CornerRadius::same(CORNER);
        }
        visuals
    }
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
        ("icons", egui_phosphor::Variant::Regular.font_bytes()),
    ] {
        fonts
            .font_data
            .insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    for (family, first) in [
        (FontFamily::Proportional, "regular"),
        (BOLD_FAMILY.clone(), "bold"),
    ] {
        fonts.families.insert(
            family,
            [first.into(), "icons".into()]
                .into_iter()
                .chain(fallbacks.clone())
                .collect(),
        );
    }
    context.set_fonts(fonts);
    context.options_mut(|options| options.zoom_with_keyboard = false);
}
