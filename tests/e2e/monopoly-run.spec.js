import { expect, test } from "./fixtures.js";
import { monopolyTab, pretendCores, watchWorkers } from "./monopoly-page.js";

const SHARED_RUN = { faces: 6, games: 100_003, turns: 301, options: { seed: 12 } };
const SHARED_LINK = "#monopoly=1&faces=6&games=100003&turns=301&seed=12";

for (const cores of [1, 2, 5]) {
  test(`a run on ${cores} of the machine's cores equals simulate`, async ({ page }) => {
    await pretendCores(page, cores);
    await watchWorkers(page);
    const tab = monopolyTab(page);
    await tab.open(SHARED_LINK);
    expect(await page.evaluate(() => globalThis.liveWorkers.size)).toBe(cores);
    await tab.expectResultOf(SHARED_RUN);
  });
}

test("numbers are read as people type them, and each run draws a new seed", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  await tab.run({ faces: "4", games: "2 000", turns: "1e3" });
  await tab.finished("4 faces · 2,000 games of 1,000 turns");
  const { options } = await tab.savedResult();
  await tab.expectResultOf({ faces: 4, games: 2000, turns: 1000, options });
  await tab.field("games").press("Enter");
  await expect(tab.caption).not.toContainText(`seed ${options.seed}`);
});

test("a preset sets the switches and runs, and a switch changes the rules", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  await tab.openRules();
  await tab.choose("Preset", "Official, staying in jail");
  await tab.finished("official rules, staying in jail");
  await expect(tab.field("jail")).toHaveValue("wait");
  await expect(tab.field("jail_ends_turn")).toBeChecked();

  await tab.field("three_doubles").uncheck();
  await tab.finished("three_doubles=false");
  await expect(tab.panel.getByRole("combobox", { name: "Preset" })).toHaveValue("Custom");
  const { seed } = (await tab.savedResult()).options;
  const options = { rules: "official", jail: "wait", three_doubles: false, seed };
  await tab.expectResultOf({ faces: 6, games: 10_000, turns: 300, options });
});

for (const [name, size] of Object.entries({
  "many games": { games: "1e8", turns: "1,000" },
  "one very long game": { games: "1", turns: "1e11" },
})) {
  test(`stopping ${name} keeps the counts, marked as partial`, async ({ page }) => {
    await watchWorkers(page);
    const tab = monopolyTab(page);
    await tab.open();
    await tab.run(size);
    await expect(tab.status).toContainText(/%, about .* left\. .* throws a second/);
    await tab.press("Stop");
    await expect(tab.status).toContainText("Stopped");
    await expect(tab.headline).toContainText("Partial.");
    await expect(tab.button("Run")).toBeFocused();
    expect(await page.evaluate(() => globalThis.liveWorkers.size)).toBe(0);
    const { name, text } = await tab.download("JSON");
    expect(name).toMatch(/-partial\.json$/);
    const { partial, turns_played, simulation } = JSON.parse(text);
    expect(partial).toBe(true);
    expect(turns_played).toBeGreaterThan(0);
    expect(simulation.total).toBeGreaterThan(turns_played);
  });
}

test("a live run redraws without taking the focus, and a new run replaces it cleanly", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  await tab.run({ games: "1e8" });
  await expect(tab.caption).toContainText("partial");
  await tab.squares.first().focus();
  await expect(tab.readout).toContainText("GO");
  await expect(tab.readout).not.toHaveText(await tab.readout.textContent());
  await expect(tab.squares.first()).toBeFocused();

  await tab.run({ faces: "4", games: "500" });
  await tab.finished("4 faces · 500 games");
  const { options } = await tab.savedResult();
  await tab.expectResultOf({ faces: 4, games: 500, turns: 300, options });
});

test("a crashed worker is replaced, and one that crashes again is reported", async ({ page }) => {
  await pretendCores(page, 2);
  await watchWorkers(page);
  const tab = monopolyTab(page);
  await tab.open(SHARED_LINK);
  const crash = (times) => page.evaluate((crashesToCome) => void Object.assign(globalThis, { crashesToCome }), times);

  await crash(1);
  await tab.press("Run");
  await expect(tab.status).toContainText(/^Done.*Replaced 1 crashed worker/);
  await tab.expectResultOf(SHARED_RUN);

  await crash(100);
  await tab.press("Run");
  await expect(tab.notice).toContainText(/The run failed.*out of memory/);
  await expect(tab.button("Stop")).toBeDisabled();

  await crash(0);
  await tab.press("Run");
  await expect(tab.notice).toBeHidden();
  await expect(tab.status).toContainText("Done");
});

test("bad values are explained beside their field, and the last result stays", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  const before = await tab.headline.textContent();
  const good = { faces: "6", games: "10", turns: "10" };
  const expectProblem = async (name, problem) => {
    await expect(tab.panel.locator(`#monopoly-${name}-error`)).toContainText(problem);
    await expect(tab.panel.locator("[aria-invalid=true]")).toHaveAttribute("name", name);
    await expect(tab.field(name)).toBeFocused();
  };
  for (const [name, text, problem] of [
    ["faces", "101", "1 to 100"],
    ["games", "1,5", "decimal point"],
    ["games", "1e11", "Games times turns"],
    ["games", "1e12", "1 to 100,000,000,000"],
    ["turns", "1.000", "could mean 1000 or 1"],
    ["turns", "0", "Turns"],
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
