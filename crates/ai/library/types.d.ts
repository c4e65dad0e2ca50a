// The shapes of the library's objects. The comments in core/ say what each is for.

// What an AI passes and gets

type Handle = Weapon | Chip;
type Step = Handle | { item: Handle; on?: Entity; offset?: number; ownOffset?: number };
interface Options { cell?: Cell | null; budget?: number; nextTurn?: boolean; allowDeath?: boolean }
interface Best { chance: number; combo: Step[]; strongest: Step[]; isPartial: boolean }

// Items

interface Rule { action: number; scale: number; stat: number }
interface Line extends Rule { effect: number; least: number; spread: number; turns: number; targets: number; modifiers: number }
interface Specs extends Item { isWeapon: boolean; cooldown: number }
interface Described { handle: Handle; specs: Specs; lines: Line[]; isHostile: boolean }

// State

type Sheet = Entity;
interface Quantity { low: number; mid: number; high: number; drift: number[] }
interface Entry {
	effect: number; rule: Rule; item: Handle | null; turns: number; amount: Quantity;
	isCritical: boolean; isReducible: boolean;
}
interface Leek { stats: Quantity[]; entries: Entry[]; leastMaxLife: number; mostMaxLife: number }
interface DuelState {
	me: Leek; enemy: Leek; leastLife: number; ownPoison: number;
	lastRolled: number; isLifeBent: boolean; isLost: boolean;
}
interface Duel {
	start: DuelState; countsTicks: boolean; enemy: Entity;
	myPassives: number[]; theirPassives: number[]; myMask: number; theirMask: number;
}

// Uses

interface Landing { line: Line; isOnMe: boolean; area: number; reached: number }
interface Use {
	item: Described; ownOffset: number; offset: number; harms: Landing[]; landings: Landing[];
	reads: number; writes: number; spoils: number;
	hurtsMe: boolean; poisons: boolean; debuffs: boolean; isModelled: boolean;
}
interface Draw { boost: number; start: number; end: number; use: number }

// Odds

interface Ramp {
	first: number; last: number; isPoison: boolean;
	below: number; above: number; drift: number[]; bias: number; doubt: number;
}
interface Value { above: number; chance: number }
interface Term {
	chance: number; low: number; high: number; mean: number; width: number; poison: number;
	lines: { first: number; last: number }[]; fixed: number; step: number; hasFixedLine: boolean;
	use: number; drift: number[]; doubt: number; law: Value[] | null;
}
interface Continuous {
	mean: number; squares: number[]; step: number; variance: number; drifting: number; error: number; isRolledApart: boolean;
}
interface Budget { deadline: number; isLost: boolean }
interface Job extends Budget {
	duel: Duel; uses: Use[]; readAfter: number[]; wantsRange: boolean;
	kills: number; fails: number; doubt: number; min: number; average: number; max: number; isRisky: boolean;
}
interface Cases { harms: Term[][]; lows: number[]; highs: number[]; need: number; chosen: Term[] }

// Aims and the search

interface Point { x: number; y: number }
interface Ground { from: Cell; me: Point; enemy: Point; spared: Point[]; others: number }
interface Aim { cell: Cell; offset: number; ownOffset: number }
interface Choice { use: Use; stock: { left: number } }
interface Worth { mean: number; variance: number; gain: number; loss: number }
interface Draft {
	before: Draft | null; use: Use | null; tp: number; hand: Handle | null; mean: number; variance: number;
	life: number; leastLife: number; hurtsMe: boolean; isSwapped: boolean; isSure: boolean;
}
interface Search extends Budget {
	duel: Duel; allowsDeath: boolean; others: number; isPartial: boolean; read: number;
	setups: Choice[]; attacks: Choice[]; refunds: { use: Use; gain: number }[];
	shortlist: { node: Draft; score: number }[]; strongest: Draft;
	state: DuelState; need: number; worths: (Worth | null)[];
}
