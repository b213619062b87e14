import { expect, test } from "./fixtures.js";
import { PuyoPage } from "./puyo-page.js";

const chooseLanguage = async (page, code) => {
  await page.locator("header select").focus();
  await page.locator("header select").selectOption(code);
  await expect(page.locator("html")).toHaveAttribute("lang", code);
};

test("switching keeps the work, undo, what was half typed and its error, and is remembered @core", async ({ page }) => {
  const puyo = await new PuyoPage(page).goto();
  await puyo.cell(6, 5).click();
  await (await puyo.sheet("Open")).getByLabel("URL or grid").fill("RRG");
  await puyo.click("Read it");
  await chooseLanguage(page, "ja");
  await expect(page.locator("header select")).not.toBeFocused();
  await expect(puyo.root.getByRole("textbox").first()).toHaveValue("RRG");
  await expect(puyo.root.getByRole("alert")).toContainText("1行目");
  await expect(puyo.cell(6, 5)).toHaveAccessibleName(/^赤/);
  await puyo.cell(5, 5).click();
  await puyo.press("Control+z");
  await expect(puyo.cell(5, 5)).toHaveAccessibleName(/^空き/);
  await expect(puyo.cell(6, 5)).toHaveAccessibleName(/^赤/);
  await puyo.press("Control+z");
  await expect(puyo.cell(6, 5)).toHaveAccessibleName(/^空き/);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
});

test("after a change of language, each control still does what it shows", async ({ page }) => {
  const puyo = await new PuyoPage(page).goto("/#puyo=1.900.q0dk&move=1");
  const share = await puyo.sheet("Share");
  await share.getByLabel("From the start").check();
  await share.getByLabel("Format").selectOption("pon2");
  await share.getByLabel("Crop").uncheck();
  await expect(puyo.root.getByLabel("Text to share")).toHaveValue(/steps=rgby&/);
  await (await puyo.sheet("Options")).getByLabel("Pairs from").selectOption("uniform");
  await page.getByRole("tab", { name: "Monopoly" }).click();
  await page.locator("#monopoly summary").click();
  await chooseLanguage(page, "ko");
  await expect(page.locator("[name=chance] :checked")).toHaveText("감옥행");
  await chooseLanguage(page, "en");

  await page.getByRole("tab", { name: "Puyo" }).click();
  await puyo.sheet("Share");
  await expect(share.getByLabel("From the start")).toBeChecked();
  await expect(share.getByLabel("Crop")).not.toBeChecked();
  await expect(puyo.root.getByLabel("Text to share")).toHaveValue(/steps=rgby&/);
  await puyo.click("Options", "Deal");
  await expect(puyo.root).toContainText("Dealing 4 colors from seed");
});
