// ---- Rules: the amount of a line, and the state after a use ----
//
// A "draw" is what all the lines of one use share: its boost (1, or 1.3 when critical), and the
// part of its roll that is looked at, from "start" to "end" within 0 to 1.

// A line's amount before shields and rounding. The order of the factors is the game's, since it
// decides how a fixed amount rounds.
/** @type {(state: DuelState, landing: Landing, roll: number, stat: number, boost: number) => number} */
function lo_amount(state, landing, roll, stat, boost) {
	const line = landing.line;
	const action = line.action;
	let amount = line.least + roll * line.spread;
	if (action === LO_LIFE_HIT) amount = amount / 100 * stat;
	else if (stat > 0 || action > LO_POISON && action !== LO_SHACKLE) amount *= 1 + stat / 100;
	amount = amount * landing.area * boost * landing.reached;
	return action <= LO_POISON ? amount * (1 + state.me.stats[Entity.Stat.POWER].mid / 100) : amount;
}

/** @type {(amount: number, relative: number, absolute: number) => number} */
function lo_shielded(amount, relative, absolute) {
	return amount - (amount * (relative / 100) + absolute);
}

/** @type {(state: DuelState, line: Line) => Quantity} */
function lo_scaleOf(state, line) {
	return line.scale === LO_NO_STAT ? LO_ZERO : state.me.stats[line.scale];
}

// The same over a whole draw, as a quantity that is not rounded yet.
/** @type {(state: DuelState, landing: Landing, draw: Draw) => Quantity} */
function lo_drawn(state, landing, draw) {
	const stat = lo_scaleOf(state, landing.line);
	const low = lo_amount(state, landing, draw.start, stat.low, draw.boost);
	if (landing.line.spread === 0 && stat.low === stat.high) return lo_exactly(low);
	const high = lo_amount(state, landing, draw.end, stat.high, draw.boost);
	const first = lo_amount(state, landing, draw.start, stat.mid, draw.boost);
	const last = lo_amount(state, landing, draw.end, stat.mid, draw.boost);

	let drift = LO_NO_DRIFT;
	if (last > first && draw.use >= 0) {
		drift = [];
		while (drift.length < draw.use) drift.push(0);
		drift.push(last - first);
	}
	if (stat.high > stat.low) drift = lo_blend(drift, stat.drift, (high - low - (last - first)) / (stat.high - stat.low));
	return { low: low, mid: (first + last) / 2, high: high, drift: drift };
}

// A quantity that has become low to high, with its middle and its drift in proportion.
/** @type {(quantity: Quantity, low: number, high: number) => Quantity} */
function lo_stretched(quantity, low, high) {
	if (low === high) return lo_exactly(low);
	if (quantity.high === quantity.low) return { low: low, mid: (low + high) / 2, high: high, drift: LO_NO_DRIFT };
	const factor = (high - low) / (quantity.high - quantity.low);
	return { low: low, mid: low + factor * (quantity.mid - quantity.low), high: high, drift: lo_blend(LO_NO_DRIFT, quantity.drift, factor) };
}

// A quantity times a factor, rounded as the game does and never below 0.
/** @type {(quantity: Quantity, factor: number) => Quantity} */
function lo_rounded(quantity, factor) {
	const low = Math.max(0, Math.round(quantity.low * factor));
	const high = Math.max(0, Math.round(quantity.high * factor));
	if (low === high) return lo_exactly(low);
	const mid = Math.min(high, Math.max(low, quantity.mid * factor));
	return { low: low, mid: mid, high: high, drift: lo_blend(LO_NO_DRIFT, quantity.drift, factor) };
}

