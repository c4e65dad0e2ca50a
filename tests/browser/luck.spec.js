import { expect, test } from "./fixtures.js";

const figures = (page, name) => page.getByRole("row", { name }).getByRole("cell");

test("a preset gives its published figures, a budget, and a link", async ({ app, page, friend }) => {
  await app.open("luck");
  await app.choice("Presets").selectOption({ label: "Genshin, character" });
  await expect(figures(page, "Average wait")).toHaveText(["93.45", "62.30"]);
  await expect(app.answer).toContainText("180 at worst");
  await expect(app.within("Question")).toContainText("GGanalysis");
  await app.field("Price per draw").fill("2.5");
  await expect(figures(page, "Budget for 50%")).toHaveText(["200.00", "190.00"]);
  await expect(page.locator(".grid canvas[data-drawn]")).toHaveCount(4);
  await expect((await friend(await app.copied("Copy link"))).figure).toHaveText("93.4");
});

test("the article's 36.6% of players are empty-handed, and a cap spoils late draws", async ({ app, page }) => {
  await app.open({ rule: { model: "independent", p: 0.01 }, players: 1000 });
  await expect(figures(page, "No success in 100 draws")).toHaveText("36.6%");
  await expect(figures(page, "Empty-handed")).toHaveText("366.0");
  await app.button("A server-wide cap on wins").click();
  await app.field("Wins allowed").fill("1");
  await app.field("Draws made").fill("2");
  await app.chart("cap").getByRole("button").click();
  await expect(app.chart("cap").getByRole("cell")).toHaveText(["1.0%", "1.0%"]);
  expect((await app.downloaded(app.button("CSV"))).toString()).toMatch(/\n2,0\.0099/);
});

test("a seed always gives the same sample", async ({ app, page }) => {
  await app.open("luck");
  const strip = page.locator(".strip svg").first();
  const first = await strip.getAttribute("aria-label");
  await app.button("Another sample").click();
  await expect(strip).not.toHaveAttribute("aria-label", first);
  await app.field("Seed").fill("1");
  await expect(strip).toHaveAttribute("aria-label", first);
  await app.choice("Generator").selectOption({ index: 1 });
  // From seed 1 the game's generator gives 0.76, 0.59, 0.15, 0.27, 0.97 and 0.09.
  await expect(page.locator(".strip svg").last()).toHaveAttribute("aria-label", /on draws 3, 6,/);
});

test("impossible and endless rules get a clear answer", async ({ app, page }) => {
  await app.open({ rule: { model: "independent", p: 0.5 } });
  await app.field("Chance (%)").fill("120");
  await expect(app.within("Rule A")).toContainText("outside the limits, 0 to 100");
  await app.field("Chance (%)").fill("0");
  await expect(app.answer).toContainText("can never succeed");
  await app.field("Chance (%)").fill("0.00001");
  await expect(app.figure).toHaveText("10,000,000.0");
  await expect(page.getByText("too long to tabulate")).toBeVisible();
  await app.choice("Rule").selectOption({ label: "Shuffle bag" });
  await app.field("Winners").fill("11");
  await expect(app.within("Rule A")).toContainText("cannot be more than");
  await expect(app.answer).toContainText("9 at worst");
});

test("the PRD table is exported at full precision", async ({ app }) => {
  await app.open("luck");
  await app.button("PRD constants from 0% to 100%").click();
  for (const format of ["CSV", "JSON", "XML"]) expect((await app.downloaded(app.button(format))).toString()).toMatch(/3801658303553/);
});
