import { defineConfig } from "@playwright/test";
import { BROWSERS } from "../../scripts/browsers.js";

export default defineConfig({
  testDir: ".",
  outputDir: "../../target/playwright",
  forbidOnly: Boolean(process.env.CI),
  // Tests often wait for a chain to end, so three workers suit two cores.
  workers: 3,
  fullyParallel: true,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    // The service worker would fetch the whole site for every test. site.spec.js turns it on.
    serviceWorkers: "block",
    // Without a graphics card, drawing every frame of a chain takes a whole core. Playback has its own test.
    reducedMotion: "reduce",
  },
  projects: Object.entries(BROWSERS).map(([name, launchOptions]) => ({
    name,
    // Firefox is slow to start a page, and its driver lacks some emulation, so it runs one journey through each feature.
    grep: name === "firefox" ? /@core/ : undefined,
    workers: name === "firefox" ? 2 : undefined,
    use: { browserName: name, channel: launchOptions.channel, launchOptions },
  })),
});
