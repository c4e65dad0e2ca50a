import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";

const PAGES = ["odds", "best", "items", "build", "review", "code", "luck", "paragon"];
const BUSY = {
  caster: { strength: 300, agility: 200, tp: 12, items: ["pistol", "spark"] },
  target: { life: 300, absolute_shield: 50, items: ["helmet", "wall"] },
  combo: ["spark", "katana", "venom", "protein", "protein"],
  compare: [["enhanced_lightninger"], ["rifle"], ["spark"]],
  build: { level: 20 },
  page: { target_shields: ["wall"], open: ["against", "interval", "steps", "formulas", "criticals"] },
};

const DUEL = {
  caster: { magic: 300, tp: 12, effects: [{ item: "wizardry", kind: "magic", amount: 160, turns: 1, by: "caster" }] },
  target: { life: 900, items: ["wall"] },
  turns: [{ caster: ["toxin", "venom"], target: ["antidote", "wall"] }, { caster: ["toxin", "enhanced_lightninger"] }],
  compare: [["spark"]],
  page: { target_shields: ["wall"], open: ["against", "criticals"] },
};

/** Shows each page with its panels open, and then each dialog. */
async function visitEverything(app, page, check) {
  const settled = async () => {
    await expect(page.locator("[aria-busy=true]:visible, progress")).toHaveCount(0);
    await check();
  };
  await app.open(BUSY);
  for (const name of PAGES) {
    if (["luck", "paragon"].includes(name)) await page.locator("#more").click();
    await page.locator(`nav a[href='#${name}']`).click();
    await expect(page.locator(`nav a[href='#${name}']`)).toHaveAttribute("aria-current", "page");
    await expect(name === "code" ? app.within("Test vectors").or(app.within("Vecteurs de test")) : app.figure).toBeVisible();
    for (const more of await page.locator(".more > .summary").all()) {
      if ((await more.getAttribute("aria-expanded")) === "false") await more.click();
    }
    await settled();
  }
  const checkDialogs = async (selectors) => {
    for (const selector of selectors) {
      await page.locator(selector).first().click();
      await expect(app.dialog).toBeVisible();
      await check("dialog");
      await page.keyboard.press("Escape");
    }
  };
  const openers = { build: [".build .entry button"], odds: [".add", ".step button", ".caster .i-upload", ".caster .i-spark", ".shields .i-plus", ".i-bookmark", "footer button"] };
  for (const [name, selectors] of Object.entries(openers)) {
    await page.locator(`nav a[href='#${name}']`).click();
    await checkDialogs(selectors);
  }
  await app.open(DUEL);
  await expect(app.chart("deaths")).toBeVisible();
  await settled();
  await checkDialogs([".turn-name", ".i-reply", ".effect button", ".effects .i-plus"]);
  await page.locator("footer button").click();
  await app.dialog.locator(".i-plus").click();
  await check("dialog");
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await visitEverything(app, page, async (part = "html") => {
      const { violations } = await new AxeBuilder({ page }).include(part).setLegacyMode().analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
  });
}

for (const locale of ["en-GB", "fr-FR"]) {
  test.describe(() => {
    test.use({ locale, viewport: { width: 360, height: 740 }, hasTouch: true });

    test(`nothing scrolls sideways at 360 px, and every message has its words, in ${locale}`, async ({ app, page }) => {
      await visitEverything(app, page, async () => {
        const overflows = (all) => all.filter((element) => element.scrollWidth > element.clientWidth).map((element) => element.outerHTML.slice(0, 60));
        expect(await page.locator("html, nav, .card, .dialog-body, .table:not(.long, .formulas), .figures :is(thead th + th, tbody th, td)").evaluateAll(overflows)).toEqual([]);
        const prose = await page.locator("body").evaluate((body) => [...body.querySelectorAll("pre")].reduce((text, code) => text.replace(code.textContent, ""), body.textContent));
        expect(prose).not.toMatch(/[a-z]_[a-z]|[{}]/);
      });
    });
  });
}

test("French changes the words, the items and the numbers, and is remembered", async ({ app, page }) => {
  await app.open();
  await app.button("FR").click();
  await app.field("Vie").fill("1 200");
  await expect(app.answer).toContainText("Fusil ×2 ne peut pas tuer une cible à 1 200 PV");
  await app.goTo("Hasard");
  await app.field("Chance (%)", "Règle A").fill("12,5");
  await expect(app.answer).toContainText("32,0 tirages en moyenne");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
});

test("the keyboard moves a slider and reads a chart, and the verdict is announced", async ({ app, page }) => {
  await app.open();
  await page.getByRole("slider", { name: "Life", exact: true }).press("ArrowLeft");
  await expect(page.locator("#announcer")).toContainText("96.0% chance that Rifle ×2 kills a target with 429 life");
  await app.chart("cumulative").locator(".canvas").press("ArrowRight");
  await expect(page.locator(".read-out")).toHaveText("Damage450At least51.6%");
});

test("the focus stays near a button that removes itself, and presets step by keyboard", async ({ app, page }) => {
  await app.open("luck");
  await app.button("Remove Rule B").press("Enter");
  await expect(page.locator(".inputs:focus-within")).toBeVisible();
  for (const name of ["Dota 2", "Warcraft III"]) {
    await app.choice("Presets").press("ArrowDown");
    await expect(app.choice("Presets").locator(":checked")).toHaveText(name);
  }
});
