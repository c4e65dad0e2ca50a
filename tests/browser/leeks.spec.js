import { ask, expect, percent, test } from "./fixtures.js";

const LIBRARY = "Saved leeks and combos";
const base = { level: 100, wisdom: 0, agility: 0, resistance: 0, science: 0, magic: 0, mp: 4 };
// A Magnum and Protein, with an Apple that has 25 more life than the usual 100.
const MINE = { ...base, name: "Mine", life: 106, strength: 300, tp: 14, weapons: [45], chips: [8], components: [{ template: 321, stats: { life: 25 } }] };
// A Pistol, Helmet and Wall.
const THEIRS = { ...base, name: "Theirs", level: 90, life: 500, strength: 100, resistance: 100, tp: 10, weapons: [37], chips: [21, 23] };

test("after a swap each leek has its own items, and the demo's are gone", async ({ app, page }) => {
  await app.open();
  await app.adopt(MINE, "Use as your leek");
  await app.adopt(THEIRS, "Use as target");
  await expect(app.steps).toHaveText(["Protein", "Magnum", "Magnum"]);
  await app.button("Swap the leeks: can they kill me?").click();
  await page.getByRole("link", { name: "What should I play?" }).click();
  await app.choice("Goal").selectOption({ label: "Kill now" });
  const truth = ask("best", { caster: { strength: 100, tp: 10, items: ["pistol"] }, target: { life: 106 } }).combos[0].kill;
  await expect(app.figure).toHaveText(percent(truth));
  const { caster, target } = await app.state();
  expect([caster.items, target.items]).toEqual([["pistol", "helmet", "wall"], ["magnum", "protein"]]);
});

test("a leek imported twice, saved, downloaded and opened on either side is the same leek", async ({ app }) => {
  await app.open();
  await app.adopt(MINE, "Use as your leek");
  await app.adopt(MINE, "Use as your leek");
  const { caster, build } = await app.state();
  expect(build).toMatchObject({ level: 100, components: ["apple"], alterations: { apple: { life: 25 } }, keep: true, sheet: { mp: 4 } });
  await app.save("", "Save your leek");
  const buffer = await app.downloaded(app.button("Download Mine"));
  await app.button("Close").click();

  await app.adopt(THEIRS, "Use as your leek");
  await app.button(LIBRARY).click();
  await app.entry("Mine").getByRole("button", { name: "Use as your leek" }).click();
  await app.button("Import the target").click();
  await app.dialog.locator("input[type=file]").setInputFiles({ name: "Mine.json", mimeType: "application/json", buffer });
  await app.button("Use as target").click();
  expect(await app.state()).toMatchObject({ caster, build, target: caster, page: { target_build: build } });
});

test("a saved leek leaves the page's own items as they are", async ({ app }) => {
  const withClub = (min) => ({ caster: { items: ["custom_1"] }, target: { life: 999 }, combo: ["custom_1"], custom_items: { custom_1: { cost: 1, effects: [{ kind: "damage", min }] } } });
  await app.open(withClub(10));
  await app.save("Clubber", "Save your leek");
  await app.open(withClub(70));
  await app.button(LIBRARY).click();
  await app.button("Use as target").click();
  await expect(app.answer).toContainText(/Clubber.*70 damage/);
  await app.button("Swap the leeks: can they kill me?").click();
  await expect(app.answer).toContainText("80 damage");
});

test("the target's shield chips follow its resistance, and stay up in a link", async ({ app, friend }) => {
  await app.open();
  await app.adopt(THEIRS, "Use as target");
  await app.button("Helmet 30").click();
  await app.button("Wall 9%").click();
  await expect(app.answer).toContainText("behind 30 and 9% shields");
  await app.within("Target").getByRole("button", { name: /More stats/ }).click();
  await app.field("Resistance", "Target").fill("200");
  const other = await friend(await app.copied("Copy link"));
  await expect(other.button("Helmet 45")).toHaveAttribute("aria-pressed", "true");
  await other.button("Helmet 45").click();
  await expect(other.answer).toContainText("behind a 14% shield");
});

test("a quick start gives a beginner what its level allows, and a poison leek leads with magic", async ({ app, page }) => {
  await app.open();
  await app.button("Quick start").click();
  await app.button("Start with both").click();
  await expect(app.within("Your leek")).toContainText("Strength leek, level 40");
  expect(ask("odds", await app.state()).warnings).toEqual([]);

  await app.button("Quick start").click();
  await app.field("Level").fill("150");
  await app.button("Poison").first().click();
  await app.button("Change only my leek").click();
  await expect(page.locator(".caster .field label").first()).toHaveText("Magic");
  await expect(app.answer).toContainText("with all the poison");
});

test("no distance or cooldown reaches a build", async ({ app }) => {
  const caster = { tp: 10, items: ["pistol", "protein"] };
  const build = { level: 20, goal: "mean" };
  await app.open({ caster: { ...caster, on_cooldown: ["protein"] }, target: { life: 200 }, distance: 30, build });
  await expect(app.answer).toContainText("Proven best");
  await expect(app.figure).toHaveText(ask("build", { caster, target: { life: 200 }, build }).value.toFixed(1));
});

test("a real leek whose life is lowered is wounded, and can be healed", async ({ app }) => {
  await app.open({ caster: { level: 40, life: 373 }, target: { life: 373 }, combo: ["cure"] });
  await expect(app.answer).toContainText("is overheal");
  await app.field("Your life").fill("100");
  await expect(app.answer).not.toContainText("is overheal");
  expect((await app.state()).caster).toMatchObject({ life: 100, max_life: 373 });
});

test("what was mistyped for one leek does not follow a swap, and an example says that it takes both", async ({ app, page }) => {
  await app.open();
  await app.adopt(MINE, "Use as your leek");
  await app.field("Relative shield %").fill("abc");
  await app.button("Swap the leeks: can they kill me?").click();
  await expect(app.field("Relative shield %")).toHaveValue("0");
  await app.button("Examples").click();
  await app.dialog.getByRole("button", { name: /Two Pistol shots/ }).click();
  await expect(page.getByText("The example has replaced both leeks.")).toBeVisible();
});
