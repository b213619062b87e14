// What the Monopoly journeys share.
import { simulate } from "chainlab";
import { expect } from "./fixtures.js";

/** The tab's parts and the things that a user does with them. */
export function monopolyTab(page) {
  const panel = page.locator("#monopoly");
  const tab = {
    panel,
    notice: panel.getByRole("alert"),
    headline: panel.locator(".headline"),
    answer: panel.locator(".answer"),
    status: panel.locator(".run-status"),
    caption: panel.locator(".caption"),
    readout: panel.locator(".readout"),
    squares: panel.locator("[data-square]"),
    field: (name) => panel.locator(`[name=${name}]`),
    button: (name) => panel.getByRole("button", { name, exact: true }),
    press: (name) => tab.button(name).click(),
    choose: (name, label) => panel.getByRole("combobox", { name }).selectOption({ label }),
    openRules: () => panel.locator("summary", { hasText: "More settings" }).click(),

    /** Opens the tab on its example, or on a URL that runs by itself. */
    async open(fragment = "#monopoly") {
      await page.goto(`/${fragment}`);
      await tab.finished("seed");
    },

    async run(texts) {
      for (const [name, text] of Object.entries(texts)) await tab.field(name).fill(text);
      await tab.press("Run");
    },

    /** Waits for the end of the run whose caption has this text. */
    async finished(caption) {
      await expect(tab.caption).toContainText(caption);
      await expect(panel.getByRole("progressbar")).toBeHidden();
      await expect(tab.caption).not.toContainText("partial");
    },

    /** Takes the file as the page hands it to the browser, since Firefox tells Playwright nothing of downloads. */
    async download(format) {
      await page.evaluate(interceptNextDownload);
      await tab.press(`Download ${format}`);
      return page.evaluate(() => globalThis.nextDownload);
    },

    savedResult: async () => JSON.parse((await tab.download("JSON")).text),

    /** Checks the result on screen, figure for figure, against `simulate` in Node. */
    async expectResultOf({ faces, games, turns, options }) {
      expect((await tab.savedResult()).simulation).toEqual(simulate(faces, games, turns, options));
    },
  };
  return tab;
}

function interceptNextDownload() {
  const { createObjectURL } = URL;
  globalThis.nextDownload = new Promise((resolve) => {
    // A PNG is drawn from an SVG that has a URL too, so the file is the last blob that got one.
    URL.createObjectURL = (blob) => {
      HTMLAnchorElement.prototype.click = async function () {
        URL.createObjectURL = createObjectURL;
        const { width, height } = blob.type === "image/png" ? await createImageBitmap(blob) : {};
        resolve({ name: this.download, text: await blob.text(), width, height });
      };
      return createObjectURL(blob);
    };
  });
}

/** Makes the page see this many cores. */
export function pretendCores(page, cores) {
  return page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
}

/** Lists the page's live workers in `liveWorkers`. */
export function watchWorkers(page) {
  return page.addInitScript(() => {
    globalThis.liveWorkers = new Set();
    globalThis.Worker = class extends Worker {
      constructor(...parameters) {
        super(...parameters);
        globalThis.liveWorkers.add(this);
      }

      terminate() {
        globalThis.liveWorkers.delete(this);
        super.terminate();
      }
    };
  });
}
