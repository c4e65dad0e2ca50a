// ---- Harm: what one use takes from the enemy, as a few "terms" ----
//
// A term is one way that a use can go: critical or not, and stopped by the shield or not. Within
// it, each line's damage is a straight line in the roll, so the whole is close to uniform.

// The terms of a use for one draw, which has some chance. They are added to "terms".
/** @type {(terms: Term[], state: DuelState, use: Use, draw: Draw, chance: number) => void} */
function lo_addTerms(terms, state, use, draw, chance) {
	const ramps = [];
	let kink = 0;
	for (const landing of use.harms) {
		const ramp = lo_ramp(state, landing, draw);
		ramps.push(ramp);
		if (ramp.first < 0 && ramp.last > 0) kink = ramp.first / (ramp.first - ramp.last);
	}
	if (kink > 0) terms.push(lo_term(ramps, 0, kink, chance, draw.use));
	terms.push(lo_term(ramps, kink, 1, chance, draw.use));
}

// One line's damage past the shields, from the first roll of a draw to the last.
/** @type {(state: DuelState, landing: Landing, draw: Draw) => Ramp} */
function lo_ramp(state, landing, draw) {
	const stat = lo_scaleOf(state, landing.line);
	const isPoison = landing.line.action === LO_POISON;
	const relative = isPoison ? 0 : state.enemy.stats[Entity.Stat.RELATIVE_SHIELD].mid;
	const absolute = isPoison ? 0 : state.enemy.stats[Entity.Stat.ABSOLUTE_SHIELD].mid;
	const first = lo_shielded(lo_amount(state, landing, draw.start, stat.mid, draw.boost), relative, absolute);
	const last = lo_shielded(lo_amount(state, landing, draw.end, stat.mid, draw.boost), relative, absolute);
	const ramp = {
		first: Math.min(first, last), last: Math.max(first, last), isPoison: isPoison,
		// How far earlier rolls can move its two ends, what rounding then adds to its average, and
		// how far off that average may still be.
		below: 0, above: 0, drift: LO_NO_DRIFT, bias: 0, doubt: 0
	};
	if (stat.high > stat.low) {
		const weakest = lo_shielded(lo_amount(state, landing, draw.start, stat.low, draw.boost), relative, absolute);
		const strongest = lo_shielded(lo_amount(state, landing, draw.end, stat.high, draw.boost), relative, absolute);
		ramp.below = ramp.first - Math.min(weakest, strongest);
		ramp.above = Math.max(weakest, strongest) - ramp.last;
		const slope = (strongest - weakest - (last - first)) / (stat.high - stat.low);
		ramp.drift = lo_blend(LO_NO_DRIFT, stat.drift, slope);
		const reach = ramp.below + ramp.above;
		const isBent = ramp.first < ramp.below || stat.low < 0 || state.isLifeBent && landing.line.action === LO_LIFE_HIT;
		if (isBent) ramp.doubt = reach / 5;
		if (first === last) {
			ramp.bias = lo_roundingBias(weakest, slope, stat.high - stat.low);
			ramp.doubt += 0.5 / (1 + reach) + (stat.drift.length > 1 ? 0.1 : 0);
		}
	}
	return ramp;
}

// What rounding adds on average to a fixed amount, as a stat goes up by whole steps. It does not
// even out: 99 damage times a whole percentage rounds the same way for dozens of steps.
/** @type {(start: number, slope: number, steps: number) => number} */
function lo_roundingBias(start, slope, steps) {
	const looked = Math.min(steps, 20);
	let amount = start + slope * Math.floor((steps - looked) / 2);
	let bias = 0;
	for (let step = 0; step <= looked; step++) {
		// A rounded roll gives each of its two ends half as often.
		bias += (Math.round(amount + 0.000001) - amount) * (step === 0 || step === looked ? 0.5 : 1);
		amount += slope;
	}
	return bias / looked;
}

