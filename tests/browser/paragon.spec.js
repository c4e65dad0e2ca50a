import { expect, jsonLines, sample, test } from "./fixtures.js";

test("the solver loads with its page, and finds the optimum beside the two stages", async ({ app, page, friend }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await app.open();
  await expect(app.figure).toBeVisible();
  expect(requests.filter((file) => file.includes("paragon"))).toEqual([]);

  const { scenario, expect: expected } = (await jsonLines("cases/paragon.jsonl")).find((one) => one.expect.two_stage.stage2_feasible);
  await app.open(scenario);
  await expect(app.figure).toHaveText(expected.dps.toFixed(1));
  await expect(app.chart("armour").locator("canvas")).toHaveAttribute("data-drawn");
  await app.within("Deck").getByLabel("Show the two-stage method").check();
  await expect(app.within("Two-stage method")).toContainText("The second stage finds a deck");

  const card = await app.within("Best deck").locator(".part-name").first().textContent();
  await app.button(`Exclude ${card}`).first().click();
  await expect(app.within("Best deck")).not.toContainText(card);
  await expect((await friend(await app.copied("Copy link"))).figure).toHaveText(await app.figure.textContent());
});

test("own sheets are used, and a broken one is named and changes nothing", async ({ app, page }) => {
  await app.open("paragon");
  const before = await app.figure.textContent();
  const buffer = Buffer.from("name;cost;affinity;stats\r\nClub;three;Fury;6 Power\r\n");
  await page.getByLabel("Load a sheet").setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer });
  await expect(page.getByRole("alert")).toContainText("mine.csv: cards, row 2, column cost");
  await expect(app.figure).toHaveText(before);

  await page.getByLabel("Load a sheet").setInputFiles(sample("cards.csv"));
  await expect(app.answer).toContainText("The ward requirement cannot be met");
  await page.getByLabel("Must have a ward").uncheck();
  await page.getByLabel("Load a sheet").setInputFiles(sample("heroes.csv"));
  await expect(app.within("Cards")).toContainText("heroes.csv is in use, as the sheet of heroes (2).");
  await expect(app.answer).toContainText("for Archer");
  await expect(app.within("Best deck")).toContainText("Épée");
});

test("a template loads as it is, and a ward's failure has its reason", async ({ app, page }) => {
  await app.open({ hero: "murdock", ward: true, lifesteal: 2, page: { two_stage: true } });
  await expect(app.within("Deck")).toContainText("At least 5% lifesteal");
  await expect(app.within("Two-stage method")).toContainText("The ward is the cause");
  const before = await app.figure.textContent();
  const buffer = await app.downloaded(app.button("Cards template"));
  await page.getByLabel("Load a sheet").setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer });
  await expect(app.within("Cards")).toContainText("mine.csv is in use, as the sheet of cards");
  await expect(app.figure).toHaveText(before);
});
