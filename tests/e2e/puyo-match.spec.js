// A match in a real browser: with a worker, real time, a finger and a gamepad.
import { accessibilityViolations } from "./fixtures.js";
import { expect, PuyoPage, test } from "./puyo-page.js";

const START = "/#puyo=1.1&task=match&opponent=1&pattern=43";

const movesOf = (puyo) => puyo.root.getByRole("region", { name: "Moves" });
const theirField = (puyo) => puyo.root.getByRole("img", { name: /^The opponent's field/ });

async function stackUp(puyo, from = 1) {
  for (let move = from; move <= 6; move++) {
    await puyo.press("ArrowDown");
    await expect(movesOf(puyo)).toContainText(`After move ${move} of ${move}`);
  }
}

test("a lost match says why, and its retry is won by following the coach @core", async ({ page }) => {
  test.slow();
  const puyo = await new PuyoPage(page).goto(START.replace("43", "34067"));
  await puyo.press("ArrowDown");
  await expect(theirField(puyo)).toHaveAccessibleName(/: 2 puyo/);
  await page.reload();
  await puyo.loaded();
  await expect(theirField(puyo)).toHaveAccessibleName(/: 2 puyo/);
  await stackUp(puyo, 2);
  await expect(puyo.result).toHaveText("You lose");
  await expect(puyo.status("What decided the match")).toContainText("You filled column 3");
  await expect(puyo.root.getByRole("group", { name: /^Both sides' chain in reach/ })).toBeVisible();
  await expect(puyo.region("Your matches without help")).toContainText("0 wins, 1 loss");
  expect(await accessibilityViolations(page)).toEqual([]);

  await puyo.root.getByRole("button", { name: /^Retry move \d/ }).click({ timeout: 60_000 });
  await puyo.click("Coach");
  await expect(async () => {
    await puyo.press("1");
    await expect(puyo.result).toHaveText("You win!", { timeout: 100 });
  }).toPass({ intervals: [50], timeout: 80_000 });
  await expect(puyo.root).toContainText("does not count in your record");
  await expect(puyo.region("Your matches without help")).toContainText("0 wins, 1 loss");
});

test("the clock runs in real time, and stops for a sheet and for another of the page's tabs", async ({ page }) => {
  const puyo = await new PuyoPage(page).goto(START);
  await puyo.root.getByLabel("Clock").selectOption("Timed");
  const timeLeft = puyo.root.getByRole("progressbar");
  await expect(timeLeft).toHaveAttribute("value", "12");
  await puyo.click("Start");
  await expect(movesOf(puyo)).toContainText("After move 1 of 1", { timeout: 20_000 });
  await expect(theirField(puyo)).not.toHaveAccessibleName(/: 0 puyo/);
  await puyo.sheet("Keys");
  await expect(puyo.status("Coach")).toContainText("Paused");
  await puyo.press("Escape", "ArrowLeft");
  await expect(puyo.button("Pause")).toBeVisible();
  await page.getByRole("tab", { name: "Check" }).click();
  await page.waitForTimeout(1000);
  await page.getByRole("tab", { name: "Puyo" }).click();
  await expect(puyo.status("Coach")).toContainText("Paused");
});

test("a gamepad steers, drops and takes back", async ({ page }) => {
  const puyo = await new PuyoPage(page).goto(START);
  await page.evaluate(() => {
    const presses = [[14], [], [13], [], [3], [], [15], [], [13]];
    navigator.getGamepads = () => {
      const held = presses.shift();
      const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: held?.includes(at) }));
      return held ? [{ index: 0, mapping: "standard", axes: [0, 0], buttons }] : [];
    };
    dispatchEvent(new Event("gamepadconnected"));
  });
  await expect(puyo.cell(4, 1)).toHaveAccessibleName(/^purple/);
  await expect(puyo.cell(2, 1)).toHaveAccessibleName(/^empty/);
  await expect(puyo.root).toContainText("You changed a move");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("taps play a match, and both fields are in view, the player's the larger", async ({ page }) => {
    const puyo = await new PuyoPage(page).goto(START);
    for (const _ of [1, 2]) await puyo.cell(6, 5).tap();
    await expect(puyo.cell(6, 1)).toHaveAccessibleName(/^purple/);
    for (const part of [puyo.grid, theirField(puyo), puyo.button("Coach")])
      await expect(part).toBeInViewport({ ratio: 1 });
    const [own, theirs] = [await puyo.grid.boundingBox(), await theirField(puyo).boundingBox()];
    expect(own.width).toBeGreaterThan(2 * theirs.width);
  });
});
