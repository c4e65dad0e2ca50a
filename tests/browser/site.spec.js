import { gzipSync } from "node:zlib";
import { expect, test } from "./fixtures.js";

const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test.describe(() => {
  test.use({ expectedErrors: /Failed to load resource|bad HTTP response|Failed to fetch|HTTP status|MIME type|unreachable/ });

  test("the first answer needs under 600 kB with gzip", async ({ app, host }) => {
    const [read, sizes] = [host.read, new Map()];
    host.read = async (file) => {
      if (/rest|worker|engine|paragon|sw\.js/.test(file)) throw new Error("withheld");
      const body = await read(file);
      sizes.set(file, gzipSync(body, { level: 9 }).length);
      return body;
    };
    await app.open();
    await app.field("Strength").fill("390");
    await expect(app.figure).toHaveText("66.4%");
    await expect(app.chart("cumulative").locator("canvas")).toHaveAttribute("data-drawn");
    expect([...sizes.values()].reduce((sum, size) => sum + size)).toBeLessThan(600_000);

    await app.button("Try again").waitFor();
    host.read = read;
    await app.button("Try again").click();
    await expect(app.button("Formulas")).toBeVisible();
  });

  test("a worker that cannot be loaded is reported, and can be tried again", async ({ app, host }) => {
    const read = host.read;
    host.read = (file) => read(file.replace("paragon_bg", "missing"));
    await app.open("paragon");
    await app.button("Run again").waitFor();
    host.read = read;
    await app.button("Run again").click();
    await expect(app.within("Best deck")).toBeVisible();
    await expect(app.choice("Hero")).toContainText("Sparrow");
  });

  test("a crashed worker is replaced, and the answer still comes", async ({ app, page }) => {
    await app.open("best");
    await app.choice("Goal").selectOption({ label: "Kill now" });
    await expect(app.within("Kill table")).toContainText("Proven best");
    const crashing = page.workers();
    // A message that is no job makes a worker panic.
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function () {
        Worker.prototype.postMessage = post;
        post.call(this, new Uint8Array([255]));
      };
    });
    await app.field("Life").fill("451");
    await expect(app.figure).toHaveText("48.4%");
    expect(page.workers().some((worker) => !crashing.includes(worker))).toBe(true);
  });
});

test("without WebAssembly there is a sentence", async ({ page, host }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(host.url);
  await expect(page.getByText("needs WebAssembly")).toBeVisible();
});

test("the page is installable, and works offline after one visit", async ({ app, page, host, context }) => {
  await app.open();
  await kept(page);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  host.stop();
  await page.reload();
  await app.goTo("Plan");
  await expect(app.answer).toContainText("Proven best");
  await app.goTo("Paragon");
  await expect(app.within("Best deck")).toBeVisible();
  await expect(app.choice("Hero")).toContainText("Sparrow");
});

test("a chosen theme is there before the page starts", async ({ page, host }) => {
  await page.addInitScript(() => {
    localStorage.setItem("leekodds/1/theme", "dark");
    delete window.WebAssembly;
  });
  await page.goto(host.url);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("an update waits to be asked for, and never mixes two builds", async ({ app, page, host }) => {
  await app.open();
  await kept(page);
  const [read, old] = [host.read, await page.locator("html").getAttribute("data-build")];
  host.read = async (file) => {
    if (file.startsWith(old)) throw new Error("replaced");
    const body = await read(file.replace("build-next", old));
    return ["index.html", "sw.js"].includes(file) ? body.toString().replaceAll(old, "build-next") : body;
  };
  await page.reload();
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect(app.button("Reload")).toBeVisible();
  await app.goTo("Plan");
  await app.choice("Goal").selectOption({ label: "Kill now" });
  await app.field("Life").fill("451");
  await expect(app.figure).toHaveText("48.4%");
  await expect(page.locator("html")).toHaveAttribute("data-build", old);

  await app.button("Reload").click();
  await expect(page.locator("html")).toHaveAttribute("data-build", "build-next");
  await expect(app.figure).toHaveText("48.4%");
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(loaded.filter((name) => name.includes(old))).toEqual([]);
});
