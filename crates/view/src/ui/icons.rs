//! Inline pictures.

use maud::{Markup, Render, html};

use crate::plot::{Class, Shape};

#[derive(Clone, Copy)]
pub enum Icon {
    Start,
    Back,
    Play,
    Pause,
    Step,
    End,
    Undo,
    Redo,
    Plus,
    Minus,
    Remove,
    Close,
    Theme,
    Present,
    Share,
    Export,
    Right,
    Wrong,
}

impl Render for Icon {
    fn render(&self) -> Markup {
        let path = match self {
            Self::Start => "M3.5 3v10M12 3 7 8l5 5",
            Self::Back => "M10.5 3l-5 5 5 5",
            Self::Play => "M4.5 3v10l8-5z",
            Self::Pause => "M5 3v10M11 3v10",
            Self::Step => "M5.5 3l5 5-5 5",
            Self::End => "M12.5 3v10M4 3l5 5-5 5",
            Self::Undo => "M6 2.5 2.5 6 6 9.5M3 6h6.5a3.7 3.7 0 0 1 0 7.5H7",
            Self::Redo => "M10 2.5 13.5 6 10 9.5M13 6H6.5a3.7 3.7 0 0 0 0 7.5H9",
            Self::Plus => "M8 3.5v9M3.5 8h9",
            Self::Minus => "M3.5 8h9",
            Self::Remove => "M3.5 5h9M6.5 3h3M5 5l.5 8h5l.5-8",
            Self::Close | Self::Wrong => "M4.5 4.5l7 7M11.5 4.5l-7 7",
            Self::Theme => "M13.5 9.5A6 6 0 1 1 6.5 2.5a5 5 0 0 0 7 7z",
            Self::Present => "M2 3h12v8H2zM8 11v3M5.5 14h5",
            Self::Export => "M8 2v8M4.5 7 8 10.5 11.5 7M3 13.5h10",
            Self::Share => "M8 10V2M5 4.5 8 2l3 2.5M5 7H3v7h10V7h-2",
            Self::Right => "M3.5 8.5l3 3 6-7",
        };
        html! { svg.glyph viewBox="0 0 16 16" aria-hidden="true" { path d=(path) {} } }
    }
}

/// A class's shape in its colour, as the plots draw it.
pub fn class_mark(class: Class) -> Markup {
    let outline = |shape: Shape| {
        let corners =
            shape.corners().iter().map(|[x, y]| format!("{:.1},{:.1} ", x * 5.5, y * 5.5));
        corners.collect::<String>()
    };
    html! {
        svg.class-mark.(class.ink().name()) viewBox="-8 -8 16 16" aria-hidden="true" {
            @match class.shape() {
                Shape::Circle => circle r="5.5" {},
                shape => polygon points=(outline(shape)) {},
            }
        }
    }
}
