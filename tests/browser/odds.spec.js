import { ask, expect, jsonLines, percent, test } from "./fixtures.js";

const centre = async (locator) => {
  const box = await locator.boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
};

test("a slider moves the odds and the charts, and the link shows a friend the same @main", async ({ app, page, friend }) => {
  await app.open();
  await expect(app.figure).toHaveText("95.0%");
  await expect(app.answer).toContainText("420–480 damage, 450.0 on average (deviation 12.3) · 15 of 15 TP");
  const canvas = app.chart("distribution").locator("canvas");
  await expect(canvas).toHaveAttribute("data-drawn");
  const picture = () => canvas.evaluate((element) => element.toDataURL());
  const before = await picture();

  const [x, y] = await centre(page.getByRole("slider", { name: "Agility" }));
  await page.mouse.move(x - 50, y);
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 5 });
  await page.mouse.up();
  const agility = Number(await app.field("Agility").inputValue());
  expect(agility).toBeGreaterThan(400);
  // Without a critical the kill is 94.97% likely, and with one it is certain.
  const expected = percent(1 - (1 - agility / 1000) ** 2 * (1 - 0.9497222));
  await expect(app.figure).toHaveText(expected);
  expect(await picture()).not.toBe(before);

  const link = await app.copied("Copy link");
  expect(percent(ask("odds", link).kill)).toBe(expected);
  const other = await friend(link);
  await expect(other.figure).toHaveText(expected);
  await expect(other.field("Agility")).toHaveValue(String(agility));
  await expect(page).toHaveURL(link);
});

test("the first screen holds the sliders, the verdict and both charts, in plain words", async ({ app, page }) => {
  await app.open();
  await expect(app.button("Formulas")).toBeVisible();
  for (const part of [app.figure, app.chart("cumulative"), app.field("Shield %")]) await expect(part).toBeInViewport({ ratio: 1 });
  await expect(page.locator("body")).not.toContainText(/density|atom|CDF/i);
});

test("the picker shows costs and ranges, and finds a name without its accents", async ({ app, page }) => {
  await app.open({ caster: { strength: 100 }, target: { life: 100 }, combo: [] });
  await app.button("Add").click();
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.keyboard.type("FUSIL A POMPE");
  await expect(app.dialog.locator(".option")).toHaveText([/Shotgun.*Damage 66–86 · Vulnerability 25.*5 TP/]);
  await page.keyboard.press("Enter");
  await page.getByRole("searchbox").fill("");
  await app.field("Up to level").fill("8");
  await app.button("Weapons").click();
  await expect(app.dialog.locator(".option b")).toHaveText(["Pistol", "Machine Gun"]);
  await app.dialog.getByRole("button", { name: /^Machine Gun/ }).click();
  await page.keyboard.press("Escape");
  await expect(app.steps).toHaveText(["Shotgun", "Machine Gun"]);
  await expect(app.answer).toContainText("11 TP");
});

const ORDERED = { caster: { strength: 150, agility: 150 }, target: { life: 234, absolute_shield: 30 }, combo: ["machine_gun", "machine_gun", "shotgun"] };

