import { readFile } from "node:fs/promises";
import { ask, expect, percent, test } from "./fixtures.js";

const PASTE = "Paste a fight here, or drop many";
const MISS = "Turn 6: Leek B had an 82% kill (Protein, Axe ×2, from here) and played a 7% one.";

const report = (name) => readFile(new URL(`../fights/${name}.json`, import.meta.url), "utf8");
const heading = (page) => page.locator(".board h2");
const part = (page, name) => page.getByRole("group", { name, exact: true });
const judged = (page) => expect(page.locator(".headline:not([data-working])[aria-busy=false]")).toBeVisible();

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of files) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

test("the page opens on the example's missed kill, and steps by click and key", async ({ app, page }) => {
  await app.open("review");
  await expect(app.figure).toHaveText("82%");
  await expect(app.answer).toContainText(MISS);
  await expect(heading(page)).toHaveText("Turn 6 · Leek B");

  await page.keyboard.press("ArrowRight");
  await expect(heading(page)).toHaveText("Turn 6 · Leek A");
  await app.button("Previous turn").click();
  await page.keyboard.press("ArrowLeft");
  await expect(heading(page)).toHaveText("Turn 5 · Rocky Bulb");

  await app.within("Key moments").getByRole("button", { name: /Left exposed/ }).click();
  await expect(part(page, "Danger")).toContainText("81.8%");
  await app.button("The board as a table").click();
  await expect(page.getByRole("row", { name: /^Safe/ })).toHaveText("Safe142");
  await expect(page.getByRole("row", { name: /^High risk/ })).toContainText("196");
  await expect(page.locator(".board path.refuge")).toHaveAttribute("d", /^M/);

  await app.chart("fight").locator(".canvas").click({ position: { x: 51, y: 60 } });
  await expect(heading(page)).toHaveText("Turn 1 · Leek B");
  await app.button("Table and downloads").click();
  await expect(app.chart("fight").getByRole("row").last()).toHaveText("94600");
});

test("a pasted fight gets the command's verdicts, and a turn's link shows that turn", async ({ app, page, friend }) => {
  const text = await report("solo-150-agility-poison");
  const { moments } = ask("review", text);
  await app.open("review");
  await app.field(PASTE).fill(text);
  await expect(page.locator(".moment span")).toHaveText(moments.map((moment) => moment.text));
  await page.locator(".moment").first().click();
  const shown = await heading(page).textContent();

  const other = await friend(await app.copied("Link to this turn"));
  await expect(other.within("Board").getByRole("heading")).toHaveText(shown);
  await expect(other.within("Key moments").getByRole("button")).toHaveCount(moments.length);
  await page.reload();
  await expect(heading(page)).toHaveText(shown);
});

test("a turn opens in Odds with the same odds, and in Plan, and undo takes that back", async ({ app, page }) => {
  const { best, played } = ask("review", await report("example")).turns[15];
  await app.open("review");
  for (const [name, kill] of [["Best kill", best.kill], ["Played", played.kill]]) {
    await expect(part(page, name)).toContainText(percent(kill));
    await part(page, name).getByRole("button", { name: "Open in Odds" }).click();
    await expect(app.figure).toHaveText(percent(kill));
    await page.goBack();
  }
  await app.button("Open in Plan").click();
  await expect(app.figure).toHaveText(percent(best.kill));
  const { caster, distance } = await app.state();
  expect([caster.life, caster.weapon, caster.on_cooldown.includes("regeneration"), distance]).toEqual([820, "axe", true, 1]);

  for (let step = 0; step < 3; step++) await app.button("Undo").click();
  await app.goTo("Odds");
  await expect(app.figure).toHaveText("94.97%");
});

