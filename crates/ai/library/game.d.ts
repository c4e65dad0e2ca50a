// As much of the game's object API as the JavaScript edition uses.

type Constants = Readonly<Record<string, number>>;

declare class Cell {
	readonly x: number;
	readonly y: number;
	readonly obstacle: boolean;
	lineOfSight(to: Cell, ignored: Entity): boolean;
}

interface Feature {
	type: number;
	minValue: number;
	maxValue: number;
	turns: number;
	targets: number;
	modifiers: number;
}

declare class Item {
	static readonly Area: Constants;
	readonly cost: number;
	readonly maxUses: number;
	readonly minRange: number;
	readonly maxRange: number;
	readonly area: number;
	readonly launchType: number;
	readonly needsLos: boolean;
	readonly features: Feature[];
}

declare class Weapon extends Item {
	readonly passiveFeatures: Feature[];
}

declare class Chip extends Item {
	readonly cooldown: number;
	readonly currentCooldown: number;
}

/** An effect that an entity bears. */
interface Borne {
	type: number;
	value: number;
	turns: number;
	critical: boolean;
	item: Weapon | Chip | null;
	modifiers: number;
}

declare class Entity {
	static readonly Stat: Constants;
	readonly id: number;
	readonly life: number;
	readonly maxLife: number;
	readonly strength: number;
	readonly agility: number;
	readonly magic: number;
	readonly science: number;
	readonly wisdom: number;
	readonly resistance: number;
	readonly power: number;
	readonly absoluteShield: number;
	readonly relativeShield: number;
	readonly damageReturn: number;
	readonly tp: number;
	readonly dead: boolean;
	readonly summoned: boolean;
	readonly cell: Cell;
	readonly effects: Borne[];
	readonly passiveEffects: Feature[];
	readonly weapon: Weapon | null;
	readonly weapons: Weapon[];
	readonly chips: Chip[];
	isAlly(): boolean;
	distance(to: Entity): number;
}

interface Me extends Entity {
	itemUses(item: Item): number;
	setWeapon(weapon: Item): boolean;
	useWeaponOnCell(cell: Cell): number;
	useChipOnCell(chip: Chip, cell: Cell): number;
	moveToward(entity: Entity, mp: number): number;
}

declare const Effect: Constants & { Target: Constants; Modifier: Constants };
declare const State: Constants;
declare const Field: { cellFromXY(x: number, y: number): Cell | null };
declare const System: { readonly operations: number; readonly maxOperations: number };
declare const Fight: {
	readonly me: Me;
	readonly CRITICAL_FACTOR: number;
	readonly Erosion: Constants;
	getNearestEnemy(): Entity;
	getAliveAllies(): Entity[];
	getAliveEnemies(): Entity[];
};
