// ---- Items: what each effect does, and an item's lines ----

// What a line does with its amount.
const LO_HIT = 1;
const LO_LIFE_HIT = 2;
const LO_POISON = 3;
const LO_RAISE = 4;
const LO_LOWER = 5;
const LO_SHACKLE = 6;
const LO_HEAL = 7;
const LO_VITALITY = 8;
const LO_DEBUFF = 9;
const LO_UNSHACKLE = 10;
// It changes a life or a max life in a way that is not followed.
const LO_BLUR = 11;
const LO_NOTHING = 12;
const LO_UNKNOWN = 13;

const LO_NO_STAT = -1;
const LO_RULES = lo_rules();

// For each effect: its action, the user's stat that it grows with, and the stat that it changes.
/** @type {() => Rule[]} */
function lo_rules() {
	const none = LO_NO_STAT;
	const rows = [
		[Effect.DAMAGE, LO_HIT, Entity.Stat.STRENGTH, none],
		[Effect.LIFE_DAMAGE, LO_LIFE_HIT, Entity.Stat.LIFE, none],
		[Effect.POISON, LO_POISON, Entity.Stat.MAGIC, none],
		[Effect.HEAL, LO_HEAL, Entity.Stat.WISDOM, none],
		[Effect.RAW_HEAL, LO_HEAL, none, none],
		[Effect.BOOST_MAX_LIFE, LO_VITALITY, Entity.Stat.WISDOM, none],
		[Effect.RAW_BUFF_STRENGTH, LO_RAISE, none, Entity.Stat.STRENGTH],
		[Effect.RAW_BUFF_AGILITY, LO_RAISE, none, Entity.Stat.AGILITY],
		[Effect.RAW_BUFF_MAGIC, LO_RAISE, none, Entity.Stat.MAGIC],
		[Effect.RAW_BUFF_SCIENCE, LO_RAISE, none, Entity.Stat.SCIENCE],
		[Effect.RAW_BUFF_WISDOM, LO_RAISE, none, Entity.Stat.WISDOM],
		[Effect.RAW_BUFF_RESISTANCE, LO_RAISE, none, Entity.Stat.RESISTANCE],
		[Effect.RAW_BUFF_POWER, LO_RAISE, none, Entity.Stat.POWER],
		[Effect.RAW_BUFF_TP, LO_RAISE, none, Entity.Stat.TP],
		[Effect.BUFF_STRENGTH, LO_RAISE, Entity.Stat.SCIENCE, Entity.Stat.STRENGTH],
		[Effect.BUFF_AGILITY, LO_RAISE, Entity.Stat.SCIENCE, Entity.Stat.AGILITY],
		[Effect.BUFF_WISDOM, LO_RAISE, Entity.Stat.SCIENCE, Entity.Stat.WISDOM],
		[Effect.BUFF_RESISTANCE, LO_RAISE, Entity.Stat.SCIENCE, Entity.Stat.RESISTANCE],
		[Effect.BUFF_TP, LO_RAISE, Entity.Stat.SCIENCE, Entity.Stat.TP],
		[Effect.ABSOLUTE_SHIELD, LO_RAISE, Entity.Stat.RESISTANCE, Entity.Stat.ABSOLUTE_SHIELD],
		[Effect.RELATIVE_SHIELD, LO_RAISE, Entity.Stat.RESISTANCE, Entity.Stat.RELATIVE_SHIELD],
		[Effect.RAW_ABSOLUTE_SHIELD, LO_RAISE, none, Entity.Stat.ABSOLUTE_SHIELD],
		[Effect.RAW_RELATIVE_SHIELD, LO_RAISE, none, Entity.Stat.RELATIVE_SHIELD],
		[Effect.STEAL_ABSOLUTE_SHIELD, LO_RAISE, none, Entity.Stat.ABSOLUTE_SHIELD],
		[Effect.DAMAGE_RETURN, LO_RAISE, Entity.Stat.AGILITY, Entity.Stat.DAMAGE_RETURN],
		[Effect.VULNERABILITY, LO_LOWER, none, Entity.Stat.RELATIVE_SHIELD],
		[Effect.ABSOLUTE_VULNERABILITY, LO_LOWER, none, Entity.Stat.ABSOLUTE_SHIELD],
		[Effect.SHACKLE_STRENGTH, LO_SHACKLE, Entity.Stat.MAGIC, Entity.Stat.STRENGTH],
		[Effect.SHACKLE_AGILITY, LO_SHACKLE, Entity.Stat.MAGIC, Entity.Stat.AGILITY],
		[Effect.SHACKLE_MAGIC, LO_SHACKLE, Entity.Stat.MAGIC, Entity.Stat.MAGIC],
		[Effect.SHACKLE_WISDOM, LO_SHACKLE, Entity.Stat.MAGIC, Entity.Stat.WISDOM],
		[Effect.SHACKLE_TP, LO_SHACKLE, Entity.Stat.MAGIC, Entity.Stat.TP],
		[Effect.DEBUFF, LO_DEBUFF, none, none],
		[Effect.REMOVE_SHACKLES, LO_UNSHACKLE, none, none]
	];
	const blurs = [Effect.NOVA_DAMAGE, Effect.NOVA_VITALITY, Effect.STEAL_LIFE, Effect.ANTIDOTE, Effect.ADD_STATE];
	const idle = [
		Effect.BUFF_MP, Effect.RAW_BUFF_MP, Effect.SHACKLE_MP, Effect.TELEPORT, Effect.INVERT, Effect.ATTRACT,
		Effect.PUSH, Effect.REPEL, Effect.SUMMON, Effect.RESURRECT, Effect.PROPAGATION
	];
	for (const effect of blurs) rows.push([effect, LO_BLUR, none, none]);
	for (const effect of idle) rows.push([effect, LO_NOTHING, none, none]);

	// The game has no effect 0, so that place stands for every unknown one.
	const rules = [{ action: LO_UNKNOWN, scale: none, stat: none }];
	for (const row of rows) {
		while (rules.length <= row[0]) rules.push(rules[0]);
		rules[row[0]] = { action: row[1], scale: row[2], stat: row[3] };
	}
	return rules;
}

