import { readFileSync } from "node:fs";
import { find_triggers, read_position, solve_puzzle } from "chainlab";
import { accessibilityViolations } from "./fixtures.js";
import { expect, PuyoPage, test } from "./puyo-page.js";

const TURNS = { up: [], right: ["x"], down: ["x", "x"], left: ["z"] };

async function positionOn(puyo) {
  return read_position(await puyo.shared());
}

async function solve(puyo) {
  const [solution] = solve_puzzle(await positionOn(puyo)).solutions;
  await puyo.cell(1, 1).focus();
  for (const { column, child } of solution)
    await puyo.press(
      ...TURNS[child],
      ...Array(Math.abs(column - 3)).fill(column < 3 ? "ArrowLeft" : "ArrowRight"),
      " ",
    );
  await expect(puyo.result).toContainText("Solved!");
}

test("a first visit leads into a lesson, which remarks on a wrong try and outlasts a reload @core", async ({
  puyo,
}) => {
  const lesson = puyo.status("Lesson");
  await puyo.click("Learn to play", "Drop");
  await expect(puyo.result).toContainText("That is not in the frames");
  expect(await accessibilityViolations(puyo.page)).toEqual([]);
  await puyo.click("Try again", "Move right", "Move right", "Drop", "Next");
  await expect(lesson).toContainText("Turn the pair");
  await puyo.page.reload();
  await puyo.click("Hint", "Drop", "Next", "Hint", "Drop", "Next lesson");
  await expect(lesson).toContainText("2. Popping four");
  await expect(puyo.button("1. Steering done")).toBeVisible();
  await puyo.page.setViewportSize({ width: 360, height: 640 });
  await puyo.click("10. Your own chain");
  await expect(lesson).toBeInViewport({ ratio: 0.99 });
  await expect(puyo.grid.getByLabel("the coach puts")).toHaveCount(2);
});

test("puzzles follow one another, and progress reaches a second tab @core", async ({ puyo, context }) => {
  const other = await new PuyoPage(await context.newPage()).goto();
  await other.click("Puzzle");
  await puyo.page.bringToFront();
  await puyo.click("Puzzle");
  for (let count = 0; count < 3; count++) {
    await solve(puyo);
    await puyo.press("n");
  }
  await expect(puyo.root.getByLabel("Level", { exact: true }).locator(":checked")).toHaveText("2");
  await expect(other.region("Your record")).toContainText(/level: 2 of 10\s*Puzzles solved\s*3/);
  await puyo.click("Hint");
  await expect(puyo.grid.getByLabel("the chain starts here").first()).toBeVisible();
  expect(await accessibilityViolations(puyo.page)).toEqual([]);

  const drafts = await puyo.sheet("Open");
  await expect(drafts.getByRole("listitem")).toHaveCount(1);
});

test("progress comes back from the file of drafts, in an empty profile", async ({ puyo, browser }) => {
  await puyo.click("Puzzle");
  await solve(puyo);
  await puyo.click("Open");
  const [download] = await Promise.all([puyo.page.waitForEvent("download"), puyo.click("Save all to a file")]);
  const empty = await browser.newContext();
  const stranger = await new PuyoPage(await empty.newPage()).goto(new URL("/", puyo.page.url()).href);
  await stranger.paste(readFileSync(await download.path(), "utf8"));
  await stranger.click("Puzzle");
  await expect(stranger.region("Your record")).toContainText(/Puzzles solved\s*1/);
  await empty.close();
});

test("the daily puzzle's result is shared without its answer", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime("2027-01-04T12:00");
  const puyo = await new PuyoPage(page).goto();
  await puyo.click("Puzzle", "Daily");
  const position = await positionOn(puyo);
  await puyo.click("Hint");
  await solve(puyo);
  await puyo.click("Share result");
  await expect(puyo.message).toContainText("Copied your result");
  const [result, url] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(result).toBe("chainlab daily puzzle 2027-01-04, level 2: solved in 1 try, with 1 hint.");
  expect([read_position(url), url.split("&").slice(1)]).toEqual([
    position,
    ["task=stream", "level=2", "daily=2027-01-04"],
  ]);
});

test("a trigger is found, and another follows", async ({ puyo }) => {
  await puyo.click("Puzzle");
  await puyo.root.getByLabel("Theme").selectOption("Trigger");
  await expect(puyo.result).toContainText("Add one puyo to fire a chain of 3.");
  const { rows } = await positionOn(puyo);
  const [{ color, column }] = find_triggers(rows, { max_added: 1 })[0].added;
  await puyo.click({ R: "Red", G: "Green", B: "Blue", Y: "Yellow", P: "Purple" }[color]);
  await puyo.cell(column, 12).click();
  await expect(puyo.result).toContainText("Found it!");
  await puyo.click("Next");
  await expect(puyo.result).not.toContainText("Found it!");
});
