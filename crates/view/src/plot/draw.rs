//! Lays a plot out at a given size and hands its marks to a painter, in CSS pixels.

use super::{Image, Ink, Mark, Plot, Point, Scale, Shape, Stroke};

#[derive(Clone, Copy)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A surface to draw on, such as a canvas. y grows downwards.
pub trait Painter {
    /// Confines what follows to a rectangle, until it is called with `None`.
    fn clip(&mut self, to: Option<Rect>);
    fn fill(&mut self, corners: &[Point], ink: Ink, opacity: f64);
    fn stroke(&mut self, points: &[Point], stroke: Stroke);
    fn disc(&mut self, centre: Point, radius: f64, ink: Ink, opacity: f64);
    fn ring(&mut self, centre: Point, radius: f64, stroke: Stroke);
    /// `at` is halfway up the text.
    fn text(&mut self, at: Point, text: &str, ink: Ink, align: Align);
    fn image(&mut self, place: Rect, image: &Image);
}

const CHARACTER_WIDTH: f64 = 6.8;

impl Plot {
    fn y_ticks(&self, height: f64) -> Vec<(f64, String)> {
        self.y.ticks(height / 55.0)
    }

    /// The rectangle inside the axes.
    pub fn frame(&self, [width, height]: Point) -> Rect {
        let widest =
            self.y_ticks(height).iter().map(|(_, label)| label.chars().count()).max().unwrap_or(0);
        let [left, top, right, bottom] = match self.x.scale {
            Scale::Bare => [0.0; 4],
            _ => [(widest.max(3) as f64 * CHARACTER_WIDTH + 9.0).round(), 20.0, 8.0, 22.0],
        };
        let room = [(width - left - right).max(1.0), (height - top - bottom).max(1.0)];
        let [width, height] = match self.true_angles {
            true => {
                let scale = (room[0] / self.x.span()).min(room[1] / self.y.span());
                [self.x.span() * scale, self.y.span() * scale]
            }
            false => room,
        };
        Rect {
            left: left + ((room[0] - width) / 2.0).round(),
            top: top + ((room[1] - height) / 2.0).round(),
            width,
            height,
        }
    }

    fn to_pixels(&self, frame: Rect, [x, y]: Point) -> Point {
        // Canvases drop what lies very far out.
        let part = |part: f64| part.clamp(-1e4, 1e4);
        [
            frame.left + part((x - self.x.min) / self.x.span()) * frame.width,
            frame.top + part((self.y.max - y) / self.y.span()) * frame.height,
        ]
    }

    /// The coordinates of a pixel, and a pixel's size in them.
    pub fn locate(&self, size: Point, [x, y]: Point) -> (Point, Point) {
        let frame = self.frame(size);
        let at = [
            self.x.at((x - frame.left) / frame.width),
            self.y.at(1.0 - (y - frame.top) / frame.height),
        ];
        (at, [self.x.span() / frame.width, self.y.span() / frame.height])
    }