/** @type {(effect: number) => Rule} */
function lo_rule(effect) {
	return LO_RULES[effect < LO_RULES.length ? effect : 0];
}

// An item's numbers, as the game gives them now. lo_item keeps them for the rest of the fight.
/** @type {(handle: Handle) => Described} */
function lo_describe(handle) {
	const specs = lo_specs(handle);
	const lines = [];
	let isHostile = false;
	for (const feature of specs.features) {
		const rule = lo_rule(feature.type);
		const line = {
			effect: feature.type, action: rule.action, scale: rule.scale, stat: rule.stat,
			least: feature.minValue, spread: feature.maxValue - feature.minValue,
			turns: feature.turns, targets: feature.targets, modifiers: feature.modifiers
		};
		lines.push(line);
		if (lo_isForAnEnemy(line)) isHostile = true;
	}
	return { handle: handle, specs: specs, lines: lines, isHostile: isHostile };
}

// Whether a player would aim a line at an enemy.
/** @type {(line: Line) => boolean} */
function lo_isForAnEnemy(line) {
	if (!lo_has(line.targets, Effect.Target.ENEMIES | Effect.Target.NON_SUMMONS)) return false;
	if (lo_has(line.modifiers, Effect.Modifier.ON_CASTER)) return lo_has(line.modifiers, Effect.Modifier.MULTIPLIED_BY_TARGETS);
	const action = line.action;
	if (action === LO_BLUR) return line.effect === Effect.NOVA_DAMAGE || line.effect === Effect.ADD_STATE;
	return action <= LO_POISON || action === LO_LOWER || action === LO_SHACKLE || action === LO_DEBUFF || action === LO_UNKNOWN;
}

/** @type {(mask: number, bits: number) => boolean} */
function lo_has(mask, bits) {
	return (mask & bits) === bits;
}
