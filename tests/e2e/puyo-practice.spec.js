import { expect, PuyoPage, test } from "./puyo-page.js";

test("a game is found, coached, varied and reviewed, and reaches a stranger whole @core", async ({
  puyo,
  page,
  browser,
}) => {
  await puyo.click("Practise");
  const game = await puyo.sheet("Options");
  await game.getByLabel("first pairs").fill("pp gg ry rr ry yg rg rr");
  await puyo.press("Enter");
  await expect(game).toContainText("Dealing pattern 43.");
  await puyo.press("ArrowDown", "Backspace", "c");
  await expect(puyo.grid.getByLabel("the coach puts purple here")).toHaveCount(2);
  await puyo.press("ArrowLeft", "ArrowDown", "ArrowDown");
  await expect(puyo.result).toContainText("chain in reach");
  await puyo.click("Review");
  await expect(puyo.root.getByRole("button", { name: /^Move 2: .*1 link in reach/ })).toBeVisible();
  await expect(puyo.status("Review")).not.toContainText("Judged");

  await game.getByLabel("Link numbers").uncheck();
  await page.reload();
  await puyo.sheet("Options");
  await expect(game.getByLabel("Link numbers")).not.toBeChecked();
  const stranger = await new PuyoPage(await browser.newPage()).goto(await puyo.shared());
  await stranger.expectField(".PG... .PG...");
  await stranger.root.getByRole("button", { name: /^Move 1: .*has variations/ }).click();
  await stranger.click("purple in column 3, purple above played first");
  await stranger.expectField("..P... ..P...");
  await stranger.page.close();

  await puyo.click("New game");
  await expect(puyo.root.getByRole("region", { name: "Moves" })).toBeHidden();
  await page.goBack();
  await puyo.expectField(".PG... .PG...");
});

test("an example is drilled as a form, and its mistake is reviewed and put right", async ({ puyo, page }) => {
  await puyo.click("GTR");
  await puyo.click("Practise this form");
  await expect(puyo.grid.getByLabel("the form's letter")).toHaveCount(7);
  await puyo.root.getByLabel("Aim", { exact: true }).selectOption("8");
  await (await puyo.sheet("Options")).getByLabel("first pairs").fill("43");
  await puyo.press("Enter", "ArrowLeft", "ArrowLeft", "x", "ArrowDown");
  await expect(puyo.grid.getByLabel("the form needs purple here")).toHaveCount(2);
  await puyo.press("ArrowDown");
  await page.reload();
  await expect(puyo.root.getByLabel("Aim", { exact: true })).toHaveValue("8");
  await expect(puyo.result).toContainText("Here the GTR needed purple.");

  await puyo.click("Review", "See what went wrong");
  await expect(puyo.cell(3, 2)).toHaveAccessibleName(/^green, at fault/);
  await puyo.click("Try again");
  await expect(puyo.grid.getByLabel("the coach puts")).toHaveCount(0);
  await puyo.press("ArrowLeft", "ArrowLeft", "ArrowDown");
  await expect(puyo.status("Review")).toHaveText("Better! With that, you can still make the GTR.");
  await puyo.click("Play on");
  await puyo.expectField("G..... G..... PP....");
});

test("the daily game is played, counted, drawn and sent to someone who gets the same pairs", async ({
  puyo,
  page,
  browser,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  await puyo.click("Practise", "Today's game");
  await expect(puyo.root).toContainText("The daily game of Jan 4, 2027");
  for (const [column, child] of "1r 6l 4l 3l 6l 1d 4d 5u".split(" ")) {
    const steps = Array(Math.abs(column - 3)).fill(column > 3 ? "ArrowRight" : "ArrowLeft");
    await puyo.press(..."x".repeat("urdl".indexOf(child)), ...steps, "ArrowDown");
  }
  await expect(puyo.region("Your record")).toContainText("Longest: 2 links");
  await expect(puyo.root.locator(".puyo-trend circle")).toHaveCount(1);
  const stranger = await new PuyoPage(await browser.newPage()).goto(await puyo.shared());
  await expect(stranger.root).toContainText("The daily game of Jan 4, 2027");
  await expect(stranger.root).toContainText("does not count in your record");
  await stranger.page.close();
});
