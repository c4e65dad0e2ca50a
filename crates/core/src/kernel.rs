use std::ops::Range;

use smallvec::SmallVec;

use crate::Weights;

/// One roll's whole-number distribution, in the shape that is quickest to convolve with: flat
/// runs, which cost the result's length however long they are, and single taps.
#[derive(Clone, Debug, Default)]
pub struct Kernel {
    runs: SmallVec<[Run; 1]>,
    taps: SmallVec<[(i64, f64); 2]>,
    span: Option<(i64, i64)>,
}

#[derive(Clone, Copy, Debug)]
struct Run {
    first: i64,
    stride: usize,
    count: usize,
    weight: f64,
}

/// Below this length a run is quicker as taps, which vectorise.
const SHORTEST_RUN: usize = 8;
/// Outputs summed at once: as many as stay in vector registers.
const LANES: usize = 16;

impl Kernel {
    /// Adds `weight` on `value`.
    #[inline]
    pub fn push(&mut self, value: i64, weight: f64) {
        self.widen(value, value);
        match self.taps.last_mut() {
            Some((last, sum)) if *last == value => *sum += weight,
            _ => self.taps.push((value, weight)),
        }
    }

    /// Adds `weight` on each of `count` values, `stride` (at least 1) apart from `first` up.
    pub fn push_run(&mut self, first: i64, stride: usize, count: usize, weight: f64) {
        let value = |index: usize| first + (index * stride) as i64;
        if count < SHORTEST_RUN {
            (0..count).for_each(|index| self.push(value(index), weight));
        } else {
            self.widen(first, value(count - 1));
            self.runs.push(Run {
                first,
                stride,
                count,
                weight,
            });
        }
    }

    fn widen(&mut self, first: i64, last: i64) {
        let (low, high) = self.span.unwrap_or((first, last));
        self.span = Some((low.min(first), high.max(last)));
    }

    /// The values that convolving `len` cells from `start` can reach.
    pub fn reach(&self, start: i64, len: usize) -> Range<i64> {
        let (low, high) = self.span.unwrap_or_default();
        start + low..start + high + len as i64
    }

    /// The work of convolving `len` cells, in [`Budget`](crate::Budget) steps.
    pub fn cost(&self, len: usize) -> usize {
        let runs = self.runs.iter().map(|run| len + run.count * run.stride);
        runs.sum::<usize>() + self.taps.len() * (len / 6 + 4)
    }

    /// Adds to `sum` the convolution with `cells`, the first of them at `start`, times `factor`.
    pub fn convolve_into(&self, sum: &mut Weights, start: i64, cells: &[f64], factor: f64) {
        let Some((low, high)) = self.span.filter(|_| !cells.is_empty()) else {
            return;
        };
        let span = (high - low) as usize;
        let out = sum.cover(start + low, cells.len() + span);
        for run in &self.runs {
            run.slide(cells, &mut out[(run.first - low) as usize..], factor);
        }
        let has_many_taps = self.taps.len() >= SHORTEST_RUN && 2 * cells.len() >= span;
        if has_many_taps && self.taps.is_sorted_by_key(|&(at, _)| at) {
            gather(cells, &self.taps, low, out, factor);
        } else {
            scatter(cells, &self.taps, low, out, factor);
        }
    }
}

/// Convolves with any taps, one after the other. `out` starts at the value `low`.
#[cfg_attr(
    target_arch = "x86_64",
    multiversion::multiversion(targets("x86_64+avx2"))
)]
fn scatter(cells: &[f64], taps: &[(i64, f64)], low: i64, out: &mut [f64], factor: f64) {
    for &(at, weight) in taps {
        let weight = weight * factor;
        for (sum, cell) in out[(at - low) as usize..].iter_mut().zip(cells) {
            *sum += cell * weight;
        }
    }
}

/// The same for many ascending taps, writing each output once.
#[cfg_attr(
    target_arch = "x86_64",
    multiversion::multiversion(targets("x86_64+avx2"))
)]
fn gather(cells: &[f64], taps: &[(i64, f64)], low: i64, out: &mut [f64], factor: f64) {
    let padded = [&[0.0; LANES], cells, &[0.0; LANES]].concat();
    // Near either end, some taps would read nothing but zeros.
    let mut useful = 0..0;
    for (first, out) in (low..).step_by(LANES).zip(out.chunks_mut(LANES)) {
        let end = first + LANES as i64;
        while taps.get(useful.end).is_some_and(|&(at, _)| at < end) {
            useful.end += 1;
        }
        while useful.start < useful.end && taps[useful.start].0 + cells.len() as i64 <= first {
            useful.start += 1;
        }
        let mut sums = [0.0; LANES];
        for &(at, weight) in &taps[useful.clone()] {
            let window = &padded[(end - at) as usize..][..LANES];
            for (sum, cell) in sums.iter_mut().zip(window) {
                *sum += cell * weight;
            }
        }
        for (out, sum) in out.iter_mut().zip(sums) {
            *out += sum * factor;
        }
    }
}

impl Run {
    /// Sliding-window sums without a subtraction, after van Herk, Gil and Werman: with the cells
    /// cut into blocks as long as the window, each window is the end of one block plus the start
    /// of the next. Tails keep all their digits, and gaps stay exactly zero.
    fn slide(&self, cells: &[f64], out: &mut [f64], factor: f64) {
        let weight = self.weight * factor;
        match self.stride {
            1 => slide_by_one(self.count, cells, out, weight),
            stride => (0..stride.min(cells.len())).for_each(|phase| {
                slide_by(
                    stride,
                    self.count,
                    &cells[phase..],
                    &mut out[phase..],
                    weight,
                );
            }),
        }
    }
}

/// [`slide_by`] for the common stride, with a block's two running sums made side by side.
fn slide_by_one(count: usize, cells: &[f64], out: &mut [f64], weight: f64) {
    for (index, block) in cells.chunks(count).enumerate() {
        let (heads, tails) = out[index * count..].split_at_mut(count);
        let (filled, rest) = heads.split_at_mut(block.len());
        let mut head = block[0] * weight;
        let mut tail = 0.0;
        filled[0] += head;
        let forwards = filled[1..].iter_mut().zip(&block[1..]);
        let backwards = tails[..block.len() - 1].iter_mut().zip(&block[1..]).rev();
        for ((head_sum, first), (tail_sum, last)) in forwards.zip(backwards) {
            head += first * weight;
            tail += last * weight;
            *head_sum += head;
            *tail_sum += tail;
        }
        rest.iter_mut().for_each(|sum| *sum += head);
    }
}

/// Adds the window sums of every `stride`-th cell, from the first.
fn slide_by(stride: usize, count: usize, cells: &[f64], out: &mut [f64], weight: f64) {
    for (index, block) in cells.chunks(stride * count).enumerate() {
        let out = &mut out[index * stride * count..];
        let filled = block.len().div_ceil(stride);
        let mut head = 0.0;
        let mut tail = 0.0;
        for step in 0..filled {
            head += block[step * stride] * weight;
            out[step * stride] += head;
        }
        for step in filled..count {
            out[step * stride] += head;
        }
        for step in (1..filled).rev() {
            tail += block[step * stride] * weight;
            out[(step + count - 1) * stride] += tail;
        }
    }
}
