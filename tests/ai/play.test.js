// playCombo, and the example AI.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE, LIBRARY } from "./command.js";
import { fight } from "./stand-in.js";

function play(combo, { caster = {}, distance = 2, ...field } = {}, onUse = () => {}) {
  const world = fight(LIBRARY, { caster: { tp: 30, ...caster }, target: {}, distance, combo }, field);
  world.onUse = () => onUse(world);
  const isDead = world.playCombo(world.combo, world.enemy);
  return { isDead, played: world.played };
}

test("it takes a weapon only when another is in hand", () => {
  assert.deepEqual(play(["pistol", "pistol", "rock", "magnum"], { caster: { weapon: "pistol" } }).played, [
    "pistol at 2,0", "pistol at 2,0", "rock at 2,0", "take magnum", "magnum at 2,0",
  ]);
});

test("it does not take a weapon that it could not then fire", () => {
  assert.deepEqual(play(["pistol"], { caster: { tp: 3 } }).played, []);
});

test("it puts buffs on its own leek, and the rest on whom the step names", () => {
  assert.deepEqual(play(["protein", "liberation", { item: "liberation", on: "self" }]).played, [
    "protein at 0,0", "liberation at 2,0", "liberation at 0,0",
  ]);
  assert.deepEqual(play([{ item: "cure", on: "ally" }], { allies: [[0, 2]] }).played, ["cure at 0,2"]);
});

test("it stops when the enemy is dead", () => {
  const outcome = play(["rock", "ice", "spark"], {}, ({ played, enemy }) => (enemy.dead = played.length === 2));
  assert.deepEqual(outcome, { isDead: true, played: ["rock at 2,0", "ice at 2,0"] });
  assert.equal(play(["rock"]).isDead, false);
});

test("it aims an area to reach the enemy, and spare its own leek and its allies", () => {
  const grenade = (field) => play(["grenade_launcher"], { caster: { weapon: "grenade_launcher" }, ...field }).played;
  assert.deepEqual(grenade({ distance: 5 }), ["grenade_launcher at 5,0"]);
  assert.deepEqual(grenade({ distance: 8 }), ["grenade_launcher at 7,0"]);
  assert.deepEqual(grenade({ distance: 5, allies: [[3, 0]] }), ["grenade_launcher at 5,1"]);
  assert.deepEqual(grenade({ distance: 12 }), []);
});

test("the example walks into range, and kills", () => {
  const scenario = { caster: { strength: 100, tp: 13, items: ["pistol", "protein"] }, target: { life: 150 }, distance: 9 };
  const { turn, played } = fight(LIBRARY + EXAMPLE, scenario);
  turn();
  assert.deepEqual(played, ["protein at 5,0", "take pistol", ...Array(3).fill("pistol at 9,0")]);
});

test("the example still attacks when no lethal combo is modelled", () => {
  const scenario = { caster: { strength: 100, tp: 10, items: ["b_laser"] }, target: { life: 50, max_life: 900 }, distance: 3 };
  const { turn, played } = fight(LIBRARY + EXAMPLE, scenario);
  turn();
  assert.deepEqual(played, ["take b_laser", "b_laser at 3,0"]);
});
