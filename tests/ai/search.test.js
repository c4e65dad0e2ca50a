// bestKill, against the exact search.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LIBRARY, ask, cases } from "./command.js";
import { CATALOGUE, fight } from "./stand-in.js";

/** What bestKill finds, and its combo as a scenario's. */
function search(scenario, options, field) {
  const world = fight(LIBRARY, scenario, field);
  const best = world.bestKill(world.enemy, options);
  const step = ({ key, item, offset, ownOffset }) => key ?? { item: item.key, offset, ...(ownOffset >= 0 && { own_offset: ownOffset }) };
  return { ...best, combo: best?.combo.map(step), strongest: best?.strongest.map(step), world };
}

/** The same duel with the enemy's life where a kill is in doubt. */
function onTheEdge(scenario) {
  const withLife = (life) => ({ ...scenario, target: { ...scenario.target, life, max_life: life + 2000 } });
  const { bestKill, damageRange, enemy } = fight(LIBRARY, withLife(50_000));
  return withLife(1 + Math.round(damageRange(bestKill(enemy).strongest, enemy)?.average ?? 0));
}

// The exact search has no map, so it would fire along a row what only fires diagonally.
const inARow = (leek) => ({ ...leek, items: leek.items.filter((key) => (CATALOGUE[key].launch_type ?? 1) % 2 === 1) });

// The cases' own leeks, at distances from next door to the end of most ranges.
const DUELS = [...cases("best"), ...cases("ladder")]
  .filter(({ scenario }) => (scenario.search?.goal ?? "kill") === "kill")
  .map(({ scenario: { caster, target } }, index) => onTheEdge({ caster: inARow(caster), target, distance: 1 + (index % 6) }));
const FOUND = DUELS.map((scenario) => search(scenario));

test("its combo is legal, has the chance that it says, and cannot kill its user", () => {
  const played = DUELS.map((scenario, index) => ({ ...scenario, combo: FOUND[index].combo }));
  for (const [index, odds] of ask(["odds"], played).entries()) {
    const place = JSON.stringify(played[index]);
    assert.ok(odds.legal && odds.caster_dies === 0, place);
    assert.ok(Math.abs(odds.kill - FOUND[index].chance) <= 0.005, place);
  }
});

test("it comes within 2 points of the exact search 9 times in 10", () => {
  const exact = ask(["best", "--seconds", "1"], DUELS).map(({ combos }) => combos[0]?.kill ?? 0);
  const possible = FOUND.map((found, index) => [found.chance, exact[index]]).filter(([, best]) => best > 0.02);
  assert.ok(possible.length >= 20);
  assert.ok(possible.filter(([chance, best]) => chance >= best - 0.02).length >= 0.9 * possible.length, JSON.stringify(possible));
});

const duel = (caster, target, distance = 2) => ({ caster: { strength: 100, tp: 10, ...caster }, target, distance });

test("it counts TP, cooldowns, uses and the weapon in hand", () => {
  const pistol = (caster) => search(duel({ items: ["pistol"], ...caster }, { life: 100 }));
  assert.equal(pistol({ tp: 9 }).chance, 0);
  assert.deepEqual(pistol({ tp: 9, weapon: "pistol" }).combo, ["pistol", "pistol", "pistol"]);
  assert.equal(pistol({ tp: 30 }).strongest.length, 4);
  assert.deepEqual(search(duel({ items: ["rock", "ice"], tp: 5 }, { life: 70 })).combo, ["rock"]);
  assert.deepEqual(search(duel({ items: ["rock", "ice"], tp: 5, on_cooldown: ["rock"] }, { life: 70 })).combo, []);

  const { world } = pistol({ tp: 30 });
  world.playCombo([world.item("pistol"), world.item("pistol")], world.enemy);
  assert.equal(world.bestKill(world.enemy).chance, 0);
});

test("it fires from a given cell, and needs range and sight", () => {
  const far = duel({ items: ["pistol"] }, { life: 20 }, 9);
  const { world, chance } = search(far);
  assert.equal(chance, 0);
  assert.equal(world.bestKill(world.enemy, { cell: world.cellFromXY(2, 0) }).chance, 1);
  assert.equal(world.bestKill(world.enemy, { cell: null }), null);
  assert.equal(search({ ...far, distance: 4 }, null, { obstacles: [[2, 0]] }).chance, 0);
});

test("it counts poison only when told to", () => {
  const scenario = duel({ items: ["venom"], magic: 100 }, { life: 25 });
  assert.equal(search(scenario).chance, 0);
  assert.equal(search(scenario, { nextTurn: true }).chance, 1);
});

test("it risks its own life only when told to", () => {
  const scenario = duel({ items: ["pistol"], life: 5 }, { life: 20, damage_return: 50 });
  assert.deepEqual([search(scenario).combo, search(scenario).strongest], [[], []]);
  assert.deepEqual(search(scenario, { allowDeath: true }).combo, ["pistol"]);
});

test("it keeps to its budget, and says when that cut it short", () => {
  const scenario = DUELS.at(-1);
  const outcomes = [5000, 40_000, 150_000, 400_000].map((budget) => {
    const { world, isPartial } = search(scenario, { budget }, { pace: 1000 });
    assert.ok(world.System.spent <= budget, `${world.System.spent} of ${budget}`);
    return isPartial;
  });
  assert.equal(outcomes[0], undefined);
  assert.equal(outcomes[3], true);
});
