// ---- Tail: the chance that some terms add up to enough ----
//
// Wide terms are as good as continuous, and a sum of uniforms has a closed form. Narrow ones, where
// rounding shows, are few values each, and are added up value by value.

// The error that one case may be left with, as a probability.
const LO_TOLERANCE = 0.001;

// The chance that the sum of some terms is at least "need", in a case that has some weight. It
// notes in the job how far off that may be because of earlier rolls.
/** @type {(job: Job, terms: Term[], need: number, weight: number) => number} */
function lo_tail(job, terms, need, weight) {
	const varying = [];
	let left = need;
	let drift = LO_NO_DRIFT;
	let doubt = 0;
	for (const term of terms) {
		left -= term.fixed;
		drift = lo_blend(drift, term.drift, 1);
		if (term.lines.length > 0) varying.push(term);
		doubt += term.doubt;
	}
	const sum = lo_continuous(varying, drift);
	const spread = Math.sqrt(sum.variance);
	const isRough = varying.length === 1 || sum.error * Math.sqrt(weight) > LO_TOLERANCE;
	if (isRough && sum.drifting < 1 && sum.isRolledApart) {
		// A drift of under a point is taken at its middle.
		job.doubt += weight * Math.min(0.5, (doubt + 0.1 * sum.drifting) / spread);
		return lo_exactTail(job, varying, left);
	}
	if (drift.length > 0 || doubt > 0) job.doubt += weight * Math.min(0.5, sum.error + doubt / spread);
	// A whole sum is at least n where a continuous one is above n - 1/2, or half of a longer step.
	const threshold = sum.step * (Math.ceil(left / sum.step) - 0.5);
	return lo_uniformTail(sum.squares, threshold - sum.mean, weight > 0.02 ? 5 : (weight > 0.0005 ? 4 : 3));
}

// Some terms as a sum of continuous uniforms: its mean, their squared widths, and a guess at its error.
/** @type {(terms: Term[], drift: number[]) => Continuous} */
function lo_continuous(terms, drift) {
	const shared = lo_copy(drift);
	/** @type {Continuous} */
	const sum = {
		mean: 0, squares: [], step: terms.length > 0 ? terms[0].step : 1, variance: 0.01, drifting: 0, error: 0,
		// Whether each line moves with a roll that no other use reads.
		isRolledApart: true
	};
	let coarsest = 1;
	let lines = 0;
	let rolled = 0;
	let smoothing = 0;
	let rounding = 0;
	for (const term of terms) {
		sum.mean += term.mean - term.fixed;
		// A roll that later uses read moves its own damage and theirs together.
		const isShared = term.use >= 0 && term.use < shared.length && shared[term.use] !== 0;
		if (isShared) {
			shared[term.use] += term.width;
		} else if (term.width > 0) {
			sum.squares.push(term.width * term.width);
			rolled = Math.max(rolled, term.width / term.step);
		}
		if (isShared || term.hasFixedLine) sum.isRolledApart = false;
		if (term.step !== sum.step) sum.step = 1;
		// Several lines on one roll make some sums likelier than their neighbours.
		coarsest = Math.max(coarsest, term.lines.length);
		if (term.lines.length === 1) smoothing = Math.max(smoothing, term.width);
		lines += term.lines.length;
		rounding += term.step * term.lines.length;
	}
	for (const width of shared) {
		if (width !== 0) sum.squares.push(width * width);
	}
	for (const width of drift) sum.drifting += width * width;
	let widest = 0;
	for (const square of sum.squares) {
		sum.variance += square;
		widest = Math.max(widest, square);
	}
	// Each rounding but one blurs the sum as a uniform one step wide would.
	if (sum.squares.length > 0) sum.squares[0] += rounding - sum.step * sum.step;

	const spread = Math.sqrt(sum.variance);
	sum.error = 0.5 * coarsest * coarsest / sum.variance;
	if (coarsest > sum.step) sum.error += 0.3 * coarsest / (spread * Math.max(1, smoothing));
	if (sum.drifting === 0) return sum;
	// Damage under a rolled buff moves in jumps, which only another roll smooths.
	const smoothed = Math.max(rolled * rolled, Math.min(6, (sum.variance - widest) / 25));
	sum.error += (0.4 * lines + 0.02 * Math.sqrt(sum.drifting)) / (spread * (1 + smoothed));
	// The buff also stretches the roll that it multiplies.
	sum.error += 0.04 * sum.drifting / (spread * Math.max(spread, sum.mean));
	return sum;
}

