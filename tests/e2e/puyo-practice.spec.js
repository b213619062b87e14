import { accessibilityViolations } from "./fixtures.js";
import { expect, PuyoPage, test } from "./puyo-page.js";

test("a game is found, coached, varied and reviewed, and reaches a stranger whole @core", async ({
  puyo,
  page,
  browser,
}) => {
  await puyo.click("Practise");
  const game = await puyo.panel("Game");
  await game.getByLabel("first pairs").fill("pp gg ry rr ry yg rg rr");
  await puyo.press("Enter");
  await expect(game).toContainText("Dealing pattern 43.");
  await puyo.press("ArrowDown", "Backspace", "c");
  await expect(puyo.grid.getByLabel("the coach's choice 1")).toHaveCount(2);
  await puyo.press("ArrowLeft", "ArrowDown", "ArrowDown");
  await expect(puyo.result).toContainText("1 chain on offer");
  await puyo.click("Review");
  await expect(puyo.root.getByRole("img", { name: "The chain on offer, move by move." })).toBeVisible();
  await expect(puyo.status("Review")).not.toContainText("Judged");

  await game.getByLabel("Link numbers").uncheck();
  await page.reload();
  await expect(game.getByLabel("Link numbers")).not.toBeChecked();
  const stranger = await new PuyoPage(await browser.newPage()).goto(await puyo.shared());
  await stranger.expectField(".PG... .PG...");
  await stranger.root.getByRole("button", { name: /^Move 1: .*has variations/ }).click();
  await stranger.click("purple in column 3, purple above");
  await stranger.expectField("..P... ..P...");
  await stranger.page.close();

  await puyo.click("New game");
  await expect(puyo.root.getByRole("region", { name: "Moves" })).toBeHidden();
  await page.goBack();
  await puyo.expectField(".PG... .PG...");
});

test("a gamepad steers and drops", async ({ puyo, page }) => {
  await puyo.goto("/#puyo=1.900e&mode=play&pattern=43");
  await puyo.expectField("RR....");
  await page.evaluate(() => {
    const presses = [[15], [], [15], [], [13]];
    navigator.getGamepads = () => {
      const held = presses.shift();
      return held
        ? [{ axes: [0, 0], buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: held.includes(at) })) }]
        : [];
    };
    dispatchEvent(new Event("gamepadconnected"));
  });
  await puyo.expectField("....P. RR..P.");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("the field, NEXT, steering, take back and the coach fit one screen", async ({ puyo, page }) => {
    for (const name of ["Practise", "New game", "Drop", "Coach"]) await puyo.button(name).tap();
    const third = puyo.root.getByRole("button", { name: /^3 .*worth/ });
    await third.tap();
    const buttons = ["Move left", "Drop", "Take back", "New game", "Same pairs"].map((name) => puyo.button(name));
    for (const part of [puyo.grid, puyo.root.getByRole("img", { name: /^NEXT/ }), third, ...buttons]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await accessibilityViolations(page)).toEqual([]);
    await third.tap();
    await expect(puyo.root).toContainText("Move 2");
    await puyo.button("Review").tap();
    await expect(puyo.status("Review")).toContainText(/No move was|cost most/);
    await expect(puyo.status("Review")).toBeInViewport({ ratio: 0.99 });
    await expect(puyo.root.getByRole("button", { name: /^(Undo|Previous move)$/ })).toHaveCount(0);
  });
});
