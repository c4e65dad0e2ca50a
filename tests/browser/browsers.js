// The browsers already on the machine. Playwright's own are never downloaded.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function find(variable, names) {
  const candidates = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return process.env[variable] || candidates.find(existsSync);
}

export const CHROMIUM = {
  executablePath: find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"],
  // Users' browsers drop writes to the address that come too fast.
  ignoreDefaultArgs: ["--disable-ipc-flooding-protection"],
};

export const FIREFOX = { executablePath: find("FIREFOX", ["firefox-esr", "firefox"]) };
