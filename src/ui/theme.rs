//! Colours by purpose, fonts and spacing.

use std::sync::Arc;

use eframe::egui::{
    self, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Stroke,
    TextStyle, Theme, Ui, vec2,
};
use eframe::epaint::text::VariationCoords;

use crate::scene::{CHINESE, CHINESE_BOLD, Colour, INTER, PageInks, inks};

pub const CONTROL_HEIGHT: f32 = 30.0;
pub const TYPE_SIZE: f32 = 14.0;
pub const RADIUS: u8 = 7;
/// The width of a letter of the fixed font, for its size.
pub const LETTER: f32 = 0.61;

pub struct Palette {
    pub stage: Color32,
    pub panel: Color32,
    /// Behind code, charts and text fields.
    pub well: Color32,
    pub control: Color32,
    pub hovered: Color32,
    pub line: Color32,
    pub text: Color32,
    pub quiet: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub current: Color32,
    pub wrong: Color32,
    /// Not green, which the View menu can give to attacked squares.
    pub right: Color32,
    /// For the lines of a chart.
    pub series: &'static [Colour],
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

const SERIES_ON_DARK: [Colour; inks::SERIES_ON_LIGHT.len()] = [
    inks::hex(0x5b9cff),
    inks::hex(0xaab1bf),
    inks::hex(0xf2a92e),
    inks::hex(0x62dcf5),
    inks::hex(0xc08cff),
    inks::hex(0xf58079),
    inks::hex(0x7fd18b),
    inks::hex(0xff8fcf),
    inks::hex(0xc9a27a),
    inks::hex(0xeceef2),
    inks::hex(0xf5e663),
];

const DARK: Palette = Palette {
    stage: hex(0x16171b),
    panel: hex(0x1f2228),
    well: hex(0x111216),
    control: hex(0x2d313b),
    hovered: hex(0x3a3f4c),
    line: hex(0x414755),
    text: hex(0xeceef2),
    quiet: hex(0x9ea6b5),
    accent: hex(0x5b9cff),
    on_accent: hex(0x0d1526),
    current: hex(0xf2a92e),
    wrong: hex(0xf0665f),
    right: hex(0xb98aff),
    series: &SERIES_ON_DARK,
};

const LIGHT: Palette = Palette {
    stage: hex(0xfcfbf9),
    panel: hex(0xf0f1f4),
    well: hex(0xffffff),
    control: hex(0xdfe2e8),
    hovered: hex(0xd0d5de),
    line: hex(0xc2c7d1),
    text: hex(0x1b1e25),
    quiet: hex(0x596170),
    accent: hex(0x2463d6),
    on_accent: hex(0xffffff),
    current: hex(0xad6100),
    wrong: hex(0xc62828),
    right: hex(0x7d3fd0),
    series: &inks::SERIES_ON_LIGHT,
};

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

pub fn colour([red, green, blue, opacity]: Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, opacity)
}

impl Palette {
    /// The colours for a tree or a chart.
    pub fn inks(&self) -> PageInks {
        let ink = |colour: Color32| colour.to_array();
        let filled = |colour| inks::MarkInks { fill: ink(colour), label: ink(self.on_accent) };
        PageInks {
            paper: ink(self.well),
            band: ink(self.well.lerp_to_gamma(self.panel, 0.7)),
            line: ink(self.line),
            quiet: ink(self.quiet),
            text: ink(self.text),
            path: ink(self.accent),
            on_path: filled(self.accent),
            testing: filled(self.current),
            dead_end: filled(self.wrong),
            solution: filled(self.right),
            current: ink(self.current),
            wrong: ink(self.wrong),
            right: ink(self.right),
            series: self.series,
        }
    }
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// Sets the fonts, the styles and the options. They take effect from the next frame.
pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (family, name, weight, chinese) in [
        (FontFamily::Proportional, "Inter", 420.0, CHINESE),
        (bold(1.0).family, "Inter Bold", 620.0, CHINESE_BOLD),
    ] {
        let mut font = FontData::from_static(INTER);
        font.tweak.coords = VariationCoords::new([(b"wght", weight)]);
        let names = [name.to_owned(), format!("{name}/zh")];
        fonts.font_data.insert(names[0].clone(), Arc::new(font));
        fonts.font_data.insert(names[1].clone(), Arc::new(FontData::from_static(chinese)));
        fonts.families.insert(family, names.into_iter().chain(fallbacks.clone()).collect());
    }
    // The font of the code has no Chinese, and far fewer accented letters than Inter.
    let regular = fonts.families[&FontFamily::Proportional][..2].to_vec();
    fonts.families.entry(FontFamily::Monospace).or_default().extend(regular);
    ctx.set_fonts(fonts);
    ctx.style_mut_of(Theme::Dark, |style| apply_style(style, &DARK));
    ctx.style_mut_of(Theme::Light, |style| apply_style(style, &LIGHT));
    // Zooming is one of our commands, so that it is listed and remembered.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    // A press is a click however long it is held.
    ctx.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
}

