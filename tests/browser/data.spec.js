import { readFile } from "node:fs/promises";
import { drive, expect, sample, test } from "./fixtures.js";

test("a pasted leek is used with its totals, and its unknown chip is named", async ({ app, page }) => {
  await app.open();
  await app.button("Import").click();
  await app.field("Leek’s id or address").fill("https://leekwars.com/leek/12345");
  await expect(app.dialog.getByRole("link")).toHaveAttribute("href", "https://leekwars.com/api/leek/get/12345");
  await app.field("Paste the leek here").fill('{"name": "x", "life": }');
  await expect(app.dialog.getByRole("alert")).toContainText("line 1, column 23");
  await app.field("Paste the leek here").fill(await readFile(sample("leek-get.json"), "utf8"));
  await expect(app.dialog).toContainText("Chip 9999 is not in the game data");
  await app.button("Use as your leek").click();
  await expect(app.field("Strength")).toHaveValue("200");
  await app.button("Add").click();
  await expect(app.dialog.locator(".option b")).toHaveText(["Pistol", "Magnum", "Protein", "Spark"]);
  await page.keyboard.press("Escape");
  await app.goTo("Build");
  await expect(app.field("Level")).toHaveValue("40");
});

test("a dropped file offers each of its leeks", async ({ app, page }) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "fight.json"));
    return data;
  }, await readFile(sample("generator.json"), "utf8"));
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await app.button("Use as target").last().click();
  await expect(app.answer).toContainText("Right at 310 life");
});

test("newer game files change the odds, for the reader of the link too", async ({ app, page, friend }) => {
  await app.open();
  await page.getByRole("button", { name: /^Game data of 2026-/ }).click();
  await app.dialog.locator("input[type=file]").setInputFiles(sample("cards.csv"));
  await expect(app.dialog.getByRole("alert")).toContainText("cards.csv: This is not valid JSON");
  await app.dialog.locator("input[type=file]").setInputFiles(sample("weapons.json"));
  await expect(app.answer).toContainText("390–470 damage");
  await app.button("Close").click();
  await expect((await friend(await app.copied("Copy link"))).answer).toContainText("390–470 damage");
  await expect(app.within("Combo")).toContainText("from loaded game files: Rifle.");
  await page.getByRole("button", { name: /with 1 change/ }).click();
  await app.button("Reset Rifle").click();
  await expect(app.figure).toHaveText("94.97%");

  await app.dialog.getByRole("button", { name: "Use them" }).click();
  await app.button("Reset all").click();
  await expect(app.figure).toHaveText("94.97%");
  await expect(app.dialog).toContainText("This browser applies 1 loaded change on each visit.");
  await app.button("Forget the files").click();
  await expect(app.dialog).not.toContainText("This browser applies");
  expect(await page.evaluate(() => localStorage.getItem("leekodds/1/data"))).toBeNull();
});

test("the data is called second-hand, and a build names a component of unknown level", async ({ app, page }) => {
  await app.open({
    caster: { items: ["pistol"] },
    target: { life: 100 },
    build: { level: 189, goal: "mean", components: "all", locked: ["cocoa"] },
  });
  await page.getByRole("button", { name: /^Game data of .* second-hand$/ }).click();
  await expect(app.dialog).toContainText("It is second-hand");
  await app.dialog.locator("input[type=file]").setInputFiles(sample("../faults/new-component.data.json"));
  await app.button("Close").click();
  await expect(page.locator("main")).toContainText("Left out, as their level is unknown: turbine.");
  await expect(app.within("Combo and components")).toContainText("Cocoa level 189, estimated (173–189)");
});

test("loaded game files outlive the visit and a saved combo, and a friend's link only offers them", async ({ app, page, context, host }) => {
  await app.open();
  await app.save("before", "Save the combo");
  await app.button("Close").click();
  await page.locator("footer button").click();
  await app.dialog.locator("input[type=file]").setInputFiles(sample("weapons.json"));
  await expect(app.answer).toContainText("390–470 damage");

  const later = drive(await context.newPage(), host);
  await later.open();
  await expect(later.answer).toContainText("390–470 damage");
  await later.open({ caster: { strength: 400 }, target: { life: 1, absolute_shield: 155 }, combo: ["rifle"] });
  await expect(later.answer).toContainText("210–240 damage");
  await later.button("Use them").click();
  await expect(later.answer).toContainText("195–235 damage");
  await later.button("Saved leeks and combos").click();
  await later.entry("before").getByRole("button", { name: "Open", exact: true }).click();
  await expect(later.answer).toContainText("390–470 damage");
});

test("an item of one's own can have any effect, and its name stays text", async ({ app, page, friend }) => {
  const name = "<img src=x onerror=alert(1)>";
  await app.open({ caster: { magic: 100 }, target: { life: 50 }, combo: [] });
  await app.button("Add").click();
  await app.button("Create an item").click();
  await app.field("Name").fill(name);
  await app.dialog.getByRole("button", { name: "Add an effect" }).click();
  await app.choice("Effect 2").selectOption({ label: "Poison" });
  await app.field("Maximum").first().fill("5");
  await expect(app.dialog).toContainText("Minimum cannot be more than Maximum");
  await app.field("Maximum").first().fill("20");
  await app.field("Minimum").first().fill("20");
  await app.button("Done").click();
  const other = await friend(await app.copied("Copy link"));
  await expect(other.steps).toHaveText([name]);
  await expect(other.answer).toContainText("Target dead by its next turn: 52.5%");
  await expect(page.locator("img")).toHaveCount(0);
});
