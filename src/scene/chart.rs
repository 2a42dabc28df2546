//! A chart with its title and its named axes, in points from its top left corner.

use std::ops::RangeInclusive;

use super::fonts::{bold_text_width, text_width};
use super::shapes::{Face, dashes};
use super::{Anchor, Colour, PageInks, Point, Shape};
use crate::language::Language;
use crate::message::Message;
use crate::text::amounts::roughly;

/// A place on a chart, in the units of its two axes.
pub type Value = [f64; 2];

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub title: Message,
    pub across: Axis,
    pub up: Axis,
    pub series: Vec<Series>,
    /// The sentences that a picture of it needs, since that is seen without the window.
    pub notes: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub name: Message,
    pub least: f64,
    pub most: f64,
    pub scale: Scale,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Scale {
    /// Its marks are whole numbers.
    Linear,
    /// The same for values up to about 1, with marks that have decimals.
    Decimal,
    /// Its ends are powers of ten.
    Logarithmic,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    /// It is written at the line's end, unless it is empty.
    pub name: Message,
    /// The index of its colour among the inks.
    pub colour: usize,
    pub style: Style,
    /// A line has a gap where a value is missing.
    pub values: Vec<Option<Value>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Each value holds until the next, and the last has a dot.
    Stairs,
    /// One line through many values.
    Curve,
    /// Each value has a marker.
    Line,
    DashedLine,
}

pub struct ChartDrawing<'a> {
    chart: &'a Chart,
    language: Language,
    size: Point,
    type_size: f32,
    /// The corners of the area between the axes.
    top_left: Point,
    bottom_right: Point,
}

impl Axis {
    /// Where a value lies, from 0 at the axis's start to 1 at its end.
    fn share(&self, value: f64) -> f32 {
        let position =
            |value: f64| if self.scale == Scale::Logarithmic { value.max(self.least).log10() } else { value };
        ((position(value) - position(self.least)) / (position(self.most) - position(self.least))) as f32
    }

    /// At most about this many values to mark, with their names.
    fn marks(&self, most: f32) -> Vec<(f64, Message)> {
        let most = f64::from(most.max(2.0));
        match &self.scale {
            Scale::Logarithmic => {
                let powers = self.least.log10().round() as i32..=self.most.log10().round() as i32;
                let every = (powers.clone().count() as f64 / most).ceil() as usize;
                powers
                    .step_by(every)
                    .map(|power| 10f64.powi(power))
                    .map(|value| (value, roughly(value)))
                    .collect()
            }
            Scale::Decimal => {
                let gap = round_numbers(-6..=0).find(|gap| self.most / gap <= most).unwrap_or(1.0);
                let values = (0..=(self.most / gap + 1e-6) as u32).map(|multiple| f64::from(multiple) * gap);
                values.map(|value| (value, Message::Decimal((value as f32).to_string()))).collect()
            }
            Scale::Linear => {
                let length = self.most - self.least;
                let gap = round_numbers(0..=18).find(|gap| length / gap <= most).unwrap_or(f64::MAX);
                let multiples = (self.least.max(0.0) / gap).ceil() as u64..=(self.most / gap) as u64;
                multiples
                    .map(|multiple| multiple as f64 * gap)
                    .map(|value| (value, Message::from(value as u64)))
                    .collect()
            }
        }
    }
}

/// The numbers 1, 2, 5, 10, 20, 50 and so on, for these powers of ten.
fn round_numbers(powers: RangeInclusive<i32>) -> impl Iterator<Item = f64> {
    powers.flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)))
}

fn widest<'a>(texts: impl Iterator<Item = &'a Message>, type_size: f32, language: &Language) -> f32 {
    texts.map(|text| text_width(&language.say(text), type_size)).fold(0.0, f32::max)
}

impl<'a> ChartDrawing<'a> {
    pub fn new(chart: &'a Chart, size: Point, type_size: f32, language: Language) -> Self {
        let marks = chart.up.marks(size[1] / (3.0 * type_size));
        let left = widest(marks.iter().map(|(_, name)| name), type_size, &language) + 0.6 * type_size;
        let names = widest(chart.series.iter().map(|series| &series.name), type_size, &language);
        let right = size[0] - (names + 1.8 * type_size).min(size[0] * 0.4);
        let top = 3.9 * type_size;
        let bottom = (size[1] - 2.9 * type_size).max(top + 1.0);
        Self {
            chart,
            language,
            size,
            type_size,
            top_left: [left, top],
            bottom_right: [right.max(left + 1.0), bottom],
        }
    }

