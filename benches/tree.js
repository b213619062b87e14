// The real page with a tree of 5,000 moves, and Drafts open: how soon it opens, and how soon it answers a key.
import { write_position } from "../npm/node.js";
import { check, figure } from "./measure.js";

/** @import { Direction, Step } from "../www/pkg/chainlab.js" */

const MOVES = 5000;
const DRAFTS = 500;
/** Upright red pairs in columns 1, 2, 4, 5 and 6 pop before they pile up, so every line can be played to its end. */
const LETTERS = "abdef";
/** Back, aside, another move, the next variation, undo, back and forward. */
const KEYS = [",", ",", "ArrowLeft", "x", "ArrowDown", "v", "Control+z", ",", "."];

/**
 * Each has the length of the line followed, and its variations as a URL holds them. Each stays a few moves under
 * the limit, so that the keys can add some.
 * @type {Record<string, { steps: number, lines: string[] }>}
 */
const SHAPES = {
  "Five lines of 1,000": { steps: 1000, lines: [..."bdef"].map((letter) => `0${letter.repeat(999)}`) },
  "990 moves, with 4,000 of one move": {
    steps: 990,
    lines: Array.from({ length: 4000 }, (_, index) => `${989 - Math.floor(index / 5)}${"bcdef"[index % 5]}`),
  },
  "500 moves, with 1,500 of three": {
    steps: 500,
    lines: Array.from({ length: 1498 }, (_, index) => `${499 - Math.floor(index / 3)}${"bde"[index % 3].repeat(3)}`),
  },
  "A bush, six moves deep": { steps: 6, lines: bush() },
};

/** Every line of the letters in order, until the tree is nearly full. */
function bush() {
  const lines = [];
  for (let [number, moves] = [1, 6]; moves < MOVES - 10; number++) {
    const digits = number.toString(LETTERS.length).padStart(6, "0");
    const shared = digits.replace(/0*$/, "").length - 1;
    lines.push(shared + [...digits.slice(shared)].map((digit) => LETTERS[Number(digit)]).join(""));
    moves += 6 - shared;
  }
  return lines;
}

/** @param {(typeof SHAPES)[string]} shape */
function urlTo({ steps, lines }) {
  /** @type {Step[]} */
  const queue = Array.from({ length: 1000 }, (_, step) =>
    step < steps ? { pair: "RR", column: 1, child: /** @type {Direction} */ ("up") } : { pair: "RR" },
  );
  return `${write_position({ rows: ["......"], queue }, "chainlab")}&lines=${lines.join("")}-${lines.length}&move=${steps}`;
}

/** @param {[urls: string[], count: number]} drafts */
function storeDrafts([urls, count]) {
  for (let id = 0; id < count; id++) {
    const [content, view] = (urls[id] ?? "#puyo=1.900e").split(/(?=&move)/);
    const draft = { version: 2, saved: count - id, isMade: true, name: "", content, view: view ?? "" };
    localStorage.setItem(`chainlab.puyo.draft.${id}`, JSON.stringify(draft));
  }
}

/**
 * Runs in the page, and ends once the frame that shows the URL has been painted.
 * @param {string} url
 */
async function timeOpening(url) {
  const start = performance.now();
  location.assign(url);
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(".puyo-moves"));
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}

/** Runs in the page. Sets the global `time` to a promise of the delay from the next key to its painted frame. */
function timeNextKey() {
  const time = new Promise((resolve) => {
    /** @param {KeyboardEvent} event */
    function wait({ key, timeStamp }) {
      if (key === "Control") return;
      removeEventListener("keydown", wait, true);
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    }
    addEventListener("keydown", wait, true);
  });
  Object.assign(globalThis, { time });
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 * @returns {Promise<import("./measure.js").Table>}
 */
export async function measureTrees(browser, site) {
  const urls = Object.values(SHAPES).map(urlTo);
  const rows = [];
  for (const [index, [name, { steps }]] of Object.entries(SHAPES).entries()) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${site}#puyo=1.900e&mode=play&pattern=1`);
    await page.evaluate(storeDrafts, /** @type {[string[], number]} */ ([urls, DRAFTS]));
    await page.getByRole("button", { name: "Coach" }).waitFor();
    await page.getByRole("button", { name: "Open", exact: true }).click();

    const moveShown = async () =>
      Number((await page.getByRole("heading", { name: /^Move/ }).innerText()).split(" ")[1].replace(",", ""));
    const opening = await page.evaluate(timeOpening, urls[index]);
    check((await moveShown()) === steps, `${name}: the move shown`);
    const keys = [];
    for (const key of KEYS) {
      await page.evaluate(timeNextKey);
      await page.keyboard.press(key);
      keys.push(await page.evaluate("time"));
    }
    check((await moveShown()) < steps, `${name}: the keys`);
    rows.push([name, figure(opening), figure(Math.max(...keys))]);
    await page.close();
  }
  return { title: "A tree of 5,000 moves", head: ["Shape", "Opens, ms", "Slowest key, ms"], rows };
}
