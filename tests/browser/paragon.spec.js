import { expect, jsonLines, sample, test } from "./fixtures.js";

test("the solver loads with its page, and finds the optimum beside the two stages", async ({ app, host, friend }) => {
  await app.open();
  await expect(app.figure).toBeVisible();
  expect(host.requests.filter((file) => file.includes("paragon"))).toEqual([]);

  const { scenario, expect: expected } = (await jsonLines("cases/paragon.jsonl")).find((one) => one.expect.two_stage.stage2_feasible);
  await app.open(scenario);
  await expect(app.figure).toHaveText(expected.dps.toFixed(1));
  await expect(app.chart("armour").locator("canvas")).toHaveAttribute("data-drawn");
  await app.within("Deck").getByLabel("Show the two-stage method").check();
  await expect(app.within("Two-stage method")).toContainText("The second stage finds a deck");

  const card = await app.within("Best deck").getByRole("rowheader").first().textContent();
  await app.button(`Exclude ${card}`).first().click();
  await expect(app.within("Best deck")).not.toContainText(card);
  await expect((await friend(await app.copied("Copy link"))).figure).toHaveText(await app.figure.textContent());
});

test("own sheets are used, and a broken one is named and changes nothing", async ({ app, page }) => {
  await app.open("paragon");
  const before = await app.figure.textContent();
  const buffer = Buffer.from("name;cost;affinity;stats\r\nClub;three;Fury;6 Power\r\n");
  await page.getByLabel("Card sheet").setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer });
  await expect(page.getByRole("alert")).toContainText("mine.csv: cards, row 2, column cost");
  await expect(app.figure).toHaveText(before);

  await page.getByLabel("Card sheet").setInputFiles(sample("cards.csv"));
  await expect(app.answer).toContainText("The ward requirement cannot be met");
  await page.getByLabel("Must have a ward").uncheck();
  await page.getByLabel("Hero sheet").setInputFiles(sample("heroes.csv"));
  await expect(app.answer).toContainText("for Archer");
  await expect(app.within("Best deck")).toContainText("Épée");
});
