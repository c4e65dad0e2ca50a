// ---- The game, in JavaScript ----

/** @type {Map<Handle, Described>} */
const lo_items = new Map();

/** @type {(handle: unknown) => boolean} */
const lo_isItem = (handle) => handle instanceof Weapon || handle instanceof Chip;

/** @type {(handle: Handle) => Described} */
function lo_item(handle) {
	const item = lo_items.get(handle) ?? lo_describe(handle);
	lo_items.set(handle, item);
	return item;
}

// Each property of the game's objects is a call, so they are read once.
/** @type {(item: Handle) => Specs} */
function lo_specs(item) {
	const { cost, maxUses, minRange, maxRange, area, launchType, needsLos, features } = item;
	const isWeapon = item instanceof Weapon;
	return { isWeapon, cooldown: isWeapon ? 0 : item.cooldown, cost, maxUses, minRange, maxRange, area, launchType, needsLos, features };
}

/** @type {(entity: Entity) => Sheet} */
const lo_sheet = (entity) => entity;
/** @type {(entity: Entity) => Borne[]} */
const lo_effects = (entity) => entity.effects;
/** @type {(entity: Entity) => number[]} */
const lo_passives = (entity) => entity.passiveEffects.map((passive) => passive.type);

const lo_me = () => Fight.me;
// Fight.me is not the object that lists of entities hold for me.
/** @type {(one: Entity, other: Entity) => boolean} */
const lo_isSame = (one, other) => one.id === other.id;
/** @type {(entity: Entity) => boolean} */
const lo_isDead = (entity) => entity.dead;
const lo_everyone = () => [...Fight.getAliveAllies(), ...Fight.getAliveEnemies()];
/** @type {(entity: Entity) => boolean} */
const lo_mustBeSpared = (entity) => entity.isAlly() || entity.damageReturn > 0;

const lo_kit = () => [...Fight.me.weapons, ...Fight.me.chips];
const lo_tp = () => Fight.me.tp;
const lo_inHand = () => Fight.me.weapon;
/** @type {(item: Handle) => number} */
const lo_usesMade = (item) => Fight.me.itemUses(item);
/** @type {(item: Handle) => boolean} */
const lo_isCooling = (item) => item instanceof Chip && item.currentCooldown > 0;
/** @type {(weapon: Handle) => boolean} */
const lo_takeInHand = (weapon) => Fight.me.setWeapon(weapon);
/** @type {(item: Handle, cell: Cell) => number} */
const lo_useOn = (item, cell) => (item instanceof Weapon ? Fight.me.useWeaponOnCell(cell) : Fight.me.useChipOnCell(item, cell));

/** @type {(entity: Entity) => Cell} */
const lo_cellOf = (entity) => entity.cell;
/** @type {(x: number, y: number) => Cell | null} */
const lo_cellAt = (x, y) => Field.cellFromXY(x, y);
/** @type {(cell: Cell) => Point} */
const lo_pointOf = (cell) => ({ x: cell.x, y: cell.y });
/** @type {(cell: Cell) => boolean} */
const lo_isObstacle = (cell) => cell.obstacle;
/** @type {(from: Cell, to: Cell) => boolean} */
const lo_sees = (from, to) => from.lineOfSight(to, Fight.me);

const lo_spent = () => System.operations;
const lo_allowance = () => System.maxOperations;

/** @type {(object: any, name: string, fallback: any) => any} */
const lo_field = (object, name, fallback) => (object?.[name] === undefined ? fallback : object[name]);
/** @type {<T extends object>(value: T) => T} */
const lo_copy = (value) => Object.assign(Array.isArray(value) ? [] : {}, value);
/** @type {(numbers: number[]) => number[]} */
const lo_sorted = (numbers) => [...numbers].sort((a, b) => a - b);
/** @type {(list: number[]) => number} */
const lo_takeFirst = (list) => list.shift() ?? 0;