// The term for a part of a draw, from "start" to "end" within 0 to 1.
/** @type {(ramps: Ramp[], start: number, end: number, chance: number, use: number) => Term} */
function lo_term(ramps, start, end, chance, use) {
	/** @type {Term} */
	const term = {
		chance: chance * (end - start), low: 0, high: 0, mean: 0, width: 0, poison: 0,
		// The lines that vary with the roll, the sum of the others, and the step between its values.
		lines: [], fixed: 0, step: 1, hasFixedLine: false,
		use: use, drift: LO_NO_DRIFT, doubt: 0, law: null
	};
	for (const ramp of ramps) {
		const first = ramp.first + start * (ramp.last - ramp.first);
		const last = ramp.first + end * (ramp.last - ramp.first);
		const low = Math.max(0, Math.round(first - ramp.below));
		const high = Math.max(0, Math.round(last + ramp.above));
		term.low += low;
		term.high += high;
		if (ramp.isPoison) term.poison += low;
		if (low === high) {
			term.fixed += low;
			term.mean += low;
			continue;
		}
		term.doubt += ramp.doubt;
		if (first + last <= 0) continue;
		term.drift = lo_blend(term.drift, ramp.drift, 1);
		term.mean += ramp.below + ramp.above > 0 ? (first + last) / 2 + ramp.bias : lo_meanOfRounded(first, last);
		term.width += last - first;
		if (first === last) term.hasFixedLine = true;
		// Lines that are alike round alike, so three of them move in steps of three.
		const isAlike = term.lines.length === term.step && term.lines[0].first === first && term.lines[0].last === last;
		term.step = isAlike ? term.step + 1 : 1;
		term.lines.push({ first: first, last: last });
	}
	return term;
}

// The average of round(x) for x uniform between two ends. round(x) * (x - round(x) / 2) is its integral.
/** @type {(first: number, last: number) => number} */
function lo_meanOfRounded(first, last) {
	const low = Math.round(first);
	const high = Math.round(last);
	return (high * (last - high / 2) - low * (first - low / 2)) / (last - first);
}

// All the terms of a use whose draw nothing later reads.
/** @type {(state: DuelState, use: Use) => Term[]} */
function lo_terms(state, use) {
	const critical = lo_criticalChance(state);
	/** @type {Term[]} */
	const terms = [];
	if (critical < 1) lo_addTerms(terms, state, use, lo_wholeDraw(1), 1 - critical);
	if (critical > 0) lo_addTerms(terms, state, use, lo_wholeDraw(Fight.CRITICAL_FACTOR), critical);
	return terms;
}

/** @type {(boost: number) => Draw} */
function lo_wholeDraw(boost) {
	return { boost: boost, start: 0, end: 1, use: -1 };
}

// The harm that the uses must add up to, at the least and at the most. The two differ where the
// enemy's heals come between its poisons, or may be cut short by its max life.
/** @type {(duel: Duel, state: DuelState, harms: Term[][]) => number[]} */
function lo_needs(duel, state, harms) {
	const enemy = state.enemy;
	const life = enemy.stats[Entity.Stat.LIFE].mid;
	if (!duel.countsTicks) return [life, life];

	let leastPoison = 0;
	let leastDirect = 0;
	let isDirect = false;
	for (const terms of harms) {
		leastPoison += terms[0].poison;
		leastDirect += terms[0].low - terms[0].poison;
		if (terms[terms.length - 1].high > 0 && terms[0].poison < terms[0].low || terms[0].poison === 0) isDirect = true;
	}
	const directGap = leastDirect * (1 - Fight.Erosion.DAMAGE - Fight.Erosion.CRITICAL_BONUS) - harms.length;
	const gap = enemy.leastMaxLife - life + Math.max(0, directGap);
	const best = lo_ticks(enemy, gap);
	const worst = isDirect ? lo_ticks(enemy, life + enemy.mostMaxLife) : best;
	// New poison ticks last, so it misses a death that an earlier tick would bring before a heal.
	if (leastPoison === 0) return [life - best.peak, life - worst.peak];
	const isLastTheWorst = leastPoison >= best.peak - best.total;
	return [life - (isLastTheWorst ? best.total : best.peak), life - worst.total];
}

// What the effects that a leek bears take as its turn starts: in all, and at the worst moment.
/** @type {(leek: Leek, gap: number) => { total: number, peak: number }} */
function lo_ticks(leek, gap) {
	const ticks = { total: 0, peak: 0 };
	let room = gap;
	for (const entry of leek.entries) {
		const amount = entry.amount.mid;
		if (entry.effect === Effect.HEAL) {
			const healed = Math.min(amount, Math.floor(room));
			ticks.total -= healed;
			room -= healed;
		} else if (entry.effect === Effect.POISON || entry.effect === Effect.AFTEREFFECT) {
			const rate = entry.effect === Effect.POISON ? Fight.Erosion.POISON : Fight.Erosion.DAMAGE;
			ticks.total += amount;
			ticks.peak = Math.max(ticks.peak, ticks.total);
			room += amount - Math.round(amount * (rate + (entry.isCritical ? Fight.Erosion.CRITICAL_BONUS : 0)));
		}
	}
	return ticks;
}
