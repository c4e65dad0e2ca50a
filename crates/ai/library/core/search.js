// ---- Search: the most lethal combo ----
//
// Uses are played in a fixed order: those that prepare others, and then plain attacks. Every set
// that the TP pay for is scored by how many deviations its average is above the enemy's life. That
// is cheap and rough, so the best few are then evaluated properly.

const LO_SHORTLIST = 20;
// The most that it costs to give one choice its place in the order of play.
const LO_PER_CHOICE = 600;
// A score from which a kill is taken as sure, so that fewer TP count for more.
const LO_SURE = 6;

// Every way that I can use an item now, or null if the budget does not even cover that.
/** @type {(search: Search, ground: Ground) => Choice[] | null} */
function lo_choices(search, ground) {
	const choices = [];
	for (const handle of lo_kit()) {
		if (lo_isOutOfBudget(search, 2 * LO_MARGIN)) return null;
		const item = lo_item(handle);
		const specs = item.specs;
		const most = specs.cooldown !== 0 ? 1 : (specs.maxUses < 0 ? 30 : specs.maxUses);
		// Both ways to aim an item draw on one stock of uses.
		const stock = { left: lo_isCooling(handle) ? 0 : most - lo_usesMade(handle) };
		if (stock.left <= 0) continue;
		const bold = lo_aim(item, ground, true);
		if (bold === null) continue;
		const careful = bold.ownOffset >= 0 && item.isHostile && specs.maxRange > 0 ? lo_aim(item, ground, false) : null;
		if (careful !== null) choices.push({ use: lo_use(search.duel, item, LO_NOT_IN_AREA, careful.offset), stock: stock });
		if (careful === null || careful.offset > bold.offset) choices.push({ use: lo_use(search.duel, item, bold.ownOffset, bold.offset), stock: stock });
	}
	return choices;
}

/** @type {(use: Use, effect: number) => boolean} */
function lo_hasLine(use, effect) {
	for (const line of use.item.lines) {
		if (line.effect === effect) return true;
	}
	return false;
}

// A use's place in the order of play. From 10 on it is a plain attack, and under 0 it cannot help.
/** @type {(search: Search, use: Use) => number} */
function lo_rank(search, use) {
	const writes = use.writes & search.read;
	if (use.harms.length > 0) {
		if (lo_goesLast(use)) return 12;
		// It reads the life that the others steal.
		if (lo_has(use.reads, LO_LIFE)) return 11;
		return (writes & ~LO_LIFE) === 0 ? 10 : 7;
	}
	if (writes === 0 || use.hurtsMe) return -1;
	if (lo_has(writes, 1 << Entity.Stat.SCIENCE)) return 0;
	if (lo_has(writes, 1 << Entity.Stat.AGILITY)) return 1;
	if (writes === LO_LIFE) return 8;
	if (writes !== LO_THEIR_EFFECTS) return 2;
	if (!use.debuffs) return 5;
	return search.duel.start.enemy.entries.length > 0 ? 4 : -1;
}

// Sorts the choices into those that prepare and those that attack, each in the order of play.
/** @type {(search: Search, choices: Choice[]) => void} */
function lo_arrange(search, choices) {
	// What attacks read, then what the uses that write it read, and so on.
	for (let pass = 0; pass < 3; pass++) {
		for (const choice of choices) {
			if (choice.use.harms.length > 0 || (choice.use.writes & search.read) !== 0) search.read |= choice.use.reads & ~LO_MY_SHIELDS;
		}
	}
	const ranks = choices.map(function (choice) { return choice.use.isModelled ? lo_rank(search, choice.use) : -1; });
	const hand = lo_inHand();
	for (let rank = 0; rank <= 12; rank++) {
		for (let index = 0; index < choices.length; index++) {
			const use = choices[index].use;
			if (!use.isModelled) search.isPartial = true;
			// The weapon in hand saves a TP if it fires before one that prepares.
			const goesEarly = rank === 6 && ranks[index] === 10 && use.item.handle === hand && lo_hasWeaponOfRank(choices, ranks, 7);
			if (goesEarly || ranks[index] === rank && rank < 10) search.setups.push(choices[index]);
			else if (ranks[index] === rank) search.attacks.push(choices[index]);
		}
	}
}

