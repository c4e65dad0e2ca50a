// Times the built site in Chromium: node tests/benchmarks/browser.js [PART...]
// It needs scripts/build and the command, built or named by LEEKODDS.
import { readFile, readdir } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { CHROMIUM } from "../browser/browsers.js";
import { ask, jsonLines } from "../browser/fixtures.js";
import { startHost } from "../browser/host.js";

const [host, browser] = await Promise.all([startHost(), chromium.launch(CHROMIUM)]);

function report(name, values, unit = "ms") {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))].toFixed(1);
  console.log(`${name}: median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)} ${unit} (${values.length} values)`);
}

/** Runs in the page before it starts. */
function instrument() {
  const isSettled = (test) => document.querySelector(".headline[aria-busy=false]") && test(document.querySelector(".headline").textContent);
  const nextTask = () => scheduler.postTask(() => {}, { priority: "user-blocking" });
  window.longTasks = [];
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: "longtask" });

  /** Moves a slider and waits for the charts to catch up. Gives whether they did so in one frame. */
  window.move = async (slider, value) => {
    const frame = () => new Promise(requestAnimationFrame).then(nextTask);
    const isStale = () => document.querySelector(":is(.headline, .results .chart)[aria-busy=true]");
    slider.value = value;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await frame();
    const isImmediate = !isStale();
    while (isStale()) await frame();
    return isImmediate;
  };

  /** The time from opening a link to an answer that matches. */
  window.answerTo = async (link, pattern) => {
    const start = performance.now();
    await new Promise((done) => (addEventListener("hashchange", done, { once: true }), (location.href = link)));
    await nextTask();
    while (!isSettled((text) => new RegExp(pattern).test(text))) await new Promise((done) => setTimeout(done, 2));
    return performance.now() - start;
  };
}

