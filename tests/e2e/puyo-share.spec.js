import { statSync } from "node:fs";
import { GifReader } from "omggif";
import { BAEKJOON, expect, PuyoPage, pairs, STAIRS, test } from "./puyo-page.js";

/** Takes the file as the page hands it over, since Firefox tells Playwright nothing of downloads. */
async function save(puyo, button) {
  await puyo.sheet("Share");
  await puyo.page.evaluate(() => {
    globalThis.saved = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = () => {};
      URL.createObjectURL = (blob) => {
        const reader = new FileReader();
        reader.onload = () => resolve(reader.result.split(",")[1]);
        reader.readAsDataURL(blob);
        return "blob:saved";
      };
    });
  });
  await puyo.click(button);
  return Buffer.from(await puyo.page.evaluate(() => globalThis.saved), "base64");
}

test("every format goes out and comes back, and is named", async ({ puyo }) => {
  const names = {
    text: "grid text",
    chainlab: "chainlab",
    nexus: "Puyo Nexus",
    puyop: "puyop",
    ishikawa: "Ishikawa",
    pon2: "pon2",
    rensim: "rensim",
    mattulwan: "mattulwan",
  };
  for (const [format, name] of Object.entries(names)) {
    const text = await puyo.shared(format);
    await puyo.click("Clear");
    await puyo.expectField("");
    await puyo.paste(text);
    await expect(puyo.message).toContainText(`Read as ${name}`);
    await puyo.expectField(STAIRS);
  }
});

test("a watched puzzle reaches an empty profile unspoiled, with its solution a click away", async ({
  puyo,
  browser,
}) => {
  await puyo.examplePuzzle();
  await puyo.click("Solve");
  await puyo.root.getByRole("button", { name: /^Play solution/ }).click();
  await expect(puyo.result).toContainText("Solved");
  const share = await puyo.sheet("Share");
  await expect(share).toContainText("It reveals no moves");
  await share.getByLabel("With my moves").check();

  const stranger = await new PuyoPage(await browser.newPage()).goto(await puyo.shared());
  await expect(stranger.button("Next move")).toBeHidden();
  await stranger.click("Watch the solution that came with it");
  await expect(stranger.result).toContainText("Solved");
  await stranger.page.close();
});

test("what cannot be read or written is explained, and loses nothing", async ({ puyo, page }) => {
  await puyo.paste("https://puyonexus.com/chainsim/chain/abcde");
  await expect(puyo.message).toContainText("Wiki");
  await puyo.click("Dismiss");
  await page.goto("/#puyo=1.<b>");
  await expect(puyo.message.locator(".error")).toBeVisible();
  await expect(puyo.message.locator("b")).toHaveCount(0);
  await puyo.expectField(STAIRS);

  await puyo.open(BAEKJOON, { queue: pairs("RG") });
  expect(await puyo.shared("nexus")).toBe("");
  const share = await puyo.sheet("Share");
  await expect(share.getByRole("alert")).toContainText("queue");
  await share.getByLabel("The field shown").check();
  expect(await puyo.shared("nexus")).toContain("puyonexus.com");
});

test("text comes in from the box, from a file in UTF-16 and from a drop @core", async ({ puyo, page }) => {
  const sheet = await puyo.sheet("Open");
  await sheet.getByLabel("URL or grid").fill("puyop.com/s/pg0ra09i0");
  await puyo.click("Read it");
  await puyo.expectField("BRG... BBRG.. RRGG..");

  const choose = (buffer) =>
    sheet.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await choose(Buffer.from("\ufeffRG....\r\nGR....", "utf16le"));
  await puyo.expectField("RG.... GR....");
  await choose(Buffer.from("\ufeffBY....", "utf16le").swap16());
  await puyo.expectField("BY....");
  await choose(Buffer.alloc(200_000, "R"));
  await expect(sheet.getByRole("alert")).toContainText("too large");

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["PPO..."], "field.txt"));
    document.body.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }));
  });
  await puyo.expectField("PPO...");
  await page.goBack();
  await puyo.expectField("BY....");
});

test("the real clipboard and real downloads are reached", async ({ puyo, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await puyo.sheet("Share");
  await puyo.click("Copy");
  await expect(puyo.message).toContainText("Copied");
  await puyo.click("Clear");
  await puyo.root.getByLabel("Text to share").click();
  await puyo.press("Control+z");
  await puyo.expectField(STAIRS);
  await puyo.open(BAEKJOON);
  await puyo.click("Copy");
  await expect(puyo.message).toContainText("Copied");
  await puyo.click("Clear");
  await puyo.press("Control+v");
  await puyo.expectField(BAEKJOON);
  await puyo.click("Copy picture");
  await expect(puyo.message).toContainText("Picture copied");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
  await puyo.click("19-chain");
  const [download] = await Promise.all([page.waitForEvent("download"), puyo.click("Save GIF")]);
  expect(download.suggestedFilename()).toBe("chainlab-19-chain.gif");
  expect(statSync(await download.path()).size).toBeLessThan(1e6);
  await expect(puyo.button("Save GIF")).toBeFocused();
});

test("the PNG and the GIF picture the chain @core", async ({ puyo }) => {
  await puyo.click("Baekjoon sample");
  const size = (png) => [png.toString("ascii", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)];
  expect(size(await save(puyo, "Save PNG"))).toEqual(["PNG", 384, 5 * 64 + 58]);
  for (const option of ["Crop", "Caption"]) await puyo.root.getByLabel(option).uncheck();
  expect(size(await save(puyo, "Save PNG"))).toEqual(["PNG", 384, 13 * 64]);

  const gif = new GifReader(await save(puyo, "Save GIF"));
  const cell = gif.width / 6;
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  const colors = { R: [251, 84, 102], G: [69, 207, 122], Y: [255, 210, 62], ".": [40, 36, 78] };
  /** Reads the floor row by each puyo's brow, where there is no face or number. */
  function floorOf(frame) {
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    return Array.from({ length: 6 }, (_, x) => {
      const at = 4 * (Math.round(12.2 * cell) * gif.width + Math.round((x + 0.58) * cell));
      const isNear = (color) => color.every((channel, index) => Math.abs(channel - pixels[at + index]) < 30);
      return Object.keys(colors).find((letter) => isNear(colors[letter])) ?? "*";
    }).join("");
  }
  const floors = Array.from({ length: gif.numFrames() }, (_, frame) => floorOf(frame));
  expect(floors.slice(0, 2)).toEqual(["RRYGG.", "**YGG."]);
  const stills = floors.filter((floor, frame) => !floor.includes("*") && floor !== floors[frame - 1]);
  expect(stills).toEqual(["RRYGG.", "..YGG.", ".YYGG.", "...GG.", "..GGG.", "......"]);
  expect(gif.loopCount()).toBe(0);

  await puyo.examplePuzzle();
  await puyo.sheet("Share");
  await expect(
    puyo.root.getByRole("img", { name: /^Fire a chain.*blue and green, red and blue, red and green$/ }),
  ).toBeVisible();
  await expect(puyo.button("Save GIF")).toBeHidden();
  const [, , height] = size(await save(puyo, "Save PNG"));
  expect(height).toBeGreaterThan((13 + 3) * 64);
});
