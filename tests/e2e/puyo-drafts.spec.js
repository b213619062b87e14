import { readFile } from "node:fs/promises";
import { BAEKJOON, expect, PuyoPage, STAIRS, test } from "./puyo-page.js";

const KEY = "chainlab.puyo.draft.test";
const fixture = await readFile(new URL("../fixtures/puyo-draft-v1.json", import.meta.url), "utf8");

const store = (page, entries) => page.evaluate((entries) => void Object.assign(localStorage, entries), entries);

test("a version 1 draft opens where it was left", async ({ puyo, page }) => {
  await store(page, { [KEY]: fixture });
  await page.reload();
  await puyo.expectField("G....o RG...O RRGBBH");
  await expect(puyo.root).toContainText("Move 1 of 3");
  await expect(puyo.result).toContainText("Fire a chain of at least 2 links.");
});

test("two tabs each keep their own draft through edits and reloads", async ({ puyo, page, context }) => {
  await puyo.open("B.....");
  const second = await new PuyoPage(await context.newPage()).goto();
  await second.expectField("B.....");
  await second.cell(2, 1).click();
  await second.expectField("BR....");

  await page.bringToFront();
  await page.reload();
  await puyo.expectField("B.....");
  await puyo.cell(3, 1).click();
  await puyo.expectField("B.R...");

  await second.page.bringToFront();
  await second.page.reload();
  await second.expectField("BR....");
});

test("opening a link keeps the draft, also after editing and reloading", async ({ puyo, page }) => {
  await puyo.open(BAEKJOON);
  const link = await puyo.shared();
  await puyo.open("P.....");
  await page.goto("about:blank");
  await puyo.goto(link);
  await puyo.expectField(BAEKJOON);
  await puyo.click("Undo");
  await puyo.expectField("P.....");

  await puyo.click("Redo");
  await puyo.cell(6, 1).click();
  await page.reload();
  await puyo.expectField(".Y.... .YG... RRYG.. RRYGGR");
  const panel = await puyo.panel("Open");
  await panel
    .getByRole("button", { name: /^Draft of/ })
    .first()
    .click();
  await puyo.expectField("P.....");
});

test("corrupt and newer drafts are passed over and left alone", async ({ puyo, page }) => {
  const draft = JSON.parse(fixture);
  const unreadable = {
    [`${KEY}1`]: "{",
    [`${KEY}2`]: "null",
    [`${KEY}3`]: JSON.stringify({ ...draft, version: 2 }),
    [`${KEY}4`]: JSON.stringify({ ...draft, position: { rows: ["RRX"] } }),
    [`${KEY}5`]: JSON.stringify({ ...draft, deal: { seed: -1, colors: 9 } }),
  };
  await store(page, unreadable);
  await page.reload();
  await puyo.expectField(STAIRS);
  await puyo.open("G.....");
  await page.reload();
  await puyo.expectField("G.....");
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(unreadable);
});

test("only the newest 50 drafts are kept", async ({ puyo, page }) => {
  const drafts = Array.from({ length: 50 }, (_, saved) => [
    KEY + saved,
    JSON.stringify({ ...JSON.parse(fixture), saved }),
  ]);
  await store(page, Object.fromEntries(drafts));
  await puyo.open("G.....");
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys).toHaveLength(50);
  expect(keys).not.toContain(`${KEY}0`);
});

const FAULTS = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`with storage ${name}, the page works and says so`, async ({ page }) => {
    await page.addInitScript(fault);
    const puyo = await new PuyoPage(page).goto();
    await puyo.cell(1, 2).click();
    await expect(puyo.root).toContainText("not keeping your draft");
    await puyo.panel("Open");
    await page.reload();
    await puyo.expectField(STAIRS);
  });
}