// The state after a use, as far as the things in "read" go, and my life as far as it may run out.
/** @type {(before: DuelState, use: Use, draw: Draw, read: number) => DuelState} */
function lo_after(before, use, draw, read) {
	const state = lo_copy(before);
	state.me = lo_copy(before.me);
	state.me.stats = lo_copy(before.me.stats);
	const followed = read | use.reads & ~LO_LIFE;
	for (const landing of use.landings) {
		const line = landing.line;
		const action = line.action;
		if (action === LO_POISON) {
			if (landing.isOnMe) state.ownPoison += Math.round(lo_drawn(state, landing, draw).high);
		} else if (action < LO_POISON) {
			lo_hit(state, landing, draw, lo_has(read, LO_LIFE));
		} else if (action === LO_HEAL || action === LO_VITALITY) {
			if (lo_has(read, LO_LIFE)) lo_heal(state, lo_rounded(lo_drawn(state, landing, draw), 1), action === LO_VITALITY);
		} else if (!landing.isOnMe) {
			state.enemy = lo_copy(state.enemy);
			state.enemy.stats = lo_copy(state.enemy.stats);
			lo_affect(state, state.enemy, use.item.handle, landing, draw);
		} else if (line.stat === LO_NO_STAT || lo_has(followed, 1 << line.stat)) {
			lo_affect(state, state.me, use.item.handle, landing, draw);
		}
	}
	if (lo_driftsWith(state.me, draw.use)) state.lastRolled = draw.use;
	return state;
}

// Whether a use's roll has left a trace on the stats that harm grows with.
/** @type {(leek: Leek, use: number) => boolean} */
function lo_driftsWith(leek, use) {
	for (const stat of [Entity.Stat.STRENGTH, Entity.Stat.MAGIC, Entity.Stat.LIFE, Entity.Stat.WISDOM]) {
		if (leek.stats[stat].drift.length === use + 1) return true;
	}
	return false;
}

// What a hit does to my own life: by landing on me, or by life steal and then damage return.
/** @type {(state: DuelState, landing: Landing, draw: Draw, isLifeRead: boolean) => void} */
function lo_hit(state, landing, draw, isLifeRead) {
	const stats = landing.isOnMe ? state.me.stats : state.enemy.stats;
	const returned = landing.isOnMe ? 0 : stats[Entity.Stat.DAMAGE_RETURN].high / 100;
	const steals = isLifeRead && !landing.isOnMe && landing.line.action === LO_HIT;
	if (!landing.isOnMe && !steals && returned <= 0) return;

	const raw = lo_drawn(state, landing, draw);
	const relative = stats[Entity.Stat.RELATIVE_SHIELD];
	const absolute = stats[Entity.Stat.ABSOLUTE_SHIELD];
	if (isLifeRead && relative.high + absolute.high > relative.low + absolute.low) state.isLost = true;
	const ends = [lo_shielded(raw.low, relative.low, absolute.low), lo_shielded(raw.high, relative.low, absolute.low)];
	const dealt = lo_rounded(lo_stretched(raw, Math.min(ends[0], ends[1]), Math.max(ends[0], ends[1])), 1);
	if (ends[0] < 0 && ends[1] > 0 || lo_scaleOf(state, landing.line).low < 0) state.isLifeBent = true;
	const isShare = landing.line.action === LO_LIFE_HIT;
	if (landing.isOnMe) {
		lo_wound(state, dealt, draw, isShare);
		return;
	}
	const back = lo_rounded(raw, returned);
	// A killing blow may steal next to nothing, and is still returned in full.
	if (!isShare) state.leastLife = Math.min(state.leastLife, state.me.stats[Entity.Stat.LIFE].low - back.high);
	if (steals) lo_heal(state, lo_stolen(dealt, state.me.stats[Entity.Stat.WISDOM]), false);
	if (back.high > 0) lo_wound(state, back, draw, isShare);
}

/** @type {(dealt: Quantity, wisdom: Quantity) => Quantity} */
function lo_stolen(dealt, wisdom) {
	const drift = lo_blend(lo_blend(LO_NO_DRIFT, dealt.drift, wisdom.mid), wisdom.drift, dealt.mid);
	return lo_rounded({ low: dealt.low * wisdom.low, mid: dealt.mid * wisdom.mid, high: dealt.high * wisdom.high, drift: drift }, 0.001);
}

