//! Paints plots as SVG.

use std::fmt::Write;

use perceptron_view::{
    plot::{Align, Image, Ink, Painter, Plot, Point, Rect, Stroke},
    text::shortened,
};
use web_sys::Document;

use crate::canvas::{FONT_FAMILY, Palette};

struct Svg<'a> {
    text: String,
    /// Tells this plot's clipping path from the others in one figure.
    id: usize,
    palette: &'a mut Palette,
    document: &'a Document,
}

/// The plot as one group, with its top left corner at the origin.
pub fn paint(
    plot: &Plot,
    id: usize,
    size: Point,
    palette: &mut Palette,
    document: &Document,
) -> String {
    let text = format!(
        "<g xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
        font-size=\"12\" font-family=\"{FONT_FAMILY}\" stroke-linejoin=\"round\">"
    );
    let mut svg = Svg { text, id, palette, document };
    plot.draw(size, &mut svg);
    svg.text + "</g>"
}

fn short(length: f64) -> f64 {
    (length * 100.0).round() / 100.0 + 0.0
}

fn polyline(points: &[Point]) -> String {
    let mut shape = String::from("polyline points=\"");
    for [x, y] in points.iter().filter(|point| point.iter().all(|part| part.is_finite())) {
        let _ = write!(shape, "{},{} ", short(*x), short(*y));
    }
    shape + "\""
}

fn circle([x, y]: Point, radius: f64) -> String {
    format!("circle cx=\"{}\" cy=\"{}\" r=\"{}\"", short(x), short(y), short(radius))
}

fn place(Rect { left, top, width, height }: Rect) -> String {
    let [x, y, width, height] = [left, top, width, height].map(short);
    format!("x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"")
}

impl Svg<'_> {
    fn filled(&mut self, shape: &str, ink: Ink, opacity: f64) {
        let _ = write!(self.text, "<{shape} fill=\"{}\"", self.palette.css(ink));
        if opacity < 1.0 {
            let _ = write!(self.text, " fill-opacity=\"{}\"", short(opacity));
        }
        self.text += "/>\n";
    }

    fn outlined(&mut self, shape: &str, Stroke { ink, width, dashed }: Stroke) {
        let (colour, dashes) = (self.palette.css(ink), if dashed { "7 5" } else { "none" });
        let _ = writeln!(
            self.text,
            "<{shape} fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\" stroke-dasharray=\"{dashes}\"/>"
        );
    }
}

impl Painter for Svg<'_> {
    fn clip(&mut self, to: Option<Rect>) {
        let Some(frame) = to else { return self.text += "</g>" };
        let (id, frame) = (self.id, place(frame));
        let _ = write!(
            self.text,
            "<clipPath id=\"plot-{id}\"><rect {frame}/></clipPath><g clip-path=\"url(#plot-{id})\">"
        );
    }

    fn fill(&mut self, corners: &[Point], ink: Ink, opacity: f64) {
        self.filled(&polyline(corners), ink, opacity);
    }

    fn stroke(&mut self, points: &[Point], stroke: Stroke) {
        self.outlined(&polyline(points), stroke);
    }

    fn disc(&mut self, centre: Point, radius: f64, ink: Ink, opacity: f64) {
        self.filled(&circle(centre, radius), ink, opacity);
    }

    fn ring(&mut self, centre: Point, radius: f64, stroke: Stroke) {
        self.outlined(&circle(centre, radius), stroke);
    }

    fn text(&mut self, [x, y]: Point, text: &str, ink: Ink, align: Align) {
        let anchor = match align {
            Align::Left => "start",
            Align::Centre => "middle",
            Align::Right => "end",
        };
        let text =
            shortened(text, 200).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        // Office programs ignore `dominant-baseline`, so the baseline is put in place here.
        let (x, y, colour) = (short(x), short(y + 4.0), self.palette.css(ink));
        let _ = writeln!(
            self.text,
            "<text x=\"{x}\" y=\"{y}\" fill=\"{colour}\" text-anchor=\"{anchor}\">{text}</text>"
        );
    }

    fn image(&mut self, rect: Rect, image: &Image) {
        let bitmap = self.palette.bitmap(image, self.document);
        if let Some(url) = bitmap.and_then(|bitmap| bitmap.to_data_url().ok()) {
            let place = place(rect);
            let _ = writeln!(
                self.text,
                "<image {place} preserveAspectRatio=\"none\" xlink:href=\"{url}\"/>"
            );
        }
    }
}
