import { defineConfig } from "@playwright/test";
import { CHROMIUM, FIREFOX } from "./tests/browser/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: Number(process.env.PATIENCE ?? 20_000) },
  reporter: "list",
  use: { viewport: { width: 1366, height: 768 }, locale: "en-GB", actionTimeout: Number(process.env.PATIENCE ?? 20_000) },
  projects: [
    { name: "chromium", use: { browserName: "chromium", launchOptions: CHROMIUM } },
    { name: "firefox", grep: /@main/, use: { browserName: "firefox", channel: "moz-firefox", launchOptions: FIREFOX } },
  ],
});
