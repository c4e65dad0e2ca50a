// As much of the game's object API as the library uses, over a scenario, on an open field.
// It plays no rule: a use is only noted down.

import { readFileSync } from "node:fs";
import { AREAS, Area, Effect, Erosion, KINDS, Stat, State } from "./constants.js";

export const CATALOGUE = JSON.parse(readFileSync("crates/game/data/catalogue.json", "utf8")).items;

const MASKS = { caster: 30, others: 22, enemy: 29 };
const FLAGS = ["stacks", "per_target", "on_caster", "once", "irreducible"];
const STATS = ["strength", "agility", "magic", "science", "wisdom", "resistance", "power"];
const SHIELDS = ["absolute_shield", "relative_shield", "damage_return"];

const feature = (line) => ({
  type: KINDS[line.kind][0],
  minValue: line.min ?? 0,
  maxValue: line.max ?? line.min ?? 0,
  turns: line.turns ?? 0,
  targets: line.mask ?? MASKS[line.targets] ?? 31,
  modifiers: FLAGS.reduce((mask, flag, bit) => mask | (line[flag] ? 1 << bit : 0), 0),
});

class Item {
  static Area = Area;

  constructor(key, entry) {
    Object.assign(this, {
      key,
      cost: entry.cost ?? 0,
      maxUses: entry.max_uses ?? -1,
      minRange: entry.min_range ?? 0,
      maxRange: entry.max_range ?? 0,
      area: AREAS[entry.area ?? "point"][0],
      launchType: entry.launch_type ?? 7,
      needsLos: entry.line_of_sight ?? true,
      features: entry.effects.map(feature),
      passiveFeatures: (entry.passives ?? []).map(feature),
    });
  }
}
class Weapon extends Item {}
class Chip extends Item {}

/** What an effect adds to a stat of its bearer. */
function change({ kind, amount }, stat) {
  if (kind.replace(/^(scaled|flat)_/, "") === stat || (kind === "take_shield" && stat === "absolute_shield")) return amount;
  return kind.replace("shackle_", "").replace("vulnerability", "shield") === stat ? -amount : 0;
}

function entity(id, leek, item, cell, used = []) {
  const named = leek.effects ?? [];
  // A scenario's plain shields and poison are effects that no item made.
  const plain = [...SHIELDS, "poison"].filter((kind) => leek[kind]).map((kind) => ({
    kind: leek[kind] < 0 ? kind.replace("shield", "vulnerability") : kind,
    amount: Math.abs(leek[kind]),
    turns: -1,
  }));
  const borne = ({ item: key, kind, amount, turns }) => {
    const type = KINDS[kind][0];
    const line = key && item(key).features.find((it) => it.type === type);
    return { type, value: amount, turns, critical: false, item: key ? item(key) : null, modifiers: line?.modifiers ?? 0 };
  };
  const stat = (name) => named.reduce((sum, effect) => sum + change(effect, name), leek[name] ?? 0);
  const carried = [...new Set([...(leek.items ?? []), leek.weapon ?? [], ...used].flat())].map(item);
  const life = leek.life ?? 1000;
  return {
    ...Object.fromEntries(STATS.map((name) => [name, stat(name)])),
    id, cell, life, maxLife: leek.max_life ?? life, tp: stat("tp"), dead: false, summoned: false,
    absoluteShield: stat("absolute_shield"), relativeShield: stat("relative_shield"), damageReturn: stat("damage_return"),
    effects: [...plain, ...named].map(borne),
    weapon: leek.weapon ? item(leek.weapon) : null,
    weapons: carried.filter((it) => it instanceof Weapon),
    chips: carried.filter((it) => it instanceof Chip),
    passiveEffects: carried.flatMap((it) => it.passiveFeatures),
    isAlly: () => id !== 1,
  };
}

/**
 * The library's functions, in a fight where the caster stands at (0, 0) and the target `distance` cells along x.
 * `allies` and `obstacles` are lists of [x, y]. Each look at the count of operations adds `pace` to it.
 */
export function fight(source, scenario, { allies = [], obstacles = [], pace = 0 } = {}) {
  const items = new Map();
  const item = (key) => {
    if (!items.has(key)) {
      const entry = { ...CATALOGUE[key], ...scenario.custom_items?.[key] };
      const chip = { cooldown: entry.cooldown ?? 0, currentCooldown: scenario.caster.on_cooldown?.includes(key) ? 1 : 0 };
      items.set(key, entry.weapon ? new Weapon(key, entry) : Object.assign(new Chip(key, entry), chip));
    }
    return items.get(key);
  };
  const isObstacle = (x, y) => obstacles.some((it) => it[0] === x && it[1] === y);
  const cellFromXY = (x, y) => ({
    x, y, obstacle: isObstacle(x, y),
    lineOfSight: (to) => !obstacles.some(([ox, oy]) => oy === y && oy === to.y && (ox - x) * (ox - to.x) < 0),
  });

  const played = [];
  const me = entity(0, scenario.caster, item, cellFromXY(0, 0), scenario.combo?.map((it) => it.item ?? it));
  const enemy = entity(1, scenario.target, item, cellFromXY(scenario.distance ?? 1, 0));
  const friends = allies.map(([x, y], index) => entity(2 + index, {}, item, cellFromXY(x, y)));
  const use = (used, cell) => {
    me.tp -= used.cost;
    played.push(`${used.key} at ${cell.x},${cell.y}`);
    world.onUse(used);
    return 1;
  };
  Object.assign(me, {
    itemUses: (used) => played.filter((it) => it.startsWith(`${used.key} at`)).length,
    setWeapon: (weapon) => {
      Object.assign(me, { weapon, tp: me.tp - 1 });
      return played.push(`take ${weapon.key}`) > 0;
    },
    useWeaponOnCell: (cell) => use(me.weapon, cell),
    useChipOnCell: use,
    distance: ({ cell }) => cell.x - me.cell.x,
    moveToward: (_, mp) => (me.cell = cellFromXY(me.cell.x + mp, 0)),
  });

  const System = {
    spent: 0,
    maxOperations: 1_000_000,
    get operations() {
      return (this.spent += pace);
    },
  };
  const Fight = {
    me, Erosion, CRITICAL_FACTOR: 1.3,
    getNearestEnemy: () => enemy,
    // As in the game, a list holds another object for me than Fight.me.
    getAliveAllies: () => [{ ...me }, ...friends],
    getAliveEnemies: () => [enemy],
  };
  const api = { Chip, Effect, Entity: { Stat }, Field: { cellFromXY }, Fight, Item, State, System, Weapon };
  const names = "killChance, killChanceByNextTurn, damageRange, bestKill, playCombo, turn: typeof turn === 'function' && turn";
  const library = new Function(...Object.keys(api), `${source}\nreturn { ${names} };`)(...Object.values(api));

  /** A step of a scenario, as the library takes it. */
  const entities = { self: me, target: enemy, ally: friends[0] };
  const step = (it) => (typeof it === "string" ? item(it) : { item: item(it.item), on: entities[it.on], offset: it.offset, ownOffset: it.own_offset });
  const world = { ...library, me, enemy, item, cellFromXY, played, System, onUse: () => {}, combo: (scenario.combo ?? []).map(step) };
  return world;
}
