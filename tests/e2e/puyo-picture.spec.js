import { drawScene } from "../pictures/scenes.js";
import { accessibilityViolations } from "./fixtures.js";
import { BAEKJOON, expect, STAIRS, test } from "./puyo-page.js";

const { picture, fields } = drawScene("frame", 4, 640);
const [LEFT, RIGHT] = fields.map(({ rows }) => rows.join(" ").replace(/^(\.{6} )+/, ""));
const BLANK = { width: 90, height: 60, data: new Uint8Array(4 * 90 * 60) };

const outlineOn = (puyo) => puyo.root.getByLabel("Outline of the field");

test("a pasted JPEG is checked, corrected and opened, and Back returns to the work @core", async ({ puyo, page }) => {
  await puyo.pastePicture(picture, { type: "image/jpeg", text: "frame.jpg" });
  await puyo.expectField(LEFT);
  expect(await accessibilityViolations(page)).toEqual([]);
  await puyo.click("Right", "Nuisance");
  await puyo.cell(2, 1).click();
  await puyo.press("ArrowRight", "p");
  const corrected = RIGHT.replace(/..(...)$/, "OP$1");
  await puyo.expectField(corrected);
  await puyo.click("Open in Build");
  await expect(puyo.root.getByRole("region", { name: "Triggers" })).toBeVisible();
  await expect(puyo.grid.locator(":focus")).toHaveCount(1);
  await puyo.expectField(corrected);
  await page.goBack();
  await puyo.expectField(STAIRS);
});

test("the reading follows the outline, by pointer and by keys @core", async ({ puyo, page }) => {
  await puyo.pastePicture(picture);
  await puyo.expectField(LEFT);
  const [from, to] = [await outlineOn(puyo).boundingBox(), await puyo.root.locator(".other:visible").boundingBox()];
  await outlineOn(puyo).hover();
  await page.mouse.down();
  await page.mouse.move(to.x + from.width / 2, to.y + from.height / 2, { steps: 5 });
  await page.mouse.up();
  await puyo.expectField(RIGHT);

  await puyo.press(...Array(4).fill("ArrowUp"));
  await puyo.expectField(RIGHT.slice(0, -7));
  await puyo.press("Control+z");
  await puyo.expectField(RIGHT);
  await puyo.press("Shift+ArrowRight", "Shift+ArrowUp");
  const { width, height } = await outlineOn(puyo).boundingBox();
  expect([width - from.width, height - from.height].map((more) => Math.round((24 * more) / from.width))).toEqual([
    1, 1,
  ]);
});

test("the task's keys do nothing under a picture, which outlasts another tab and language", async ({ puyo, page }) => {
  await puyo.open(BAEKJOON);
  await puyo.pastePicture(picture);
  await puyo.expectField(LEFT);
  await puyo.press("m", "Control+z");
  for (const name of ["Check", "Puyo"]) await page.getByRole("tab", { name }).click();
  for (const code of ["ja", "en"]) {
    await page.locator("header select").selectOption(code);
    await expect(page.locator("html")).toHaveAttribute("lang", code);
  }
  await puyo.expectField(LEFT);
  await outlineOn(puyo).press("Escape");
  await puyo.expectField(BAEKJOON);
});

test("a picture of nothing, a false one and a huge one each say so, and the work stays", async ({ puyo }) => {
  await puyo.pastePicture(BLANK);
  await expect(puyo.root.getByText("No field was found")).toBeVisible();
  await expect(outlineOn(puyo)).toBeVisible();
  await expect(puyo.button("Open in Build")).toBeDisabled();
  await puyo.click("Cancel");

  const chooser = (await puyo.sheet("Open")).locator("[type=file]");
  await chooser.setInputFiles({ name: "<b>.png", mimeType: "image/png", buffer: Buffer.from("RRGG..") });
  await expect(puyo.root.getByRole("alert")).toContainText("<b>.png could not be opened as a picture");
  const huge = '<svg xmlns="http://www.w3.org/2000/svg" width="8000" height="5001"/>';
  await chooser.setInputFiles({ name: "huge.svg", mimeType: "image/svg+xml", buffer: Buffer.from(huge) });
  await expect(puyo.root.getByRole("alert")).toContainText("40,008,000 pixels, and the limit is 40,000,000");
  await chooser.setInputFiles({ name: "a.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.7") });
  await expect(puyo.root.getByRole("alert")).toContainText("a.pdf holds no grid, URL or picture");
  await puyo.expectField(STAIRS);
});

