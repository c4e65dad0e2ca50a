// ---- Odds: every way that a combo can go ----
//
// 1. A use that changes what a later one does is followed twice: plain, and critical.
// 2. At the end of each such branch, the other uses are independent. Their criticals are gone
//    through with bounds, which settle most cases at once.
// 3. The rest go to lo_tail. If it doubts its answer because of a rolled buff, that roll is cut in
//    two and each half followed again.

// No more than this passes between two looks at the count of operations, beyond the cost that the
// first one names. Working out a use's harm costs up to LO_PER_HARM for each of its lines.
const LO_MARGIN = 6000;
const LO_PER_HARM = 2200;
// A branch that is less likely than this is not looked into.
const LO_NEGLIGIBLE = 0.00001;

/** @type {(job: Budget, cost: number) => boolean} */
function lo_isOutOfBudget(job, cost) {
	if (lo_spent() + cost + LO_MARGIN > job.deadline) job.isLost = true;
	return job.isLost;
}

// The count of operations that a budget ends at. It never passes the end of the turn's own.
/** @type {(budget: number) => number} */
function lo_deadline(budget) {
	return Math.min(lo_spent() + budget, lo_allowance());
}

// Goes through a combo, and gives null if it is out of the model or of the budget.
/** @type {(duel: Duel, uses: Use[], deadline: number, wantsRange: boolean) => Job | null} */
function lo_evaluate(duel, uses, deadline, wantsRange) {
	const readAfter = lo_readAfter(duel, uses);
	if (readAfter === null) return null;
	const job = {
		duel: duel, uses: uses, readAfter: readAfter, deadline: deadline, wantsRange: wantsRange,
		// The chances of each outcome are added up apart, so that "certain" is exactly 1.
		kills: 0, fails: 0, doubt: 0,
		min: 1000000000, average: 0, max: 0,
		isRisky: false, isLost: false
	};
	lo_follow(job, duel.start, 0, [], 1);
	return job.isLost || job.doubt > 25 * LO_TOLERANCE ? null : job;
}

// Follows the uses from some index on. "harms" has the terms of each earlier one.
/** @type {(job: Job, before: DuelState, start: number, earlier: Term[][], weight: number) => void} */
function lo_follow(job, before, start, earlier, weight) {
	const harms = lo_copy(earlier);
	let state = before;
	for (let index = start; index < job.uses.length; index++) {
		// What I play after my own death does not happen.
		if (state.leastLife <= 0 || state.isLost) job.isLost = true;
		const use = job.uses[index];
		if (lo_isOutOfBudget(job, LO_PER_HARM * use.harms.length)) return;
		const critical = lo_criticalChance(state);
		if ((use.writes & job.readAfter[index]) !== 0) {
			if (critical < 1) lo_branch(job, state, harms, weight * (1 - critical), { boost: 1, start: 0, end: 1, use: index });
			if (critical > 0) lo_branch(job, state, harms, weight * critical, { boost: Fight.CRITICAL_FACTOR, start: 0, end: 1, use: index });
			return;
		}
		if (use.harms.length > 0) harms.push(index > start && use === job.uses[index - 1] ? harms[harms.length - 1] : lo_terms(state, use));
		if (use.hurtsMe || state.enemy.stats[Entity.Stat.DAMAGE_RETURN].high > 0) {
			state = lo_after(state, use, lo_wholeDraw(critical > 0 ? Fight.CRITICAL_FACTOR : 1), 0);
		}
	}
	lo_conclude(job, state, harms, weight);
}

/** @type {(job: Job, state: DuelState, earlier: Term[][], weight: number, draw: Draw) => void} */
function lo_branch(job, state, earlier, weight, draw) {
	const use = job.uses[draw.use];
	if (lo_isOutOfBudget(job, LO_PER_HARM * use.harms.length)) return;
	let harms = earlier;
	if (use.harms.length > 0) {
		/** @type {Term[]} */
		const terms = [];
		lo_addTerms(terms, state, use, draw, 1);
		harms = lo_copy(earlier);
		harms.push(terms);
	}
	const next = lo_after(state, use, draw, job.readAfter[draw.use]);
	const before = { kills: job.kills, fails: job.fails, doubt: job.doubt };
	lo_follow(job, next, draw.use + 1, harms, weight);
	if (next.lastRolled !== draw.use || job.doubt - before.doubt <= LO_TOLERANCE) return;

	job.kills = before.kills;
	job.fails = before.fails;
	job.doubt = before.doubt;
	const middle = (draw.start + draw.end) / 2;
	lo_branch(job, state, earlier, weight / 2, { boost: draw.boost, start: draw.start, end: middle, use: draw.use });
	lo_branch(job, state, earlier, weight / 2, { boost: draw.boost, start: middle, end: draw.end, use: draw.use });
}

