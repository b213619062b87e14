import { accessibilityViolations, expect, test } from "./fixtures.js";
import { monopolyTab } from "./monopoly-page.js";

const RING = "#monopoly=1&faces=6&games=1&turns=1&seed=1&board=4.1d2.2x4-0.3x1-1";

/** The middle of an entry of a 4 by 4 matrix. */
async function entryAt(page, row, column) {
  await page.locator(".matrix").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator("[data-cells]").boundingBox();
  return [x + ((column + 0.5) * width) / 4, y + ((row + 0.5) * height) / 4];
}

test("the manual's lesson can be given as it is written @core", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  await tab.press("Markov chain");
  await tab.choose("Compare with", "2");
  await tab.panel.getByRole("slider").fill("20");
  await expect(tab.answer).toContainText("from square 0 and from square 2 differ by 0.1%");

  await tab.squares.nth(3).click();
  await tab.press("Jump");
  await tab.choose("Jump to", "1");
  await expect(tab.panel).toContainText("square by square: 16.67%, 50.00%, 33.33% and 0.00%");
  await tab.squares.nth(2).click();
  await tab.press("Deck");
  expect(await accessibilityViolations(page)).toEqual([]);

  await tab.press("The matrix");
  await page.mouse.move(...(await entryAt(page, 0, 0)));
  await expect(tab.panel.locator(".terms")).toContainText("1/2 × 1/4 = 1/8");
  await tab.press("Higher power");
  await expect(tab.answer).toContainText("From square 0 to square 1 in 2 throws, the chance is 1/2");

  await tab.press("One token");
  await tab.press("Back to the start");
  await tab.press("Throw once");
  await expect(tab.panel).toContainText(/Throw 1 was [12], from square 0/);
  await tab.press("Play the throws");
  await expect(tab.answer).toContainText(/3 throws ended on square 0.*The long run is 22\.73%/);
  await tab.press("Pause");

  await tab.choose(/^Board/, "The real board");
  await expect(tab.answer).toContainText(/ended on Jail.*6\.22%/);
  await page.goBack();
  await page.reload();
  await expect(tab.answer).toContainText("22.73%");
  await page.goBack();
  await expect(tab.squares.nth(2)).not.toHaveAccessibleName(/cards/);
  await expect(tab.squares.nth(3)).toHaveAccessibleName(/sends the token to 1/);
});

test("an entry is chosen by a click or by keys and kept in the URL, while pointing only looks", async ({ page }) => {
  const tab = monopolyTab(page);
  await page.goto(`/${RING}&view=matrix`);
  await page.mouse.click(...(await entryAt(page, 2, 1)));
  await page.mouse.move(...(await entryAt(page, 3, 3)));
  await expect(tab.answer).toContainText("From square 3 to square 3");
  await page.mouse.move(0, 0);
  await expect(tab.answer).toContainText("From square 2 to square 1");
  await tab.button("Copy as LaTeX").focus();
  for (const key of ["Tab", "ArrowUp", "ArrowRight", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await expect(page.locator(":focus")).toHaveAccessibleName(/From square 0 to square 2.*3\/8/);
  await expect(page).toHaveURL(/3x1-1&column=2$/);
});

test("a URL hands out the same dice or different ones, and a reload keeps each student's", async ({
  page,
  browser,
}) => {
  const tab = monopolyTab(page);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`/${RING}&view=token&throws=100000`);
  const [mine, student] = [(await tab.download("CSV")).text, await browser.newPage()];
  async function handOut(dice) {
    await tab.choose("Dice in the copied URL", dice);
    await tab.press("Copy URL");
    await student.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await expect(student).toHaveURL(/seed=/);
    return (await monopolyTab(student).download("CSV")).text;
  }
  expect(await handOut("Same dice for everyone")).toBe(mine);
  const theirs = await handOut("Different dice for each");
  expect(theirs).not.toBe(mine);
  await student.reload();
  expect((await monopolyTab(student).download("CSV")).text).toBe(theirs);
  await student.close();
});

test("every chart saves as a PNG of its SVG @core", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  for (const view of ["Bars", "Accuracy", "Next turn", "Building", "Markov chain", "The matrix", "One token"]) {
    await tab.press(view);
    await expect(tab.button(view)).toHaveAttribute("aria-pressed", "true");
    const [svg, png] = [await tab.download("SVG"), await tab.download("PNG")];
    const size = svg.text.match(/width="([\d.]+)" height="(\d+)"/).slice(1);
    expect([png.name, png.width, png.height]).toEqual([
      svg.name.replace(".svg", ".png"),
      ...size.map((side) => 3 * Math.round(side)),
    ]);
  }
});

test("from dark mode, the page prints its answer and charts on white, without controls", async ({ page }) => {
  const tab = monopolyTab(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`/${RING}&view=token`);
  await tab.squares.nth(2).click();
  await page.emulateMedia({ media: "print" });
  for (const part of [page.locator("body"), tab.headline])
    await expect(part).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.locator(":is(button, select, input):visible")).toHaveCount(0);
  await expect(page.locator(".chart:visible")).toHaveCount(2);
  await expect(tab.caption).toBeVisible();
});
