// A player at the table, with a phone.
import { accessibilityViolations, expect, test } from "./fixtures.js";
import { monopolyTab } from "./monopoly-page.js";

const RUN = "#monopoly=1&faces=6&games=1&turns=1&jail_ends_turn=true&seed=1";
const GAME = "deal=19.26.27&pay=9&game=950-1x1-3x2-5m-16-18-26-27.50-19-29-37x4-39x5.400-12.end";

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("two oranges and $600 are entered, a trade is judged and made, and the houses are built @core", async ({
    page,
  }) => {
    const tab = monopolyTab(page);
    await tab.open();
    for (const name of ["Building", "My game"]) await tab.press(name);
    for (const square of [16, 18, 26, 27]) await tab.squares.nth(square).click();
    await tab.press("Player 2");
    for (const square of [19, 29]) await tab.squares.nth(square).click();
    for (const [name, cash] of [
      ["cash-0", "600"],
      ["cash-1", "$100"],
    ]) {
      await tab.field(name).click();
      await page.keyboard.type(cash);
    }
    await tab.press("Trade");
    for (const part of [tab.answer, tab.button("New York")]) await expect(part).toBeInViewport();
    for (const name of ["Atlantic", "Ventnor", "New York"]) await tab.press(name);
    await expect(tab.headline).toContainText("Player 2 completes Yellow, but cannot yet afford to build on it");
    await tab.field("pay").fill("200");
    await expect(tab.headline).not.toContainText("cannot yet afford");
    const verdict = /you gain \$[\d.]+ a round in rent from this trade, and Player 2 gains/;
    await expect(tab.answer).toContainText(verdict);
    await expect(page).toHaveURL(/deal=26\.27\.19&pay=200&game=600-16-18-26-27\.100-19-29\.1500\.1500\.end$/);
    await page.reload();
    await expect(tab.answer).toContainText(verdict);

    await tab.press("Make this trade in my game");
    await expect(tab.button("Undo")).toBeFocused();
    await tab.press("Build");
    await expect(tab.answer).toContainText("Build on Orange for $400");
    await tab.press("Keep $100");
    await expect(tab.field("reserve")).toHaveValue("100");
    await expect(tab.squares.nth(19)).toHaveAccessibleName("New York Avenue: You, 1 house once built");
    await tab.button("Build these in my game").dblclick();
    await expect(page).toHaveURL(/game=100-16x1-18x1-19x1\.300-26-27-29\./);
  });

  test("the board stays still while it is tapped, with the players and Undo in sight", async ({ page }) => {
    const tab = monopolyTab(page);
    await page.goto(`/${RUN}&view=game`);
    const orange = tab.button("Orange");
    await tab.button("Utilities").evaluate((button) => button.scrollIntoView({ block: "end" }));
    const place = await orange.boundingBox();
    await orange.dblclick();
    await expect(orange).toHaveAttribute("aria-pressed", "true");
    expect(await orange.boundingBox()).toEqual(place);
    for (const part of [tab.button("Player 4"), tab.button("Undo"), tab.squares.nth(1)])
      await expect(part).toBeInViewport({ ratio: 1 });
    await tab.choose("Orange, on each street", "3 houses");
    await tab.choose("New York Avenue", "Hotel");
    await expect(page).toHaveURL(/game=1500-16x4-18x4-19x5\./);
    await tab.press("Undo");
    await expect(page).toHaveURL(/game=1500-16x3-18x3-19x3\./);
  });
});

for (const [width, colorScheme] of [
  [1280, "light"],
  [360, "dark"],
]) {
  test(`axe finds nothing in a game's views, and each saves its files, ${colorScheme}, at ${width} px`, async ({
    page,
  }) => {
    const tab = monopolyTab(page);
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await page.goto(`/${RUN}&view=rent&${GAME}`);
    for (const [view, column] of [
      ["My game", "mortgaged"],
      ["Build", "risk"],
      ["Trade", "net_with"],
    ]) {
      await tab.press(view);
      await expect(tab.squares).toHaveCount(40);
      expect(await accessibilityViolations(page), view).toEqual([]);
      expect((await tab.download("CSV")).text).toContain(`"${column}"`);
      const { text } = await tab.download("SVG");
      expect([text.includes("Boardwalk"), /undefined|NaN|var\(/.test(text)]).toEqual([true, false]);
    }
    await page.emulateMedia({ media: "print" });
    await expect(tab.panel.getByText("Player 2 gives: New York Avenue.")).toBeVisible();
  });
}
