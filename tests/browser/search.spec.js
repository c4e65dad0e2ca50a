import { ask, expect, jsonLines, percent, test } from "./fixtures.js";

const ONE_TURN = { page: { one_turn: true } };

test("a beginner learns what to play with 10 TP, and opens it", async ({ app, page }) => {
  await app.open();
  await app.field("TP").fill("10");
  await app.field("Life").fill("250");
  await page.getByRole("link", { name: "What should I play?" }).click();
  await expect(app.answer).toContainText("Play Rhino ×2");
  await expect(app.answer).toContainText("Proven best");
  await expect(page.locator("body")).not.toContainText(/density|atom|CDF/i);
  const odds = await app.figure.textContent();
  await app.within("Best plans").getByRole("button", { name: "Rhino ×2" }).first().click();
  await expect(app.steps).toHaveText(["Rhino", "Rhino"]);
  await expect(app.figure).toHaveText(odds);
  await page.goBack();
  await expect(app.answer).toContainText("Play Rhino ×2");
});

test("the search is offered the combo's items, keeps to the level, and Back keeps the edits", async ({ app, page }) => {
  await app.open({ caster: { strength: 200, tp: 11, items: ["rhino"] }, target: { life: 200 }, combo: ["magnum"], ...ONE_TURN });
  await page.getByRole("link", { name: "What should I play?" }).click();
  await expect(app.answer).toContainText("Play Rhino ×2");
  await app.button("Add to its items").click();
  await app.field("Your level").fill("40");
  await expect(app.answer).toContainText("Play Magnum ×2");
  await app.field("Strength").fill("210");
  await page.goBack();
  await expect(app.steps).toHaveText(["Magnum"]);
  await expect(app.field("Strength")).toHaveValue("210");
});

test("the page says when the highest average is not the most lethal, to a friend too", async ({ app, page, friend }) => {
  const lessLethal = ({ scenario }) => ask("best", scenario).combos[0].kill > ask("best", scenario, "--goal", "mean").combos[0].kill + 0.05;
  const { scenario } = (await jsonLines("cases/best.jsonl")).find(lessLethal);
  await app.open({ ...scenario, ...ONE_TURN });
  await expect(page.getByText("The highest average is not the most lethal")).toBeVisible();
  await app.choice("Goal").selectOption({ label: "Most damage on average" });
  await expect((await friend(await app.copied("Copy link"))).answer).toContainText("damage on average: play");
});

test("the kill table comes as bands, CSV and LeekScript", async ({ app }) => {
  await app.open("best");
  await expect(app.within("Kill table")).toContainText("Proven best");
  await expect(app.within("Kill table").getByRole("listitem").first()).toContainText("Certain Up to 420 life");
  await app.within("Kill table").getByRole("button", { name: /for every life/ }).click();
  await expect(app.within("Kill table").getByRole("row", { name: /^up to 115 Rhino Range 2–4 certain 5 no life/ })).toBeVisible();
  expect((await app.downloaded(app.button("Table as CSV"))).toString()).toMatch(/\n430,0\.94972\d+,15,rifle rifle\n/);
  expect(await app.copied("Copy as LeekScript")).toContain("if (life <= 115) return [WEAPON_RHINO];");

  await app.field("Strength").fill("x");
  await app.button("Table as CSV").click();
  await expect(app.within("Notices")).toContainText("not ready");
});

test("no legal combo names its cause", async ({ app }) => {
  await app.open({ caster: { tp: 2, items: ["spark", "stalactite"] }, target: { life: 10 }, ...ONE_TURN });
  await expect(app.answer).toContainText("the cheapest use takes 3 TP, and you have 2");
  await app.field("TP").fill("3");
  await expect(app.figure).toHaveText("81.3%");
  await app.field("Distance").fill("20");
  await expect(app.answer).toContainText("distance of 20");
  await app.field("Distance").fill("");
  await expect(app.button("Spark is on cooldown")).toBeHidden();
  await app.button("Remove Spark").click();
  await app.button("Stalactite is on cooldown").click();
  await expect(app.answer).toContainText("on cooldown");
  await app.goTo("Odds");
  await expect(app.within("Situation")).toContainText(/On cooldown.*Stalactite/);
});

test("the page claims only what the search has shown, and names what it left out", async ({ app }) => {
  const fault = async (name) => ({ ...(await jsonLines(`faults/${name}.json`))[0], ...ONE_TURN });
  await app.open(await fault("risky-kill"));
  await expect(app.answer).toContainText("No safe combo was found that kills");
  await expect(app.within("Best combos")).toContainText("One of them, Katana, kills: 100%");

  await app.open(await fault("unknown-effect"));
  await expect(app.answer).toContainText("none was ruled out");
  await expect(app.answer).toContainText("Not proven: flare might do more than is modelled.");
  await expect(app.figure).not.toHaveText("0%");

  await app.open(await fault("above-level"));
  await expect(app.answer).toContainText("No legal combo can kill");
  await expect(app.within("Best combos")).toContainText("Left out, as above level 1: Rifle.");

  await app.open(await fault("poison-already-kills"));
  await expect(app.figure).toHaveText("100%");
  await expect(app.answer).toContainText("there is no need to play anything");
});

test("a long search shows its best so far, stops, and starts again on a change", async ({ app }) => {
  await app.open("build");
  await app.button("Full respec").click();
  await app.choice("Goal").selectOption({ label: "Kill now" });
  await app.within("Build").getByLabel("Pick the weapons and chips too").check();
  await expect(app.figure).toHaveText(/\d/);
  await expect(app.answer).toContainText("The best so far");
  await app.button("Cancel").click();
  await expect(app.answer).toContainText("not proven");
  await app.button("Run again").click();
  await expect(app.button("Cancel")).toBeVisible();
  await app.field("Level").fill("5");
  await expect(app.answer).toContainText("level-5 build");
  await expect(app.answer).toContainText("Proven best");
});

test("a build follows its components and floors, and opens in Odds", async ({ app }) => {
  const scenario = { caster: { tp: 10, strength: 50, items: ["pistol", "spark"] }, target: { life: 200 }, build: { level: 30, floors: { life: 500 } } };
  await app.open(scenario);
  await app.button("Components").click();
  await app.dialog.getByRole("group", { name: "Apple" }).getByRole("button", { name: "Locked" }).click();
  await app.button("Edit Apple").click();
  await app.dialog.getByLabel("Strength").fill("15");
  await app.button("Close").click();
  await expect(app.within("Combo and components")).toContainText("Apple alteredLife 100 · Strength 15");
  await expect(app.answer).toContainText(/over your leek as it is.*Proven best/);
  await expect(app.within("Where the next 50 capital does most")).toContainText("Strength");
  const expected = percent(ask("build", await app.copied("Copy link")).value);
  await expect(app.figure).toHaveText(expected);
  await app.within("Combo and components").getByRole("button").click();
  await expect(app.answer).toContainText("chance that");
  await expect(app.figure).toHaveText(expected);
  await app.goTo("Build");
  await app.field("MP, at least").fill("30");
  await expect(app.answer).toContainText("The minimum of 30 on MP is out of reach");
});