/** @type {(choices: Choice[], ranks: number[], rank: number) => boolean} */
function lo_hasWeaponOfRank(choices, ranks, rank) {
	for (let index = 0; index < choices.length; index++) {
		if (ranks[index] === rank && choices[index].use.item.specs.isWeapon) return true;
	}
	return false;
}

// A set of uses so far. It points to the one before it, so that making one costs little.
/** @type {(node: Draft, use: Use, tp: number, worth: Worth) => Draft} */
function lo_extended(node, use, tp, worth) {
	return {
		before: node, use: use, tp: tp, hand: use.item.specs.isWeapon ? use.item.handle : node.hand,
		mean: node.mean + worth.mean, variance: node.variance + worth.variance,
		life: node.life + worth.gain, leastLife: node.leastLife - worth.loss,
		hurtsMe: node.hurtsMe || use.hurtsMe, isSwapped: node.isSwapped, isSure: node.isSure
	};
}

// The harm of a use in some state, and what it does to my life: on average, and at the worst.
/** @type {(search: Search, state: DuelState, use: Use) => Worth} */
function lo_worth(search, state, use) {
	const worth = { mean: 0, variance: 0, gain: 0, loss: 0 };
	if (use.harms.length === 0) return worth;
	for (const term of lo_terms(state, use)) {
		worth.mean += term.chance * term.mean;
		worth.variance += term.chance * (term.mean * term.mean + term.width * term.width / 12);
	}
	worth.variance -= worth.mean * worth.mean;
	if (use.hurtsMe || lo_has(search.read, LO_LIFE) || state.enemy.stats[Entity.Stat.DAMAGE_RETURN].high > 0) {
		const life = state.me.stats[Entity.Stat.LIFE];
		const next = lo_after(state, use, lo_wholeDraw(lo_criticalChance(state) > 0 ? Fight.CRITICAL_FACTOR : 1), search.read & LO_LIFE);
		const left = next.me.stats[Entity.Stat.LIFE];
		worth.gain = left.mid - life.mid;
		// A share of my life leaves some, however little there was.
		if (!lo_has(use.reads, LO_LIFE)) worth.loss = Math.max(0, life.low - left.low) + next.ownPoison - state.ownPoison;
	}
	return worth;
}

// The TP that a use is sure to give back.
/** @type {(state: DuelState, use: Use) => number} */
function lo_refund(state, use) {
	if (!lo_has(use.writes, 1 << Entity.Stat.TP) || lo_has(use.writes, LO_MY_STATS)) return 0;
	const next = lo_after(state, use, lo_wholeDraw(1), 1 << Entity.Stat.TP);
	return next.me.stats[Entity.Stat.TP].low - state.me.stats[Entity.Stat.TP].low;
}

// Tries the attacks after a set of uses that prepare, and then each such set with one more.
/** @type {(search: Search, node: Draft, state: DuelState, start: number) => void} */
function lo_prepare(search, node, state, start) {
	if (lo_isOutOfBudget(search, 0)) return;
	search.need = lo_needs(search.duel, state, [])[1];
	search.state = state;
	search.worths = search.attacks.map(function () { return null; });
	lo_attack(search, node, node.hand, 0);

	for (let index = start; index < search.setups.length && node.leastLife > 0; index++) {
		const choice = search.setups[index];
		const use = choice.use;
		const specs = use.item.specs;
		const tp = node.tp - specs.cost - (specs.isWeapon && use.item.handle !== node.hand ? 1 : 0);
		if (tp < 0 || choice.stock.left === 0 || !lo_survivesASwap(search, node, use)) continue;
		if (lo_isOutOfBudget(search, LO_PER_HARM * use.harms.length)) return;
		const boost = 1 + (Fight.CRITICAL_FACTOR - 1) * lo_criticalChance(state);
		const next = lo_after(state, use, lo_wholeDraw(boost), search.read);
		const longer = lo_extended(node, use, tp, lo_worth(search, state, use));
		longer.life = next.me.stats[Entity.Stat.LIFE].mid;
		longer.leastLife = next.me.stats[Entity.Stat.LIFE].low - next.ownPoison;
		if (lo_hasLine(use, Effect.INVERT)) longer.isSwapped = true;
		const isInVain = use.harms.length === 0 && (use.writes & search.read) === LO_LIFE && longer.life <= node.life;
		if (isInVain || longer.leastLife <= 0 && !search.allowsDeath) continue;
		choice.stock.left--;
		lo_prepare(search, longer, next, index);
		choice.stock.left++;
	}
}

