// The Puyo tab as its tests see it: through roles, labels and text.
import { urlTo } from "../puyo-fields.js";
import { test as base, expect } from "./fixtures.js";

export * from "../puyo-fields.js";
export { expect };

const LETTERS = { red: "R", green: "G", blue: "B", yellow: "Y", purple: "P", nuisance: "O", hard: "H", empty: "." };

export class PuyoPage {
  constructor(page) {
    this.page = page;
    this.root = page.locator("#puyo");
    this.grid = this.root.getByRole("grid");
    this.result = this.status("Result");
    this.message = this.status("Messages");
  }

  async goto(url = "/") {
    await this.page.goto(url);
    await this.loaded();
    return this;
  }

  /** Waits for the code of the task that is on. */
  async loaded() {
    await expect(this.root.locator("[aria-busy=false]")).toBeVisible();
  }

  async examplePuzzle() {
    await this.click("Puzzle", "My own", "Try an example puzzle");
  }

  status(name) {
    return this.root.locator(`[role=status][aria-label="${name}"]`);
  }

  button(name) {
    return this.root.getByRole("button", { name, exact: true });
  }

  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Opens a sheet of the drawer, unless it is open, and returns it. */
  async sheet(title) {
    if ((await this.button(title).getAttribute("aria-expanded")) === "false") await this.button(title).click();
    return this.region(title);
  }

  region(name) {
    return this.root.getByRole("region", { name, exact: true });
  }

  /** Columns count from the left and rows from the floor, both from 1. */
  cell(column, row) {
    return this.grid.locator("[role=gridcell]").nth((13 - row) * 6 + column - 1);
  }

  async centerOf(column, row) {
    const { x, y, width, height } = await this.cell(column, row).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** The field on show, without its empty top rows; ghosts are in lower case. */
  async field() {
    const labels = await this.grid.evaluate((grid) =>
      [...grid.querySelectorAll("[aria-label]")].map((cell) => cell.ariaLabel),
    );
    const letters = labels.map((label) => {
      const [, ghost, name] = label.match(/^(ghost )?(\w+)/);
      return ghost ? LETTERS[name].toLowerCase() : LETTERS[name];
    });
    return letters
      .join("")
      .replace(/^(\.{6})+/, "")
      .replace(/.{6}(?=.)/g, "$& ");
  }

  /** Ghosts are ignored unless `rows` has some. */
  async expectField(rows) {
    const withoutGhosts = (field) => field.replace(/[a-z]/g, ".").replace(/^(\.{6} ?)+/, "");
    await expect.poll(async () => (/[a-z]/.test(rows) ? this.field() : withoutGhosts(await this.field()))).toBe(rows);
  }

  expectChain(links) {
    return expect(this.result).toHaveText(new RegExp(`^${links} chain`));
  }

  /** Firefox empties the clipboard data given to a made-up event, so the data is attached afterwards. */
  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
    }, text);
  }

  /** Pastes RGBA pixels as an image file of a type, with any text that comes along. */
  pastePicture({ width, height, data }, { type = "image/png", text } = {}) {
    return this.page.evaluate(
      async ({ width, height, base64, type, text }) => {
        const canvas = new OffscreenCanvas(width, height);
        const bytes = Uint8ClampedArray.from(atob(base64), (byte) => byte.charCodeAt(0));
        canvas.getContext("2d").putImageData(new ImageData(bytes, width), 0, 0);
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([await canvas.convertToBlob({ type, quality: 0.7 })], "frame", { type }));
        if (text) clipboardData.setData("text/plain", text);
        document.body.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
      },
      { width, height, base64: Buffer.from(data).toString("base64"), type, text },
    );
  }

  /** Pastes a position as chainlab's own URL. */
  async open(rows, more = {}) {
    await this.paste(urlTo(rows, more));
    await expect(this.message).toContainText("chainlab URL");
    await this.loaded();
  }

  async shared(format = "chainlab") {
    const sheet = await this.sheet("Share");
    await sheet.getByLabel("Format").selectOption(format);
    return sheet.getByLabel("Text to share").inputValue();
  }
}

/** `test`, with the tab open as `puyo`. */
export const test = base.extend({
  puyo: async ({ page }, use) => use(await new PuyoPage(page).goto()),
});