// The end of a branch, where all that is left is to add up independent uses.
/** @type {(job: Job, state: DuelState, harms: Term[][], weight: number) => void} */
function lo_conclude(job, state, harms, weight) {
	if (state.leastLife <= state.ownPoison) job.isRisky = true;
	if (state.isLost || state.leastLife <= 0 && !lo_canOutliveMe(job)) job.isLost = true;
	if (lo_isOutOfBudget(job, 0)) return;

	// The least and the most that the last so many uses can add.
	const lows = [0];
	const highs = [0];
	let mean = 0;
	for (let index = harms.length - 1; index >= 0; index--) {
		let low = harms[index][0].low;
		let high = 0;
		for (const term of harms[index]) {
			low = Math.min(low, term.low);
			high = Math.max(high, term.high);
			mean += term.chance * term.mean;
		}
		lows.push(lows[lows.length - 1] + low);
		highs.push(highs[highs.length - 1] + high);
	}
	job.min = Math.min(job.min, lows[harms.length]);
	job.max = Math.max(job.max, highs[harms.length]);
	job.average += weight * mean;
	if (job.wantsRange) return;

	const needs = lo_needs(job.duel, state, harms);
	const kills = job.kills;
	const share = needs[0] === needs[1] ? weight : weight / 2;
	lo_cases(job, { harms: harms, lows: lows, highs: highs, need: needs[0], chosen: [] }, 0, 0, 0, 0, 0, share);
	if (needs[0] === needs[1]) return;
	const atBest = job.kills - kills;
	lo_cases(job, { harms: harms, lows: lows, highs: highs, need: needs[1], chosen: [] }, 0, 0, 0, 0, 0, share);
	if (atBest - (job.kills - kills - atBest) > 2 * LO_TOLERANCE * weight) job.isLost = true;
}

// My death takes my poisons and ends my use, so only a single last hit is sure to count.
/** @type {(job: Job) => boolean} */
function lo_canOutliveMe(job) {
	const last = job.uses[job.uses.length - 1];
	return !job.duel.countsTicks && last.harms.length === 1 && !last.landings[0].isOnMe;
}

// Chooses a term for each use. Uses that are alike take theirs in one order only, counted as often
// as there are orders: "first" is the term that the last use took, and "run" how many in a row did.
/** @type {(job: Job, sum: Cases, low: number, high: number, first: number, alike: number, run: number, weight: number) => void} */
function lo_cases(job, sum, low, high, first, alike, run, weight) {
	const index = sum.chosen.length;
	const rest = sum.harms.length - index;
	const isAlike = index > 0 && rest > 0 && sum.harms[index] === sum.harms[index - 1];
	if (!isAlike) {
		if (low + sum.lows[rest] >= sum.need) {
			job.kills += weight;
			return;
		}
		if (high + sum.highs[rest] < sum.need) {
			job.fails += weight;
			return;
		}
		if (rest === 0 || weight < LO_NEGLIGIBLE) {
			if (lo_isOutOfBudget(job, 0)) return;
			const tail = weight < LO_NEGLIGIBLE ? 0.5 : lo_tail(job, sum.chosen, sum.need, weight);
			// Only the bounds may say "certain" or "impossible".
			const chance = Math.min(0.999999, Math.max(0.000001, tail));
			job.kills += weight * chance;
			job.fails += weight * (1 - chance);
			return;
		}
	}
	const terms = sum.harms[index];
	const place = isAlike ? alike + 1 : 1;
	for (let choice = isAlike ? first : 0; choice < terms.length; choice++) {
		if (lo_isOutOfBudget(job, 0)) return;
		const term = terms[choice];
		const repeats = isAlike && choice === first ? run + 1 : 1;
		sum.chosen.push(term);
		lo_cases(job, sum, low + term.low, high + term.high, choice, place, repeats, weight * term.chance * place / repeats);
		sum.chosen.pop();
	}
}

/** @type {(job: Job) => number} */
function lo_chanceOf(job) {
	return job.kills / (job.kills + job.fails);
}
