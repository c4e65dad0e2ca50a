import { ask, expect, jsonLines, percent, test } from "./fixtures.js";

const centre = async (locator) => {
  const box = await locator.boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
};

test("a slider moves the odds and the charts, and the link shows a friend the same @main", async ({ app, page, friend }) => {
  await app.open();
  await expect(app.figure).toHaveText("94.97%");
  await expect(app.answer).toContainText("420–480 damage, 450.0 ± 12.3 on average · 15 of 15 TP");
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
  for (const part of [app.figure, app.chart("cumulative"), app.field("Relative shield %")]) await expect(part).toBeInViewport({ ratio: 1 });
  await expect(page.locator("body")).not.toContainText(/density|atom|CDF/i);
});

test("the picker shows costs and ranges, and finds a name without its accents", async ({ app, page }) => {
  await app.open({ caster: { strength: 100 }, target: { life: 100 }, combo: [] });
  await expect(app.button("Formulas")).toBeVisible();
  await app.button("Add").dblclick();
  await page.getByRole("searchbox").focus();
  await page.keyboard.type("FUSIL A POMPE");
  await expect(app.dialog.locator(".option")).toHaveText([/Shotgun.*Damage 66–86 · Vulnerability 25.*5 TP/]);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("searchbox")).toHaveValue("");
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
  await app.button("Shotgun").dispatchEvent("keydown", { key: "ArrowLeft", altKey: true });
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
    await app.field("Relative shield %").scrollIntoViewIfNeeded();
    await expect(app.figure).toBeInViewport({ ratio: 1 });
  });

  test("a swipe up from a step, the life line or a slider only scrolls", async ({ app, page, context }) => {
    await app.open({ caster: { strength: 400 }, target: { life: 480, absolute_shield: 155 }, combo: ["rifle", "rifle", "spark"] });
    const before = await app.state();
    const screen = await context.newCDPSession(page);
    const touch = (type, touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const starts = [[app.steps.last(), 0.5], [app.chart("distribution").locator(".canvas"), 0.86], [page.getByRole("slider", { name: "Strength" }), 0.9]];
    for (const [part, across] of starts) {
      await part.evaluate((element) => element.scrollIntoView({ block: "center" }));
      const [box, top] = [await part.boundingBox(), await page.evaluate(() => scrollY)];
      const [x, y] = [box.x + across * box.width, box.y + box.height / 2];
      await touch("touchStart", [{ x, y }]);
      for (let move = 1; move <= 8; move++) await touch("touchMove", [{ x: x - 2 * move, y: y - 8 * move }]);
      await touch("touchEnd", []);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
    }
    await app.button("Copy link").scrollIntoViewIfNeeded();
    await expect(async () => expect(await app.state()).toEqual(before)).toPass();
  });

  test("a finger drags a slider by its thumb, with a chart in view", async ({ app, page, context }) => {
    await app.open();
    const slider = page.getByRole("slider", { name: "Relative shield %" });
    await slider.evaluate((element) => element.scrollIntoView({ block: "end" }));
    const box = await slider.boundingBox();
    const [x, y] = [box.x + 14, box.y + box.height / 2];
    const screen = await context.newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (let move = 1; move <= 8; move++) await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + 5 * move, y }] });
    await expect(app.figure).toHaveText("0%");
    await expect(app.chart("distribution").locator("canvas")).toBeInViewport({ ratio: 1 });
    expect(Math.abs((await slider.boundingBox()).y - box.y)).toBeLessThan(2);
  });
});

test("fields take values past their sliders, and refuse others without losing anything", async ({ app, page }) => {
  await app.open();
  await app.field("Strength").fill("1 200");
  await expect(app.answer).toContainText("1,588–1,744 damage");
  await app.field("Agility").focus();
  await app.field("Strength").fill("");
  await app.field("Strength").pressSequentially("20000");
  await expect(page.getByText("Strength: 20,000 is outside the limits, −10,000 to 10,000.")).toBeVisible();
  await expect(app.figure).toBeHidden();
  await expect(app.answer).toContainText(/1,588–1,744 damage.*mend the field "Strength"/);
  await page.keyboard.press("Escape");
  await expect(app.field("Strength")).toHaveValue("1,200");
  await expect(app.figure).toHaveText("100%");
});