// The chance that a sum of centred uniforms is above x. They are first merged into at most "most",
// of the same variance in all: the more there are, the less their exact shapes matter.
/** @type {(squares: number[], x: number, most: number) => number} */
function lo_uniformTail(squares, x, most) {
	const merged = lo_sorted(squares);
	// One that is far narrower than the widest would also lose the formula its digits.
	while (merged.length > most || merged.length > 1 && merged[0] * 2500 < merged[merged.length - 1]) {
		lo_insert(merged, lo_takeFirst(merged) + lo_takeFirst(merged));
	}
	const widths = [];
	let half = 0;
	let whole = 1;
	for (let index = merged.length - 1; index >= 0; index--) {
		const width = Math.sqrt(merged[index]);
		widths.push(width);
		half += width / 2;
		whole *= width * widths.length;
	}
	// The sum is symmetric, and the nearer end has fewer corners.
	const beyond = half > Math.abs(x) ? lo_corners(widths, 0, half - Math.abs(x)) / whole : 0;
	return x > 0 ? beyond : 1 - beyond;
}

// The volume of a box under a plane, by inclusion and exclusion over its corners, times n factorial.
/** @type {(widths: number[], index: number, x: number) => number} */
function lo_corners(widths, index, x) {
	let volume = x;
	for (let power = 1; power < widths.length; power++) volume *= x;
	for (let next = index; next < widths.length; next++) {
		if (widths[next] < x) volume -= lo_corners(widths, next + 1, x - widths[next]);
	}
	return volume;
}

/** @type {(sorted: number[], value: number) => void} */
function lo_insert(sorted, value) {
	let place = sorted.length;
	sorted.push(value);
	while (place > 0 && sorted[place - 1] > value) {
		sorted[place] = sorted[place - 1];
		place--;
	}
	sorted[place] = value;
}

// The same chance with the game's rounding, by adding one term at a time to the chance of each sum.
/** @type {(job: Job, terms: Term[], need: number) => number} */
function lo_exactTail(job, terms, need) {
	let sums = [1];
	let left = need;
	let rest = 0;
	for (const term of terms) {
		left -= term.low - term.fixed;
		rest += term.high - term.low;
	}
	let enough = 0;
	for (const term of terms) {
		const law = lo_law(job, term);
		if (lo_isOutOfBudget(job, 25 * sums.length * (law.length + 1) + 10 * (term.high - term.low))) return 0;
		rest -= term.high - term.low;
		const next = [];
		while (next.length < Math.min(left, sums.length + term.high - term.low)) next.push(0);
		// A sum that the other terms cannot bring up to the need is left out.
		for (let sum = Math.max(0, left - rest - (term.high - term.low)); sum < sums.length; sum++) {
			const chance = sums[sum];
			if (chance === 0) continue;
			for (const value of law) {
				if (sum + value.above >= left) enough += chance * value.chance;
				else next[sum + value.above] += chance * value.chance;
			}
		}
		sums = next;
	}
	return enough;
}

// Each value of a term, as how far it is above the lowest, with its exact chance.
/** @type {(job: Job, term: Term) => Value[]} */
function lo_law(job, term) {
	if (term.law !== null) return term.law;
	/** @type {Value[]} */
	const law = [];
	if (lo_isOutOfBudget(job, 60 * (term.high - term.low + 1))) return law;
	let roll = 0;
	while (roll < 1) {
		// The value holds until the next roll at which any line rounds higher.
		let value = term.fixed;
		let until = 1;
		for (const line of term.lines) {
			const slope = line.last - line.first;
			const rounded = Math.round(line.first + (roll + 0.000000001) * slope);
			value += rounded;
			until = Math.min(until, (rounded + 0.5 - line.first) / slope);
		}
		law.push({ above: value - term.low, chance: until - roll });
		roll = until > 0.99999999 ? 1 : until;
	}
	term.law = law;
	return law;
}