test("many fights give a leek's habits, and a bad one among them is named", async ({ app, page }) => {
  const names = ["solo-40-strength-agility", "example", "solo-40-strength-strength", "not-finished"];
  const files = await Promise.all(names.map(async (name) => [`${name}.json`, await report(name)]));
  const reviews = files.slice(0, 3).map(([, text]) => ask("review", text));
  const turnsOfB = ({ entities, turns }) => turns.filter(({ entity }) => entity === entities.find(({ name }) => name === "Leek B").id);
  const missed = reviews.flatMap(turnsOfB).filter((turn) => turn.missed).length;
  expect(missed).toBeGreaterThan(0);

  await app.open("review");
  await drop(page, files);
  await expect(page.getByRole("alert")).toHaveText(/^not-finished.json: This fight is still in the game’s queue/);
  await expect(app.within("Habits")).toContainText("of 3 fights");
  await app.choice("Leek").selectOption("Leek B");
  await expect(app.within("Habits")).toContainText(`and missed ${missed} of its`);
  // A combo that was overlooked once is no habit yet.
  await expect(app.within("Habits")).not.toContainText("Overlooks most");
  await drop(page, [files[1], ["again.json", files[1][1].replaceAll("Leek A", "Leek C")]]);
  await app.choice("Leek").selectOption("Leek B");
  await expect(app.within("Habits")).toContainText("Overlooks most (2 times)");
  await app.button("Every fight").click();
  await app.button("example.json").click();
  await expect(app.answer).toContainText(MISS);
});

test("each bad paste has its message, and the fight stays", async ({ app, page }) => {
  const example = await report("example");
  await app.open("review");
  for (const [text, message] of [
    [await report("not-finished"), "still in the game’s queue"],
    ['{"error": "fight_not_found"}', "the error “fight_not_found”"],
    [example.replace("[13,34]", "[3,1,34]"), "before June 2022"],
    [example.slice(0, 2000), "cut off at line 1"],
    [example.replace("[101,0,179,9]", "[101,7,179,9]"), /fight\.actions\[\d+\]\[1\]: The report lists no entity 7/],
    ['{"hello": 1}', "not a fight report"],
  ]) {
    await app.field(PASTE).fill(text);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(app.field(PASTE)).toHaveValue(text);
    await expect(app.answer).toContainText(MISS);
  }
  await app.button("How to get one").click();
  await app.field("Fight’s id or address").fill("https://leekwars.com/report/123");
  await expect(page.locator(".reply-link a")).toHaveAttribute("href", "https://leekwars.com/api/fight/get/123");
});

test("what is unknown is named and blames nobody, and names stay text", async ({ app, page }) => {
  const name = "<img src=x onerror=alert(1)>";
  const text = (await report("example")).replace("[12,21,214,1]", "[77,1],[12,900,214,1],[12,21,214,1]").replace("Leek B", name);
  await app.open("review");
  await app.field(PASTE).fill(text);
  await expect(app.within("How far to trust this")).toContainText(/Action 77 is unknown.*Chip 900 is not in the game data/);
  await judged(page);
  await expect(app.within("Key moments")).toContainText(`In doubt Turn 6: ${name} may have had an 82% kill`);
  await expect(app.within("Key moments")).not.toContainText("Missed kill");
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a leek's own file supplies the items that it did not use, and Import takes a fight's leeks", async ({ app, page }) => {
  const leek = { name: "Leek B", life: 1199, items: ["pebble"] };
  await app.open("review");
  await app.field(PASTE).fill(JSON.stringify(leek));
  await expect(app.answer).toContainText("Pebble");
  await app.button("Items counted").click();
  await app.choice("Items of Leek B").selectOption("Only those seen");
  await expect(app.answer).toContainText(MISS);

  await app.goTo("Odds");
  await app.button("Import").click();
  await app.field("Paste the leek here").fill(await report("solo-40-strength-agility"));
  await expect(app.dialog.locator(".leek-name")).toHaveCount(2);
  await app.button("Review this fight").click();
  await expect(app.answer).not.toContainText("An example");
  await expect(heading(page)).toBeVisible();
});
