import { readFile } from "node:fs/promises";
import { ask, expect, jsonLines, percent, test } from "./fixtures.js";

const POISONER = { name: "Poisoner", level: 300, life: 3400, magic: 500, tp: 26, items: ["toxin", "plague", "arsenic", "wizardry", "flame_thrower"] };
const RIVAL = { name: "Rival", level: 300, life: 2700, wisdom: 300, resistance: 300, tp: 20, items: ["antidote", "remission", "regeneration", "wall", "fortress", "rhino"] };
const SHOTS = { caster: ["pistol", "pistol"] };
/** Two shots are 30 to 40. */
const PISTOLS = { target: { life: 70 }, turns: [SHOTS, SHOTS, SHOTS] };

const turn = (page, number) => page.getByRole("group", { name: `Turn ${number}`, exact: true });
const own = (page, number) => turn(page, number).locator(".sides > .chips .tag");
const replies = (page, number) => turn(page, number).locator(".replies .tag");
const caseNamed = async (file, name) => (await jsonLines(file)).find((it) => it.name === name);

async function exported(app, chart, format) {
  const button = app.chart(chart).getByRole("button", { name: format });
  if (await button.isHidden()) await app.chart(chart).getByRole("button", { name: "Table and downloads" }).click();
  return (await app.downloaded(button)).toString();
}

test("an Antidote saves the target of a poison duel, until the duel is played on @main", async ({ app, page }) => {
  await app.open({ caster: POISONER, target: RIVAL, turns: [{ caster: ["wizardry", "plague", "toxin", "arsenic"] }, { caster: ["flame_thrower"] }, {}] });
  const before = ask("odds", await app.state()).target_dead_by;
  expect(before[2]).toBeGreaterThan(0.5);
  await expect(app.figure).toHaveText(before[2] === 1 ? "100%" : percent(before[2]));

  await app.button("Replies").click();
  await app.choice("It uses Antidote").selectOption({ label: "on turn 1" });
  await app.button("Done").click();
  await expect(replies(page, 1)).toHaveText(["Antidote"]);
  await expect(app.answer).toContainText(/These 3 turns cannot kill Rival at 2,700 life. It ends on [\d,]+–[\d,]+ life/);

  await app.button("Play on until it dies").click();
  await expect(app.answer).toContainText(/Dead (on|by) turn [4-9]/);
  const after = ask("odds", await app.state());
  expect([after.legal, after.target_dead_by.at(-1) > 0.99]).toEqual([true, true]);
  await app.button("Undo").click();
  await expect(page.locator(".turn")).toHaveCount(3);
});

test("a link with turns shows a friend the same duel, on one screen @main", async ({ app, friend }) => {
  await app.open(PISTOLS);
  const odds = percent(ask("odds", PISTOLS).target_dead_by[1]);
  await expect(app.answer).toContainText(`Dead on turn 2: ${odds}; by turn 3: certain.`);
  await expect(app.answer).not.toContainText("You end on");
  for (const chart of ["deaths", "lives"]) {
    await expect(app.chart(chart).locator("canvas")).toHaveAttribute("data-drawn");
    await expect(app.chart(chart)).toBeInViewport({ ratio: 1 });
  }
  await app.field("Life").fill("85");
  await expect(app.answer).toContainText("Dead on turn 3: certain.");
  const other = await friend(await app.copied("Copy link"));
  await expect(other.answer).toContainText("Dead on turn 3: certain.");
  await expect(other.steps).toHaveCount(6);
});

test("a repeated turn respects cooldowns, and the last turn left is a combo again", async ({ app, page }) => {
  await app.open({ caster: { tp: 10 }, target: { life: 500 }, combo: ["protein", "pistol"] });
  await app.button("Repeat this turn").click();
  await expect(page.getByText("Left out of turn 2, as on cooldown or short of TP: Protein.")).toBeVisible();
  for (const number of [3, 4]) {
    await turn(page, 1).getByRole("button", { name: "Repeat this turn" }).click();
    await expect(turn(page, number)).toBeVisible();
  }
  await expect(own(page, 3)).toHaveText(["Pistol"]);
  await expect(own(page, 4)).toHaveText(["Protein", "Pistol"]);

  await app.button("Remove turn 2").click();
  await expect(turn(page, 3).locator(".step.illegal .tag")).toHaveText(["Protein"]);
  await expect(turn(page, 3).locator(".remark.illegal")).toContainText("Protein is on cooldown");
  await page.getByRole("button", { name: /^Turn 1/ }).click();
  await app.button("Remove the later turns").click();
  await expect(app.chart("distribution")).toBeVisible();
  expect((await app.state()).combo).toEqual(["protein", "pistol"]);
});

