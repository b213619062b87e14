// How smoothly the real page plays a chain, with the CPU slowed four times. Only Chromium can slow it.
import { generate_chain, write_position } from "../npm/node.js";
import { check, figure } from "./measure.js";

const SLOWDOWN = 4;
/** At 60 frames a second, a longer gap means that a frame was missed. */
const LATE_MILLISECONDS = 25;

const SCREENS = {
  "1280 × 800": { viewport: { width: 1280, height: 800 } },
  "360 × 640, at twice the pixels": { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 },
};

/** Runs in the page. Gives the gap before each frame, for as long as a chain plays. */
async function gapsWhilePlaying() {
  const button = document.querySelector("[aria-label=Pause]");
  /** @type {number[]} */
  const times = [];
  while (button?.ariaLabel === "Pause") times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, index) => time - times[index]);
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 * @returns {Promise<import("./measure.js").Table>}
 */
export async function measureFrames(browser, site) {
  const rows = [];
  for (const [name, screen] of Object.entries(SCREENS)) {
    for (const links of [5, 18]) {
      const page = await browser.newPage({ ...screen, serviceWorkers: "block" });
      await page.goto(site + write_position({ rows: generate_chain(links, { seed: 1 }).rows }, "chainlab"));
      const play = page.getByRole("button", { name: "Play the chain" });
      await play.waitFor();
      await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      await play.click();
      const gaps = await page.evaluate(gapsWhilePlaying);
      check(gaps.length > links, `${name}: the frames of ${links} links`);
      const perSecond = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
      const late = gaps.filter((gap) => gap > LATE_MILLISECONDS).length;
      rows.push([`${links} links at ${name}`, figure(perSecond), `${late} of ${gaps.length}`]);
      await page.close();
    }
  }
  return { title: `A chain, with the CPU slowed ${SLOWDOWN} times`, head: ["Chain", "Frames a second", "Late"], rows };
}