// After we swap places, only an aim at either of us is sure to hold, and an area may reach others.
/** @type {(search: Search, node: Draft, use: Use) => boolean} */
function lo_survivesASwap(search, node, use) {
	const specs = use.item.specs;
	if (!node.isSwapped || !use.item.isHostile) return true;
	return (use.offset === 0 || specs.maxRange === 0) && (specs.area === Item.Area.POINT || search.others === 0);
}

// Adds attacks in every way. "hand" is the weapon that was in hand before them, and that goes first.
/** @type {(search: Search, node: Draft, hand: Handle | null, start: number) => void} */
function lo_attack(search, node, hand, start) {
	const score = (node.mean + 0.5 - search.need) / Math.sqrt(node.variance + 0.1);
	const becomesSure = score >= LO_SURE && !node.isSure;
	if (becomesSure) node.isSure = true;
	let isFull = true;
	// Nothing follows a use that may kill me.
	for (let index = start; index < search.attacks.length && node.leastLife > 0; index++) {
		const choice = search.attacks[index];
		const use = choice.use;
		const specs = use.item.specs;
		const isHeld = use.item.handle === node.hand || use.item.handle === hand && !lo_goesLast(use);
		const tp = node.tp - specs.cost - (specs.isWeapon && !isHeld ? 1 : 0);
		if (tp < 0 || choice.stock.left === 0 || !lo_survivesASwap(search, node, use)) continue;
		if (lo_isOutOfBudget(search, LO_PER_HARM * use.harms.length)) break;
		const longer = lo_extended(node, use, tp, lo_worthAfter(search, node, index));
		if (longer.mean <= node.mean || longer.leastLife <= 0 && !search.allowsDeath) continue;
		if (!use.hurtsMe) isFull = false;
		choice.stock.left--;
		lo_attack(search, longer, hand, lo_goesLast(use) ? search.attacks.length : index);
		choice.stock.left++;
	}
	if (!node.hurtsMe && node.leastLife > 0 && node.mean > search.strongest.mean) search.strongest = node;
	if (becomesSure) lo_shortlist(search, node, LO_SURE + node.tp / 100 + (node.hurtsMe ? 0 : 1));
	else if (isFull && !node.isSure && score > -LO_SURE) lo_shortlist(search, node, score);
}

// It heals the enemy, or knocks it away. Most attacks have one line, which spares them the loop.
/** @type {(use: Use) => boolean} */
function lo_goesLast(use) {
	return (use.spoils & LO_THEIR_LIFE) !== 0 || use.item.lines.length > 1 && lo_hasLine(use, Effect.REPEL);
}

// An attack's worth is worked out once for each state. Damage from life follows the life as it goes.
/** @type {(search: Search, node: Draft, index: number) => Worth} */
function lo_worthAfter(search, node, index) {
	const use = search.attacks[index].use;
	let worth = search.worths[index];
	if (worth === null) {
		worth = lo_worth(search, search.state, use);
		search.worths[index] = worth;
	}
	if (!lo_has(use.reads, LO_LIFE)) return worth;
	const me = search.state.me;
	const share = Math.min(node.life, me.mostMaxLife) / me.stats[Entity.Stat.LIFE].mid;
	return { mean: worth.mean * share, variance: worth.variance * share * share, gain: worth.gain * share, loss: 0 };
}

/** @type {(search: Search, node: Draft, score: number) => void} */
function lo_shortlist(search, node, score) {
	const list = search.shortlist;
	if (list.length === LO_SHORTLIST) {
		if (score <= list[LO_SHORTLIST - 1].score) return;
		list.pop();
	}
	let place = list.length;
	const entry = { node: node, score: score };
	list.push(entry);
	while (place > 0 && list[place - 1].score < score) {
		list[place] = list[place - 1];
		place--;
	}
	list[place] = entry;
}