    pub fn place(&self, [across, up]: Value) -> Point {
        let [left, top] = self.top_left;
        let [right, bottom] = self.bottom_right;
        [
            left + self.chart.across.share(across) * (right - left),
            bottom - self.chart.up.share(up) * (bottom - top),
        ]
    }

    /// The value on the axis along the foot, which must be linear, at this distance from the left.
    pub fn value_across(&self, x: f32) -> f64 {
        let axis = &self.chart.across;
        let share = (x - self.top_left[0]) / (self.bottom_right[0] - self.top_left[0]);
        axis.least + f64::from(share.clamp(0.0, 1.0)) * (axis.most - axis.least)
    }

    /// Lists them from the back to the front.
    pub fn shapes(&self, inks: &PageInks) -> Vec<Shape> {
        let mut shapes = Vec::new();
        self.axes(inks, &mut shapes);
        for series in &self.chart.series {
            match series.style {
                Style::Stairs => self.stairs(series, inks, &mut shapes),
                Style::Curve => self.curve(series, inks, &mut shapes),
                Style::Line | Style::DashedLine => self.line(series, inks, &mut shapes),
            }
        }
        self.names(inks, &mut shapes);
        shapes
    }

    fn axes(&self, inks: &PageInks, shapes: &mut Vec<Shape>) {
        let Self { chart, type_size, top_left: [left, top], bottom_right: [right, bottom], .. } = *self;
        let title = self.language.say(&chart.title);
        let title_size =
            (1.15 * type_size).min(type_size * self.size[0] / bold_text_width(&title, type_size));
        let note = |at, anchor, text: &Message| Shape::Note {
            at,
            anchor,
            face: Face::Regular,
            height: type_size,
            text: self.language.say(text),
            colour: inks.quiet,
        };
        let quiet = |centre, text: &Message| Shape::Text {
            centre,
            height: type_size,
            text: self.language.say(text),
            colour: None,
        };
        shapes.push(Shape::Text {
            centre: [self.size[0] / 2.0, 0.8 * type_size],
            height: title_size,
            text: title,
            colour: Some(inks.text),
        });
        shapes.push(note([0.0, 2.5 * type_size], Anchor::Start, &chart.up.name));
        shapes.push(quiet([(left + right) / 2.0, bottom + 2.2 * type_size], &chart.across.name));
        for (value, name) in chart.up.marks((bottom - top) / (2.2 * type_size)) {
            let [_, y] = self.place([0.0, value]);
            shapes.push(Shape::Line { ends: [[left, y], [right, y]], width: 0.7, colour: inks.line });
            shapes.push(note([left - 0.5 * type_size, y], Anchor::End, &name));
        }
        let room_for_a_mark =
            text_width(&self.language.say(Message::from(chart.across.most as u64)), type_size) + type_size;
        for (value, name) in chart.across.marks((right - left) / room_for_a_mark) {
            shapes.push(quiet([self.place([value, 0.0])[0], bottom + 0.9 * type_size], &name));
        }
    }

    fn stairs(&self, series: &Series, inks: &PageInks, shapes: &mut Vec<Shape>) {
        let colour = colour_of(series, inks);
        let places: Vec<_> = series.values.iter().flatten().map(|&value| self.place(value)).collect();
        // Each piece is a line of its own, since steps less than a pixel wide would give spiky corners.
        for pair in places.windows(2) {
            let corner = [pair[1][0], pair[0][1]];
            for ends in [[pair[0], corner], [corner, pair[1]]].into_iter().filter(|[from, to]| from != to) {
                shapes.push(Shape::Line { ends, width: self.type_size / 8.0, colour });
            }
        }
        if let Some(&centre) = places.last() {
            shapes.push(Shape::Disc { centre, radius: self.type_size / 3.5, colour });
        }
    }

