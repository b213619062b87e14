import { expect, test } from "./fixtures.js";
import { monopolyTab } from "./monopoly-page.js";

test("a player stands, marks and builds by tapping, and a stranger sees the same @core", async ({ page, browser }) => {
  const tab = monopolyTab(page);
  await tab.open();
  await tab.press("Next turn");
  await expect(tab.answer).toContainText("40.9% of the time if you pay, and 5.7% if you wait");
  for (const control of [tab.button("Run"), tab.field("games")]) await expect(control).toBeHidden();
  await tab.press("Clear the marks");
  await tab.squares.nth(32).click();
  await tab.squares.nth(39).press("Enter");
  await tab.choose("Boardwalk", "Hotel");
  // In Firefox only real keys, and not `fill`, lead to a change event.
  await tab.field("faces").selectText();
  for (const key of ["4", "Tab"]) await page.keyboard.press(key);
  await expect(tab.caption).toContainText("4-sided dice");
  await expect(tab.answer).toContainText("From North Carolina Avenue");
  await expect(page).toHaveURL(/faces=4.*marks=39x6/);

  const stranger = monopolyTab(await browser.newPage());
  await stranger.panel.page().goto(page.url());
  await expect(stranger.panel.getByRole("table")).toHaveText(await tab.panel.getByRole("table").textContent());
  await stranger.panel.page().close();
});

test("a teacher plays the turns on the real board, edits a deck and saves the matrix", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  await tab.press("Markov chain");
  await tab.choose(/^Board/, "The real board");
  await tab.press("Play the turns");
  await expect(tab.answer).toContainText(/After [2-9] turns from GO/);
  await tab.press("Pause");
  await tab.openRules();
  await tab.field("chest").press("ArrowDown");
  await tab.field("chest").selectOption({ label: "Boardwalk" });
  await tab.button("Add this card").last().click();
  await expect(page).toHaveURL(/chest=0.jail.39/);
  await tab.press("The matrix");
  expect((await tab.download("CSV")).text).toMatch(/^"from","GO d0"/);
  await page.goBack();
  await expect(tab.caption).toContainText("official rules");
  await expect(tab.button("Take out Boardwalk")).toHaveCount(1);
});

test("Project Euler's presets give its answers in one click, whatever was set before", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open("#monopoly=1&faces=6&games=10&turns=10&unit=turn&edition=uk_classic&seed=");
  await tab.field("games").fill("1e9");
  await tab.choose(/^Rules/, "Project Euler 84, 6 sides");
  await tab.finished("10,000 turns · Project Euler rules");
  await expect(tab.headline).toContainText(/Modal string 102400.*3\.09%.*Settled\./s);
  await tab.run({ turns: "300" });
  await tab.finished("300 turns");
  await tab.press("Run games of 10,000 turns");
  await tab.finished("10,000 turns · Project Euler rules · cycled decks · seed 84");

  await tab.field("turns").fill("10");
  await tab.openRules();
  await tab.choose("Leaving jail", "Wait for a double");
  await tab.finished("staying in jail");
  await tab.choose("Leaving jail", "Pay at once");
  await tab.finished("Project Euler rules");
});