async function open(name) {
  const page = await (await browser.newContext({ viewport: { width: 1366, height: 768 }, locale: "en-GB" })).newPage();
  await page.addInitScript(instrument);
  await page.goto(`${host.url}#${name}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.waitForTimeout(1000);
  return page;
}

const answerTo = (page, state, pattern = "") => page.evaluate((both) => window.answerTo(...both), [ask("link", state, "--base", host.url).link, pattern]);

/** The times from opening a link to its first answer, and to the end of its worker's task. */
async function settledAnswerTo(page, state, pattern) {
  const first = await answerTo(page, state, pattern);
  const start = Date.now() - first;
  await page.locator(".headline[data-working]").waitFor({ state: "detached", timeout: 0 });
  return { first, settled: Date.now() - start };
}

function drag(page, label, moves) {
  return page.getByRole("slider", { name: label, exact: true }).first().evaluate(async (slider, moves) => {
    const [start, step] = [Number(slider.value), Number(slider.step) * (slider.value > slider.max / 2 ? -1 : 1)];
    let immediate = 0;
    for (let move = 1; move <= moves; move++) {
      await scheduler.postTask(() => console.timeStamp("move"));
      immediate += await window.move(slider, start + step * move);
    }
    await scheduler.postTask(() => console.timeStamp("end"));
    if (slider.closest(".field").querySelector(".problem").textContent) throw new Error("The moves were refused.");
    return immediate;
  }, moves);
}

/** Reports all the main thread's time from each move to the next: script, layout, paint and raster. */
async function timeMoves(name, page, drags) {
  await browser.startTracing(page, { categories: ["toplevel", "devtools.timeline"] });
  const immediate = await drags();
  const events = JSON.parse(await browser.stopTracing()).traceEvents.sort((a, b) => a.ts - b.ts);
  const marks = events.filter((event) => event.name === "TimeStamp" && ["move", "end"].includes(event.args.data.message));
  // The microtasks that follow a task are traced beside it, and those inside one within it.
  const isWork = ({ name, pid, tid, dur }) => /::RunTask$|MicrotaskCheckpoint$/.test(name) && dur && pid === marks[0].pid && tid === marks[0].tid;
  const tasks = [];
  for (const { name, ts, dur } of events.filter(isWork)) {
    const last = tasks.at(-1);
    if (last && ts < last.ts + last.dur + (name.endsWith("Checkpoint") ? 50 : 0)) last.dur = Math.max(last.dur, ts + dur - last.ts);
    else tasks.push({ ts, dur });
  }
  const within = (from, to) => tasks.filter(({ ts, dur }) => ts + dur >= from.ts && ts + dur < to.ts).map(({ dur }) => dur / 1000);
  const moves = marks.flatMap((mark, index) => (mark.args.data.message === "move" ? [within(mark, marks[index + 1])] : []));
  report(name, moves.map((move) => move.reduce((sum, time) => sum + time)));
  console.log(`  ${((100 * immediate) / moves.length).toFixed(0)}% drawn in the next frame; longest task ${Math.max(...moves.flat()).toFixed(0)} ms`);
}

/** Drags Strength on each case of a file. */
async function dragOnCases(page, file, moves) {
  let immediate = 0;
  for (const { scenario } of await jsonLines(file)) {
    await answerTo(page, scenario);
    // A panel shows only the stats that its items use.
    if (await page.getByRole("slider", { name: "Strength", exact: true }).first().isHidden()) await page.locator(".caster .summary").click();
    immediate += await drag(page, "Strength", moves);
  }
  return immediate;
}

/** The megabytes of the page's module, and of its largest worker's. Neither ever shrinks. */
async function memory(page) {
  const own = await page.evaluate(async () => (await import(`./${document.documentElement.dataset.build}/page.js`)).initSync().memory.buffer.byteLength);
  const workers = await Promise.all(page.workers().map((worker) => worker.evaluate("wasm_bindgen.initSync().memory.buffer.byteLength").catch(() => 0)));
  return [own, Math.max(0, ...workers)].map((bytes) => bytes / 2 ** 20);
}

const PARTS = {
  async slider() {
    const page = await open("odds");
    await timeMoves("Slider, one combo", page, () => dragOnCases(page, "cases/engine.jsonl", 8));
    await timeMoves("Slider, heavy combos", page, () => dragOnCases(page, "cases/heavy.jsonl", 4));
    const compare = [["rhino", "rhino", "rhino"], ["machine_gun", "machine_gun", "laser"], ["spark", "flame", "stalactite", "meteorite"]];
    await answerTo(page, { caster: { strength: 400, agility: 250 }, target: { life: 600, absolute_shield: 60 }, combo: ["rifle", "rifle"], compare });
    await timeMoves("Slider, four combos", page, () => drag(page, "Strength", 200));
    await timeMoves("Slider, duels", page, () => dragOnCases(page, "cases/turns.jsonl", 4));
    await page.close();
  },

  async heavy() {
    const [times, megabytes, tasks] = [[], [], []];
    for (const { scenario } of await jsonLines("cases/heavy.jsonl")) {
      const page = await open("odds");
      await page.evaluate(() => (window.longTasks = []));
      times.push(await answerTo(page, scenario, "^[^≈]*\\d%[^≈]*$"));
      await page.waitForFunction(() => !document.querySelector("main").textContent.includes("…") && !document.querySelector(".chart[aria-busy=true]"), null, { polling: 200 });
      await page.waitForTimeout(1000);
      megabytes.push((await memory(page)).reduce((a, b) => a + b));
      tasks.push(...(await page.evaluate(() => window.longTasks)));
      await page.close();
    }
    report("Heavy kill odds", times);
    report("Heavy memory, page and worker", megabytes, "MB");
    console.log(`Main-thread tasks over 50 ms while they open: ${JSON.stringify(tasks)}`);
  },

  /** Each case opens on a page that shows the first example, as a link from a friend would. */
  async duels() {
    for (const file of ["cases/turns.jsonl", "cases/long.jsonl", "faults/slow-odds.jsonl"]) {
      const [first, final, megabytes, tasks] = [[], [], [], []];
      let exact = 0;
      for (const line of await jsonLines(file)) {
        const page = await open("odds");
        await page.evaluate(() => (window.longTasks = []));
        const times = await settledAnswerTo(page, line.scenario ?? line, "\\d%");
        first.push(times.first);
        final.push(times.settled);
        megabytes.push((await memory(page)).reduce((a, b) => a + b));
        exact += !(await page.locator(".headline .figure").textContent()).includes("≈");
        tasks.push(...(await page.evaluate(() => window.longTasks)));
        await page.context().close();
      }
      report(`${file}, first figure`, first);
      report(`${file}, last figure`, final);
      report(`${file}, memory of page and worker`, megabytes, "MB");
      console.log(`  ${exact} of ${first.length} end exact; main-thread tasks over 50 ms: ${JSON.stringify(tasks)}`);
    }
  },

  async search() {
    const [first, proven] = [[], []];
    for (const { scenario } of await jsonLines("cases/ladder.jsonl")) {
      const page = await open("odds");
      const times = await settledAnswerTo(page, { ...scenario, page: { one_turn: true } }, "\\d");
      first.push(times.first);
      if ((await page.locator(".headline").textContent()).includes("Proven")) proven.push(times.settled);
      await page.context().close();
    }
    report("Best combo, first", first);
    report("Best combo, the end of a search that is proven", proven);
  },

  /** Between the leeks of the ladder cases, or of the file that LEEKODDS_LEEKS names. */
  async advice() {
    const path = process.env.LEEKODDS_LEEKS;
    const unhurt = ({ scenario: { caster } }) => ({ ...caster, life: caster.max_life });
    const casters = (await jsonLines("cases/ladder.jsonl")).filter((_, index) => index % 8 === 0).map(unhurt);
    const leeks = path ? Object.values(JSON.parse(await readFile(path, "utf8"))).map(({ leek }) => leek) : casters;
    const pairs = leeks.flatMap((caster) => leeks.filter((it) => it !== caster).map((target) => ({ caster, target })));
    const [first, settled, megabytes] = [[], [], []];
    for (const pair of pairs) {
      const page = await open("best");
      const times = await settledAnswerTo(page, { ...pair, page: { plan_turns: 3 } }, pair.target.life.toLocaleString("en"));
      first.push(times.first);
      settled.push(times.settled);
      megabytes.push((await memory(page)).reduce((a, b) => a + b));
      await page.context().close();
    }
    report("3-turn plan, first", first);
    report("3-turn plan, settled", settled);
    report("3-turn plan, memory of page and worker", megabytes, "MB");

    const page = await open("odds");
    await answerTo(page, pairs[0]);
    await page.evaluate(() => (location.hash = "items"));
    await page.locator(".item-list tbody tr").first().waitFor();
    await timeMoves("Items slider", page, () => drag(page, "Strength", 100));
    await page.close();
  },

  async luck() {
    const page = await open("luck");
    await timeMoves("Luck slider, PRD beside independent draws", page, () => drag(page, "Chance (%)", 200));
    await page.getByRole("combobox", { name: "Presets" }).selectOption({ label: "Genshin, character" });
    await timeMoves("Luck slider, Genshin", page, () => drag(page, "Chance (%)", 200));
    await page.close();
  },

  async paragon() {
    const [page, times] = [await open("paragon"), []];
    for (const hero of ["murdock", "sparrow", "grim", "twinblast"]) {
      for (let setting = 0; setting < 24; setting++) {
        const [ward, blink, cheap_crit] = [1, 2, 4].map((bit) => Boolean(setting & bit));
        times.push(await answerTo(page, { hero, ward, blink, cheap_crit, lifesteal: 3 * (setting >> 3) }));
      }
    }
    report("Paragon optimum", times);
    console.log(`Paragon worker memory: ${(await memory(page))[1].toFixed(1)} MB`);
    await page.close();
  },

  /** The fights of the tests, or those in the folder that LEEKODDS_FIGHTS names. */
  async review() {
    const folder = process.env.LEEKODDS_FIGHTS ?? new URL("../fights", import.meta.url).pathname;
    const page = await open("review");
    const times = { solo: [], team: [] };
    for (const name of (await readdir(folder)).filter((name) => !/expect|not-finished|example/.test(name))) {
      const text = await readFile(`${folder}/${name}`, "utf8");
      const { data, fight } = JSON.parse(text);
      const isSolo = (data ?? fight).leeks.filter(({ type }) => type === 0).length === 2;
      times[isSolo ? "solo" : "team"].push(await page.locator(".intake textarea").evaluate(async (box, text) => {
        const start = performance.now();
        window.longTasks = [];
        box.value = text;
        box.dispatchEvent(new Event("input", { bubbles: true }));
        await new Promise(requestAnimationFrame).then(() => scheduler.postTask(() => {}));
        const drawn = performance.now() - start;
        while (document.querySelector(".headline[data-working]")) await new Promise((done) => setTimeout(done, 2));
        const judged = performance.now() - start;
        await new Promise((done) => setTimeout(done, 400));
        return { drawn, judged, longest: Math.max(0, ...window.longTasks) };
      }, text));
    }
    for (const [kind, all] of Object.entries(times).filter(([, all]) => all.length > 0)) {
      report(`A ${kind} fight: lives and board`, all.map(({ drawn }) => drawn));
      report(`A ${kind} fight: every verdict`, all.map(({ judged }) => judged));
      report(`A ${kind} fight: longest task over 50 ms`, all.map(({ longest }) => longest));
    }
    console.log(`Memory of page and worker: ${(await memory(page)).map((size) => size.toFixed(1)).join(" and ")} MB`);
    await page.close();
  },

  /** Ten minutes of dragging, so it runs only when named. */
  async soak() {
    const page = await open("odds");
    const session = await page.context().newCDPSession(page);
    await answerTo(page, { caster: { strength: 300, agility: 200 }, target: { life: 900, absolute_shield: 60 }, combo: ["protein", "neutrino", "rifle", "rifle"] });
    for (let minute = 1; minute <= 10; minute++) {
      for (const end = Date.now() + 60_000; Date.now() < end; ) await drag(page, "Strength", 200);
      await session.send("HeapProfiler.collectGarbage");
      const [{ usedSize }, { nodes }, modules] = [await session.send("Runtime.getHeapUsage"), await session.send("Memory.getDOMCounters"), await memory(page)];
      console.log(`Minute ${minute}: page ${modules[0].toFixed(1)} MB, worker ${modules[1].toFixed(1)} MB, script ${(usedSize / 2 ** 20).toFixed(1)} MB, ${nodes} nodes`);
    }
    await page.close();
  },
};

const named = process.argv.slice(2);
for (const part of named.length > 0 ? named : Object.keys(PARTS).filter((part) => part !== "soak")) await PARTS[part]();
await browser.close();
host.stop();
