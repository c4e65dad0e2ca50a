//! Distributions as points to draw. There are never many more points than a chart has pixels.

use leekodds_core::{Discrete, Mixed};

use crate::{Axis, Ink, Mark};

type Points = Vec<(f64, f64)>;

const SAMPLES: usize = 400;

/// A staircase with one tread for each whole number from `start`, centred on it.
pub fn outline(start: i64, heights: &[f64]) -> Points {
    // Where only every few values can occur, a tread for each would draw a comb.
    let stride = usual_gap(heights).filter(|&gap| gap <= 8).unwrap_or(1);
    let width = heights
        .len()
        .div_ceil(SAMPLES)
        .max(1)
        .next_multiple_of(stride);
    let tread = |(index, run): (usize, &[f64])| {
        let left = start as f64 + (index * width) as f64 - 0.5;
        let height = run.iter().copied().fold(0.0, f64::max);
        [(left, height), (left + run.len() as f64, height)]
    };
    let ends = [
        start as f64 - 0.5,
        start as f64 + heights.len() as f64 - 0.5,
    ]
    .map(|x| (x, 0.0));
    [ends[0]]
        .into_iter()
        .chain(heights.chunks(width).enumerate().flat_map(tread))
        .chain([ends[1]])
        .collect()
}

/// The median distance from one value that can occur to the next, among the first of them.
fn usual_gap(heights: &[f64]) -> Option<usize> {
    let possible = (0..heights.len()).filter(|&index| heights[index] > 0.0);
    let possible = Vec::from_iter(possible.take(16));
    let mut gaps = Vec::from_iter(possible.windows(2).map(|pair| pair[1] - pair[0]));
    gaps.sort_unstable();
    gaps.get(gaps.len() / 2).copied()
}

/// A line through values at whole numbers from `start`.
pub fn line(start: i64, values: impl ExactSizeIterator<Item = f64>) -> Points {
    let every = values.len().div_ceil(SAMPLES).max(1);
    let last = values.len().saturating_sub(1);
    let kept = values
        .enumerate()
        .filter(|(index, _)| index % every == 0 || *index == last);
    kept.map(|(index, value)| (start as f64 + index as f64, value))
        .collect()
}

/// The area between two lines that both go from left to right.
#[doc(hidden)]
pub fn band(low: &[(f64, f64)], high: &[(f64, f64)], ink: Ink) -> Mark {
    // An outline that ends where it starts leaves the area nothing to add down to its floor.
    let outline = low.iter().chain(high.iter().rev()).chain(low.first());
    Mark::Area {
        points: outline.copied().collect(),
        floor: low.first().map_or(0.0, |&(_, height)| height),
        ink,
    }
}

/// The frequencies of `samples` draws, each averaged with its neighbours in runs that hold enough
/// draws to show the shape and not the noise. A value drawn far more often than those keeps its own.
#[doc(hidden)]
pub fn binned(frequencies: &[f64], samples: u64) -> Vec<f64> {
    // Rice's rule for the number of bins.
    let bins = (2.0 * (samples as f64).cbrt()).ceil().max(1.0) as usize;
    let mut heights = frequencies.to_vec();
    for run in heights.chunks_mut(frequencies.len().div_ceil(bins).max(1)) {
        let total: f64 = run.iter().sum();
        let spike = (10.0 * total / run.len() as f64).max(10.0 / samples as f64);
        let rest: f64 = run.iter().filter(|&&height| height < spike).sum();
        let count = run.iter().filter(|&&height| height < spike).count();
        for height in run.iter_mut().filter(|height| **height < spike) {
            *height = rest / count as f64;
        }
    }
    heights
}

/// P(X ≥ x) or P(X ≤ x) across an axis, as a staircase.
pub fn staircase(law: &Discrete, axis: &Axis, at_least: bool) -> Points {
    let turn = |below: f64| if at_least { 1.0 - below } else { below };
    let width = law.pmf().len().div_ceil(SAMPLES);
    let mut below = 0.0;
    let mut points = vec![(axis.from, turn(0.0))];
    for (index, run) in law.pmf().chunks(width).enumerate() {
        let x = law.min() as f64 + (index * width) as f64 + (run.len() - 1) as f64 / 2.0;
        points.push((x, turn(below)));
        below += run.iter().sum::<f64>();
        points.push((x, turn(below)));
    }
    points.push((axis.to, turn(1.0)));
    points
}

/// The density, with its jumps upright.
pub fn density(law: &Mixed) -> Points {
    let pieces: Vec<_> = law.density().pieces().collect();
    let Some((first, last)) = pieces.first().zip(pieces.last()) else {
        return Vec::new();
    };
    let step = (last.to - first.from) / SAMPLES as f64;
    let mut points = vec![(first.from, 0.0)];
    if pieces.len() > SAMPLES {
        let samples = (0..SAMPLES).map(|index| first.from + step * (index as f64 + 0.5));
        points.extend(samples.map(|x| (x, law.density().eval(x))));
    } else {
        for piece in &pieces {
            let (end, _) = points[points.len() - 1];
            if piece.from > end {
                points.extend([(end, 0.0), (piece.from, 0.0)]);
            }
            let parts = ((piece.to - piece.from) / step).ceil();
            let samples = (0..=parts as usize)
                .map(|part| piece.to - (piece.to - piece.from) * (1.0 - part as f64 / parts));
            points.extend(samples.map(|x| (x, piece.eval(x))));
        }
    }
    points.push((last.to, 0.0));
    points
}

