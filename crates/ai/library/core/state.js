// ---- State: both leeks, in numbers that may depend on earlier rolls ----
//
// After Protein, strength is not one number. It is a "quantity": its lowest value, its middle, its
// highest, and its "drift": for each earlier use, how much it grows as that use's roll goes from
// lowest to highest. Damage is close to linear in strength, so the drift carries over to it.

/** @type {number[]} */
const LO_NO_DRIFT = [];
const LO_ZERO = lo_exactly(0);

/** @type {(value: number) => Quantity} */
function lo_exactly(value) {
	return { low: value, mid: value, high: value, drift: LO_NO_DRIFT };
}

// drift + factor * other
/** @type {(drift: number[], other: number[], factor: number) => number[]} */
function lo_blend(drift, other, factor) {
	if (other.length === 0 || factor === 0) return drift;
	const blend = lo_copy(drift);
	while (blend.length < other.length) blend.push(0);
	for (let use = 0; use < other.length; use++) blend[use] += factor * other[use];
	return blend;
}

// Adds a quantity, or with a sign of -1 takes away one that was added.
/** @type {(quantity: Quantity, other: Quantity, sign: number) => Quantity} */
function lo_shifted(quantity, other, sign) {
	const low = quantity.low + sign * other.low;
	const high = quantity.high + sign * other.high;
	if (low === high) return lo_exactly(low);
	return { low: low, mid: quantity.mid + sign * other.mid, high: high, drift: lo_blend(quantity.drift, other.drift, sign) };
}

// Its stats already count its effects in, so those are only needed to take one away again.
/** @type {(entity: Entity, sheet: Sheet) => Leek} */
function lo_leek(entity, sheet) {
	const stats = [];
	while (stats.length <= Entity.Stat.POWER) stats.push(LO_ZERO);
	stats[Entity.Stat.LIFE] = lo_exactly(sheet.life);
	stats[Entity.Stat.STRENGTH] = lo_exactly(sheet.strength);
	stats[Entity.Stat.AGILITY] = lo_exactly(sheet.agility);
	stats[Entity.Stat.MAGIC] = lo_exactly(sheet.magic);
	stats[Entity.Stat.SCIENCE] = lo_exactly(sheet.science);
	stats[Entity.Stat.WISDOM] = lo_exactly(sheet.wisdom);
	stats[Entity.Stat.RESISTANCE] = lo_exactly(sheet.resistance);
	stats[Entity.Stat.POWER] = lo_exactly(sheet.power);
	stats[Entity.Stat.ABSOLUTE_SHIELD] = lo_exactly(sheet.absoluteShield);
	stats[Entity.Stat.RELATIVE_SHIELD] = lo_exactly(sheet.relativeShield);
	stats[Entity.Stat.DAMAGE_RETURN] = lo_exactly(sheet.damageReturn);

	const entries = [];
	for (const effect of lo_effects(entity)) {
		entries.push({
			effect: effect.type, rule: lo_rule(effect.type), item: effect.item, turns: effect.turns,
			amount: lo_exactly(effect.value), isCritical: effect.critical,
			isReducible: !lo_has(effect.modifiers, Effect.Modifier.IRREDUCTIBLE)
		});
	}
	const maxLife = sheet.maxLife;
	return { stats: stats, entries: entries, leastMaxLife: maxLife, mostMaxLife: maxLife };
}

// What no use changes, and the state before any. It is null if either leek is out of the model.
/** @type {(enemy: Entity | null, countsTicks: boolean) => Duel | null} */
function lo_duel(enemy, countsTicks) {
	if (enemy === null || lo_isDead(enemy)) return null;
	const me = lo_me();
	const mine = lo_sheet(me);
	const theirs = lo_sheet(enemy);
	const start = {
		me: lo_leek(me, mine), enemy: lo_leek(enemy, theirs),
		// The least life that I may have had, and the poison that I may have put on myself.
		leastLife: mine.life, ownPoison: 0,
		lastRolled: -1, isLifeBent: false, isLost: false
	};
	if (!lo_isModelled(start.me) || !lo_isModelled(start.enemy)) return null;
	return {
		start: start, countsTicks: countsTicks,
		enemy: enemy, myPassives: lo_passives(me), theirPassives: lo_passives(enemy),
		// What a line's mask must have to reach each of us.
		myMask: Effect.Target.ALLIES | Effect.Target.CASTER | lo_kind(mine),
		theirMask: Effect.Target.ENEMIES | lo_kind(theirs)
	};
}

/** @type {(sheet: Sheet) => number} */
function lo_kind(sheet) {
	return sheet.summoned ? Effect.Target.SUMMONS : Effect.Target.NON_SUMMONS;
}

/** @type {(leek: Leek) => boolean} */
function lo_isModelled(leek) {
	for (const entry of leek.entries) {
		const state = entry.effect === Effect.ADD_STATE ? entry.amount.mid : State.STATIC;
		if (state !== State.STATIC && state !== State.STERILE) return false;
		if (entry.rule.action === LO_UNKNOWN && entry.effect !== Effect.AFTEREFFECT) return false;
	}
	return true;
}

/** @type {(leek: Leek, handle: Handle) => boolean} */
function lo_bears(leek, handle) {
	for (const entry of leek.entries) {
		if (entry.item === handle) return true;
	}
	return false;
}

/** @type {(state: DuelState) => number} */
function lo_criticalChance(state) {
	const agility = state.me.stats[Entity.Stat.AGILITY];
	// A rolled agility may lie on both sides of an end, and then neither outcome is sure.
	const least = agility.high > 0 ? 0.0001 : 0;
	const most = agility.low < 1000 ? 0.9999 : 1;
	return Math.min(most, Math.max(least, agility.mid / 1000));
}
