import { expect, PuyoPage, test } from "./puyo-page.js";

test("a game is found, coached, varied and reviewed, and reaches a stranger whole @core", async ({
  puyo,
  page,
  browser,
}) => {
  await puyo.click("Practise");
  const game = await puyo.panel("Game");
  await game.getByLabel("first pairs").fill("pp gg ry rr ry yg rg rr");
  await puyo.press("Enter");
  await expect(game).toContainText("Dealing pattern 43.");
  await puyo.press("ArrowDown", "Backspace", "c");
  await expect(puyo.grid.getByLabel("the coach's choice 1")).toHaveCount(2);
  await puyo.press("ArrowLeft", "ArrowDown", "ArrowDown");
  await expect(puyo.result).toContainText("1 chain on offer");
  await puyo.click("Review");
  await expect(puyo.root.getByRole("img", { name: "The chain on offer, move by move." })).toBeVisible();
  await expect(puyo.status("Review")).not.toContainText("Judged");

  await game.getByLabel("Link numbers").uncheck();
  await page.reload();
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
