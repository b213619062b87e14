import { expect, test } from "./fixtures.js";
import { monopolyTab, pretendCores, watchWorkers } from "./monopoly-page.js";

const SHARED_RUN = { faces: 6, games: 100_003, turns: 301, options: { seed: 12 } };
const SHARED_URL = "#monopoly=1&faces=6&games=100003&turns=301&seed=12";

test("a run shared among the machine's cores equals simulate @core", async ({ page }) => {
  await pretendCores(page, 3);
  await watchWorkers(page);
  const tab = monopolyTab(page);
  await tab.open(SHARED_URL);
  expect(await page.evaluate(() => globalThis.liveWorkers.size)).toBe(3);
  await tab.expectResultOf(SHARED_RUN);
});

test("numbers are read as people type them, and each run draws a new seed", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  await tab.run({ faces: "４", games: "2 000", turns: "1e3" });
  await tab.finished("4-sided dice · 2,000 games of 1,000 turns");
  await expect(tab.status).toContainText("Done");
  const { options } = await tab.savedResult();
  await tab.expectResultOf({ faces: 4, games: 2000, turns: 1000, options });
  await tab.field("games").press("Enter");
  await expect(tab.caption).not.toContainText(`seed ${options.seed}`);
});

test("a preset sets the switches and runs, and a switch changes the rules", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  await tab.openRules();
  await tab.choose(/^Rules/, "Official, staying in jail");
  await tab.finished("official rules, staying in jail");
  await expect(tab.field("jail")).toHaveValue("wait");
  await expect(tab.field("jail_ends_turn")).toBeChecked();

  await tab.field("three_doubles").uncheck();
  await tab.finished("doubles never jail");
  await expect(tab.panel.getByRole("combobox", { name: /^Rules/ })).toHaveValue("");
  const { seed } = (await tab.savedResult()).options;
  const options = { rules: "official", jail: "wait", three_doubles: false, seed };
  await tab.expectResultOf({ faces: 6, games: 10_000, turns: 10_000, options });
});

test("stopping keeps the counts, marked as partial, through a reload too @core", async ({ page }) => {
  await watchWorkers(page);
  const tab = monopolyTab(page);
  await tab.open();
  await tab.run({ games: "1e8", turns: "1,000" });
  await expect(tab.status).toContainText(/%, about .* left\. .* throws a second/);
  await tab.press("Stop");
  await expect(tab.status).toContainText("Stopped");
  await expect(tab.headline).toContainText("Partial.");
  await expect(tab.button("Run")).toBeFocused();
  expect(await page.evaluate(() => globalThis.liveWorkers.size)).toBe(0);
  const caption = await tab.caption.textContent();
  await page.reload();
  await expect(tab.caption).toHaveText(caption);
});

test("a live run redraws without taking the focus, and a new run replaces it cleanly", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  await tab.run({ games: "1e8", turns: "300" });
  await expect(tab.caption).toContainText("partial");
  await tab.squares.first().focus();
  await expect(tab.readout).toContainText("GO");
  await expect(tab.readout).not.toHaveText(await tab.readout.textContent());
  await expect(tab.squares.first()).toBeFocused();

  await tab.run({ faces: "4", games: "500" });
  await tab.finished("4-sided dice · 500 games");
  const { options } = await tab.savedResult();
  await tab.expectResultOf({ faces: 4, games: 500, turns: 300, options });
});

test("bad values are explained beside their field, and the last result stays", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  const before = await tab.headline.textContent();
  const good = { faces: "6", games: "10", turns: "10" };
  const expectProblem = async (name, problem) => {
    await expect(tab.field(name)).toHaveAccessibleDescription(new RegExp(problem));
    await expect(tab.panel.locator("[aria-invalid=true]")).toHaveAttribute("name", name);
    await expect(tab.field(name)).toBeFocused();
  };
  for (const [name, text, problem] of [
    ["faces", "101", "1 to 100"],
    ["games", "1,5", "decimal point"],
    ["games", "1e11", "Games times turns"],
    ["games", "1e12", "1 to 100,000,000,000"],
    ["turns", "1.000", "could mean 1000 or 1"],
    ["turns", "0", "too small"],
    ["turns", "<b>ten</b>", "whole number"],
  ]) {
    await tab.run({ ...good, [name]: text });
    await expectProblem(name, problem);
  }

  await tab.openRules();
  await tab.field("seed").fill("1e16");
  await tab.openRules();
  await tab.run(good);
  await expectProblem("seed", "too large");
  await expect(tab.headline).toHaveText(before);
});
