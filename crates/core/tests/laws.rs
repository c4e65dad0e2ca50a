//! The laws that every distribution obeys, on seeded random ones, and brute-force checks.

use leekodds_core::{Discrete, Kernel, Mixed, Weights};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig {
        cases: 96,
        rng_seed,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A mixture of boxes and atoms on tenths, so that knots often coincide.
fn roll() -> impl Strategy<Value = Mixed> {
    let width = prop_oneof![Just(0), 1..200];
    prop::collection::vec((1..10, -100..400, width), 1..4).prop_map(|parts| {
        let total: i32 = parts.iter().map(|part| part.0).sum();
        let tenths = |n: i32| f64::from(n) / 10.0;
        let boxes: Vec<_> = parts
            .iter()
            .map(|&(_, at, wide)| Mixed::uniform(tenths(at), tenths(at + wide)))
            .collect();
        Mixed::mixture(
            parts
                .iter()
                .map(|part| f64::from(part.0) / f64::from(total))
                .zip(&boxes),
        )
    })
}

fn curved() -> impl Strategy<Value = Mixed> {
    (roll(), roll()).prop_map(|(a, b)| a.convolve(&b))
}

fn cells() -> impl Strategy<Value = Vec<f64>> {
    prop::collection::vec(prop_oneof![Just(0.0), 0.01..1.0], 1..90).prop_map(|mut cells| {
        cells[0] = 0.5;
        cells
    })
}

fn discrete() -> impl Strategy<Value = Discrete> {
    (-20..20_i64, cells()).prop_map(|(start, cells)| {
        let mut weights = Weights::default();
        weights.add_scaled(start, &cells, 1.0);
        Discrete::from_weights(weights).unwrap()
    })
}

fn grid(law: &Mixed) -> Vec<f64> {
    let (low, high) = law.support();
    let even = (-1..=41).map(|step| low + (high - low) * f64::from(step) / 40.0);
    let mut grid: Vec<f64> = even.chain(law.atoms().iter().map(|atom| atom.at)).collect();
    grid.sort_by(f64::total_cmp);
    grid
}

#[track_caller]
fn assert_close(a: f64, b: f64) {
    assert!((a - b).abs() <= 1e-11 * a.abs().max(1.0), "{a} against {b}");
}

#[track_caller]
fn assert_same(a: &Mixed, b: &Mixed) {
    grid(a)
        .into_iter()
        .for_each(|x| assert_close(a.at_most(x), b.at_most(x)));
}

fn mass(law: &Mixed) -> f64 {
    let atoms: f64 = law.atoms().iter().map(|atom| atom.p).sum();
    atoms + law.density().integral(f64::NEG_INFINITY, f64::INFINITY)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn convolution_keeps_mass_and_adds_moments(a in curved(), b in curved()) {
        let sum = a.convolve(&b);
        assert_close(mass(&sum), 1.0);
        assert_close(sum.mean(), a.mean() + b.mean());
        assert_close(sum.sd().powi(2), a.sd().powi(2) + b.sd().powi(2));
    }

    #[test]
    fn convolution_commutes_and_associates(a in curved(), b in roll(), c in curved()) {
        assert_same(&a.convolve(&b), &b.convolve(&a));
        assert_same(&a.convolve(&b).convolve(&c), &a.convolve(&b.convolve(&c)));
    }

    #[test]
    fn the_cdf_rises_and_meets_the_upper_tail(law in curved()) {
        let mut last = 0.0;
        for x in grid(&law) {
            assert!(law.at_most(x) >= last - 1e-14);
            last = law.at_most(x);
            assert_close(last + law.at_least(x) - law.between(x, x), 1.0);
        }
    }

    #[test]
    fn a_quantile_is_the_first_value_to_reach_its_level(law in curved(), p in 0.01..0.99) {
        let x = law.quantile(p);
        assert!(law.at_most(x) >= p - 1e-12 && law.at_most(x - 1e-6) < p);
    }

    #[test]
    fn adding_a_box_averages_the_cdf(law in curved(), x in -10.0..90.0) {
        let slices = (0..4000).map(|slice| 2.0 + 5.0 * (f64::from(slice) + 0.5) / 4000.0);
        let averaged = slices.map(|roll| law.at_most(x - roll)).sum::<f64>() / 4000.0;
        assert!((law.convolve(&Mixed::uniform(2.0, 7.0)).at_most(x) - averaged).abs() < 1.0 / 4000.0);
    }

    #[test]
    fn whole_number_sums_obey_the_same_laws(a in discrete(), b in discrete(), c in discrete()) {
        let (left, right) = (a.convolve(&b).convolve(&c), c.convolve(&b).convolve(&a));
        assert_eq!((left.min(), left.max()), (right.min(), right.max()));
        left.pmf().iter().zip(right.pmf()).for_each(|(&p, &q)| assert_close(p, q));
        assert_close(left.mean(), a.mean() + b.mean() + c.mean());
        assert_close(left.sd().powi(2), a.sd().powi(2) + b.sd().powi(2) + c.sd().powi(2));
    }

    #[test]
    fn whole_number_queries_match_counting(law in discrete(), p in 0.01..0.99) {
        for (value, tail) in (law.min()..).zip(law.upper_tails()) {
            let counted: f64 = law.iter().filter(|&(x, _)| x >= value).map(|(_, p)| p).sum();
            assert_close(tail.value(), counted);
            assert_close(law.at_most(value - 1).value(), 1.0 - counted);
            assert_eq!(law.at_least(value).is_certain(), value == law.min());
        }
        let (low, high) = (law.quantile(p), law.guaranteed(p));
        assert!(law.at_most(low).value() >= p && law.at_most(low - 1).value() < p);
        assert!(law.at_least(high).value() >= p && law.at_least(high + 1).value() < p);
        assert_eq!((law.guaranteed(1.0), law.quantile(1.0)), (law.min(), law.max()));
    }

    #[test]
    fn a_kernel_matches_the_double_loop(
        cells in cells(),
        runs in prop::collection::vec((-9..9_i64, 1..5_usize, 1..24_usize), 1..6),
    ) {
        let (mut kernel, mut expected) = (Kernel::default(), Weights::default());
        for (first, stride, count) in runs {
            kernel.push_run(first, stride, count, 0.25);
            for value in (first..).step_by(stride).take(count) {
                (7..).zip(&cells).for_each(|(at, cell)| expected.add(at + value, cell * 0.125));
            }
        }
        let mut sum = Weights::default();
        kernel.convolve_into(&mut sum, 7, &cells, 0.5);
        assert!(sum.iter().map(|cell| cell.0).eq(expected.iter().map(|cell| cell.0)));
        sum.iter().zip(expected.iter()).for_each(|(a, b)| assert_close(a.1, b.1));
    }
}

#[test]
fn sixty_four_boxes_follow_irwin_and_hall() {
    let roll = Mixed::uniform(10.0, 11.0);
    let sum = (0..64).fold(Mixed::point(0.0), |sum, _| sum.convolve(&roll));
    assert_close(mass(&sum), 1.0);
    assert_close(sum.sd(), (64.0_f64 / 12.0).sqrt());
    // The Eulerian numbers over 64! are the chances of each unit interval.
    let mut eulerian = vec![1.0];
    for n in 2..=64_usize {
        let at = |k: usize| eulerian.get(k).copied().unwrap_or(0.0);
        let next = |k: usize| (k + 1) as f64 * at(k) + (n - k) as f64 * at(k.wrapping_sub(1));
        eulerian = (0..n).map(|k| next(k) / n as f64).collect();
    }
    for (k, expected) in eulerian.iter().enumerate() {
        assert_close(sum.between(640.0 + k as f64, 641.0 + k as f64), *expected);
    }
    let far_tail: f64 = eulerian[52..].iter().sum();
    assert!(far_tail < 1e-18 && (sum.at_least(692.0) / far_tail - 1.0).abs() < 1e-6);
}

#[test]
fn a_possible_outcome_survives_underflow() {
    let mut weights = Weights::point(0, 1.0);
    weights.add(1, 1e-9);
    let rare = Discrete::from_weights(weights).unwrap();
    let sum = (0..64).fold(Discrete::point(0), |sum, _| sum.convolve(&rare));
    assert!(sum.at_least(64).is_possible() && !sum.at_most(63).is_certain());
}