test("an item's minimum passes its maximum without dragging it along", async ({ app }) => {
  await app.open();
  await app.button("Rifle").first().click();
  await app.button("Edit the item").click();
  await app.field("Minimum").fill("");
  await app.field("Minimum").pressSequentially("735");
  await app.field("Minimum").press("Backspace");
  await expect(app.field("Maximum")).toHaveValue("79");
  await app.button("Done").click();
  await expect(app.figure).toHaveText("94.97%");
});

test("a slider's range follows the scenario", async ({ app, page }) => {
  await app.open();
  const life = page.getByRole("slider", { name: "Life", exact: true });
  await expect(life).toHaveAttribute("max", "500");
  await app.field("Strength").fill("800");
  await expect(life).toHaveAttribute("max", "1300");
  await expect(life).toHaveValue("430");
});

test("a zero says why, and a heal gets a verdict about healing", async ({ app, page }) => {
  await app.open({ target: { life: 100, absolute_shield: 50 }, combo: ["machine_gun"] });
  await expect(app.answer).toContainText("The shield stops each of the 3 hits.");
  await expect(app.answer).toHaveAttribute("data-tone", "bad");
  await app.open({ target: { life: 100 }, combo: ["pistol", "venom"] });
  await expect(app.answer).toContainText("It takes 17.5% of that life on average, and the poison 52.5% more.");
  await expect(page.locator(".life-legend")).toHaveText(/17.5 direct 52.5 poison in all 30.0 life left/);

  await app.open({ target: { life: 100 }, combo: ["vaccine"] });
  await expect(app.figure).toHaveText("38–42");
  await expect(app.answer).toContainText("at the start of each turn for 3 turns");
  await app.open({ target: { life: 90, max_life: 100 }, combo: [{ item: "cure", on: "target" }] });
  await expect(app.answer).toContainText("life for the target from Cure. On average, 32.0 of 42.0 is overheal.");
});

test("the verdict and the panels count the moment of the view", async ({ app, page }) => {
  const scenario = { caster: { magic: 600 }, target: { life: 520 }, combo: ["venom", "toxin", "flame_thrower"] };
  await app.open({ ...scenario, page: { view: "next_turn", open: ["criticals"] } });
  const odds = percent(ask("odds", scenario).kill_next_turn);
  await expect(app.figure).toHaveText(odds);
  await expect(app.answer).toContainText(/by its next turn.*Target dead this turn: 0%/);
  await expect(page.getByRole("row", { name: `The game’s ${odds}` })).toBeVisible();
});

test("a damaged link says what is wrong, over a page that works", async ({ app, page }) => {
  await app.open(ask("link", ORDERED).link.split("#")[1].slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await expect(app.figure).toHaveText("94.97%");
});

test("the game's refusals are shown on their step", async ({ app, page }) => {
  await app.open({ caster: { tp: 8 }, target: { life: 50 }, combo: ["protein", "protein", "pistol"] });
  await expect(page.locator(".remark.illegal")).toHaveText([/Step 2: Protein is on cooldown/, /Step 3: Not enough TP for Pistol/]);
  await expect(page.locator(".step.illegal .tag")).toHaveText(["Protein", "Pistol"]);
});

test("aim, offset and each view change what is charted", async ({ app }) => {
  await app.open({ caster: { life: 60, max_life: 100 }, target: { life: 90 }, combo: ["cure", "venom", "meteorite"] });
  await expect(app.answer).toContainText("70–80 damage");
  await expect(app.answer).toContainText("Target dead by its next turn: 79.5%");
  const show = (label) => app.choice("What the charts show").selectOption({ label });
  await show("With all the poison");
  await expect(app.answer).toContainText("115–140 damage with all poison");
  await show("Healing on yourself");
  await expect(app.answer).toContainText("Chance of overheal: 68.8%");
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
    await expect(app.figure, name).toHaveText(/^[^≈]+$/);
    // The verdict on a combo that only heals has no kill odds.
    if ((await app.figure.locator("..").textContent()).startsWith("Healing")) {
      expect(expected.kill, name).toBe(0);
      continue;
    }
    const shown = Number((await app.figure.textContent()).replace(/[<>%]/g, ""));
    expect(Math.abs(shown - 100 * expected.kill), name).toBeLessThanOrEqual(0.05 + 1e-9);
  }
});
