import { readFile } from "node:fs/promises";
import { drive, expect, jsonLines, test } from "./fixtures.js";

const LIBRARY = "Saved leeks and combos";

test("undo and redo go back and forth, and a reload loses nothing on any page", async ({ app, page }) => {
  await app.open();
  await app.field("Strength").fill("390");
  await expect(app.figure).toHaveText("66.4%");
  await app.button("Undo").click();
  await expect(app.figure).toHaveText("94.97%");
  await page.keyboard.press("Control+Shift+z");
  await expect(app.figure).toHaveText("66.4%");
  await app.goTo("Luck");
  await app.field("Successes").fill("3");
  await page.reload();
  await expect(app.field("Successes")).toHaveValue("3");
  await app.goTo("Odds");
  await expect(app.figure).toHaveText("66.4%");
});

test("Back keeps an edit across a reload, and leaves a link for what came before it", async ({ app, page, host }) => {
  await page.goto(host.url);
  await expect(app.figure).toBeVisible();
  await app.open({ target: { life: 33 }, combo: ["pistol", "pistol"] });
  await expect(app.steps).toHaveText(["Pistol", "Pistol"]);
  await page.goBack();
  await expect(app.steps).toHaveText(["Rifle", "Rifle"]);

  await expect(page).toHaveURL(/#odds-/);
  await app.goTo("Plan");
  await app.field("Strength").fill("390");
  await page.reload();
  await expect(app.field("Strength")).toHaveValue("390");
  await page.goBack();
  await expect(app.steps).toHaveText(["Rifle", "Rifle"]);
  await expect(app.figure).toHaveText("66.4%");
});

test("an entry can be replaced, and a double click deletes only one", async ({ app, page }) => {
  await app.open();
  for (const name of ["a", "b", "c"]) {
    await app.save(name, "Save the combo");
    await app.button("Close").click();
  }
  await app.field("Strength").fill("390");
  await app.save("c", "Save the combo");
  await app.button("Replace it").click();
  await app.button("Delete a").dblclick();
  await expect(app.dialog.locator(".entry-name")).toHaveText(["b", "c"]);
  await app.button("Delete b").click();
  await app.button("Restore").first().click();
  await expect(app.dialog.locator(".entry-name")).toHaveText(["a", "c"]);
  expect(await page.evaluate(() => JSON.parse(localStorage["leekodds/1/combo/c"]).caster.strength)).toBe(390);
});

test("the library saves the page that is shown", async ({ app }) => {
  await app.open("luck");
  await app.field("Successes").fill("7");
  await app.save("seven", "Save these rules");
  await app.button("Close").click();
  await app.field("Successes").fill("2");
  await app.goTo("Odds");
  await app.button(LIBRARY).click();
  await app.entry("seven").getByRole("button", { name: "Open", exact: true }).click();
  await expect(app.answer).toContainText("7 successes");
});

test("two tabs save under one name and lose nothing", async ({ app, context, host }) => {
  const second = drive(await context.newPage(), host);
  await app.open();
  await second.open({ target: { life: 33 }, combo: ["pistol", "pistol"] });
  await app.save("=1+1", "Save the combo");
  await second.save("=1+1", "Save the combo");
  await second.button("Keep both").click();
  await expect(app.dialog.locator(".entry-name")).toHaveText(["=1+1", "=1+1 (2)"]);
  await app.button("Delete =1+1 (2)").click();
  await app.button("Restore").click();
  await app.entry("(2)").getByRole("button", { name: "Open", exact: true }).click();
  await expect(app.steps).toHaveText(["Pistol", "Pistol"]);
});

test("a saved leek keeps its name as text, beside a corrupt entry", async ({ app, page }) => {
  const name = "<img onerror=alert(1) src=x>";
  await app.open();
  await page.evaluate(() => localStorage.setItem("leekodds/1/combo/broken", '{"target": '));
  await app.save(name, "Save your leek");
  await expect(app.entry("broken")).toContainText("cut short");
  await app.entry(name).getByRole("button", { name: "Use as target" }).click();
  await expect(app.answer).toContainText(`${name} at 2,000 life`);
  await expect(page.locator("img")).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.getItem("leekodds/1/combo/broken"))).toBe('{"target": ');
});

