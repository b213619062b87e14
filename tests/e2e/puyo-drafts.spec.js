import { readFile } from "node:fs/promises";
import { BAEKJOON, expect, PuyoPage, STAIRS, test } from "./puyo-page.js";

const KEY = "chainlab.puyo.draft.test";
const fixture = await readFile(new URL("../fixtures/puyo-draft-v1.json", import.meta.url), "utf8");

test("a version 1 draft opens where it was left", async ({ page }) => {
  await page.addInitScript(([key, draft]) => localStorage.setItem(key, draft), [KEY, fixture]);
  const next = await new PuyoPage(page).goto();
  await next.expectField("G....o RG...O RRGBBH");
  await expect(next.root).toContainText("Move 1 of 3");
  await expect(next.result).toContainText("Fire a chain of at least 2 links.");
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

test("a URL, the other tab, a reload and Back each show what was there @core", async ({ puyo, page }) => {
  await puyo.open("P.....");
  await puyo.cell(2, 1).click();
  await page.evaluate(() => location.assign("#puyo=1.4004g09y09ygG"));
  await puyo.expectField(BAEKJOON);
  await page.getByRole("tab", { name: "Monopoly" }).click();
  await expect(page).toHaveURL(/#monopoly=/);
  await page.getByRole("tab", { name: "Puyo" }).click();
  await expect(page).toHaveURL(/#puyo=/);
  await page.reload();
  await puyo.expectField(BAEKJOON);
  await page.evaluate(() => history.go(-3));
  await puyo.expectField("PR....");
});

test("a reload that is slow to arrive shows the moves made just before it", async ({ page }) => {
  const puyo = await new PuyoPage(page).goto("/#puyo=1.900e&mode=play&pattern=43");
  await page.route("/", (route) => setTimeout(() => route.continue(), 1000));
  await puyo.press("ArrowDown", "ArrowLeft", "ArrowDown", "ArrowDown");
  await page.reload();
  await expect(puyo.root.getByRole("heading", { name: /^Move/ })).toHaveText("Move 3");
});

test("so does one that starts before the page has heard of it, and is overtaken by a rewrite of the URL", async ({
  page,
}) => {
  const puyo = await new PuyoPage(page).goto("/#puyo=1.900e&mode=play&pattern=43");
  await puyo.press("ArrowDown");
  await page.waitForTimeout(1000);
  // The page is kept busy, so that the reload starts before the keys are handled.
  await page.evaluate(() => {
    setTimeout(() => {
      for (const end = performance.now() + 1500; performance.now() < end; );
      for (const key of ["ArrowLeft", "ArrowDown", "ArrowDown"])
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    });
  });
  await page.waitForTimeout(400);
  await page.reload();
  await expect(puyo.root.getByRole("heading", { name: /^Move/ })).toHaveText("Move 3");
});

test("Tab reaches every draft", async ({ puyo }) => {
  for (let count = 1; count <= 9; count++) await puyo.paste("O.....\n".repeat(count));
  const drafts = await puyo.sheet("Open");
  await drafts.getByRole("list").getByRole("button").first().focus();
  await puyo.press(...Array(3 * 9).fill("Tab"), "Enter");
  await puyo.expectField(STAIRS);
});

test("the browser is asked to keep its storage once there is something to lose, and only once", async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.asked = 0;
    navigator.storage.persist = async () => ++globalThis.asked;
  });
  const asked = () => page.evaluate(() => globalThis.asked);
  const puyo = await new PuyoPage(page).goto();
  await puyo.click("GTR");
  await puyo.click("Learn", "Hint");
  expect(await asked()).toBe(0);
  await puyo.click("Drop");
  expect(await asked()).toBe(1);
  await puyo.click("Build");
  await page.reload();
  for (const column of [1, 2]) await puyo.cell(column, 9).click();
  expect(await asked()).toBe(1);
});

test("drafts are named, opened, deleted, and restored from their file", async ({ puyo, page }) => {
  await puyo.open("P.....");
  const drafts = await puyo.sheet("Open");
  await drafts.getByRole("list").getByRole("textbox").first().fill("<b>Purple</b>");
  await puyo.press("Enter");
  await puyo.click("GTR");
  await puyo.click("Open <b>Purple</b>");
  await puyo.expectField("P.....");
  await expect(puyo.grid.locator(":focus")).toHaveCount(1);

  await puyo.sheet("Open");
  const [file] = await Promise.all([page.waitForEvent("download"), puyo.click("Save all to a file")]);
  await puyo.click("Delete <b>Purple</b>");
  await expect(puyo.button("Put it back")).toBeFocused();
  await drafts.locator("[type=file]").setInputFiles(await file.path());
  await expect(puyo.message).toContainText("Restored 1 draft.");
  await expect(puyo.button("Open <b>Purple</b>")).toBeVisible();
});

test("a name keeps its focus and text while the coach plays, and outlasts a reload", async ({ puyo, page }) => {
  await puyo.click("Practise", "New game", "Drop", "Let it play");
  const drafts = await puyo.sheet("Open");
  await drafts
    .getByRole("button", { name: /^Delete/ })
    .first()
    .click();
  const name = drafts.getByRole("list", { name: "Opened recently" }).getByRole("textbox").first();
  await name.click();
  await page.keyboard.type("two link ");
  const move = await puyo.root.getByRole("heading", { name: /^Move/ }).textContent();
  await expect(puyo.root.getByRole("heading", { name: /^Move/ })).not.toHaveText(move);
  await page.keyboard.type("for Tim");
  await expect(name).toHaveValue("two link for Tim");
  await expect(puyo.button("Put it back")).toBeVisible();
  await page.reload();
  await puyo.sheet("Open");
  await expect(puyo.button("Open two link for Tim")).toBeVisible();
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
    await puyo.sheet("Open");
    await expect(page).not.toHaveURL(/from=welcome/);
    await page.reload();
    await puyo.expectField(".GBYR. .RGBYR RRGBYR RRGBYR");
  });
}