fn apply_style(style: &mut egui::Style, palette: &Palette) {
    let texts = [
        (TextStyle::Small, FontId::proportional(12.5)),
        (TextStyle::Body, FontId::proportional(TYPE_SIZE)),
        (TextStyle::Button, FontId::proportional(TYPE_SIZE)),
        (TextStyle::Monospace, FontId::monospace(12.5)),
        (TextStyle::Heading, bold(18.0)),
    ];
    style.text_styles.extend(texts);
    style.interaction.selectable_labels = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 6.0);
    spacing.button_padding = vec2(10.0, 5.0);
    spacing.interact_size.y = 20.0;
    spacing.icon_width = 16.0;
    spacing.icon_width_inner = 8.0;
    spacing.icon_spacing = 8.0;
    spacing.menu_margin = Margin::same(6);
    spacing.combo_height = 500.0;
    spacing.scroll.dormant_handle_opacity = 0.5;
    // A jump past the end of what a list showed before would spring back, and away from the line that it went to.
    spacing.scroll.kinetic.rubber_band = false;
    spacing.scroll.floating_allocated_width = 8.0;
    spacing.slider_rail_height = 4.0;

    apply_palette(&mut style.visuals, palette);
}

fn apply_palette(visuals: &mut egui::Visuals, palette: &Palette) {
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.panel;
    visuals.extreme_bg_color = palette.well;
    visuals.weak_text_color = Some(palette.quiet);
    visuals.error_fg_color = palette.wrong;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.menu_corner_radius = CornerRadius::same(RADIUS + 2);
    visuals.selection.bg_fill = palette.accent.gamma_multiply(0.35);
    visuals.selection.stroke = Stroke::new(1.5, palette.text);

    let widgets = &mut visuals.widgets;
    let states = [
        (&mut widgets.noninteractive, palette.panel, Stroke::new(1.0, palette.line)),
        (&mut widgets.inactive, palette.control, Stroke::NONE),
        (&mut widgets.hovered, palette.hovered, Stroke::NONE),
        (&mut widgets.open, palette.hovered, Stroke::NONE),
        (&mut widgets.active, palette.hovered, Stroke::new(1.5, palette.text)),
    ];
    for (state, fill, outline) in states {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.bg_stroke = outline;
        state.fg_stroke = Stroke::new(1.5, palette.text);
        state.corner_radius = CornerRadius::same(RADIUS);
        state.expansion = 0.0;
    }
}

#[test]
fn all_text_has_a_contrast_of_4_5_in_both_themes() {
    for palette in [&DARK, &LIGHT] {
        let mut pairs = Vec::new();
        for ground in [palette.stage, palette.panel, palette.well] {
            pairs
                .extend([palette.text, palette.quiet, palette.wrong, palette.right].map(|ink| (ground, ink)));
        }
        pairs.extend([
            (palette.control, palette.text),
            (palette.control, palette.quiet),
            (palette.hovered, palette.text),
        ]);
        pairs.extend(
            [palette.accent, palette.current, palette.wrong, palette.right]
                .map(|fill| (fill, palette.on_accent)),
        );
        pairs.extend(palette.series.iter().map(|&series| (palette.well, colour(series))));
        for (ground, ink) in pairs {
            assert!(inks::contrast(ground.to_array(), ink.to_array()) >= 4.5, "{ink:?} on {ground:?}");
        }
    }
}