test("the target's habits go on into a new turn, and a reply by hand can kill you", async ({ app, page }) => {
  await app.open({ caster: { ...POISONER, life: 60 }, target: RIVAL, combo: ["toxin"] });
  await app.button("Turn").click();
  await app.button("Replies").click();
  for (const habit of ["It heals each turn", "It keeps its shields up"]) await page.getByLabel(habit).check();
  await app.button("Done").click();
  await app.button("Turn").click();
  await expect(replies(page, 1)).toHaveText(["Remission", "Fortress", "Wall"]);
  await expect(replies(page, 3)).toHaveText(["Remission"]);

  await app.button("Add a reply to turn 2").click();
  await expect(app.dialog.locator(".option")).toHaveCount(RIVAL.items.length);
  await app.dialog.getByRole("button", { name: /^Rhino/ }).click();
  await app.button("Done").click();
  await expect(app.answer).toContainText(`You die by turn 2: ${percent(ask("odds", await app.state()).caster_dead_by[1])}`);

  await app.button("Swap the leeks: can they kill me?").click();
  await expect(own(page, 2)).toHaveText(["Remission", "Rhino"]);
  await expect(replies(page, 1)).toHaveText(["Toxin"]);
});

test("a step that the draws may leave unpaid says how often", async ({ app, page }) => {
  const slow = { effects: [{ kind: "shackle_tp", min: 1, max: 2, turns: 1 }] };
  await app.open({ caster: { tp: 7, weapon: "pistol" }, target: { life: 500 }, turns: [{ target: ["slow"] }, SHOTS], custom_items: { slow } });
  await expect(turn(page, 2)).toContainText("Chance that Pistol is skipped: 50.0%.");
  await expect(turn(page, 2).locator("[data-step='1']")).toHaveAttribute("title", /is skipped: 50.0%/);
  await expect(app.answer).not.toContainText(/allowed/);
});

test("an effect is valued from its caster's stats, can be edited, and survives the other pages", async ({ app, page }) => {
  await app.open({ caster: { magic: 100, tp: 10, items: ["pistol"] }, target: { life: 130 }, combo: ["pistol"], page: { view: "all_ticks" } });
  await app.button("Add an effect", "Target").click();
  await page.getByRole("searchbox").fill("toxin");
  await page.keyboard.press("Enter");
  await app.button("Done").click();
  await expect(app.answer).toContainText("Dead on turn 2: certain");

  await app.button("Toxin, 2 turns Poison 60").click();
  await app.dialog.getByRole("textbox", { name: "Poison" }).fill("40");
  await app.field("Turns left").fill("3");
  await app.button("Done").click();
  await expect(app.answer).toContainText("Dead on turn 3: certain");

  await app.button("Repeat this turn").click();
  const state = await app.state();
  expect(state.target.effects).toEqual([{ item: "toxin", kind: "poison", amount: 40, turns: 3, by: "caster" }]);
  await app.goTo("Plan");
  await expect(app.answer).toContainText("Pistol ×3");
  await app.goTo("Build");
  await expect(app.answer).toContainText("its shields or its heals undo all that you can deal");
  await app.goTo("Odds");
  expect(await app.state()).toEqual(state);
  await app.button("Remove Toxin").click();
  expect((await app.state()).target.effects).toBeUndefined();
});