test("steps move by keyboard, by mouse and by menu, and order changes the odds", async ({ app, page }) => {
  await app.open(ORDERED);
  await expect(app.figure).toHaveText("0%");
  await app.button("Shotgun").press("ArrowLeft");
  await expect(app.steps).toHaveText(["Machine Gun", "Shotgun", "Machine Gun"]);
  await expect(app.button("Shotgun")).toBeFocused();

  await page.mouse.move(...(await centre(app.button("Shotgun"))));
  await page.mouse.down();
  await page.mouse.move(...(await centre(app.steps.first())), { steps: 8 });
  await page.mouse.up();
  await expect(app.figure).toHaveText("50.6%");

  await app.button("Shotgun").click();
  await app.button("Move later").click();
  await expect(app.steps).toHaveText(["Machine Gun", "Shotgun", "Machine Gun"]);
  await app.button("Shotgun").press("Delete");
  await app.button("Remove Machine Gun").first().click();
  await expect(app.steps).toHaveText(["Machine Gun"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

  test("a finger moves a step and reads a chart, and the verdict stays in view", async ({ app, page, context }) => {
    await app.open({ ...ORDERED, combo: ["machine_gun", "shotgun"] });
    const [[x, y], [to]] = [await centre(app.button("Shotgun")), await centre(app.steps.first())];
    const screen = await context.newCDPSession(page);
    const touch = (type, touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [{ x, y }]);
    for (let part = 1; part <= 8; part++) await touch("touchMove", [{ x: x + ((to - x) * part) / 8, y }]);
    await touch("touchEnd", []);
    await expect(app.steps).toHaveText(["Shotgun", "Machine Gun"]);

    const canvas = app.chart("distribution").locator("canvas");
    await canvas.tap();
    await expect(page.locator(".read-out")).toContainText(/Damage\d+Exactly/);
    expect(await canvas.evaluate((element) => element.width / element.clientWidth)).toBe(3);
    await app.field("Shield %").scrollIntoViewIfNeeded();
    await expect(app.figure).toBeInViewport({ ratio: 1 });
  });
});

test("fields take values past their sliders, and refuse others without losing anything", async ({ app, page }) => {
  await app.open();
  await app.field("Strength").fill("1 200");
  await expect(app.answer).toContainText("1,588–1,744 damage");
  await app.field("Strength").fill("20000");
  await expect(page.getByText("20,000 is outside the limits, −10,000 to 10,000.")).toBeVisible();
  await expect(app.answer).toContainText("1,588–1,744 damage");
});

test("a damaged link says what is wrong, over a page that works", async ({ app, page }) => {
  await app.open(ask("link", ORDERED).link.split("#")[1].slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await expect(app.figure).toHaveText("95.0%");
});

test("the game's refusals are shown on their step", async ({ app, page }) => {
  await app.open({ caster: { tp: 8 }, target: { life: 50 }, combo: ["protein", "protein", "pistol"] });
  await expect(page.locator(".remark.illegal")).toHaveText([/Step 2: Protein is on cooldown/, /Step 3: Not enough TP for Pistol/]);
  await expect(page.locator(".step.illegal .tag")).toHaveText(["Protein", "Pistol"]);
});

test("aim, offset and each view change what is charted", async ({ app }) => {
  await app.open({ caster: { life: 60, max_life: 100 }, target: { life: 90 }, combo: ["cure", "venom", "meteorite"] });
  await expect(app.answer).toContainText("70–80 damage");
  await expect(app.answer).toContainText("Dead by its next turn: 79.5%");
  const show = (label) => app.choice("What the charts show").selectOption({ label });
  await show("With all the poison");
  await expect(app.answer).toContainText("115–140 damage with all poison");
  await show("Healing on yourself");
  await expect(app.answer).toContainText("Overheal: 68.8%");
  await show("Your life afterwards");
  await app.button("Meteorite").click();
  await app.choice("Offset").selectOption({ label: "1 cell off centre" });
  await app.choice("Aim").selectOption({ label: "on yourself" });
  await expect(app.answer).toContainText("34–44 life left");
});

test("cases measured on the official engine give their odds in the page", async ({ app, page, host }) => {
  const cases = [...(await jsonLines("cases/engine.jsonl")).filter((_, index) => index % 6 === 0), ...(await jsonLines("cases/heavy.jsonl"))];
  await app.open();
  for (const { name, scenario, expect: expected } of cases) {
    await page.evaluate(async (link) => {
      const opened = new Promise((done) => addEventListener("hashchange", done, { once: true }));
      location.href = link;
      await opened;
    }, ask("link", scenario, "--base", host.url).link);
    const shown = Number((await app.figure.textContent()).replace(/[<>%]/g, ""));
    expect(Math.abs(shown - 100 * expected.kill), name).toBeLessThanOrEqual(0.05 + 1e-9);
  }
});
