//! Stroking a line costs by the point, and most of a smooth line's points change no pixel.

type Point = (f64, f64);

/// The points of a line that keep it within `tolerance` of all the others (Ramer-Douglas-Peucker).
pub(crate) fn simplify(points: &[Point], tolerance: f64) -> Vec<Point> {
    let mut kept: Vec<Point> = points.first().copied().into_iter().collect();
    let mut spans: Vec<&[Point]> = vec![points];
    while let Some(span) = spans.pop() {
        let [first, .., last] = *span else { continue };
        let distances = span
            .iter()
            .map(|&point| squared_distance(point, first, last))
            .enumerate();
        match distances.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((farthest, distance)) if distance > tolerance * tolerance => {
                spans.extend([&span[farthest..], &span[..=farthest]]);
            }
            _ => kept.push(last),
        }
    }
    kept
}

/// From a point to the segment between two others.
fn squared_distance(point: Point, from: Point, to: Point) -> f64 {
    let x = point.0 - from.0;
    let y = point.1 - from.1;
    let dx = to.0 - from.0;
    let dy = to.1 - from.1;
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    (x - along * dx).powi(2) + (y - along * dy).powi(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn corners_and_spikes_stay() {
        let line = [
            (0.0, 0.0),
            (1.0, 0.1),
            (2.0, 0.0),
            (2.0, 5.0),
            (2.0, 0.0),
            (3.0, 0.0),
            (4.0, 0.0),
        ];
        assert_eq!(
            simplify(&line, 0.25),
            [(0.0, 0.0), (2.0, 0.0), (2.0, 5.0), (2.0, 0.0), (4.0, 0.0)]
        );
    }
}
