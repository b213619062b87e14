import { BAEKJOON, expect, STAIRS, test } from "./puyo-page.js";

test("it opens on a chain, and tells each puyo's fate", async ({ puyo }) => {
  await puyo.expectField(STAIRS);
  await expect(puyo.result).toHaveText(/5 chain\s+Score 4,840\s+Nuisance sent 69.*All clear/s);
  await puyo.root.getByRole("slider").press("End");
  await expect(puyo.result.locator(".puyo-tray svg")).toHaveCount(6);
  await puyo.click("GTR");
  await expect(puyo.cell(2, 3)).toHaveAccessibleName(/^red, pops in link 2/);
  await expect(puyo.cell(6, 3)).toHaveAccessibleName(/^green, left in a group of three/);
  await expect(puyo.cell(3, 12)).toHaveAccessibleName("empty, column 3, row 12, death cell");
  await expect(puyo.root).toContainText("The chain stops with 1 group of three");
});

test("no sheet is open at first, and a name in the strip opens and closes its own", async ({ puyo, page }) => {
  const sheet = puyo.root.locator(".puyo-sheet");
  await expect(sheet).toHaveCount(0);
  await page.setViewportSize({ width: 360, height: 640 });
  await puyo.click("Share");
  await expect(puyo.button("Save PNG")).toBeInViewport({ ratio: 1 });
  await puyo.click("Share");
  await expect(sheet).toHaveCount(0);
  await puyo.click("Puzzle", "My own");
  await expect(sheet).toHaveAccessibleName("Set up");
  await page.evaluate(() => scrollTo(0, 0));
  await puyo.button("Set up").dispatchEvent("click");
  await expect(sheet).toBeInViewport({ ratio: 0.9 });
});

test("the playback buttons stay put while a chain is stepped through", async ({ puyo }) => {
  const box = await puyo.button("Step forward").boundingBox();
  for (let frame = 1; frame < 10; frame++) {
    await puyo.root.getByRole("slider").fill(String(frame));
    expect(await puyo.button("Step forward").boundingBox()).toEqual(box);
  }
});