/// The CDF or the upper tail across an axis, with a jump at each atom.
pub fn cumulative(law: &Mixed, axis: &Axis, at_least: bool) -> Points {
    // Each place to draw a point at, with the jump there.
    let mut stops = Points::new();
    let mut atoms = law.atoms().iter().peekable();
    for index in 0..=SAMPLES {
        let x = axis.from + (axis.to - axis.from) * index as f64 / SAMPLES as f64;
        while let Some(atom) = atoms.next_if(|atom| atom.at <= x) {
            stops.push((atom.at, atom.p));
        }
        stops.push((x, 0.0));
    }
    let mut points = Vec::new();
    let mut below = 0.0;
    let mut last = f64::MIN;
    for (x, jump) in stops {
        below += law.density().integral(last, x);
        last = x;
        points.push((x, below));
        if jump > 0.0 {
            below += jump;
            points.push((x, below));
        }
    }
    points
        .into_iter()
        .map(|(x, below)| (x, if at_least { 1.0 - below } else { below }))
        .collect()
}

/// The positions of the tallest few heights that stand well above those around them.
#[doc(hidden)]
pub fn spikes(heights: &[f64]) -> Vec<usize> {
    const MOST: usize = 24;
    // A value between two whole numbers is rounded to either, so a spike can be two wide.
    let around = |index: usize| {
        let sides = [index.checked_sub(2), Some(index + 2)];
        let height = |side: Option<usize>| heights.get(side?).copied();
        sides.into_iter().filter_map(height).fold(0.0, f64::max)
    };
    let mut spikes: Vec<usize> = (0..heights.len())
        .filter(|&index| heights[index] > 1.5 * around(index))
        .collect();
    spikes.sort_by(|&a, &b| heights[b].total_cmp(&heights[a]));
    spikes.truncate(MOST);
    spikes
}

/// A height for the top of a chart, below the few spikes that would flatten everything else.
pub fn ceiling(heights: &[f64]) -> f64 {
    let mut positive: Vec<f64> = heights
        .iter()
        .copied()
        .filter(|&height| height > 0.0)
        .collect();
    let tallest = positive.iter().copied().fold(0.0, f64::max);
    if positive.len() < 12 {
        return tallest;
    }
    let spikes = (positive.len() / 8).min(8);
    let usual = *positive
        .select_nth_unstable_by(spikes, |a, b| b.total_cmp(a))
        .1;
    positive
        .into_iter()
        .filter(|&height| height <= 3.0 * usual)
        .fold(0.0, f64::max)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn treads_widen_for_a_comb_and_not_for_a_late_start() {
        let treads = |heights: &[f64]| outline(0, heights).len() / 2 - 1;
        assert_eq!(treads(&[0.2, 0.0, 0.0, 0.5, 0.0, 0.0, 0.3]), 3);
        assert_eq!(treads(&[0.0, 0.0, 0.0, 0.1, 0.4, 0.3, 0.2]), 7);
        assert_eq!(treads(&[0.1, 0.0, 0.0, 0.1, 0.3, 0.3, 0.2]), 7);
    }

    #[test]
    fn the_cdf_jumps_at_an_atom_and_ends_at_one() {
        let law = Mixed::mixture([
            (0.25, &Mixed::point(1.0)),
            (0.75, &Mixed::uniform(2.0, 4.0)),
        ]);
        let points = cumulative(&law, &Axis::exactly(0.0, 5.0, 5, |_| String::new()), false);
        assert!(
            points
                .windows(2)
                .any(|pair| pair == [(1.0, 0.0), (1.0, 0.25)])
        );
        assert!((points[points.len() - 1].1 - 1.0).abs() < 1e-12);
    }

    #[test]
    fn the_density_drops_to_zero_between_its_parts() {
        let law = Mixed::mixture([
            (0.5, &Mixed::uniform(0.0, 1.0)),
            (0.5, &Mixed::uniform(3.0, 4.0)),
        ]);
        assert!(
            density(&law)
                .windows(4)
                .any(|run| run == [(1.0, 0.5), (1.0, 0.0), (3.0, 0.0), (3.0, 0.5)])
        );
    }

    #[test]
    fn binning_smooths_the_noise_and_keeps_the_spikes_and_the_mass() {
        let mut frequencies = [0.001, 0.0].repeat(500);
        frequencies[1] = 0.5;
        let heights = binned(&frequencies, 1_000);
        assert_eq!(heights[1], 0.5);
        assert!(heights[2..].iter().all(|it| (it - 0.0005).abs() < 2e-5));
        assert!((heights.iter().sum::<f64>() - 1.0).abs() < 1e-12);
    }

    #[test]
    fn a_spike_does_not_set_the_scale() {
        assert_eq!(ceiling(&[[0.6].as_slice(), &[0.01; 40]].concat()), 0.01);
        assert_eq!(ceiling(&[0.6, 0.4]), 0.6);
    }
}
