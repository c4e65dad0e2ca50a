// Seeded duels in which the enemy's life is near what the combo deals, since that is where odds are hard.

import { ask } from "./command.js";
import { CATALOGUE } from "./stand-in.js";

const COUNT = Number(process.env.LEEKODDS_CASES ?? 300);

const keysWith = (kinds) =>
  Object.keys(CATALOGUE).filter((key) => {
    const { boss, cost, effects } = CATALOGUE[key];
    return !boss && cost && effects.some((line) => kinds.test(line.kind));
  });
const ATTACKS = keysWith(/^(damage|poison|life_damage)$/);
const SETUPS = keysWith(/^(scaled_)?(strength|agility|magic|science|wisdom)$|^debuff$|vulnerability|^vitality$/);
const BORNE = {
  caster: [["protein", "strength", 90], ["steroid", "strength", 160], ["wizardry", "magic", 160], ["tranquilizer", "shackle_tp", 2], ["fracture", "shackle_strength", 70]],
  target: [["wall", "relative_shield", 17], ["armor", "absolute_shield", 83], ["venom", "poison", 61], ["vaccine", "heal", 120], ["neutrino", "relative_vulnerability", 8]],
};

function dice(seed) {
  let state = seed;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const upTo = (most) => Math.floor(next() * (most + 1));
  return { upTo, pick: (list) => list[upTo(list.length - 1)], maybe: (chance, value) => (next() < chance ? value : 0) };
}

function duel({ upTo, pick, maybe }) {
  const combo = Array.from({ length: pick([0, 0, 1, 1, 2, 3]) }, () => pick(SETUPS));
  const length = combo.length + 1 + upTo(7 - combo.length);
  while (combo.length < length) combo.push(maybe(0.5, ATTACKS.includes(combo.at(-1))) ? combo.at(-1) : pick(ATTACKS));
  const effects = (side) =>
    BORNE[side].filter(() => maybe(0.15, true)).map(([item, kind, amount]) => ({ item, kind, amount, turns: 2, by: pick(["caster", "target"]) }));
  const life = 1500 + upTo(2000);
  const caster = {
    life, max_life: life + maybe(0.6, upTo(1500)), strength: maybe(0.85, upTo(700)), agility: maybe(0.7, upTo(600)),
    magic: maybe(0.4, upTo(600)), science: maybe(0.4, upTo(500)), wisdom: maybe(0.6, upTo(500)), effects: effects("caster"),
  };
  const target = {
    life: 9000, absolute_shield: maybe(0.5, upTo(200)), relative_shield: maybe(0.5, upTo(50)),
    damage_return: maybe(0.15, upTo(30)), effects: effects("target"),
  };
  return { caster, target, combo };
}

/** The value that a distribution is under with some chance. */
function quantile({ min, pmf }, chance) {
  let sum = 0;
  return min + Math.max(0, pmf.findIndex((p) => (sum += p) >= chance));
}

/** Scenarios, each with the exact engine's answer. */
export function randomCases(seed) {
  const random = dice(seed);
  const drafts = Array.from({ length: COUNT }, () => duel(random));
  const scenarios = ask(["odds"], drafts).map((odds, index) => {
    const { target } = drafts[index];
    const left = random.pick([odds.target_life, odds.target_life_next_turn]);
    const chance = random.pick([0, 0.999999999, ...Array.from({ length: 8 }, () => random.upTo(1000) / 1001)]);
    const life = left ? Math.max(1, target.life - quantile(left, chance) + random.upTo(1)) : 500;
    return { ...drafts[index], target: { ...target, life, max_life: life + random.maybe(0.8, random.upTo(2000)) } };
  });
  return ask(["odds"], scenarios).map((expect, index) => ({ name: `seed ${seed}, duel ${index}`, scenario: scenarios[index], expect }));
}
