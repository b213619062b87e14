import { test_grids } from "chainlab";
import { countLinks } from "../programs/baekjoon.js";
import { play } from "../programs/euler84.js";
import { accessibilityViolations, expect, test } from "./fixtures.js";
import { PuyoPage } from "./puyo-page.js";

const GRIDS = test_grids(12);

test("a wrong answer is explained, opens on the Puyo tab, and is there after Back and a reload @core", async ({
  page,
}) => {
  await page.goto("/");
  await page.getByRole("tab", { name: "Check" }).click();
  const panel = page.locator("#check");
  const box = (number) => page.getByLabel(`output for grid ${number}`).first();
  await box(1).fill("0");
  await box(1).press("Enter");
  await expect(box(2)).toBeFocused();
  await expect(panel.getByRole("status")).toContainText("Right so far");
  await box(2).fill(GRIDS.map(({ rows }) => countLinks(rows, "scrambled_fall")).join(" "));
  await expect(panel.getByRole("status")).toContainText("scrambles the column");
  await expect(panel.locator("details[open]")).toContainText(/stays above the green.*After link 1/s);
  expect(await accessibilityViolations(page)).toEqual([]);

  await panel.getByRole("link", { name: "Watch it on the Puyo tab" }).click();
  await expect(page.getByRole("status", { name: "Result" })).toContainText("1 chain");
  await page.goBack();
  await page.reload();
  await expect(box(4)).toHaveValue("2");
  await expect(panel.getByRole("status")).toContainText("4 of 12 answers are wrong");
  await panel.getByRole("button", { name: "Clear" }).click();
  await expect(box(1)).toBeFocused();
  await expect(box(4)).toBeEmpty();
});

test("counts from four faces are checked as such in one click, and the focus follows the tab", async ({ page }) => {
  await page.goto("/#monopoly=1&faces=6&games=10&turns=10");
  await page.getByRole("tab", { name: "Monopoly" }).focus();
  await new PuyoPage(page).paste(play(4, 1e6, 1).join(", "));
  await expect(page.getByRole("tab", { name: "Check" })).toBeFocused();
  await page.getByRole("button", { name: "Check with 4 sides" }).click();
  await expect(page.locator("#check").getByRole("status")).toContainText("agrees");
});

test("a grid is copied as Baekjoon gives it, and a URL as the screen has it", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await page.goto("/#check=1&a1=3&counts=private&problem=baekjoon");
  await page.getByTitle("Copy grid 1", { exact: true }).click();
  await expect(page.locator(".grids p").first()).toHaveText("1 Copied", { useInnerText: true });
  expect(await copied()).toBe(`${GRIDS[0].rows.join("\n")}\n`);
  await page.getByRole("button", { name: "Copy URL" }).click();
  await expect.poll(copied).toMatch(/\/#check=1&a1=3&problem=baekjoon$/);
});

test("counts pasted on the Monopoly tab are diagnosed, and the example returns once they are cleared @core", async ({
  page,
}) => {
  await page.goto("/#monopoly=1&faces=4&games=10&turns=10");
  await expect(page.getByRole("button", { name: "Check my program" })).toBeVisible();
  await new PuyoPage(page).paste(play(4, 1e6, 1, { countsTurns: true }).join(", "));
  const panel = page.locator("#check");
  await expect(panel.getByRole("status")).toContainText("Only the end of each turn is counted");
  await expect(panel.locator(".chart")).toContainText("What the mistakes predict");
  expect(await accessibilityViolations(page)).toEqual([]);

  await panel.getByRole("textbox", { name: "What your program prints" }).fill("<b>101524</b>");
  await expect(panel.getByRole("alert")).toContainText("Found 1 number");
  await panel.getByRole("button", { name: "Clear" }).click();
  await expect(panel.getByRole("textbox", { name: "What your program prints" })).toHaveValue("");
  await expect(panel.getByRole("status")).toContainText("square 33 (CC3)");
});
