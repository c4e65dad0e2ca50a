// ---- Aims: the cell to use an item on ----

// Five cells from its centre, an area has faded to nothing.
const LO_FURTHEST = 4;

// Where I fire from, where the enemy stands, and whom no attack may reach: my allies, and other
// enemies that return damage.
/** @type {(from: Cell, enemy: Entity) => Ground} */
function lo_ground(from, enemy) {
	const me = lo_me();
	const spared = [];
	let others = 0;
	for (const entity of lo_everyone()) {
		if (entity === enemy || lo_isSame(entity, me)) continue;
		others++;
		if (lo_mustBeSpared(entity)) spared.push(lo_pointOf(lo_cellOf(entity)));
	}
	return { from: from, me: lo_pointOf(from), enemy: lo_pointOf(lo_cellOf(enemy)), spared: spared, others: others };
}

// The distance from the centre of an area to a cell at some steps from it, if the area has that cell.
/** @type {(area: number, x: number, y: number) => number} */
function lo_offsetIn(area, x, y) {
	const across = Math.abs(x);
	const down = Math.abs(y);
	const distance = across + down;
	let isIn = distance === 0;
	if (area >= Item.Area.CIRCLE_1 && area <= Item.Area.CIRCLE_3) isIn = distance <= area - Item.Area.CIRCLE_1 + 1;
	else if (area === Item.Area.PLUS_2 || area === Item.Area.PLUS_3) isIn = across * down === 0 && distance <= area - Item.Area.PLUS_2 + 2;
	else if (area >= Item.Area.X_1 && area <= Item.Area.X_3) isIn = across === down && across <= area - Item.Area.X_1 + 1;
	else if (area === Item.Area.SQUARE_1 || area === Item.Area.SQUARE_2) isIn = Math.max(across, down) <= area - Item.Area.SQUARE_1 + 1;
	return isIn ? distance : LO_NOT_IN_AREA;
}

// Whether an area has cells around its centre.
/** @type {(area: number) => boolean} */
function lo_spreads(area) {
	return area >= Item.Area.CIRCLE_1 && area <= Item.Area.SQUARE_2;
}

// Whether it has any at that distance. One that does has one on an axis, or on a diagonal.
/** @type {(area: number, offset: number) => boolean} */
function lo_hasRing(area, offset) {
	return lo_offsetIn(area, offset, 0) >= 0 || lo_offsetIn(area, Math.floor(offset / 2), Math.ceil(offset / 2)) >= 0;
}

// The best aim of an item, or null. Unless "isBold", it keeps me out of my own attack.
/** @type {(item: Described, ground: Ground, isBold: boolean) => Aim | null} */
function lo_aim(item, ground, isBold) {
	if (!item.isHostile) {
		return item.specs.minRange === 0 ? { cell: ground.from, offset: LO_NOT_IN_AREA, ownOffset: 0 } : null;
	}
	const enemy = ground.enemy;
	if (item.specs.maxRange === 0) return lo_aimAt(item, ground, ground.me.x, ground.me.y, true);
	const area = item.specs.area;
	const spreads = lo_spreads(area);
	const distance = Math.abs(enemy.x - ground.me.x) + Math.abs(enemy.y - ground.me.y);

	// Ring after ring around the enemy, since an area fades with the distance from its centre.
	for (let offset = Math.max(0, distance - item.specs.maxRange); offset <= (spreads ? LO_FURTHEST : 0); offset++) {
		if (!lo_hasRing(area, offset)) continue;
		for (let x = -offset; x <= offset; x++) {
			const y = offset - Math.abs(x);
			let aim = lo_aimAt(item, ground, enemy.x + x, enemy.y + y, isBold);
			if (aim === null && y > 0) aim = lo_aimAt(item, ground, enemy.x + x, enemy.y - y, isBold);
			if (aim !== null) return aim;
		}
	}
	return null;
}

/** @type {(item: Described, ground: Ground, x: number, y: number, isBold: boolean) => Aim | null} */
function lo_aimAt(item, ground, x, y, isBold) {
	const specs = item.specs;
	const across = x - ground.me.x;
	const down = y - ground.me.y;
	const distance = Math.abs(across) + Math.abs(down);
	if (distance < specs.minRange || distance > specs.maxRange) return null;
	// The launch type has a bit for straight lines, one for diagonals and one for the rest.
	const direction = across * down === 0 ? 1 : (Math.abs(across) === Math.abs(down) ? 2 : 4);
	if (distance > 0 && !lo_has(specs.launchType, direction)) return null;

	const offset = lo_offsetIn(specs.area, ground.enemy.x - x, ground.enemy.y - y);
	const ownOffset = lo_splashes(item) ? lo_offsetIn(specs.area, across, down) : LO_NOT_IN_AREA;
	if (offset < 0 || ownOffset >= 0 && !isBold) return null;
	for (const other of ground.spared) {
		const isLaser = specs.area === Item.Area.LASER_LINE;
		if (isLaser ? lo_isInBeam(specs, ground.me, across, down, other) : lo_offsetIn(specs.area, other.x - x, other.y - y) >= 0) return null;
	}
	const cell = lo_cellAt(x, y);
	if (cell === null || lo_isObstacle(cell) || specs.needsLos && !lo_sees(ground.from, cell)) return null;
	return { cell: cell, offset: offset, ownOffset: ownOffset };
}

// Whether an item lands on its user too, if that one stands in its area.
/** @type {(item: Described) => boolean} */
function lo_splashes(item) {
	for (const line of item.lines) {
		const reachesMe = lo_has(line.targets, Effect.Target.ALLIES | Effect.Target.CASTER);
		if (reachesMe && !lo_has(line.modifiers, Effect.Modifier.ON_CASTER)) return true;
	}
	return false;
}

/** @type {(specs: Specs, from: Point, across: number, down: number, other: Point) => boolean} */
function lo_isInBeam(specs, from, across, down, other) {
	const x = other.x - from.x;
	const y = other.y - from.y;
	const distance = Math.abs(x) + Math.abs(y);
	return x * y === 0 && x * across + y * down > 0 && distance >= specs.minRange && distance <= specs.maxRange;
}
