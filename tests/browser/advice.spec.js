import { ask, expect, percent, test } from "./fixtures.js";

const POISONER = { level: 150, life: 900, magic: 100, tp: 9, items: ["venom", "toxin", "pistol", "helmet"] };
const GUNNER = { level: 150, life: 380, strength: 100, tp: 10, items: ["pistol", "wall"] };

test("the page opens on the fastest likely kill, and a click opens that plan in Odds", async ({ app, page }) => {
  const leeks = { caster: POISONER, target: GUNNER };
  await app.open(leeks);
  const dead = ask("best", leeks, "--turns", "3").plans[0].target_dead_by;
  expect([dead[1] < 0.5, dead[2]]).toEqual([true, 1]);
  await expect(app.answer).toContainText("Dead by turn 3");
  await expect(app.answer).toContainText("Proven best");
  await expect(app.answer).toContainText(/2 turns would leave it|By turn 2/);
  await expect(app.within("Best plans")).toContainText("fixed in advance");
  await expect(app.within("Best plans")).toContainText("Toxin (2 turns)");

  await app.choice("The target").selectOption({ label: "keeps its shields up" });
  await expect(app.within("Best plans")).toContainText("It plays Wall");
  await expect(app.answer).toContainText("Proven best");
  await page.locator(".plan-turns").first().click();
  await expect(page).toHaveURL(/#odds/);
  const state = await app.state();
  expect(state.turns[0].target).toEqual(["wall"]);
  expect(ask("odds", state)).toMatchObject({ legal: true, target_dead_by: { 2: 1 } });
});

test("a combo says what life it costs, and one that costs none is preferred", async ({ app }) => {
  const caster = { life: 1000, tp: 10, items: ["punishment", "pistol"] };
  await app.open({ caster, target: { life: 30 }, page: { one_turn: true } });
  await expect(app.answer).toContainText("Play Pistol ×2");
  await app.field("Life").fill("200");
  await expect(app.answer).toContainText("Punishment");
  await expect(app.within("Best combos")).toContainText(/up to 7\d\d/);
  await expect(app.within("Kill table").getByRole("listitem").first()).toContainText("Up to 45 life");
  await app.button("Limits on life, TP and MP").click();
  await app.field("Life I will pay").fill("100");
  await expect(app.answer).toContainText("Pistol ×3");
});

test("the matchup goes both ways, against the target and against each saved leek", async ({ app }) => {
  await app.open({ caster: { ...GUNNER, strength: 200 }, target: GUNNER });
  // Three shots of 45 to 60 against three of 30 to 40.
  await expect(app.within("Matchup")).toContainText("You kill it for certain at 135 life or less. It cannot kill you above 120 life, or above 114 with Wall up.");
  await app.save("Twin", "Save your leek");
  await app.button("Close").click();
  await expect(app.within("Matchup")).toContainText("Twin You kill it for certain at 135 life or less. It cannot kill you above 180");
});

test("items are rated, sorted and filtered, and a swap is taken and undone", async ({ app, page }) => {
  const leeks = { caster: { level: 10, strength: 100, tp: 10, items: ["pistol"] }, target: { life: 300 } };
  await app.open(leeks);
  await app.goTo("Items");
  const rows = app.within("Every attack").getByRole("rowheader");
  const rated = ask("items", leeks, "--only", "unlocked").items;
  await expect(rows).toHaveCount(rated.length);
  await expect(app.figure).toHaveText(Math.max(...rated.map((it) => it.per_turn)).toFixed(0));
  await expect(app.within("Unlocks next")).toBeVisible();
  await app.button("Level", "Every attack").click();
  await expect(rows.last()).toContainText("Pistol");

  await app.button("Mine").click();
  await expect(rows).toHaveCount(1);
  await app.field("Strength").fill("200");
  await expect(page.getByRole("row", { name: /Pistol/ })).toContainText("17.5");
  await app.button("Carry Machine Gun").click();
  await expect(rows).toHaveCount(2);
  await page.getByRole("button", { name: /^Undo/ }).first().click();
  await expect(rows).toHaveCount(1);
});

test("Build opens on more capital, and a respec keeps what the goal does not value", async ({ app }) => {
  await app.open();
  const own = { life: 547, strength: 0, wisdom: 80, agility: 0, resistance: 0, science: 0, magic: 100, tp: 10, mp: 4, cores: 3 };
  await app.adopt({ name: "Sprout", level: 150, ...own, chips: [97, 98], weapons: [] }, "Use as your leek");
  await app.goTo("Build");
  await expect(app.answer).toContainText(/damage over 3 turns, poison included, against a usual level-150 leek.* Put .* in Magic/i);
  await app.field("More capital").fill("137");
  await expect(app.within("What more TP would do")).toBeVisible();
  await expect(app.within("Before and after")).toContainText("Turns survived");

  await app.button("Full respec").click();
  await expect(app.answer).toContainText("best level-150 build");
  await app.button("Cancel").waitFor({ state: "hidden" });
  const { stats } = ask("build", await app.copied("Copy link"));
  expect(stats.magic).toBeGreaterThan(100);
  expect(Math.min(stats.wisdom - 80, stats.mp - 4, stats.cores - 3)).toBeGreaterThanOrEqual(0);
});

test("one turn's odds are the command's, with the limits of the link", async ({ app }) => {
  const leeks = { caster: { tp: 10, items: ["pistol"] }, target: { life: 35 }, search: { keep_tp: 3 }, page: { one_turn: true } };
  await app.open(leeks);
  await expect(app.figure).toHaveText(percent(ask("best", leeks).combos[0].kill));
  await expect(app.answer).toContainText("Pistol ×2");
});
