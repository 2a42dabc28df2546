//! Pictures as SVG, from which the other kinds of file are made.

use super::{Colour, Picture, Piece, Point, Shape, Tone};

const QUEEN: &str = include_str!("../../assets/queen.svg");
const BODY: &str = "#1d1f24";
const TRIM: &str = "#fbf8f1";

pub fn queen_svg(piece: Piece, tone: Tone) -> String {
    let (dark, light) = if tone == Tone::Colour { (BODY, TRIM) } else { ("#000", "#fff") };
    let (body, trim) = if piece == Piece::White { (light, dark) } else { (dark, light) };
    let queen = QUEEN.split(BODY).map(|part| part.replace(TRIM, trim)).collect::<Vec<_>>().join(body);
    match piece {
        Piece::Ghost => queen.replacen('>', r#"><g opacity="0.45">"#, 1).replace("</svg>", "</g></svg>"),
        Piece::Black | Piece::White => queen,
    }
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
        svg += &format!("<g transform=\"translate({x} {y})\">\n");
        for shape in &layer.shapes {
            svg.extend([element(shape, layer.scale, picture.tone).as_str(), "\n"]);
        }
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}

fn element(shape: &Shape, scale: f32, tone: Tone) -> String {
    let to = |units: f32| (units * scale * 100.0).round() / 100.0;
    let paint = |role: &str, [red, green, blue, opacity]: Colour| {
        let opacity = if opacity == 255 {
            String::new()
        } else {
            format!(r#" {role}-opacity="{:.2}""#, f32::from(opacity) / 255.0)
        };
        format!(r##"{role}="#{red:02x}{green:02x}{blue:02x}"{opacity}"##)
    };
    let outline =
        |width, colour| format!(r#"fill="none" stroke-width="{}" {}"#, to(width), paint("stroke", colour));
    let rect = |[left, top]: [f32; 2], [right, bottom]: [f32; 2], inset: f32, style: String| {
        let (x, y, width, height) = (
            to(left + inset),
            to(top + inset),
            to(right - left - 2.0 * inset),
            to(bottom - top - 2.0 * inset),
        );
        format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" shape-rendering="crispEdges" {style}/>"#
        )
    };
    let circle = |[x, y]: [f32; 2], radius, style: String| {
        format!(r#"<circle cx="{}" cy="{}" r="{}" {style}/>"#, to(x), to(y), to(radius))
    };
    let writing = |[x, y]: Point, height: f32, text: &str, style: String| {
        let (x, baseline, size) = (to(x), to(y + 0.36 * height), to(height));
        format!(r#"<text x="{x}" y="{baseline}" font-size="{size}" {style}>{}</text>"#, escaped(text))
    };
    match *shape {
        Shape::Block { from, to, colour } => rect(from, to, 0.0, paint("fill", colour)),
        Shape::Frame { from, to, width, colour } => rect(from, to, width / 2.0, outline(width, colour)),
        Shape::Disc { centre, radius, colour } => circle(centre, radius, paint("fill", colour)),
        Shape::Ring { centre, radius, width, colour } => circle(centre, radius, outline(width, colour)),
        Shape::Line { ends: [[x, y], [end_x, end_y]], width, colour } => {
            format!(
                r#"<path d="M{} {}L{} {}" {}/>"#,
                to(x),
                to(y),
                to(end_x),
                to(end_y),
                outline(width, colour)
            )
        }
        Shape::Queen { square, piece } => {
            let place = format!(
                r#"<svg x="{}" y="{}" width="{2}" height="{2}""#,
                to(square.column as f32),
                to(square.row as f32),
                to(1.0)
            );
            queen_svg(piece, tone).trim().replacen("<svg", &place, 1)
        }
        Shape::Polygon { ref corners, colour, edge: (width, edge) } => {
            let corners: Vec<_> = corners.iter().map(|&[x, y]| format!("{},{}", to(x), to(y))).collect();
            let (fill, edge) = (paint("fill", colour), paint("stroke", edge));
            format!(r#"<polygon points="{}" {fill} stroke-width="{}" {edge}/>"#, corners.join(" "), to(width))
        }
        Shape::Text { centre, height, ref text, colour } => {
            let weight = if colour.is_some() { r#" font-weight="600""# } else { "" };
            let fill = paint("fill", colour.unwrap_or(tone.tree().quiet));
            writing(centre, height, text, format!(r#"text-anchor="middle"{weight} {fill}"#))
        }
        Shape::Note { start, height, ref text, colour } => {
            writing(start, height, text, paint("fill", colour))
        }
    }
}

/// A title may hold the name of a file.
fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(['\u{fffe}', '\u{ffff}'], "?")
}
