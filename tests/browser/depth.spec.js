import { ask, expect, percent, test } from "./fixtures.js";

test("compared combos each get their odds, and the page says where their order flips", async ({ app, page }) => {
  await app.open();
  await app.button("Examples").click();
  await page.getByRole("button", { name: /Two Rifle shots/ }).click();
  await expect(page.locator(".odds")).toHaveText(["94.97%", "90.9%"]);
  await expect(page.locator(".leads")).toContainText("A at 406–450 · B at 451–495");
  await app.button("Combo B").click();
  await expect(app.answer).toContainText("Rhino (article) ×3");
  await app.button("Compare").click();
  await app.button("Compare").click();
  await expect(page.locator(".odds")).toHaveCount(4);
  await expect(app.button("Compare")).toBeHidden();
  await app.button("Remove combo A").click();
  await expect(page.locator(".odds")).toHaveText(["90.9%", "90.9%", "90.9%"]);

  // Today's Rhino is weaker, and the example has not replaced it.
  await app.open({ ...(await app.state()), combo: ["rhino", "rhino", "rhino"], compare: [], page: {} });
  await expect(app.figure).toHaveText("0.1%");
});

test("combos that tie are named together, and each row has its average", async ({ app, page }) => {
  const rhinos = ["rhino", "rhino", "rhino"];
  const scenario = { caster: { strength: 400, agility: 200 }, target: { life: 600, absolute_shield: 100 } };
  await app.open({ ...scenario, combo: ["rifle", "rifle"], compare: [rhinos, rhinos] });
  const [rifle, rhino] = [["rifle", "rifle"], rhinos].map((combo) => ask("odds", { ...scenario, combo }));
  expect(rhino.kill).toBeGreaterThan(rifle.kill);
  await expect(page.locator(".leads")).toContainText("B, C tied at");
  const runs = [...(await page.locator(".leads").textContent()).matchAll(/([A-C, ]+?)(?: tied)? at (\d+)–(\d+)/g)];
  expect(runs.find(([, , from, to]) => from <= 600 && 600 <= to)[1].trim()).toBe("B, C");
  await expect(page.locator(".average")).toHaveText([rifle, rhino, rhino].map(({ mean }) => `${mean.toFixed(1)} on average`));
});

test("thresholds, an interval, the read-out and the life line", async ({ app, page }) => {
  await app.open();
  await expect(page.locator(".thresholds")).toHaveText("The kill is certain up to 420 life, 95% likely up to 429, and 50% up to 450.");
  // The axis runs from 410 to 490, between the chart's margins.
  const box = await app.chart("distribution").locator(".canvas").boundingBox();
  const at = (damage) => [box.x + 50 + ((damage - 410) / 80) * (box.width - 68), box.y + 80];
  await page.mouse.move(...at(430));
  await expect(page.locator(".crosshair")).toHaveCount(2);
  await expect(page.locator(".read-out")).toHaveText("Damage430Exactly1.1%");
  await page.mouse.down();
  await page.mouse.move(...at(451), { steps: 4 });
  await page.mouse.up();
  await expect(app.field("Life")).toHaveValue("451");
  await expect(app.figure).toHaveText("48.4%");

  await app.open({ target: { life: 1 }, combo: ["pistol", "pistol"] });
  await app.button("Chance of an interval").click();
  await app.field("From").fill("33");
  await expect(page.locator(".result")).toHaveText("Damage of 33 or more: 87.0%");
  await app.field("To").fill("33");
  await expect(page.locator(".result")).toHaveText("Damage from 33 to 33: 12.0%");
});

test("odds against a stat agree with the odds at each value", async ({ app, page }) => {
  await app.open();
  await app.button("Odds against a stat").click();
  await app.choice("Stat").selectOption({ label: "Absolute shield (target)" });
  const chart = page.locator("[data-chart=against][aria-busy=false]", { hasText: "Absolute shield (target)" });
  await chart.getByRole("button", { name: "Table and downloads" }).click();
  const rows = (await app.downloaded(app.button("CSV"))).toString().trim().split("\n").slice(1).map((row) => row.split(",").map(Number));
  expect(rows.map(([shield]) => shield)).toContain(155);
  const [shield, odds] = rows.find(([, odds]) => odds > 0.2 && odds < 0.8);
  expect(odds).toBeCloseTo(ask("odds", { caster: { strength: 400 }, target: { life: 430, absolute_shield: shield }, combo: ["rifle", "rifle"] }).kill, 12);
});