    pub fn draw(&self, size: Point, painter: &mut dyn Painter) {
        let frame = self.frame(size);
        let (right, bottom) = (frame.left + frame.width, frame.top + frame.height);
        let x_ticks = self.x.ticks(frame.width / 65.0);
        let xs: Vec<_> =
            x_ticks.iter().map(|(x, label)| (self.to_pixels(frame, [*x, 0.0])[0], label)).collect();
        let y_ticks = self.y_ticks(size[1]);
        let ys: Vec<_> =
            y_ticks.iter().map(|(y, label)| (self.to_pixels(frame, [0.0, *y])[1], label)).collect();

        // Chinese characters are about twice as wide as digits, and take three bytes.
        let label_width =
            (self.x.label.chars().count() + self.x.label.len()) as f64 / 2.0 * CHARACTER_WIDTH;
        for (x, label) in &xs {
            if x + label.chars().count() as f64 * CHARACTER_WIDTH / 2.0 < right + 2.0 - label_width
            {
                painter.text([*x, bottom + 13.0], label, Ink::Muted, Align::Centre);
            }
        }
        for (y, label) in &ys {
            painter.text([frame.left - 6.0, *y], label, Ink::Muted, Align::Right);
        }
        painter.text([right + 6.0, bottom + 13.0], &self.x.label, Ink::Text, Align::Right);
        painter.text(
            [(frame.left - 22.0).max(0.0), frame.top - 13.0],
            &self.y.label,
            Ink::Text,
            Align::Left,
        );

        let grid = |painter: &mut dyn Painter, ink| {
            let (stroke, crisp) = (Stroke::solid(ink, 1.0), |at: f64| (at - 0.01).floor() + 0.5);
            xs.iter().for_each(|(x, _)| {
                painter.stroke(&[[crisp(*x), frame.top], [crisp(*x), bottom]], stroke)
            });
            ys.iter().for_each(|(y, _)| {
                painter.stroke(&[[frame.left, crisp(*y)], [right, crisp(*y)]], stroke)
            });
        };
        if !self.marks.contains(&Mark::Grid) {
            grid(painter, Ink::Grid);
        }
        painter.clip(Some(frame));
        for mark in &self.marks {
            match mark {
                Mark::Grid => grid(painter, Ink::Paper),
                mark => draw_mark(mark, &|point| self.to_pixels(frame, point), painter),
            }
        }
        painter.clip(None);
    }
}

fn draw_shape(
    painter: &mut dyn Painter,
    [x, y]: Point,
    shape: Shape,
    radius: f64,
    ink: Ink,
    opacity: f64,
) {
    let corners: Vec<Point> =
        shape.corners().iter().map(|[dx, dy]| [x + dx * radius, y + dy * radius]).collect();
    match shape {
        Shape::Circle => painter.disc([x, y], radius, ink, opacity),
        _ => painter.fill(&corners, ink, opacity),
    }
}

fn draw_mark(mark: &Mark, place: &dyn Fn(Point) -> Point, painter: &mut dyn Painter) {
    let place_all = |points: &[Point]| points.iter().map(|&point| place(point)).collect::<Vec<_>>();
    match mark {
        Mark::Area { corners, ink, opacity } => painter.fill(&place_all(corners), *ink, *opacity),
        Mark::Line { points, stroke } => painter.stroke(&place_all(points), *stroke),
        Mark::Arrow { from, to, ink } => {
            let (from, to) = (place(*from), place(*to));
            let length = libm::hypot(to[0] - from[0], to[1] - from[1]).max(1e-9);
            let [dx, dy] = [0, 1].map(|axis| (to[axis] - from[axis]) / length);
            let behind = |back: f64, aside: f64| {
                [to[0] - dx * back - dy * aside, to[1] - dy * back + dx * aside]
            };
            painter.stroke(&[from, behind(6.0, 0.0)], Stroke::solid(*ink, 2.0));
            painter.fill(&[to, behind(10.0, 4.5), behind(10.0, -4.5)], *ink, 1.0);
        }
        Mark::Dot { at, shape, ink, radius, opacity } => {
            // A rim in the paper's colour keeps a dot apart from its own class's shading.
            draw_shape(
                painter,
                place(*at),
                *shape,
                radius + (radius / 4.0).min(1.5),
                Ink::Paper,
                *opacity,
            );
            draw_shape(painter, place(*at), *shape, *radius, *ink, *opacity);
        }
        Mark::Ring { at, radius, stroke } => painter.ring(place(*at), *radius, *stroke),
        Mark::Label { at, offset, text, ink } => {
            let [x, y] = place(*at);
            painter.text([x + offset[0], y + offset[1]], text, *ink, Align::Centre);
        }
        Mark::Image(image) => {
            let [[left, bottom], [right, top]] = image.corners.map(place);
            painter.image(Rect { left, top, width: right - left, height: bottom - top }, image);
        }
        Mark::Grid => {}
    }
}