    fn curve(&self, series: &Series, inks: &PageInks, shapes: &mut Vec<Shape>) {
        let mut points: Vec<_> = series.values.iter().flatten().map(|&value| self.place(value)).collect();
        let Some(&end) = points.last() else { return };
        // Points less than a pixel apart would give spiky corners.
        points.dedup_by(|later, earlier| (later[0] - earlier[0]).hypot(later[1] - earlier[1]) < 1.5);
        let colour = colour_of(series, inks);
        if points.len() > 1 {
            shapes.push(Shape::Path { points, width: self.type_size / 7.0, colour });
        }
        shapes.extend(marker(series, end, self.type_size / 3.5, colour));
    }

    fn line(&self, series: &Series, inks: &PageInks, shapes: &mut Vec<Shape>) {
        let colour = colour_of(series, inks);
        let width = self.type_size / 7.0;
        for pair in series.values.windows(2) {
            let [Some(from), Some(to)] = *pair else { continue };
            let ends = [self.place(from), self.place(to)];
            if series.style == Style::DashedLine {
                shapes.extend(dashes(ends, self.type_size / 3.0, width, colour));
            } else {
                shapes.push(Shape::Line { ends, width, colour });
            }
        }
        for &value in series.values.iter().flatten() {
            shapes.extend(marker(series, self.place(value), 2.0 * width, colour));
        }
    }

    /// Writes each line's name at the right, level with its end unless that would be on top of another name.
    fn names(&self, inks: &PageInks, shapes: &mut Vec<Shape>) {
        let named = self.chart.series.iter().filter(|series| !series.name.is_none());
        let mut ends: Vec<_> = named
            .filter_map(|series| Some((series, self.place(*series.values.iter().flatten().next_back()?))))
            .collect();
        ends.sort_by(|(_, one), (_, other)| one[1].total_cmp(&other[1]));
        let [right, bottom] = self.bottom_right;
        let left = right + 1.5 * self.type_size;
        let pitch = 1.25 * self.type_size;
        let mut highest_free = self.top_left[1] - pitch;
        for (index, &(series, end)) in ends.iter().enumerate() {
            let lowest_with_room = bottom - (ends.len() - index - 1) as f32 * pitch;
            let y = end[1].min(lowest_with_room).max(highest_free);
            highest_free = y + pitch;
            let colour = colour_of(series, inks);
            let name = self.language.say(&series.name);
            let height = self
                .type_size
                .min(self.type_size * (self.size[0] - left) / text_width(&name, self.type_size));
            let key = [left - 0.6 * self.type_size, y];
            shapes.extend(dashes([end, key], 1.5, 0.7, colour));
            shapes.extend(marker(series, key, self.type_size / 3.5, colour));
            shapes.push(Shape::Note {
                at: [left, y],
                anchor: Anchor::Start,
                face: Face::Regular,
                height,
                text: name,
                colour,
            });
        }
    }
}

fn colour_of(series: &Series, inks: &PageInks) -> Colour {
    inks.series[series.colour % inks.series.len()]
}

/// Lines have markers of different shapes, so that they can be followed in black and white.
fn marker(series: &Series, centre: Point, radius: f32, colour: Colour) -> Vec<Shape> {
    let at = |[right, down]: Point| [centre[0] + right * radius, centre[1] + down * radius];
    let polygon = |corners: &[Point]| Shape::Polygon {
        corners: corners.iter().copied().map(at).collect(),
        colour,
        edge: (0.0, colour),
    };
    let stroke = |ends: [Point; 2]| Shape::Line { ends: ends.map(at), width: radius / 2.0, colour };
    match series.colour % 6 {
        0 => vec![Shape::Disc { centre, radius, colour }],
        1 => vec![polygon(&[[-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9]])],
        2 => vec![polygon(&[[0.0, -1.4], [1.3, 1.0], [-1.3, 1.0]])],
        3 => vec![stroke([[-1.2, -1.2], [1.2, 1.2]]), stroke([[-1.2, 1.2], [1.2, -1.2]])],
        4 => vec![Shape::Ring { centre, radius: 1.3 * radius, width: radius / 2.5, colour }],
        _ => vec![polygon(&[[0.0, -1.4], [1.2, 0.0], [0.0, 1.4], [-1.2, 0.0]])],
    }
}