test("a picture that is damaged, or whose pixels the browser withholds, says so", async ({ puyo, page }) => {
  const chooser = (await puyo.sheet("Open")).locator("[type=file]");
  const html = '<foreignObject width="90" height="60"><p xmlns="http://www.w3.org/1999/xhtml">RG</p></foreignObject>';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60">${html}</svg>`;
  await chooser.setInputFiles({ name: "page.svg", mimeType: "image/svg+xml", buffer: Buffer.from(svg) });
  await expect(puyo.root.getByRole("alert")).toContainText("does not let a page read the pixels of page.svg");
  const png = await page.screenshot();
  png.fill(255, png.indexOf("IDAT") + 4, png.indexOf("IDAT") + 100);
  await chooser.setInputFiles({ name: "damaged.png", mimeType: "image/png", buffer: png });
  await expect(puyo.root.getByRole("alert")).toContainText("damaged.png could not be opened as a picture");
  await puyo.expectField(STAIRS);
});

/** Changes each byte that is read from a canvas, as browsers do against fingerprinting. */
function addNoise(most) {
  const { getImageData } = OffscreenCanvasRenderingContext2D.prototype;
  OffscreenCanvasRenderingContext2D.prototype.getImageData = function (...box) {
    const image = getImageData.apply(this, box);
    image.data.set(image.data.map((byte, at) => byte ^ ((37 * at) & most)));
    return image;
  };
}

test("where canvases are scrambled, no picture is read or saved, but slight noise does no harm", async ({
  puyo,
  page,
}) => {
  await page.evaluate(addNoise, 1);
  await puyo.pastePicture(picture);
  await puyo.expectField(LEFT);
  await puyo.click("Cancel");

  await page.evaluate(addNoise, 255);
  await puyo.pastePicture(picture);
  await expect(puyo.message).toContainText("This browser scrambles");
  for (const worker of page.workers()) await worker.evaluate(addNoise, 255);
  const saved = [];
  page.on("download", (download) => saved.push(download.suggestedFilename()));
  for (const button of ["Save PNG", "Copy picture", "Save GIF"]) {
    await puyo.click("Baekjoon sample");
    const sheet = await puyo.sheet("Share");
    await expect(sheet.getByText("This browser scrambles")).toBeHidden();
    await puyo.click(button);
    await expect(sheet.getByText("This browser scrambles")).toBeVisible();
  }
  expect(saved).toEqual([]);
});

test("the palette stays within the page at any width", async ({ puyo, page }) => {
  await puyo.pastePicture(picture);
  await puyo.expectField(LEFT);
  for (const width of [360, 740, 800, 1100, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    const { x, width: across } = await puyo.button("Green").boundingBox();
    const accept = await puyo.button("Open in Build").boundingBox();
    expect(x + across).toBeLessThanOrEqual(Math.min(width, accept.x + accept.width + 1));
  }
});

test("cells from a spreadsheet are read as text, though a picture of them comes along", async ({ puyo }) => {
  await puyo.pastePicture(BLANK, { text: "R\tG\t\t\t\tB\r\n" });
  await puyo.expectField("RG...B");
});

test("our own PNG reads back whole: cropped, numbered, dimmed, with ghosts, and up to the hidden row", async ({
  puyo,
  page,
}) => {
  for (const example of ["Stairs", "GTR", "19-chain", undefined]) {
    await (example ? puyo.click(example) : puyo.open("..B... RRG.BY"));
    const field = (await puyo.field()).replace(/[a-z]/g, ".").replace(/^(\.{6} )+/, "");
    await puyo.sheet("Share");
    const [download] = await Promise.all([page.waitForEvent("download"), puyo.click("Save PNG")]);
    await download.saveAs(test.info().outputPath("field.png"));
    await (await puyo.sheet("Open")).locator("[type=file]").setInputFiles(test.info().outputPath("field.png"));
    await expect(outlineOn(puyo)).toBeVisible();
    await puyo.expectField(field);
    await puyo.click("Cancel");
  }
});
