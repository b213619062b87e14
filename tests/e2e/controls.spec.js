// Presses that could do something that was not meant.
import { drawScene } from "../pictures/scenes.js";
import { expect, PuyoPage, STAIRS, test } from "./puyo-page.js";

const GAME = "/#puyo=1.900e&mode=play&pattern=43";
const { picture } = drawScene("frame", 4, 640);

for (const [device, viewport, hasTouch] of [
  ["click", { width: 1280, height: 800 }, false],
  ["tap", { width: 360, height: 640 }, true],
]) {
  test.describe(`a double ${device}`, () => {
    test.use({ viewport, hasTouch });

    async function twice(control) {
      await control.scrollIntoViewIfNeeded();
      const [page, { x, y, width, height }] = [control.page(), await control.boundingBox()];
      const point = { x: x + width / 2, y: y + height / 2 };
      if (!hasTouch) return page.mouse.dblclick(point.x, point.y);
      // The taps carry their own times, so that a busy machine does not part them.
      const [browser, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
      for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
        const touchPoints = type === "touchStart" ? [point] : [];
        await browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + 0.07 * index });
        await page.waitForTimeout(70);
      }
    }

    test("opens or deletes the draft that it began on", async ({ puyo }) => {
      for (const field of ["G.....", "B....."]) await puyo.open(field);
      const drafts = await puyo.sheet("Open");
      await twice(drafts.getByRole("button", { name: /^Open/ }).nth(1));
      await puyo.expectField("G.....");
      await twice(drafts.getByRole("button", { name: /^Delete/ }).first());
      await expect(puyo.button("Put it back")).toHaveCount(1);
    });

    test("takes one hint, but moves or drops twice", async ({ puyo }) => {
      await puyo.click("Puzzle");
      await twice(puyo.button("Hint"));
      await expect(puyo.status("Hint")).toContainText("Another hint shows the move");
      await puyo.goto(GAME);
      await twice(puyo.button("Move right"));
      await twice(puyo.button("Drop"));
      await puyo.expectField("..G.P. RRG.P.");
    });

    test("on Open in Build leaves the editor alone", async ({ puyo }) => {
      await puyo.pastePicture(picture);
      await expect(puyo.button("Open in Build")).toBeVisible();
      await twice(puyo.button("Open in Build"));
      await expect(puyo.root.getByLabel("Ghosts")).toBeChecked();
      await expect(puyo.button("Undo")).toBeDisabled();
    });
  });
}

test("after a click on a button, a box to tick or the tab, the keys steer the game @core", async ({ page }) => {
  const puyo = await new PuyoPage(page).goto(GAME);
  const move = puyo.root.getByRole("heading", { name: /^Move/ });
  await puyo.click("New game");
  await puyo.press("ArrowLeft", "Space");
  await expect(move).toHaveText("Move 1");
  await puyo.press("Enter");
  await expect(move).toHaveText("Move 2");
  const numbers = (await puyo.sheet("Options")).getByLabel("Link numbers");
  await numbers.click();
  await puyo.press("Space");
  await expect(numbers).not.toBeChecked();
  await page.getByRole("tab", { name: "Puyo" }).click();
  await puyo.press("ArrowRight", "Space");
  await expect(move).toHaveText("Move 4");

  await puyo.button("Same pairs").focus();
  await puyo.press("Space");
  await expect(move).toHaveText("Move 0");
});

test("Esc closes a sheet, a message, the picture reader and a panel, wherever the focus is @core", async ({
  puyo,
  page,
}) => {
  await (await puyo.sheet("Open")).getByLabel("URL or grid").click();
  await puyo.press("Escape");
  await expect(puyo.root.locator(".puyo-sheet")).toHaveCount(0);
  await expect(puyo.grid.locator(":focus")).toHaveCount(1);
  await puyo.paste("RRX...");
  await expect(puyo.message).toContainText("column 3");
  await puyo.press("Escape");
  await expect(puyo.message).not.toContainText("column 3");

  await puyo.pastePicture(picture);
  await expect(puyo.button("Cancel")).toBeVisible();
  await page.locator("footer").click();
  await puyo.press("Escape");
  await puyo.expectField(STAIRS);

  await page.getByRole("tab", { name: "Monopoly" }).click();
  await page.locator("#monopoly summary").click();
  await page.locator("#monopoly").getByLabel("Seed").click();
  await puyo.press("Escape");
  await expect(page.locator("#monopoly").getByLabel("Seed")).toBeHidden();
});

test("Esc leaves a queue that was being typed unapplied, and keeps its text", async ({ page }) => {
  const puyo = await new PuyoPage(page).goto(GAME);
  await (await puyo.sheet("Options")).getByLabel("Pairs from").selectOption("typed");
  await puyo.root.getByLabel("Pairs, such").fill("BB YY");
  await puyo.press("Escape");
  await expect(await puyo.sheet("Options")).toContainText("Dealing pattern 43.");
  await expect(puyo.root.getByLabel("Pairs, such")).toHaveValue("BB YY");
});

test("a picture that is pasted on another tab is read on the Puyo tab", async ({ page }) => {
  for (const tab of ["monopoly", "check=1&problem=euler"]) {
    await page.goto(`/#${tab}`);
    await expect(page.locator(`#${tab.split("=")[0]} .chart`).first()).toBeVisible();
    const puyo = new PuyoPage(page);
    await puyo.pastePicture(picture, { text: "frame.png" });
    await expect(puyo.button("Open in Build")).toBeVisible();
  }
  await page.getByRole("tab", { name: "Check" }).click();
  await expect(page.getByRole("textbox", { name: "What your program prints" })).toBeEmpty();
});
