// killChance, killChanceByNextTurn and damageRange, against the official engine's answers and ours.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LIBRARY, ask, cases, vectors } from "./command.js";
import { randomCases } from "./random.js";
import { CATALOGUE, fight } from "./stand-in.js";

const CHANCES = { killChance: "kill", killChanceByNextTurn: "kill_next_turn" };
const RANDOM = randomCases(1).filter(({ expect }) => expect.kill !== undefined);

const isPlayable = ({ scenario, expect }) =>
  expect.caster_dies === 0 && scenario.combo.every((step) => CATALOGUE[step.item ?? step] && !CATALOGUE[step.item ?? step].boss);

function call(name, scenario, options) {
  const world = fight(LIBRARY, scenario, options);
  return world[name](world.combo, world.enemy);
}

/** Holds every answer to the truth, and gives the share of the playable cases that have one. */
function answered(name, all) {
  const answers = all.filter((it) => {
    const chance = call(name, it.scenario);
    const truth = it.expect[CHANCES[name]];
    const tolerance = chance === 0 || chance === 1 ? 1e-12 : 0.005;
    assert.ok(chance === null || Math.abs(chance - truth) <= tolerance, `${it.name}: ${chance} for ${truth} in ${JSON.stringify(it.scenario)}`);
    return chance !== null;
  });
  return answers.filter(isPlayable).length / all.filter(isPlayable).length;
}

for (const name of Object.keys(CHANCES)) {
  test(`${name} answers 9 in 10 of the engine's cases, within half a point`, () => {
    assert.ok(answered(name, [...cases("engine"), ...cases("midfight")]) >= 0.9);
  });

  test(`${name} answers 4 in 5 random duels, within half a point`, () => {
    assert.ok(answered(name, RANDOM) >= 0.8);
  });

  test(`${name} is right or null with passives and states`, () => {
    assert.ok(answered(name, [...cases("passives"), ...cases("states")].filter((it) => it.scenario.combo)) > 0);
  });

  test(`${name} answers every test vector`, () => {
    const all = vectors().map((it) => ({ ...it, expect: { ...it.expect, caster_dies: 0 } }));
    assert.equal(answered(name, all), 1);
  });
}

const exactly = (scenarios) => ask(["odds"], scenarios).map((expect, index) => ({ scenario: scenarios[index], expect }));

test("an offset fades an area, and one outside it misses", () => {
  const items = ["pistol", "laser", "meteorite", "devil_strike", "lightninger", "grenade_launcher"];
  const steps = items.flatMap((item) => [1, 2, 3, 4].map((offset) => ({ item, offset })));
  const all = exactly(steps.map((step) => ({ caster: { strength: 400 }, target: { life: 100 }, combo: [step] })));
  assert.deepEqual(new Set(all.map((it) => Math.round(it.expect.kill))), new Set([0, 1]));
  assert.equal(answered("killChance", all), 1);
});

test("its own place in an area changes the life that Punishment reads", () => {
  const combo = (offset) => [{ item: "meteorite", own_offset: offset }, "punishment"];
  const all = exactly([1, 2, 3].map((offset) => ({ caster: { strength: 400, life: 2000 }, target: { life: 815 }, combo: combo(offset) })));
  assert.equal(new Set(all.map((it) => it.expect.kill)).size, all.length);
  assert.equal(answered("killChance", all), 1);
});

test("a rolled agility around 0 or 1,000 makes nothing sure", () => {
  const all = exactly([910, -92].map((agility) => ({ caster: { agility }, target: { life: 90 }, combo: ["stretching", "katana"] })));
  assert.ok(all.every(({ expect }) => expect.kill > 0 && expect.kill < 1));
  assert.equal(answered("killChance", all), 1);
});

test("damageRange holds every outcome, and is close to them", () => {
  const unkillable = RANDOM.map(({ scenario }) => ({ ...scenario, target: { ...scenario.target, life: 50_000, max_life: 50_000 } }));
  const exact = ask(["odds"], unkillable);
  const known = unkillable.filter((scenario, index) => {
    const range = call("damageRange", scenario);
    const { damage, mean } = exact[index];
    if (range === null || !damage) return false;
    const max = damage.min + damage.pmf.length - 1;
    const slack = 4 + max / 50;
    const place = `${JSON.stringify(range)} for ${damage.min}, ${mean}, ${max} in ${JSON.stringify(scenario)}`;
    assert.ok(range.min <= damage.min && range.max >= max, place);
    assert.ok(range.min >= damage.min - slack && range.max <= max + slack, place);
    assert.ok(Math.abs(range.average - mean) <= 1 + mean / 200, place);
    return true;
  });
  assert.ok(known.length >= 0.8 * RANDOM.length);
});

const RIFLES = { caster: { strength: 400 }, target: { life: 430, absolute_shield: 155 }, combo: ["rifle", "rifle"] };

test("an item's numbers are read from the game", () => {
  const nerfed = { ...RIFLES, custom_items: { rifle: { effects: [{ kind: "damage", min: 70, max: 77 }] } } };
  const [before, after] = ask(["odds"], [RIFLES, nerfed]).map((it) => it.kill);
  assert.ok(before - after > 0.1);
  assert.ok(Math.abs(call("killChance", nerfed) - after) < 0.005);
});

test("what is not modelled gives null", () => {
  const { killChance, combo, enemy } = fight(LIBRARY, RIFLES);
  assert.equal(killChance([...combo, undefined], enemy), null);
  assert.equal(killChance(combo, null), null);
  assert.equal(call("killChance", { ...RIFLES, combo: [{ item: "protein", on: "ally" }, "rifle"] }, { allies: [[0, 2]] }), null);
  assert.equal(killChance(Array(33).fill(combo[0]), enemy), null);
  enemy.effects.push({ type: 99, value: 1, turns: 1, critical: false, item: null, modifiers: 0 });
  assert.equal(killChance(combo, enemy), null);
});

test("an answer that would outrun the turn's operations is null", () => {
  const { killChance, combo, enemy, System } = fight(LIBRARY, RIFLES, { pace: 500 });
  assert.notEqual(killChance(combo, enemy), null);
  System.spent = System.maxOperations - 9000;
  assert.equal(killChance(combo, enemy), null);
  assert.ok(System.spent < System.maxOperations);
});
