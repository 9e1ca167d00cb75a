//! Paints plots on an HTML canvas.

use std::{collections::HashMap, f64::consts::TAU};

use perceptron_view::plot::{Align, Image, Ink, Painter, Plot, Point, Rect, Stroke};
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, Document, HtmlCanvasElement, ImageData};

/// As in the style sheet.
pub const FONT_FAMILY: &str = "-apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, 'Noto Sans', \
    Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

const SCRATCH_CANVASES: usize = 16;

/// The style sheet's colours, looked up once each.
#[derive(Default)]
pub struct Palette {
    look_up: Option<js_sys::Function>,
    known: HashMap<&'static str, String>,
    /// A canvas for each size of image that was drawn lately. Making one is slow.
    scratch: Vec<HtmlCanvasElement>,
}

impl Palette {
    pub fn new(look_up: js_sys::Function) -> Self {
        Self { look_up: Some(look_up), ..Self::default() }
    }

    pub fn css(&mut self, ink: Ink) -> &str {
        let look_up =
            || self.look_up.as_ref()?.call1(&JsValue::NULL, &ink.name().into()).ok()?.as_string();
        self.known.entry(ink.name()).or_insert_with(|| look_up().unwrap_or_default())
    }

    fn rgb(&mut self, ink: Ink) -> [u8; 3] {
        let [_, rgb @ ..] = u32::from_str_radix(self.css(ink).trim_start_matches('#'), 16)
            .unwrap_or(0)
            .to_be_bytes();
        rgb
    }

    fn scratch(&mut self, size: [u32; 2], document: &Document) -> Option<HtmlCanvasElement> {
        if let Some(kept) = self.scratch.iter().find(|it| [it.width(), it.height()] == size) {
            return Some(kept.clone());
        }
        let canvas: HtmlCanvasElement = document.create_element("canvas").ok()?.dyn_into().ok()?;
        canvas.set_width(size[0]);
        canvas.set_height(size[1]);
        self.scratch.truncate(SCRATCH_CANVASES - 1);
        self.scratch.insert(0, canvas.clone());
        Some(canvas)
    }

    /// The image on a canvas from which it can be drawn scaled, until the next call.
    pub fn bitmap(&mut self, image: &Image, document: &Document) -> Option<HtmlCanvasElement> {
        let mut bytes = Vec::with_capacity(4 * image.pixels.len());
        let mut last = (Ink::Text, self.rgb(Ink::Text));
        for &(ink, alpha) in image.pixels.rchunks(image.width).flatten() {
            if ink != last.0 {
                last = (ink, self.rgb(ink));
            }
            bytes.extend([last.1[0], last.1[1], last.1[2], alpha]);
        }
        let pixels =
            ImageData::new_with_u8_clamped_array(Clamped(&bytes), image.width as u32).ok()?;
        let bitmap = self.scratch([pixels.width(), pixels.height()], document)?;
        context_of(&bitmap)?.put_image_data(&pixels, 0.0, 0.0).ok()?;
        Some(bitmap)
    }
}

struct Canvas<'a> {
    element: &'a HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    palette: &'a mut Palette,
    /// Setting a style is slow, and hundreds of dots in a row share a few.
    filling: Option<(Ink, f64)>,
    /// Setting the font is slower still, and many plots have no text.
    has_font: bool,
}

fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    canvas.get_context("2d").ok()??.dyn_into().ok()
}

pub fn paint(plot: &Plot, element: &HtmlCanvasElement, size: Point, palette: &mut Palette) {
    let Some(context) = context_of(element) else { return };
    let scale = [f64::from(element.width()) / size[0], f64::from(element.height()) / size[1]];
    let _ = context.set_transform(scale[0], 0.0, 0.0, scale[1], 0.0, 0.0);
    context.clear_rect(0.0, 0.0, size[0], size[1]);
    context.set_text_baseline("middle");
    context.set_line_join("round");
    plot.draw(size, &mut Canvas { element, context, palette, filling: None, has_font: false });
}

impl Canvas<'_> {
    fn trace(&self, points: &[Point]) {
        self.context.begin_path();
        points.iter().for_each(|&[x, y]| self.context.line_to(x, y));
    }

    fn circle(&self, [x, y]: Point, radius: f64) {
        self.context.begin_path();
        let _ = self.context.arc(x, y, radius, 0.0, TAU);
    }

    fn fill_with(&mut self, ink: Ink, opacity: f64) {
        if self.filling.replace((ink, opacity)) != Some((ink, opacity)) {
            self.context.set_fill_style_str(self.palette.css(ink));
            self.context.set_global_alpha(opacity);
        }
    }

    fn outline(&mut self, stroke: Stroke) {
        self.fill_with(stroke.ink, 1.0);
        let dashes = if stroke.dashed {
            js_sys::Array::of2(&7.into(), &5.into())
        } else {
            js_sys::Array::new()
        };
        let _ = self.context.set_line_dash(&dashes);
        self.context.set_stroke_style_str(self.palette.css(stroke.ink));
        self.context.set_line_width(stroke.width);
        self.context.stroke();
    }
}

impl Painter for Canvas<'_> {
    fn clip(&mut self, to: Option<Rect>) {
        (self.filling, self.has_font) = (None, false);
        let Some(Rect { left, top, width, height }) = to else { return self.context.restore() };
        self.context.save();
        self.context.begin_path();
        self.context.rect(left, top, width, height);
        self.context.clip();
    }

    fn fill(&mut self, corners: &[Point], ink: Ink, opacity: f64) {
        self.trace(corners);
        self.fill_with(ink, opacity);
        self.context.fill();
    }

    fn stroke(&mut self, points: &[Point], stroke: Stroke) {
        self.trace(points);
        self.outline(stroke);
    }

    fn disc(&mut self, centre: Point, radius: f64, ink: Ink, opacity: f64) {
        self.circle(centre, radius);
        self.fill_with(ink, opacity);
        self.context.fill();
    }

    fn ring(&mut self, centre: Point, radius: f64, stroke: Stroke) {
        self.circle(centre, radius);
        self.outline(stroke);
    }

    fn text(&mut self, [x, y]: Point, text: &str, ink: Ink, align: Align) {
        self.fill_with(ink, 1.0);
        if !std::mem::replace(&mut self.has_font, true) {
            self.context.set_font(&format!("12px {FONT_FAMILY}"));
        }
        self.context.set_text_align(match align {
            Align::Left => "left",
            Align::Centre => "center",
            Align::Right => "right",
        });
        let _ = self.context.fill_text(text, x, y);
    }

    fn image(&mut self, Rect { left, top, width, height }: Rect, image: &Image) {
        self.fill_with(Ink::Text, 1.0);
        let document = self.element.owner_document();
        if let Some(bitmap) = document.and_then(|document| self.palette.bitmap(image, &document)) {
            let _ = self.context.draw_image_with_html_canvas_element_and_dw_and_dh(
                &bitmap, left, top, width, height,
            );
        }
    }
}
