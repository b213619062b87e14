import { defineConfig } from "@playwright/test";
import { BROWSERS } from "../../scripts/browsers.js";

export default defineConfig({
  testDir: ".",
  outputDir: "../../target/playwright",
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { viewport: { width: 1280, height: 800 } },
  projects: Object.entries(BROWSERS).map(([name, launchOptions]) => ({
    name,
    // Playwright drives Firefox over WebDriver BiDi, which lacks some emulation.
    grepInvert: name === "firefox" ? /@chromium/ : undefined,
    use: { browserName: name, channel: launchOptions.channel, launchOptions },
  })),
});
