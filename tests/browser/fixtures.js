import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";

export { expect };

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const COMMAND = process.env.LEEKODDS ?? path("../../target/debug/leekodds");

export const sample = (name) => path(`../samples/${name}`);
export const jsonLines = async (name) => (await readFile(path(`../${name}`), "utf8")).trim().split("\n").map((line) => JSON.parse(line));

/** What the command line answers, given a document or a link. */
export function ask(command, input, ...flags) {
  const text = typeof input === "string" ? input : JSON.stringify(input);
  return JSON.parse(execFileSync(COMMAND, [command, "--json", ...flags], { input: text, encoding: "utf8" }));
}

export const printed = (...words) => execFileSync(COMMAND, words, { encoding: "utf8" });

export const percent = (chance) => `${(100 * chance + 1e-10).toFixed(1)}%`;

/** The page, by what a user sees on it. */
export function drive(page, host) {
  const within = (region) => (region ? page.getByRole("region", { name: region, exact: true }) : page);
  return {
    figure: page.locator(".headline[aria-busy=false] .figure"),
    answer: page.locator(".headline"),
    dialog: page.getByRole("dialog"),
    steps: page.locator(".step .tag"),
    within,
    button: (name, region) => within(region).getByRole("button", { name, exact: true }),
    field: (name, region) => within(region).getByRole("textbox", { name, exact: true }),
    choice: (name, region) => within(region).getByRole("combobox", { name, exact: true }),
    chart: (name) => page.locator(`[data-chart=${name}]`),
    entry: (name) => page.locator("dialog .entry", { hasText: name }),

    async goTo(name) {
      const link = page.getByRole("navigation").getByRole("link", { name });
      if (await link.isHidden()) await page.locator("#more").click();
      await link.click();
    },

    /** Saves something in the library, which stays open. */
    async save(name, what) {
      await this.button("Saved leeks and combos").click();
      await this.field("Name").fill(name);
      await this.button(what).click();
    },

    /** Imports a leek, for the side that `button` names. */
    async adopt(leek, button) {
      await this.button("Import").click();
      await this.field("Paste the leek here").fill(JSON.stringify(leek));
      await this.button(button).click();
    },

    /** The document that the page's link holds. */
    async state() {
      return ask("link", await this.copied("Copy link")).state;
    },

    /** Opens a page by its name, or a document by its link. */
    async open(what = "") {
      await page.goto(typeof what === "string" ? `${host.url}#${what}` : ask("link", what, "--base", host.url).link);
      await expect(page.locator(".headline")).toBeVisible();
    },

    /** What a button puts on the clipboard. */
    async copied(name) {
      await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
      await this.button(name).click();
      return page.evaluate(() => window.copied);
    },

    /** The bytes of the file that a button gives. */
    async downloaded(button) {
      const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
      return readFile(await download.path());
    },
  };
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },

  /** The errors that a test provokes on purpose. */
  expectedErrors: [null, { option: true }],

  /** Any test fails on a console error, or on a request to another site. */
  app: async ({ page, host, expectedErrors }, use) => {
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => /^http/.test(request.url()) && !request.url().startsWith(host.url) && problems.push(request.url()));
    await use(drive(page, host));
    expect(problems.filter((problem) => !expectedErrors?.test(problem))).toEqual([]);
  },

  /** Opens a link as somebody else would: in a browser that has never seen the page. */
  friend: async ({ browser, host }, use) => {
    const context = await browser.newContext({ locale: "en-GB" });
    await use(async (link) => {
      const page = await context.newPage();
      await page.goto(link);
      return drive(page, host);
    });
    await context.close();
  },
});
