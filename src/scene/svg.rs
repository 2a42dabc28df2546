//! Pictures as SVG, from which the other kinds of file are made.

use super::shapes::Face;
use super::{Anchor, Colour, Corners, Picture, Piece, Point, Shape, Tone};
use crate::board::Square;

const QUEEN: &str = include_str!("../../assets/queen.svg");
const PADLOCK: &str = include_str!("../../assets/padlock.svg");
/// These two are the colours in those drawings, which are replaced to suit the piece and the tone.
const BODY: &str = "#1d1f24";
const TRIM: &str = "#fbf8f1";
/// The colour of the user's own queens.
const OWN_BODY: &str = "#245fd0";
/// How far the baseline is under the middle of a line of text, for the size of the type.
const BASELINE_DROP: f32 = 0.36;

/// The drawing of a queen, as an SVG document.
pub fn queen_svg(piece: Piece, tone: Tone) -> String {
    let (body, trim) = match (piece, tone) {
        (Piece::Own, Tone::Colour) => (OWN_BODY, TRIM),
        (Piece::Own, Tone::BlackAndWhite) => ("#fff", "#000"),
        (_, Tone::Colour) => (BODY, TRIM),
        (_, Tone::BlackAndWhite) => ("#000", "#fff"),
    };
    let drawing = match piece {
        Piece::Ghost => QUEEN.replacen('>', r#"><g opacity="0.45">"#, 1).replace("</svg>", "</g></svg>"),
        Piece::Fixed => QUEEN.replace("</svg>", &format!("{}</svg>", PADLOCK.replace('\n', ""))),
        Piece::Found | Piece::Own => QUEEN.into(),
    };
    drawing.replace(BODY, body).replace(TRIM, trim)
}

pub(super) fn svg(picture: &Picture) -> String {
    let [width, height] = picture.size;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"Inter, sans-serif\" style=\"font-optical-sizing:none\">\n\
         <title>{}</title>\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n",
        escaped(&picture.title)
    );
    for layer in &picture.layers {
        let [x, y] = layer.origin;
        let writer = SvgWriter { scale: layer.scale, tone: picture.tone };
        svg += &format!("<g transform=\"translate({x} {y})\">\n");
        for shape in &layer.shapes {
            svg += &writer.element(shape);
            svg += "\n";
        }
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}

/// Writes the shapes of one layer.
struct SvgWriter {
    scale: f32,
    tone: Tone,
}

impl SvgWriter {
    fn element(&self, shape: &Shape) -> String {
        match *shape {
            Shape::Block { from, to, colour } => self.rectangle(from, to, &paint("fill", colour)),
            Shape::RoundedBlock { from, to, corners, colour } => {
                self.rounded(from, to, corners, &paint("fill", colour))
            }
            Shape::Frame { from, to, corners, width, colour } => self.frame(from, to, corners, width, colour),
            Shape::Disc { centre, radius, colour } => self.circle(centre, radius, &paint("fill", colour)),
            Shape::Ring { centre, radius, width, colour } => {
                self.circle(centre, radius, &self.outline(width, colour))
            }
            Shape::Line { ends, width, colour } => self.line(&ends, width, colour),
            Shape::Path { ref points, width, colour } => self.line(points, width, colour),
            Shape::Polygon { ref corners, colour, edge: (width, edge) } => {
                let style = format!(
                    r#"{} stroke-width="{}" {}"#,
                    paint("fill", colour),
                    self.length(width),
                    paint("stroke", edge)
                );
                format!(r#"<polygon points="{}" {style}/>"#, self.points(corners))
            }
            Shape::Queen { square, piece, size } => self.queen(square, piece, size),
            Shape::Text { centre, height, ref text, colour } => {
                let weight = if colour.is_some() { r#" font-weight="600""# } else { "" };
                let fill = paint("fill", colour.unwrap_or(self.tone.page().quiet));
                self.text(centre, height, text, &format!(r#"text-anchor="middle"{weight} {fill}"#))
            }
            Shape::Note { at, anchor, face, height, ref text, colour } => {
                let anchor = match anchor {
                    Anchor::Start => "start",
                    Anchor::Middle => "middle",
                    Anchor::End => "end",
                };
                let face = match face {
                    Face::Regular => "",
                    Face::Bold => r#" font-weight="600""#,
                    Face::Fixed => r#" font-family="monospace""#,
                };
                self.text(
                    at,
                    height,
                    text,
                    &format!(r#"text-anchor="{anchor}"{face} {}"#, paint("fill", colour)),
                )
            }
        }
    }

    /// Converts the layer's units to points, to two decimals.
    fn length(&self, units: f32) -> f32 {
        (units * self.scale * 100.0).round() / 100.0
    }

    fn points(&self, points: &[Point]) -> String {
        let points: Vec<_> =
            points.iter().map(|&[x, y]| format!("{},{}", self.length(x), self.length(y))).collect();
        points.join(" ")
    }

    fn outline(&self, width: f32, colour: Colour) -> String {
        format!(r#"fill="none" stroke-width="{}" {}"#, self.length(width), paint("stroke", colour))
    }

    fn rectangle(&self, [left, top]: Point, [right, bottom]: Point, style: &str) -> String {
        let x = self.length(left);
        let y = self.length(top);
        let width = self.length(right - left);
        let height = self.length(bottom - top);
        format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" shape-rendering="crispEdges" {style}/>"#
        )
    }

    fn rounded(&self, from: Point, to: Point, corners: Corners, style: &str) -> String {
        let [left, top] = from.map(|units| self.length(units));
        let [right, bottom] = to.map(|units| self.length(units));
        let [top_left, top_right, bottom_right, bottom_left] = corners.map(|units| self.length(units));
        let arc = |radius: f32, x: f32, y: f32| format!("A{radius} {radius} 0 0 1 {x} {y}");
        let outline = [
            format!("M{left} {}{}", top + top_left, arc(top_left, left + top_left, top)),
            format!("H{}{}", right - top_right, arc(top_right, right, top + top_right)),
            format!("V{}{}", bottom - bottom_right, arc(bottom_right, right - bottom_right, bottom)),
            format!("H{}{}", left + bottom_left, arc(bottom_left, left, bottom - bottom_left)),
        ];
        format!(r#"<path d="{}Z" {style}/>"#, outline.concat())
    }

    /// SVG centres a stroke on its path, so the path of a frame runs half the stroke's width inside it.
    fn frame(&self, from: Point, to: Point, corners: Corners, width: f32, colour: Colour) -> String {
        let inset = width / 2.0;
        let from = from.map(|edge| edge + inset);
        let to = to.map(|edge| edge - inset);
        let corners = corners.map(|radius| (radius - inset).max(0.0));
        self.rounded(from, to, corners, &self.outline(width, colour))
    }

    /// Nests the queen's whole drawing, with her place and size added to its opening tag.
    fn queen(&self, square: Square, piece: Piece, size: f32) -> String {
        let inset = (1.0 - size) / 2.0;
        let x = self.length(square.column as f32 + inset);
        let y = self.length(square.row as f32 + inset);
        let opening = format!(r#"<svg x="{x}" y="{y}" width="{0}" height="{0}""#, self.length(size));
        queen_svg(piece, self.tone).trim().replacen("<svg", &opening, 1)
    }

    fn circle(&self, [x, y]: Point, radius: f32, style: &str) -> String {
        format!(
            r#"<circle cx="{}" cy="{}" r="{}" {style}/>"#,
            self.length(x),
            self.length(y),
            self.length(radius)
        )
    }

    fn line(&self, points: &[Point], width: f32, colour: Colour) -> String {
        format!(
            r#"<polyline points="{}" stroke-linejoin="round" {}/>"#,
            self.points(points),
            self.outline(width, colour)
        )
    }

    fn text(&self, [x, y]: Point, height: f32, text: &str, style: &str) -> String {
        let x = self.length(x);
        let baseline = self.length(y + BASELINE_DROP * height);
        let size = self.length(height);
        format!(r#"<text x="{x}" y="{baseline}" font-size="{size}" {style}>{}</text>"#, escaped(text))
    }
}

/// The attributes that give a colour to the `role` "fill" or "stroke".
fn paint(role: &str, [red, green, blue, opacity]: Colour) -> String {
    let colour = format!(r##"{role}="#{red:02x}{green:02x}{blue:02x}""##);
    if opacity == 255 {
        return colour;
    }
    format!(r#"{colour} {role}-opacity="{:.2}""#, f32::from(opacity) / 255.0)
}

/// Makes a text safe for XML. A title may hold the name of a file, and so almost any character.
fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(['\u{fffe}', '\u{ffff}'], "?")
}