test("the mouse paints, erases, inserts and deletes, and a drag is one step to undo @core", async ({ puyo, page }) => {
  await puyo.click("Clear", "Blue");
  const [from, to] = [await puyo.centerOf(1, 1), await puyo.centerOf(5, 1)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await puyo.expectField("BBBBB.");
  await puyo.expectChain(1);
  await puyo.cell(3, 1).click({ button: "right" });
  await puyo.expectField("BB.BB.");
  await puyo.click("Nuisance", "Slide under");
  await puyo.cell(1, 1).click();
  await puyo.expectField("B..... OB.BB.");
  await puyo.click("Eraser");
  await puyo.cell(1, 1).click();
  await puyo.expectField("BB.BB.");

  await puyo.click("Undo", "Undo", "Undo", "Undo");
  await puyo.expectField("");
  await puyo.click("Undo");
  await puyo.expectField(STAIRS);
  await expect(puyo.button("Undo")).toBeDisabled();
  await puyo.click("Redo", "Redo");
  await puyo.expectField("BBBBB.");
});

test("the keyboard alone builds, fires and steps through a chain @core", async ({ puyo, page }) => {
  await puyo.button("Clear").focus();
  await puyo.press("Enter", ...Array(9).fill("Shift+Tab"));
  await expect(puyo.cell(1, 1)).toBeFocused();
  await puyo.press("g", "Shift+R", "Shift+R", "Shift+R", "ArrowRight", "g", "ArrowUp", "g", "ArrowUp", "g");
  await expect(puyo.cell(2, 3)).toBeFocused();
  await puyo.expectField("G..... RG.... RG.... RG....");
  await puyo.press("Shift+ArrowRight", "t");
  await puyo.expectChain(2);
  await puyo.press("]", "]");
  await puyo.expectField("..G... ..G... .GG...");
  await puyo.press("e");
  await puyo.expectChain(1);
  await page.goBack();
  await puyo.expectChain(2);
  await puyo.press("Control+z", "Control+Shift+Z");
  await puyo.expectChain(2);
  await puyo.press("Control+z", "PageDown", "Shift+Delete", "ArrowRight", "Delete", "m");
  await puyo.expectField("...GG. ...GR. ....R.");
  await puyo.press("?");
  await expect(page.getByText("Move about the field")).toBeVisible();
});

test("the text sheet follows the field, and the field follows the text", async ({ puyo }) => {
  const sheet = await puyo.sheet("Tools");
  const text = sheet.getByRole("textbox");
  await expect(text).toHaveValue(new RegExp(`^(\\.{6}\n){8}${STAIRS.replaceAll(" ", "\n")}\n?$`));
  await text.fill("rrgg..\nRRXG..");
  await expect(sheet.getByRole("alert")).toContainText(/line 2.*column 3/i);
  await puyo.expectField(STAIRS);
  await text.fill("rrgg..\nRRGG..");
  await puyo.expectField("RRGG.. RRGG..");
  await expect(text).toHaveValue("rrgg..\nRRGG..");
  await puyo.cell(6, 1).click();
  await expect(text).toHaveValue(/RRGG\.\.\nRRGG\.R/);
});

test("playback follows the table and the scrubber, and leaves the field as it was", async ({ puyo }) => {
  await puyo.click("Baekjoon sample");
  const current = puyo.root.locator("tr[aria-current=true]");
  await puyo.root.getByLabel("Speed").selectOption("4");
  await puyo.click("Play the chain");
  await puyo.expectField("");
  await puyo.click("Show link 2");
  await expect(current.getByRole("cell")).toHaveText(["4", "320", "5"]);
  await puyo.click("Step back");
  await expect(current.getByRole("rowheader")).toHaveText("1");
  await puyo.cell(6, 6).click();
  await puyo.expectField(BAEKJOON);

  await puyo.root.getByRole("slider").fill("2");
  await puyo.click("Edit from here");
  await puyo.expectChain(2);
  await expect(puyo.button("Undo")).toBeDisabled();
  await puyo.page.goBack();
  await puyo.expectField(BAEKJOON);

  await puyo.root.getByLabel("Speed").selectOption("0.25");
  await puyo.click("Play the chain", "Pause");
  await expect(puyo.button("Play the chain")).toBeVisible();
  await expect(puyo.button("Step forward")).toBeEnabled();
});

test("where two readings differ, a switch beside the count chooses, on a phone too", async ({ puyo, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await puyo.open("RRRR.. G..... .B.... GBB... GGYB..");
  await puyo.expectChain(1);
  await expect(puyo.button("Baekjoon: 2")).toBeInViewport({ ratio: 1 });
  await puyo.click("Baekjoon: 2");
  await puyo.expectChain(2);
});

test("keys work under any layout, and after a menu", async ({ puyo, page }) => {
  const press = (key, code, more) => page.locator(":focus").dispatchEvent("keydown", { key, code, ...more });
  await puyo.open("......");
  await puyo.cell(1, 1).focus();
  await press("п", "KeyG");
  await puyo.press("ArrowRight");
  await press("Process", "KeyB", { keyCode: 229 });
  await puyo.expectField("GB....");
  await press("ㅋ", "KeyZ", { ctrlKey: true });
  await puyo.expectField("G.....");

  await puyo.root.getByLabel("Colors").click();
  await puyo.press("Escape", "g", "ArrowDown");
  await expect(puyo.root.getByLabel("Colors")).toHaveValue("4");
  await puyo.cell(1, 1).dispatchEvent("pointerdown", {
    button: 4,
    isPrimary: true,
    ...(await puyo.centerOf(1, 1).then(({ x, y }) => ({ clientX: x, clientY: y }))),
  });
  await puyo.expectField("G.....");
});

test("Mirror, Swap, Shift and hard puyo are under Tools", async ({ puyo }) => {
  await puyo.open("R..... RG....");
  await puyo.sheet("Tools");
  await puyo.click("Shift right", "Mirror", "Swap");
  await puyo.expectField("....G. ...RG.");
  await puyo.click("Hard");
  await puyo.cell(1, 1).click();
  await puyo.expectField("....G. H..RG.");
});

test("triggers show as ghosts, apply in one click, and go deeper in a worker", async ({ puyo }) => {
  await puyo.cell(1, 1).click({ button: "right" });
  await puyo.expectChain(0);
  await puyo.expectField(".GBYR. .RGBYR .RGBYR rRGBYR");
  await expect(puyo.cell(6, 1)).toHaveAccessibleName(/pops in link 5/);
  await puyo.click("Add the ghosts: 5 links");
  await puyo.expectChain(5);
  await puyo.click("Undo");
  await puyo.root.getByLabel("Ghosts").uncheck();
  await expect(puyo.cell(1, 1)).toHaveAccessibleName(/^empty/);
  await puyo.click("Apply red in column 1");
  await puyo.expectChain(5);

  await puyo.open("P.....");
  await expect(puyo.root).toContainText("Nothing fires with up to 2 more puyo");
  await puyo.root.getByLabel("Most puyo to add").selectOption("3");
  await puyo.root
    .getByRole("button", { name: /^Apply purple/ })
    .first()
    .click();
  await puyo.expectChain(1);
});