test("duels are compared, charted against a stat, and exported", async ({ app, page }) => {
  await app.open({ ...PISTOLS, page: { open: ["against"] } });
  await app.button("Compare").click();
  await app.button("Remove turn 3").click();
  await own(page, 1).first().click();
  await app.button("Repeat").click();
  await expect(page.locator(".plan .odds")).toHaveText([percent(ask("odds", PISTOLS).target_dead_by[1]), "100%"]);

  await app.choice("Dead by").selectOption({ label: "Turn 1" });
  await expect(app.chart("against")).toContainText("Kill odds by turn 1 against Strength (you)");
  const rows = (await exported(app, "deaths", "CSV")).trim().split("\n");
  expect([rows[0], rows[3]]).toEqual(['"Turn","A · Target","B · Target","B · You"', "3,1,,"]);
  expect(await exported(app, "lives", "SVG")).toContain("B: Turn 1: Pistol ×3; Turn 2: Pistol ×2");
  expect(await exported(app, "lives", "PNG")).toContain("PNG");
  const numbers = JSON.parse(await app.downloaded(app.button("Numbers as JSON")));
  expect(numbers.plans[0]).toMatchObject({ exact: true, margin: 0, target_dead_by: ask("odds", PISTOLS).target_dead_by });
  expect(await app.copied("Copy the verdict")).toMatch(/^B · Dead on turn 2: certain \(.*Turn 2: Pistol ×2/);
});

test("a duel too large to be exact carries its margin wherever it goes", async ({ app }) => {
  const { scenario } = await caseNamed("cases/long.jsonl", "agility-both-return-damage");
  await app.open(scenario);
  await expect(app.figure).toHaveText(/^≈/);
  await expect(app.answer).toContainText(/% ± 0.[12]\b/, { timeout: 60_000 });
  await expect(app.answer).not.toContainText("certain");
  expect(await exported(app, "deaths", "CSV")).toContain('"Target, margin"');
  expect(await exported(app, "lives", "CSV")).toContain("median (estimate, ±");
  expect(await exported(app, "deaths", "SVG")).toContain("(estimate, ±");
  expect(await app.copied("Copy the verdict")).toMatch(/^Dead \w+ turn \d: about .*% ± /);
  expect(JSON.parse(await app.downloaded(app.button("Numbers as JSON"))).plans[0].exact).toBe(false);
});

test("a slow turn has an estimate while its worker is away, and then its exact odds", async ({ app, host }) => {
  const caster = { strength: 500, agility: 300, science: 200 };
  const scenario = { caster, target: { life: 2400, absolute_shield: 100 }, combo: ["reflexes", "steroid", "protein", "neutrino", "neutrino", "rifle", "rifle"] };
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const read = host.read;
  host.read = async (file) => (file.includes("engine") && (await released), read(file));
  await app.open(scenario);
  await expect(app.figure).toHaveText(/^≈/);
  await expect(app.answer).toContainText(/Estimate ± .*damage simulated, about/);
  await expect(app.chart("distribution")).toContainText("(estimate, ±");
  release();
  await expect(app.figure).toHaveText(percent(ask("odds", scenario).kill));
  await expect(app.chart("distribution")).not.toContainText("estimate");
});

test("a plan that cannot kill is not played on", async ({ app, page }) => {
  await app.open({ target: { life: 100_000 }, combo: ["pistol"] });
  await app.button("Play on until it dies").click();
  await expect(page.getByText("no simulated duel ended in a death")).toBeVisible();
  await expect(app.steps).toHaveText(["Pistol"]);
});

test("the example of a duel is legal, and a passive that counts is named", async ({ app }) => {
  await app.open();
  await app.button("Examples").click();
  await app.dialog.getByRole("button", { name: /Poison against an Antidote/ }).click();
  await expect(app.answer).toContainText(/Dead on turn \d/);
  expect(ask("odds", await app.state()).warnings).toEqual([]);

  await app.open({ ...PISTOLS, target: { life: 70, items: ["mysterious_electrisor"] } });
  await expect(app.within("Target")).toContainText("with the passive of Mysterious Electrisor");
});

test("a duel reads in French", async ({ app }) => {
  await app.open(PISTOLS);
  await app.button("FR").click();
  await expect(app.answer).toContainText(/Cible morte au tour 2\s: \d+,\d\s%\s; d’ici le tour 3\s: certain\./);
});

test("a file and a storage entry with turns and effects open whole", async ({ app, page }) => {
  const frozen = (name) => readFile(new URL(`../frozen/${name}`, import.meta.url));
  const { localStorage: entries } = JSON.parse(await frozen("storage-2.json"));
  await page.addInitScript((all) => Object.entries(all).forEach((pair) => localStorage.setItem(...pair)), entries);
  const buffer = await frozen("file-2-duel.json");
  const openers = [
    () => app.entry("Poison race").getByRole("button", { name: "Open", exact: true }).click(),
    () => app.dialog.locator("input[type=file]").setInputFiles({ name: "duel.json", mimeType: "application/json", buffer }),
  ];
  for (const open of openers) {
    await app.open(PISTOLS);
    await app.button("Saved leeks and combos").click();
    await open();
    await expect(page.locator(".effect .tag")).toHaveText(["Wizardry, 1 turn", "Venom, 2 turns"]);
    expect(await app.state()).toEqual(JSON.parse(buffer));
  }
});

test("a poison leek is asked about Antidote, and told when a plan overlooks it", async ({ app, page }) => {
  const leeks = { caster: { magic: 300, tp: 10, items: ["venom", "toxin"] }, target: { life: 300, tp: 10, items: ["antidote"] } };
  await app.open({ ...leeks, combo: ["toxin", "venom"] });
  await app.goTo("Plan");
  await expect(app.within("Best plans")).toContainText("The target carries Antidote, and never uses it here.");
  await app.button("Try the first plan against Antidote").click();
  await expect(replies(page, 1)).toHaveText(["Antidote"]);
  await app.button("Undo").click();
  await app.goTo("Odds");
  await app.button("And with Antidote?").click();
  await expect(app.answer).toContainText("This turn cannot kill");
  expect((await app.state()).turns).toEqual([{ caster: ["toxin", "venom"], target: ["antidote"] }]);
  await app.goTo("Plan");
  await app.choice("The target").selectOption({ label: "plays its replies from Odds" });
  await expect(app.within("Best plans")).toContainText("Antidote");
  await expect(app.within("Best plans")).not.toContainText("never uses it here");
});