// A loss that is a share of my life is at its lowest when that life is.
/** @type {(state: DuelState, loss: Quantity, draw: Draw, isShare: boolean) => void} */
function lo_wound(state, loss, draw, isShare) {
	const me = state.me;
	const life = me.stats[Entity.Stat.LIFE];
	const ends = isShare ? [life.low - loss.low, life.high - loss.high] : [life.low - loss.high, life.high - loss.low];
	const low = Math.min(ends[0], ends[1]);
	const high = Math.max(ends[0], ends[1]);
	me.stats[Entity.Stat.LIFE] = { low: low, mid: life.mid - loss.mid, high: high, drift: lo_blend(life.drift, loss.drift, -1) };
	state.leastLife = Math.min(state.leastLife, low);
	const erosion = Fight.Erosion.DAMAGE + (draw.boost > 1 ? Fight.Erosion.CRITICAL_BONUS : 0);
	me.leastMaxLife -= Math.round(loss.high * erosion);
	me.mostMaxLife -= Math.round(loss.low * erosion);
}

/** @type {(state: DuelState, gain: Quantity, isVitality: boolean) => void} */
function lo_heal(state, gain, isVitality) {
	const me = state.me;
	const life = lo_shifted(me.stats[Entity.Stat.LIFE], gain, 1);
	if (isVitality) {
		me.leastMaxLife += gain.low;
		me.mostMaxLife += gain.high;
	}
	const low = Math.min(life.low, me.leastMaxLife);
	const high = Math.min(life.high, me.mostMaxLife);
	const isCapped = !isVitality && (low < life.low || high < life.high);
	me.stats[Entity.Stat.LIFE] = isCapped ? lo_stretched(life, low, high) : life;
	if (isCapped && high > low) state.isLifeBent = true;
}

// A line that makes a lasting effect on a leek, or that changes those it bears.
/** @type {(state: DuelState, leek: Leek, handle: Handle, landing: Landing, draw: Draw) => void} */
function lo_affect(state, leek, handle, landing, draw) {
	const line = landing.line;
	const isDebuff = line.action === LO_DEBUFF;
	const stacks = lo_has(line.modifiers, Effect.Modifier.STACKABLE);
	const kept = isDebuff ? Math.max(0, 1 - Math.floor(lo_drawn(state, landing, draw).low) / 100) : 1;
	const entries = [];
	let older = LO_ZERO;
	for (const entry of leek.entries) {
		const isAlike = entry.item === handle && entry.effect === line.effect;
		if (isAlike && (!stacks || entry.turns === line.turns) || line.action === LO_UNSHACKLE && entry.rule.action === LO_SHACKLE) {
			// It is replaced, lifted, or merged with the new one, which a debuff then rounds as a whole.
			if (isAlike && stacks) older = entry.amount;
			lo_count(leek, entry, -1);
		} else if (isDebuff && entry.isReducible && entry.effect !== Effect.ADD_STATE) {
			const reduced = lo_copy(entry);
			reduced.amount = lo_rounded(entry.amount, kept);
			lo_count(leek, entry, -1);
			lo_count(leek, reduced, 1);
			entries.push(reduced);
		} else {
			entries.push(entry);
		}
	}
	leek.entries = entries;
	if (isDebuff && line.spread > 0) state.isLost = true;
	if (line.stat === LO_NO_STAT) return;

	const amount = lo_shifted(lo_rounded(lo_drawn(state, landing, draw), 1), older, 1);
	if (amount.high > amount.low && (line.action !== LO_RAISE || !landing.isOnMe)) state.isLost = true;
	const made = {
		effect: line.effect, rule: lo_rule(line.effect), item: handle, turns: line.turns, amount: amount,
		isCritical: draw.boost > 1, isReducible: !lo_has(line.modifiers, Effect.Modifier.IRREDUCTIBLE)
	};
	lo_count(leek, made, 1);
	entries.push(made);
}

// Counts an effect in its bearer's stat, or with a sign of -1 takes it out.
/** @type {(leek: Leek, entry: Entry, sign: number) => void} */
function lo_count(leek, entry, sign) {
	const stat = entry.rule.stat;
	if (stat === LO_NO_STAT) return;
	leek.stats[stat] = lo_shifted(leek.stats[stat], entry.amount, entry.rule.action === LO_RAISE ? sign : -sign);
}
