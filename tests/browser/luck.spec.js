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
  await expect((await friend(await app.copied("Copy link"))).answer).toContainText("93.4 draws on average");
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

  await app.field("Chance (%)").last().fill("0.00001");
  await app.field("Draws made").fill("30 000 000");
  for (const times of [0, 1]) {
    await app.button("A server-wide cap on wins").click();
    await expect(app.field("Draws made")).toHaveCount(times);
  }
  await expect(app.field("Draws made")).toHaveValue("30,000,000");
  await expect(page.locator(".result")).toContainText("last draw wins with a chance of <0.0001%");
  expect(await app.copied("Copy link")).toContain("#luck-2-");
  await app.button("Remove the cap").click();
  await expect(app.field("Draws made")).toHaveCount(0);
  expect(await app.copied("Copy link")).toContain("#luck-1-");
});

test("a constant that is refused leaves the chance that it would have replaced", async ({ app, page }) => {
  await app.open({ rule: { model: "prd", p: 0.25 } });
  await app.button("More options").click();
  await page.getByRole("textbox", { name: /constant/i }).pressSequentially("15");
  await page.keyboard.press("Escape");
  await expect(app.field("Chance (%)")).toHaveValue("25");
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
  await expect(app.answer).toContainText("10,000,000.0 draws");
  await expect(page.getByText("too long to tabulate")).toBeVisible();
});

test("the PRD table is exported at full precision", async ({ app }) => {
  await app.open("luck");
  await app.button("PRD constants from 0% to 100%").click();
  for (const format of ["CSV", "JSON", "XML"]) expect((await app.downloaded(app.button(format))).toString()).toMatch(/3801658303553/);
});

test("the verdict is the chance of the successes within the draws", async ({ app }) => {
  await app.open({ rule: { model: "independent", p: 0.5 }, successes: 3, draws: 4 });
  await expect(app.figure).toHaveText("31.3%");
  await expect(app.answer).toContainText("chance of 3 successes within 4 draws");
});

test("a shared pity shows its assumptions and its caveat", async ({ app, friend }) => {
  await app.open("luck");
  await app.field("Price per draw").fill("2");
  await app.choice("Presets").selectOption({ label: "Genshin, character" });
  await app.field("Misses so far", "Rule A").fill("70");
  await app.within("Rule A").getByLabel("Guaranteed after a loss").uncheck();
  await app.within("Rule A").getByLabel("The next is guaranteed").check();
  const other = await friend(await app.copied("Copy link"));
  await expect(other.answer).toContainText(/20 at worst.*Misses so far: 70.*The next is guaranteed.*Capturing Radiance/);
  await expect(other.field("Misses so far", "Rule A")).toHaveValue("70");
  await expect(other.field("Price per draw")).toHaveValue("2");
});

test("a rate survives a change of rule, and a bag takes its two numbers in either order", async ({ app }) => {
  await app.open({ rule: { model: "prd", p: 0.25 } });
  await app.choice("Rule").selectOption({ label: "Shuffle bag" });
  await expect(app.field("Winners")).toHaveValue("3");
  await expect(app.answer).toContainText("10 at worst for the first success; up to 19 from one to the next");
  await app.field("Tokens").fill("2");
  await expect(app.within("Rule A")).toContainText("Winners cannot be more than Tokens.");
  await expect(app.figure).toBeHidden();
  await app.field("Winners").fill("1");
  await expect(app.figure).toBeVisible();
  expect((await app.state()).rule).toEqual({ model: "shuffle_bag", size: 2, hits: 1 });
});
