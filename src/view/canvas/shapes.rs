//! Smooth-edged shapes. Each pixel is covered by how far inside the edge its centre lies.

use super::{Canvas, Point, Rect, blend, pack, scale};
use crate::world::Colour;

impl Canvas {
    pub fn fill_rounded(&mut self, area: Rect, radius: i32, colour: Colour) {
        let radius = fitting_radius(area, radius);
        let Rect { x, y, width, .. } = area;
        let (top, bottom) = (y.saturating_add(radius), area.bottom().saturating_sub(radius));
        let (left, right) = (x.saturating_add(radius), area.right().saturating_sub(radius));
        self.fill(Rect::new(x, top, width, bottom.saturating_sub(top)), colour);
        self.fill(Rect::from_edges(left, y, right, top), colour);
        self.fill(Rect::from_edges(left, bottom, right, area.bottom()), colour);
        for (corner, centre) in corners(area, radius) {
            self.shade(corner, colour, |point| radius as f32 - distance(point, centre));
        }
    }

    /// A border that lies inside `area`. With a radius of 0 it is square.
    pub fn outline(&mut self, area: Rect, radius: i32, thickness: i32, colour: Colour) {
        let thickness = fitting_radius(area, thickness);
        let radius = fitting_radius(area, radius);
        let corner_side = radius.max(thickness);
        let inner = area.inset(thickness);
        let straight = area.inset(corner_side);
        for side in [
            Rect::new(straight.x, area.y, straight.width, thickness),
            Rect::new(straight.x, inner.bottom(), straight.width, thickness),
            Rect::new(area.x, straight.y, thickness, straight.height),
            Rect::new(inner.right(), straight.y, thickness, straight.height),
        ] {
            self.fill(side, colour);
        }
        for (corner, centre) in corners(area, corner_side) {
            self.shade(corner, colour, |point| {
                let depth = corner_side as f32 - distance(point, centre);
                if radius == 0 { 1.0 } else { depth.min(thickness as f32 - depth) }
            });
        }
    }

    pub fn circle(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.line(centre, centre, radius * 2.0, colour);
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Point, to: Point, thickness: f32, colour: Colour) {
        let radius = thickness / 2.0;
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let length_squared = (dx * dx + dy * dy).max(f32::EPSILON);
        self.shade(Rect::around(from, to, radius), colour, |(x, y)| {
            let along = (((x - from.0) * dx + (y - from.1) * dy) / length_squared).clamp(0.0, 1.0);
            radius - distance((x, y), (from.0 + along * dx, from.1 + along * dy))
        });
    }

    /// Paints any shape within `area`, given how many pixels inside its edge a point lies.
    pub fn shade(&mut self, area: Rect, colour: Colour, depth: impl Fn(Point) -> f32) {
        let ink = pack(colour);
        self.for_rows(area, |left, y, row| {
            for (x, pixel) in (left..).zip(row) {
                let cover = ((depth((x as f32 + 0.5, y as f32 + 0.5)) + 0.5) * 255.0) as u8;
                *pixel = blend(*pixel, ink, scale(cover, colour.alpha));
            }
        });
    }
}

impl Rect {
    /// All the pixels within `reach` of the box that two points span.
    pub fn around(one: Point, other: Point, reach: f32) -> Self {
        // Far enough to be off any canvas, and near enough that the width cannot saturate.
        let edge = |place: f32| place.clamp(-1e9, 1e9) as i32;
        Self::from_edges(
            edge(one.0.min(other.0) - reach - 1.0),
            edge(one.1.min(other.1) - reach - 1.0),
            edge(one.0.max(other.0) + reach + 2.0),
            edge(one.1.max(other.1) + reach + 2.0),
        )
    }
}

fn fitting_radius(area: Rect, radius: i32) -> i32 {
    radius.min(area.width.min(area.height) / 2).max(0)
}

/// The square in each corner, and the centre of its arc.
fn corners(area: Rect, radius: i32) -> [(Rect, Point); 4] {
    let inner = area.inset(radius);
    let (left, top, right, bottom) = (inner.x, inner.y, inner.right(), inner.bottom());
    [
        (area.x, area.y, left, top),
        (right, area.y, right, top),
        (area.x, bottom, left, bottom),
        (right, bottom, right, bottom),
    ]
    .map(|(x, y, arc_x, arc_y)| (Rect::new(x, y, radius, radius), (arc_x as f32, arc_y as f32)))
}

fn distance(one: Point, other: Point) -> f32 {
    let (dx, dy) = (one.0 - other.0, one.1 - other.1);
    (dx * dx + dy * dy).sqrt()
}
