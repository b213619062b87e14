import { accessibilityViolations, expect, test } from "./fixtures.js";
import { monopolyTab } from "./monopoly-page.js";

test("the example shows its headline and whole chart on the first screen", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  await expect(tab.answer).toHaveText(/^Throws end most often on Jail \(6\.2/);
  await expect(tab.panel).not.toContainText("Modal string");
  await expect(tab.status).toBeHidden();
  await expect(tab.squares).toHaveCount(40);
  await expect(tab.panel.locator(".chart")).toBeInViewport({ ratio: 1 });
});

test("an unsettled order offers a bigger run", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open("#monopoly=1&faces=4&games=20&turns=300&seed=1");
  await expect(tab.headline).toContainText(/A close call\..*About .* throws should settle it/);
  await tab.headline.getByRole("button", { name: /^Run [\d,]+ games$/ }).click();
  await expect(tab.caption).not.toContainText("20 games");
  await expect(tab.field("games")).toHaveValue(/^\d+,\d00$/);
  await expect(tab.button("Run")).toBeFocused();
  await tab.finished("seed 1");
});

test("a square's details come by pointer and by keyboard, in either order of the bars @core", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  await tab.squares.nth(10).hover();
  await expect(tab.readout).toContainText(/^Jail.*± .*jailed.*visiting.*long run 6\.2195%.*by Go to Jail/s);
  await page.mouse.move(0, 0);
  await tab.press("Ranked");
  await expect(tab.squares.first()).toHaveAttribute("data-square", "10");
  await tab.button("Ranked").press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(tab.readout).toContainText("Illinois Avenue");
  await page.keyboard.press("End");
  await expect(tab.readout).toContainText("Go to Jail");
});

test("the table sorts by any column, and names squares three ways", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  await tab.press("Table");
  const names = tab.panel.getByRole("rowheader");
  await tab.press("Long run");
  await expect(names.nth(2)).toHaveText("GO");
  await tab.press("Long run");
  await expect(names.first()).toHaveText("Go to Jail");
  await expect(tab.panel.locator("[aria-sort=ascending]")).toHaveText("Long run");
  await tab.press("Square");
  await expect(names.first()).toHaveText("Atlantic Avenue");
  await tab.openRules();
  await tab.choose("Edition", "UK, sold today");
  await expect(names.first()).toHaveText("Bond Street");
  await tab.choose("Edition", "Project Euler's codes");
  await expect(names.first()).toHaveText("A1");
});

test("Building says which set pays back soonest, and opens any set", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  await tab.press("Building");
  await expect(tab.panel).toContainText("Orange with hotels pays back soonest");
  await tab.panel.getByRole("button", { name: /^Railroads/ }).press("Enter");
  await expect(tab.panel.getByRole("columnheader", { name: "Reading RR" })).toBeVisible();
  await expect(tab.panel.getByRole("rowheader", { name: "4 owned" })).toBeVisible();
});

test("a pinned result is compared with the next", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  await tab.press("Pin to compare");
  await tab.run({ faces: "4" });
  await tab.finished("4-sided dice");
  await expect(tab.headline).toContainText(/Pinned: 6-sided dice.*Largest changes/);
  await expect(tab.squares.nth(10)).toHaveAttribute("aria-label", /^Jail: [67]\.\d+%.*pinned 6\.2/);
  await tab.press("Board");
  await expect(tab.squares.nth(10)).toContainText(/\+0\.[678]/);
  await tab.press("Table");
  await expect(tab.panel.getByRole("row", { name: /^Jail/ })).toContainText(/6\.2\d+\+0\.[678]/);
  expect(await tab.panel.locator(".scroller").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);

  await tab.openRules();
  await tab.choose("Count a visit", "After each turn");
  await expect(tab.headline).toContainText("they measure different things");
  await tab.press("Pin to compare");
  await expect(tab.panel).not.toContainText("Pinned");
});

/** Visits every view with the panel open, and a comparison and an error showing. */
async function inEveryView(page, width, check) {
  await page.setViewportSize({ width, height: 800 });
  const tab = monopolyTab(page);
  await tab.open();
  await tab.press("Pin to compare");
  await tab.run({ games: "30" });
  await tab.finished("30 games");
  await tab.openRules();
  await tab.run({ turns: "1,5" });
  for (const view of [
    "Bars",
    "Board",
    "Accuracy",
    "Table",
    "Causes",
    "Next turn",
    "Markov chain",
    "The matrix",
    "One token",
    "Building",
  ]) {
    await tab.press(view);
    await expect(tab.button(view)).toHaveAttribute("aria-pressed", "true");
    await check(view);
  }
}

test("no view scrolls sideways at 360 px @core", async ({ page }) => {
  const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
  await inEveryView(page, 360, async (view) => expect(await page.evaluate(overflow), view).toBe(0));
});

for (const [width, colorScheme] of [
  [1280, "light"],
  [360, "dark"],
]) {
  test(`axe finds nothing in any view, ${colorScheme}, at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await inEveryView(page, width, async (view) => expect(await accessibilityViolations(page), view).toEqual([]));
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("the table shows several figures, and no column of Building is cut off", async ({ page }) => {
    const tab = monopolyTab(page);
    await tab.open();
    await tab.press("Table");
    await tab.button("Simulated").scrollIntoViewIfNeeded();
    await expect(tab.button("± 95%")).toBeInViewport({ ratio: 1 });
    await tab.press("Building");
    await tab.panel.getByRole("button", { name: /^Green/ }).tap();
    await expect(tab.panel.getByRole("columnheader", { name: "Pacific" })).toBeVisible();
    const hidden = (boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth);
    expect(await tab.panel.locator(".scroller").evaluateAll(hidden)).toEqual([0, 0]);
  });

  test("touching a bar shows its details without scrolling", async ({ page }) => {
    const tab = monopolyTab(page);
    await tab.open();
    await tab.squares.nth(5).tap();
    await expect(tab.readout).toContainText("Reading Railroad");
    await expect(tab.readout).toBeInViewport({ ratio: 1 });
  });
});
