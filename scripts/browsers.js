// Finds the system's browsers for Playwright, which then needs to download none of its own.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 */
function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** @type {Record<"chromium" | "firefox", import("@playwright/test").LaunchOptions>} */
export const BROWSERS = {
  chromium: {
    // The shell starts no browser window with each test, which saves a third of their time.
    executablePath: findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"],
  },
  firefox: {
    channel: "moz-firefox",
    firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
    executablePath: findProgram("firefox-esr", "firefox"),
  },
};
