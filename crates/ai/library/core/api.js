// ---- What your AI calls ----

// The most that killChance and damageRange take, and the most uses that they look at.
const LO_ONE_ANSWER = 195000;
const LO_MOST_USES = 32;
// What bestKill leaves of the turn by default. A use costs the game's 3,000, and some more to aim.
const LO_RESERVE = 120000;

// The chance, from 0 to 1, that a combo kills now.
/** @type {(combo: Step[], enemy: Entity) => number | null} */
function killChance(combo, enemy) {
	const job = lo_answer(combo, enemy, false, false);
	return job === null ? null : lo_chanceOf(job);
}

// The same by the start of the enemy's next turn, with its poisons and its lasting heals.
/** @type {(combo: Step[], enemy: Entity) => number | null} */
function killChanceByNextTurn(combo, enemy) {
	const job = lo_answer(combo, enemy, true, false);
	return job === null ? null : lo_chanceOf(job);
}

// A combo's direct damage, overkill included: { min, average, max }.
/** @type {(combo: Step[], enemy: Entity) => { min: number, average: number, max: number } | null} */
function damageRange(combo, enemy) {
	const job = lo_answer(combo, enemy, false, true);
	return job === null ? null : { min: job.min, average: job.average, max: job.max };
}

// The most lethal combo that it finds with the TP, cooldowns and uses that are left:
//   chance     its chance to kill, or 0 with an empty combo if none was found
//   combo      what to give playCombo
//   strongest  the combo with the most damage on average, of those in which no item hurts me
//   isPartial  whether the budget ran out, or some combo was out of the model
// Each option may be left out:
//   cell        where to fire from, in place of where I stand
//   budget      the operations that it may take; by default, most of those left this turn
//   nextTurn    whether to count the poison of the enemy's next turn
//   allowDeath  whether the last use may kill me too
/** @type {(enemy: Entity, options?: Options | null) => Best | null} */
function bestKill(enemy, options = null) {
	const deadline = lo_deadline(lo_field(options, "budget", lo_allowance() - lo_spent() - LO_RESERVE));
	if (lo_spent() + 2 * LO_MARGIN > deadline) return null;
	const duel = lo_duel(enemy, lo_field(options, "nextTurn", false));
	const from = lo_field(options, "cell", lo_cellOf(lo_me()));
	if (duel === null || from === null || lo_isObstacle(from)) return null;
	return lo_search(duel, lo_ground(from, enemy), deadline, lo_field(options, "allowDeath", false));
}

// Plays a combo from where I stand, until the enemy is dead, and says whether it is. A use that has
// no aim is skipped: so is one that would land on me, unless its step has an ownOffset.
/** @type {(combo: Step[], enemy: Entity) => boolean} */
function playCombo(combo, enemy) {
	for (const step of combo) {
		if (lo_isDead(enemy) || lo_isDead(lo_me())) break;
		if (!lo_isItem(lo_field(step, "item", step))) continue;
		const item = lo_item(lo_field(step, "item", step));
		// A use may have moved either of us.
		const aim = lo_aim(item, lo_ground(lo_cellOf(lo_me()), enemy), lo_field(step, "ownOffset", LO_NOT_IN_AREA) >= 0);
		const on = lo_field(step, "on", null);
		const isAimedAsUsual = on === null || lo_isSame(on, item.isHostile ? enemy : lo_me());
		const cell = isAimedAsUsual ? (aim === null ? null : aim.cell) : lo_cellOf(on);
		if (cell === null) continue;
		// Taking a weapon costs a TP, even if it is in hand already.
		if (item.specs.isWeapon && lo_inHand() !== item.handle) {
			if (lo_tp() <= item.specs.cost || !lo_takeInHand(item.handle)) continue;
		}
		lo_useOn(item.handle, cell);
	}
	return lo_isDead(enemy);
}

/** @type {(combo: Step[], enemy: Entity, countsTicks: boolean, wantsRange: boolean) => Job | null} */
function lo_answer(combo, enemy, countsTicks, wantsRange) {
	const budget = { deadline: lo_deadline(LO_ONE_ANSWER), isLost: combo.length > LO_MOST_USES };
	if (lo_isOutOfBudget(budget, 0)) return null;
	const duel = lo_duel(enemy, countsTicks);
	if (duel === null) return null;
	/** @type {Use[]} */
	const uses = [];
	for (const step of combo) {
		if (lo_isOutOfBudget(budget, 0) || !lo_isItem(lo_field(step, "item", step))) return null;
		const on = lo_field(step, "on", null);
		if (on !== null && !lo_isSame(on, enemy) && !lo_isSame(on, lo_me())) return null;
		const use = lo_useOf(duel, step);
		const last = uses.length > 0 ? uses[uses.length - 1] : use;
		// The same object for uses that are alike, so that their work is done once.
		const isAlike = last.item === use.item && last.offset === use.offset && last.ownOffset === use.ownOffset;
		if (lo_isSpentBy(uses, use)) continue;
		uses.push(isAlike ? last : use);
	}
	return lo_evaluate(duel, uses, budget.deadline, wantsRange);
}

// An item such as Covid does nothing to a leek that already bears it.
/** @type {(earlier: Use[], use: Use) => boolean} */
function lo_isSpentBy(earlier, use) {
	if (use.harms.length === 0 || !lo_has(use.harms[0].line.modifiers, Effect.Modifier.NOT_REPLACEABLE)) return false;
	for (const other of earlier) {
		if (other.item === use.item && other.harms.length > 0) return true;
	}
	return false;
}
