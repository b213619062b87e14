import { defineConfig } from "@playwright/test";
import { BROWSERS } from "../../scripts/browsers.js";

export default defineConfig({
  testDir: ".",
  outputDir: "../../target/playwright",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  // Only site.spec.js needs the service worker, which would fetch the whole site for every test.
  use: { viewport: { width: 1280, height: 800 }, serviceWorkers: "block" },
  projects: Object.entries(BROWSERS).map(([name, launchOptions]) => ({
    name,
    // Firefox is slow to start a page, and its driver lacks some emulation, so it runs one journey through each feature.
    grep: name === "firefox" ? /@core/ : undefined,
    use: { browserName: name, channel: launchOptions.channel, launchOptions },
  })),
});
