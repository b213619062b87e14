import { expect, pairs, test } from "./puyo-page.js";

test("pairs are steered, dropped, undone, shared and replayed @core", async ({ puyo, page }) => {
  await puyo.open("RRR...", { queue: [...pairs("RG"), { nuisance: [0, 0, 0, 0, 0, 1] }, ...pairs("BY")] });
  await expect(puyo.root.getByRole("img", { name: "Then: blue and yellow" })).toBeVisible();
  await puyo.press("ArrowRight", "x");
  await puyo.expectField("RRRrg.");
  await expect(puyo.status("Pair in hand")).toHaveText("red in column 4, green to its right");
  await puyo.press("ArrowDown");
  await puyo.expectChain(1);
  await puyo.expectField("....Go");
  await puyo.press("ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowLeft", "z", "ArrowDown");
  await puyo.expectField("YB..GO");
  await expect(puyo.result).toContainText("No pairs left");
  await puyo.press("Control+z");
  await puyo.expectField("....GO");
  await puyo.press("Control+y");
  await puyo.expectField("YB..GO");

  await page.goto(await puyo.shared());
  await puyo.expectField("YB..GO");
  await puyo.click("Same pairs", "Next move", "Next move", "Take back");
  await expect(puyo.root).toContainText("Move 1 of 3");
  await puyo.click("Replay");
  await puyo.expectField("YB..GO");
  await puyo.click("Edit from here");
  await puyo.loaded();
  await puyo.cell(3, 1).click();
  await puyo.expectField("YBR.GO");
});

test("a seed deals the same pairs again, and a queue and a goal can be typed", async ({ puyo }) => {
  await puyo.click("Clear", "Practise");
  const queue = await puyo.sheet("Options");
  const text = queue.getByLabel("Pairs, such");
  await queue.getByLabel("Pairs from").selectOption("uniform");
  await queue.getByRole("combobox", { name: /^Colors/ }).selectOption("3");
  await queue.getByText("Seed").click();
  await queue.getByLabel("Seed").fill("7");
  await puyo.click("Deal");
  await expect(queue).toContainText("3 colors from seed 7");
  await queue.getByLabel("Pairs from").selectOption("typed");
  const dealt = await text.inputValue();
  expect(new Set(dealt.replaceAll(" ", "")).size).toBe(3);
  await puyo.click("Drop");
  await expect(text).toHaveValue(new RegExp(`^${dealt} \\w\\w$`));
  await queue.getByLabel("Pairs from").selectOption("uniform");
  await puyo.click("Deal");
  await queue.getByLabel("Pairs from").selectOption("typed");
  await expect(text).toHaveValue(dealt);

  await text.fill("rr rx");
  await text.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await expect(queue.getByRole("alert")).toBeHidden();
  await text.press("Enter");
  await expect(queue.getByRole("alert")).toContainText("Step 2");
  await text.fill("rr rr");
  await text.press("Enter");
  await puyo.click("Puzzle");
  const goal = await puyo.sheet("Set up");
  await goal.getByRole("combobox", { name: /^Goal/ }).selectOption("group_size");
  await goal.getByLabel("Number").fill("4");
  await goal.getByLabel("Among").selectOption("R");
  await goal.getByLabel("And clear").selectOption("any");
  await expect(puyo.result).toContainText("Pop a group of exactly 4 red puyo and clear all puyo.");
  await puyo.click("Drop", "Drop");
  await expect(puyo.result).toContainText("Solved");
});

test("a puzzle is failed, hinted, solved and replayed @core", async ({ puyo }) => {
  const search = puyo.status("Hint");
  await puyo.examplePuzzle();
  await expect(puyo.root.getByRole("img", { name: "3: red and green" })).toBeVisible();
  await puyo.click("Drop", "Hint");
  await expect(search).toContainText("No solution follows from here");
  await puyo.click("Drop", "Drop");
  await expect(puyo.result).toContainText(/Not solved.*The goal needs 3 links/);

  await puyo.click("Try again");
  for (let move = 0; move < 3; move++) {
    await expect(search).toBeEmpty();
    await puyo.click("Hint");
    await expect(search).toContainText("Hint: drop");
    await puyo.click("Drop");
  }
  await expect(puyo.result).toContainText("Solved");

  await puyo.press("r");
  await puyo.click("Solve");
  await expect(puyo.status("Search")).toHaveText("The solution is unique.");
  await puyo.root.getByRole("button", { name: /^Play solution/ }).click();
  await expect(puyo.result).toContainText("Solved");
});

test("a search draws only the solutions in view, and can be stopped", async ({ puyo }) => {
  const search = puyo.status("Search");
  const puzzle = async (queue, n) => {
    await puyo.open("......", { queue: pairs(queue), goal: { kind: "chain", n } });
    await expect(search).toBeEmpty();
    await puyo.click("Solve");
  };
  await puzzle("RR RG RG GG", 1);
  await expect(search).toContainText("Cut short at 100 solutions");
  await expect(puyo.root.getByRole("button", { name: /^Play solution/ })).toHaveCount(100);
  await puyo.root.getByRole("list", { name: "Solutions" }).scrollIntoViewIfNeeded();
  await expect.poll(() => puyo.root.locator("ol canvas").count()).toBeGreaterThan(0);
  expect(await puyo.root.locator("ol canvas").count()).toBeLessThan(100);
  await puzzle(Array(500).fill("RG BY").join(" "), 19);
  expect(await puyo.root.locator("canvas").count()).toBeLessThan(100);
  await puyo.click("Stop");
  await expect(search).toContainText("Stopped early");
});

test("chains are generated, long ones too", async ({ puyo }) => {
  const sheet = puyo.region("Examples");
  await sheet.getByText("Seed").click();
  await sheet.getByLabel("Seed").fill("1");
  await sheet.getByLabel("Links").selectOption("16");
  await puyo.click("Generate");
  await puyo.expectChain(16);

  await sheet.getByLabel("Links").selectOption("4");
  await puyo.click("Generate");
  await puyo.expectChain(4);
  await expect(puyo.button("Generate")).toBeFocused();

  await sheet.getByLabel("Seed").fill("one");
  await puyo.click("Generate");
  await expect(sheet.getByRole("alert")).toContainText("whole number");
});
