// ---- Uses: where an item's lines land, and what they read and write ----
//
// A mask has a bit for each of my stats, life included, and these for the enemy. A line is only
// followed if a later one reads what it writes. One that is not modelled "spoils" what it would
// write, so the answer is null only where that would have mattered.

const LO_LIFE = 1 << Entity.Stat.LIFE;
const LO_MY_STATS = (2 << Entity.Stat.POWER) - 2;
const LO_MY_SHIELDS = 1 << Entity.Stat.ABSOLUTE_SHIELD | 1 << Entity.Stat.RELATIVE_SHIELD;
const LO_THEIR_EFFECTS = 1 << 20;
const LO_THEIR_LIFE = 1 << 21;
const LO_THEIR_MAX_LIFE = 1 << 22;
const LO_THEIR_PASSIVE = 1 << 23;
const LO_NOT_IN_AREA = -1;

// A step of a combo: an item, or an object with an item and how it lands.
/** @type {(duel: Duel, step: Step) => Use} */
function lo_useOf(duel, step) {
	const item = lo_item(lo_field(step, "item", step));
	const on = lo_field(step, "on", null);
	const isForTheEnemy = on === null ? item.isHostile : lo_isSame(on, duel.enemy);
	if (item.specs.maxRange === 0) {
		const distance = lo_field(step, "offset", item.isHostile ? 1 : 0);
		return lo_use(duel, item, 0, distance > 0 ? lo_placeIn(item, distance) : LO_NOT_IN_AREA);
	}
	const offset = lo_placeIn(item, lo_field(step, "offset", 0));
	if (isForTheEnemy) return lo_use(duel, item, lo_placeIn(item, lo_field(step, "ownOffset", LO_NOT_IN_AREA)), offset);
	return lo_use(duel, item, offset, LO_NOT_IN_AREA);
}

// An offset that a step gives, unless the item's area has no cell there. Some areas have no centre.
/** @type {(item: Described, offset: number) => number} */
function lo_placeIn(item, offset) {
	if (offset <= 0) return offset;
	const area = item.specs.area;
	if (area !== Item.Area.POINT && !lo_spreads(area)) return 0;
	return lo_hasRing(area, offset) ? offset : LO_NOT_IN_AREA;
}

// An item with each of us at some distance from the centre of its area.
/** @type {(duel: Duel, item: Described, ownOffset: number, offset: number) => Use} */
function lo_use(duel, item, ownOffset, offset) {
	/** @type {Use} */
	const use = {
		item: item, ownOffset: ownOffset, offset: offset,
		harms: [], landings: [], reads: 0, writes: 0, spoils: 0,
		hurtsMe: false, poisons: false, debuffs: false, isModelled: true
	};
	for (const line of item.lines) {
		const isOnce = lo_has(line.modifiers, Effect.Modifier.NOT_REPLACEABLE);
		const isOnCaster = lo_has(line.modifiers, Effect.Modifier.ON_CASTER);
		const reachesMe = ownOffset >= 0 && !isOnCaster && lo_has(line.targets, duel.myMask) && !(isOnce && lo_bears(duel.start.me, item.handle));
		const reachesThem = offset >= 0 && lo_has(line.targets, duel.theirMask) && !(isOnce && lo_bears(duel.start.enemy, item.handle));
		const isCounted = lo_has(line.modifiers, Effect.Modifier.MULTIPLIED_BY_TARGETS);
		const reached = isCounted ? (reachesMe ? 1 : 0) + (reachesThem ? 1 : 0) : 1;
		if (reachesMe || isOnCaster) {
			lo_landOnMe(duel, use, { line: line, isOnMe: true, area: isOnCaster ? 1 : lo_fade(item, ownOffset), reached: reached });
		}
		if (reachesThem && !isOnCaster) {
			lo_landOnEnemy(duel, use, { line: line, isOnMe: false, area: lo_fade(item, offset), reached: reached });
		}
	}
	return use;
}

/** @type {(item: Described, offset: number) => number} */
function lo_fade(item, offset) {
	return item.specs.area === Item.Area.LASER_LINE ? 1 : 1 - offset * 0.2;
}

/** @type {(use: Use, landing: Landing, reads: number, writes: number) => void} */
function lo_land(use, landing, reads, writes) {
	const scale = landing.line.scale;
	use.landings.push(landing);
	use.reads |= reads | 1 << Entity.Stat.AGILITY | (scale === LO_NO_STAT ? 0 : 1 << scale);
	use.writes |= writes;
}

/** @type {(duel: Duel, use: Use, landing: Landing) => void} */
function lo_landOnEnemy(duel, use, landing) {
	const line = landing.line;
	const action = line.action;
	if (action === LO_HIT || action === LO_LIFE_HIT || action === LO_POISON && duel.countsTicks) {
		lo_harmEnemy(duel, use, landing);
	} else if (action === LO_RAISE || action === LO_LOWER) {
		if (lo_has(LO_MY_SHIELDS | 1 << Entity.Stat.DAMAGE_RETURN, 1 << line.stat)) lo_land(use, landing, 0, LO_THEIR_EFFECTS);
	} else if (action === LO_DEBUFF) {
		lo_land(use, landing, 0, LO_THEIR_EFFECTS);
		use.debuffs = true;
	} else if (action === LO_HEAL || action === LO_VITALITY || line.effect === Effect.ANTIDOTE) {
		use.spoils |= LO_THEIR_LIFE;
	} else if (action === LO_BLUR) {
		use.spoils |= LO_THEIR_MAX_LIFE;
		if (line.effect === Effect.ADD_STATE && line.least === State.INVINCIBLE) use.isModelled = false;
	} else if (action === LO_UNKNOWN) {
		use.isModelled = false;
	}
}