const refusals = {
  full: () => (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }),
  blocked: () => ["localStorage", "sessionStorage"].forEach((name) => Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })),
};
for (const [state, refuse] of Object.entries(refusals)) {
  test(`with storage ${state}, a combo is kept as a file`, async ({ app, page }) => {
    await page.addInitScript(refuse);
    await app.open();
    await app.save("mine", "Save the combo");
    await expect(app.dialog.getByRole("alert")).toContainText("nothing was saved");
    const buffer = await app.downloaded(app.button("Download as a file").first());
    await app.open({ target: { life: 1 }, combo: [] });
    await app.button(LIBRARY).click();
    await app.dialog.locator("input[type=file]").setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
    await expect(app.figure).toHaveText("94.97%");
  });
}

test("links of every format open whole", async ({ app }) => {
  for (const { fragment, figure, state } of [...(await jsonLines("frozen/links-1.jsonl")), ...(await jsonLines("frozen/links-2.jsonl"))]) {
    await app.open(fragment);
    await expect(app.figure).toBeVisible();
    await expect(app.answer).toContainText(figure);
    expect(await app.state()).toEqual(state);
  }
});

const frozen = (name) => new URL(`../frozen/${name}`, import.meta.url);

async function restore(page, name) {
  const fill = (stores) => {
    for (const [store, entries] of Object.entries(stores)) Object.entries(entries).forEach((pair) => window[store].setItem(...pair));
  };
  await page.addInitScript(fill, JSON.parse(await readFile(frozen(name), "utf8")));
}

test("a review, a leek's build, a cap and game data of format 2 open whole from storage", async ({ app, page }) => {
  await restore(page, "storage-2-pages.json");
  await app.open("review");
  await expect(app.answer).toContainText("Turn 3: Leek B ended its turn where Leek A had a 94% kill");
  await app.open({ caster: { strength: 400 }, target: { life: 1, absolute_shield: 155 }, combo: ["rifle"] });
  await app.button("Use them").click();
  await expect(app.answer).toContainText("195–235 damage");
  await app.button(LIBRARY).click();
  await app.entry("Planner").getByRole("button", { name: "Use as your leek" }).click();
  expect((await app.state()).build).toMatchObject({ turns: 2, extra_capital: 15, keep: true, usual_target: true, sheet: { mp: 4 } });
  await app.button(LIBRARY).click();
  await app.entry("Capped").getByRole("button", { name: "Open", exact: true }).click();
  expect((await app.state()).cap).toEqual({ p: 0.001, wins: 3, draws: 500_000 });
});

test("a file and storage of format 1 open whole", async ({ app, page }) => {
  await restore(page, "storage-1.json");
  await app.open("luck");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(app.answer).toContainText("186,9");
  await app.button("EN").click();
  await app.button(LIBRARY).click();
  await app.entry("Opener").getByRole("button", { name: "Open", exact: true }).click();
  await expect(app.figure).toHaveText("50.6%");
  await app.button(LIBRARY).click();
  await app.entry("Poiréo").getByRole("button", { name: "Use as target" }).click();
  await expect(app.answer).toContainText("Poiréo at 525 life");

  const buffer = await readFile(frozen("file-1.json"));
  await app.button(LIBRARY).click();
  await app.dialog.locator("input[type=file]").setInputFiles({ name: "file-1.json", mimeType: "application/json", buffer });
  await expect(app.dialog).toBeHidden();
  await app.button(LIBRARY).click();
  expect(JSON.parse(await app.downloaded(app.button("Download as a file")))).toEqual(JSON.parse(buffer));
});