// A set's uses in the order of play, with a TP buff only if the others need it.
/** @type {(search: Search, last: Draft) => Use[]} */
function lo_usesOf(search, last) {
	const backwards = [];
	let node = last;
	while (node.before !== null && node.use !== null) {
		backwards.push(node.use);
		node = node.before;
	}
	const uses = [];
	let spare = last.tp;
	for (const refund of search.refunds) {
		if (refund.gain <= spare) spare -= refund.gain;
		else uses.push(refund.use);
	}
	// The uses that prepare, then the weapon that they leave in hand, then the other attacks.
	let hand = node.hand;
	let index = backwards.length - 1;
	while (index >= 0 && lo_rank(search, backwards[index]) < 10 || lo_preparesLater(search, backwards, index)) {
		if (backwards[index].item.specs.isWeapon) hand = backwards[index].item.handle;
		uses.push(backwards[index]);
		index--;
	}
	for (const isHeld of [true, false]) {
		for (let rest = index; rest >= 0; rest--) {
			const use = backwards[rest];
			if ((use.item.handle === hand && !lo_goesLast(use)) === isHeld) uses.push(use);
		}
	}
	return uses;
}

/** @type {(search: Search, backwards: Use[], index: number) => boolean} */
function lo_preparesLater(search, backwards, index) {
	for (let later = index - 1; later >= 0; later--) {
		if (lo_rank(search, backwards[later]) < 10) return true;
	}
	return false;
}

// Evaluates the shortlist, best score first, until a kill is certain.
/** @type {(search: Search) => { uses: Use[], chance: number }} */
function lo_bestOfShortlist(search) {
	/** @type {{ uses: Use[], chance: number }} */
	const best = { uses: [], chance: 0 };
	for (const entry of search.shortlist) {
		if (best.chance === 1) break;
		if (lo_isOutOfBudget(search, LO_MARGIN)) search.isPartial = true;
		if (search.isLost) break;
		const uses = lo_usesOf(search, entry.node);
		// One hard combo must leave the others something.
		const job = lo_evaluate(search.duel, uses, (search.deadline + lo_spent()) / 2, false);
		if (job === null) {
			search.isPartial = true;
			continue;
		}
		if (lo_chanceOf(job) > best.chance + 0.0001 * (1 - lo_chanceOf(job)) && (search.allowsDeath || !job.isRisky)) {
			best.uses = uses;
			best.chance = lo_chanceOf(job);
		}
	}
	return best;
}

/** @type {(duel: Duel, ground: Ground, deadline: number, allowsDeath: boolean) => Best | null} */
function lo_search(duel, ground, deadline, allowsDeath) {
	const state = duel.start;
	const life = state.me.stats[Entity.Stat.LIFE].mid;
	/** @type {Draft} */
	const root = {
		before: null, use: null, tp: lo_tp(), hand: lo_inHand(), mean: 0, variance: 0,
		life: life, leastLife: life, hurtsMe: false, isSwapped: false, isSure: false
	};
	/** @type {Search} */
	const search = {
		duel: duel, allowsDeath: allowsDeath, others: ground.others, deadline: deadline, isLost: false, isPartial: false,
		read: 0, setups: [], attacks: [], refunds: [], shortlist: [], strongest: root,
		state: state, need: 0, worths: []
	};
	const choices = lo_choices(search, ground);
	if (choices === null || lo_isOutOfBudget(search, LO_PER_CHOICE * choices.length)) return null;
	lo_arrange(search, choices);
	// A chip that gives more TP than it takes is always played, and first.
	for (const choice of choices) {
		const cost = choice.use.item.specs.cost;
		const gain = cost <= root.tp ? lo_refund(state, choice.use) - cost : 0;
		if (gain > 0) search.refunds.push({ use: choice.use, gain: gain });
		root.tp += Math.max(0, gain);
	}

	// A third of what is left is kept for the shortlist.
	search.deadline = deadline - (deadline - lo_spent()) / 3;
	lo_prepare(search, root, state, 0);
	if (search.isLost) search.isPartial = true;
	search.isLost = false;
	search.deadline = deadline;
	const strongest = lo_usesOf(search, search.strongest);
	const best = lo_bestOfShortlist(search);
	return { chance: best.chance, combo: best.uses.map(lo_stepOf), strongest: strongest.map(lo_stepOf), isPartial: search.isPartial };
}

// A use as a step of a combo: its item alone, unless it lands in a special way.
/** @type {(use: Use) => Step} */
function lo_stepOf(use) {
	const item = use.item;
	if (!item.isHostile || use.offset === 0 && use.ownOffset < 0) return item.handle;
	return { item: item.handle, offset: use.offset, ownOffset: use.ownOffset };
}