/** @type {(duel: Duel, use: Use, landing: Landing) => void} */
function lo_harmEnemy(duel, use, landing) {
	const line = landing.line;
	const isPoison = line.action === LO_POISON;
	const reads = 1 << Entity.Stat.POWER | LO_THEIR_LIFE | (isPoison ? 0 : LO_THEIR_EFFECTS | LO_THEIR_PASSIVE);
	// All of a use's harm is worked out from the state before it.
	const changed = use.spoils | use.writes & (use.hurtsMe ? -1 : ~LO_LIFE);
	if ((changed & (reads | 1 << line.scale)) !== 0) use.isModelled = false;
	lo_land(use, landing, reads, isPoison ? 0 : LO_LIFE);
	use.harms.push(landing);

	if (isPoison) {
		use.poisons = true;
		const replaces = (line.modifiers & (Effect.Modifier.STACKABLE | Effect.Modifier.NOT_REPLACEABLE)) === 0;
		if (replaces) use.isModelled = false;
		return;
	}
	if (duel.theirPassives.includes(Effect.DAMAGE_TO_ABSOLUTE_SHIELD)) use.spoils |= LO_THEIR_PASSIVE;
	const returns = duel.start.enemy.stats[Entity.Stat.DAMAGE_RETURN].high > 0;
	if (returns && duel.myPassives.includes(Effect.NOVA_DAMAGE_TO_MAGIC)) use.spoils |= 1 << Entity.Stat.MAGIC;
}

/** @type {(duel: Duel, use: Use, landing: Landing) => void} */
function lo_landOnMe(duel, use, landing) {
	const line = landing.line;
	const action = line.action;
	if (action <= LO_POISON) {
		lo_land(use, landing, 1 << Entity.Stat.POWER | LO_MY_SHIELDS, action === LO_POISON ? 0 : LO_LIFE);
		use.hurtsMe = true;
		if (action !== LO_POISON) use.spoils |= lo_answersToWounds(duel);
	} else if (action === LO_BLUR || line.effect === Effect.STEAL_ABSOLUTE_SHIELD) {
		if (line.effect !== Effect.ANTIDOTE) use.spoils |= LO_LIFE;
	} else if (action <= LO_SHACKLE) {
		lo_land(use, landing, 0, 1 << line.stat);
	} else if (action === LO_VITALITY || action === LO_HEAL && line.turns === 0) {
		lo_land(use, landing, 0, LO_LIFE);
	} else if (action === LO_DEBUFF || action === LO_UNSHACKLE) {
		lo_land(use, landing, 0, LO_MY_STATS);
	} else if (action === LO_UNKNOWN) {
		use.isModelled = false;
	}
}

// What my weapons' passives change when I hit myself.
/** @type {(duel: Duel) => number} */
function lo_answersToWounds(duel) {
	let changed = 0;
	for (const passive of duel.myPassives) {
		if (passive === Effect.DAMAGE_TO_STRENGTH) changed |= 1 << Entity.Stat.STRENGTH;
		if (passive === Effect.NOVA_DAMAGE_TO_MAGIC) changed |= 1 << Entity.Stat.MAGIC;
		if (passive === Effect.DAMAGE_TO_ABSOLUTE_SHIELD || passive === Effect.DAMAGE_TO_RESISTANCE) changed |= LO_LIFE;
	}
	return changed;
}

// For each use of a combo, what is read after it. It is null if the combo is out of the model.
/** @type {(duel: Duel, uses: Use[]) => number[] | null} */
function lo_readAfter(duel, uses) {
	let read = duel.countsTicks ? LO_THEIR_LIFE | LO_THEIR_EFFECTS : 0;
	for (const entry of duel.start.enemy.entries) {
		if (duel.countsTicks && entry.effect === Effect.HEAL) read |= LO_THEIR_MAX_LIFE;
	}
	const masks = uses.map(function () { return 0; });
	let isDebuffedLater = false;
	for (let index = uses.length - 1; index >= 0; index--) {
		const use = uses[index];
		if (!use.isModelled || (use.spoils & read) !== 0 || use.poisons && isDebuffedLater) return null;
		masks[index] = read;
		if ((use.writes & read & LO_LIFE) !== 0) read |= 1 << Entity.Stat.WISDOM;
		if (use.harms.length > 0 || use.hurtsMe || (use.writes & read) !== 0) read |= use.reads;
		if (use.debuffs) isDebuffedLater = true;
	}
	const healsOnCriticals = duel.myPassives.includes(Effect.CRITICAL_TO_HEAL);
	return healsOnCriticals && lo_has(read, LO_LIFE) ? null : masks;
}