test("the steps, their growth and the formulas explain a result", async ({ app, page }) => {
  await app.open({ caster: { strength: 100 }, target: { life: 90, absolute_shield: 10 }, combo: ["protein", "pistol"] });
  await app.button("Step by step").click();
  await expect(page.getByRole("row", { name: /2\. Pistol/ }).getByRole("cell")).toHaveText(["Damage (target)", "32–50", "45–68", "0%", "10", "Strength (you) +80–100"]);
  await app.field("After step").fill("1");
  await expect(app.chart("steps")).toContainText("Damage after step 1");

  await app.button("Examples").click();
  await page.getByRole("button", { name: /Spark, then Katana/ }).click();
  await expect(page.getByRole("group", { name: "Atoms" }).locator("tbody tr")).toHaveText(["3350.099.0%", "450.50.066.0%"]);
  await app.open({ target: { life: 1 }, combo: ["pistol", "pistol"], page: { open: ["formulas"] } });
  await expect(page.getByRole("group", { name: "Density" }).getByRole("cell")).toHaveText(["0.04 (x − 30)", "0.2 − 0.04 (x − 35)"]);
});

test("criticals can follow another rule", async ({ app, page }) => {
  const scenario = { caster: { strength: 400, agility: 250 }, target: { life: 520, absolute_shield: 155 }, combo: ["rifle", "rifle"] };
  const underPrd = percent(ask("odds", { ...scenario, caster: { ...scenario.caster, criticals: { model: "prd" } } }).kill);
  await app.open(scenario);
  await expect(app.figure).toHaveText("43.8%");
  await app.button("What if criticals followed another rule?").click();
  await page.getByRole("row", { name: `PRD ${underPrd}` }).getByRole("button").click();
  await expect(app.figure).toHaveText(underPrd);
  await app.choice("Rule").selectOption({ label: "Hard pity" });
  await app.field("Certain on").fill("2");
  await expect(app.figure).toHaveText("100%");
});

test("a result leaves as a sentence, pictures and numbers", async ({ app }) => {
  await app.open({ caster: { strength: 400, power: 1, weapon: "rifle" }, target: { life: 440, absolute_shield: 155, damage_return: 2 }, combo: ["rifle", "rifle"] });
  await expect(app.button("Copy the verdict")).toBeVisible();
  await expect(app.figure).toBeVisible();
  expect(await app.copied("Copy the verdict")).toMatch(
    /^9\d\.\d% chance that Rifle ×2 kills a target with 440 life behind 155 shield \(You: Strength 400, Power 1, Life 1,000, Rifle in hand; Target: Damage return 2; game data of [\d-]+ or later, second-hand\)\.$/,
  );
  const numbers = JSON.parse(await app.downloaded(app.button("Numbers as JSON")));
  expect(numbers.combos[0].kill).toBeCloseTo(ask("odds", numbers.scenario).kill, 12);

  await app.chart("distribution").getByRole("button", { name: "Table and downloads" }).click();
  await expect(app.chart("distribution").getByRole("columnheader")).toHaveText(["Damage", "Exactly"]);
  expect((await app.downloaded(app.button("PNG"))).subarray(1, 4).toString()).toBe("PNG");
  expect((await app.downloaded(app.button("SVG"))).toString()).toMatch(/^<svg[^]*Life 440[^]*<\/svg>/);
  const rows = (await app.downloaded(app.button("CSV"))).toString().trim().split("\n").slice(1);
  expect(rows.reduce((sum, row) => sum + Number(row.split(",")[1]), 0)).toBeCloseTo(1, 12);
});

test("a chart's table keeps its spikes, and its CSV has the curve and the atoms", async ({ app }) => {
  await app.open({ caster: { strength: 400, agility: 400 }, target: { life: 400, absolute_shield: 50 }, combo: ["spark", "katana"] });
  await app.chart("distribution").getByRole("button", { name: "Table and downloads" }).click();
  await expect(app.chart("distribution").getByRole("row", { name: /^(335 9\.\d%|451 6\.3%)$/ })).toHaveCount(2);
  const [head, ...rows] = (await app.downloaded(app.button("CSV"))).toString().trim().split("\n").map((row) => row.split(","));
  expect(head).toEqual(['"Damage"', '"Exactly"', '"Unrounded density"', '"Atom"']);
  const atoms = rows.filter((row) => row[3]).map((row) => [Number(row[0]), Number(Number(row[3]).toFixed(9))]);
  expect(atoms).toEqual([[335, 0.09], [450.5, 0.06]]);
  expect(rows.reduce((sum, row) => sum + Number(row[2]), 0)).toBeCloseTo(0.85, 1);
});

test("a figure too large to compute is estimated alone", async ({ app }) => {
  const caster = { life: 900, max_life: 3000, strength: 500, agility: 300, science: 600, wisdom: 400 };
  const combo = ["knowledge", "steroid", "reflexes", "protein", "neutrino", "neutrino", "neutrino", "rifle", "rifle"];
  await app.open({ caster, target: { life: 100_000, damage_return: 10 }, combo, page: { view: "own_life" } });
  await expect(app.chart("distribution")).toContainText("(estimate, ± 0.2 pt)");
  await expect(app.figure).toHaveText("0%");
});
