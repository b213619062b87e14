import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { monopolyTab, watchWorkers } from "./monopoly-page.js";

const KEPT_URLS = JSON.parse(readFileSync(new URL("../fixtures/monopoly-urls.json", import.meta.url), "utf8"));

test("URLs of version 1 restore their settings and seed", async ({ page }) => {
  const tab = monopolyTab(page);
  for (const { link: url, request } of KEPT_URLS) {
    await tab.open(url);
    await tab.finished(`seed ${request.options.seed}`);
    await expect(tab.field("faces")).toHaveValue(String(request.faces));
    await expect(tab.field("seed")).toHaveValue(String(request.options.seed));
    await tab.expectResultOf(request);
  }
  await tab.press("New seed");
  await expect(tab.caption).not.toContainText(/seed 0$/);
});

test("a reload, Back and an empty profile show the same run, pin and view @core", async ({ page, browser }) => {
  const tab = monopolyTab(page);
  await tab.open();
  await tab.press("Pin to compare");
  await tab.choose(/^Rules/, "Official, staying in jail");
  await tab.finished("staying in jail");
  await tab.press("Table");
  const before = await tab.savedResult();
  await page.reload();
  await tab.finished("staying in jail");
  expect(await tab.savedResult()).toEqual(before);
  await expect(tab.button("Pinned")).toBeVisible();

  const stranger = monopolyTab(await browser.newPage());
  await stranger.panel.page().goto(page.url());
  await stranger.finished("staying in jail");
  await expect(stranger.button("Pinned")).toBeVisible();
  expect(await stranger.savedResult()).toEqual(before);
  await stranger.panel.page().close();

  await page.goBack();
  await tab.finished("official rules · ");
});

test("the URL is copied, or shown where the browser forbids copying", async ({ page, baseURL }) => {
  const { link: url } = KEPT_URLS[1];
  const tab = monopolyTab(page);
  await tab.open(url);
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (copied) => Object.assign(globalThis, { copied });
  });
  await tab.press("Copy URL");
  await expect(tab.panel).toContainText("URL copied");
  expect(await page.evaluate(() => globalThis.copied)).toBe(baseURL + url);

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("forbidden"));
  });
  await tab.press("Copy URL");
  await expect(tab.panel).toContainText(baseURL + url);
});

test("a URL to a long run waits for a click", async ({ page }) => {
  await watchWorkers(page);
  const tab = monopolyTab(page);
  await page.goto("/#monopoly=1&faces=6&games=100000000&turns=300&seed=3");
  await expect(tab.notice).toContainText("30 billion turns");
  await expect(tab.field("games")).toHaveValue("100,000,000");
  expect(await page.evaluate(() => globalThis.liveWorkers.size)).toBe(0);
  await tab.press("Run");
  await expect(tab.caption).toContainText("seed 3 · partial");
  await expect(tab.notice).toBeHidden();
});

test("a bad URL gets a plain message, and the example in its place", async ({ page }) => {
  const tab = monopolyTab(page);
  const size = "faces=6&games=10&turns=10";
  for (const [fields, message] of [
    ["1&faces=6&gam", "cut short"],
    [`1&${size}&jail=<img src=x>`, "<img src=x>"],
    ["1&faces=6&games=1000000&turns=1000000", "too large"],
  ]) {
    await page.goto(`/#monopoly=${fields}`);
    await expect(tab.notice).toContainText(message);
  }
  await tab.finished("6-sided dice · 10,000 games");
});

test("a download reaches the disk", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  const [file] = await Promise.all([page.waitForEvent("download"), tab.press("Download JSON")]);
  expect(JSON.parse(readFileSync(await file.path(), "utf8"))).toMatchObject({ version: 1, faces: 6, partial: false });
});

test("each chart saves as an SVG that stands alone @core", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  for (const [view, words] of Object.entries({
    Bars: "95% interval",
    Board: "end here",
    Table: "Off by",
    Causes: "3 doubles",
    Accuracy: /Luck alone.*Simulated minus exact/s,
  })) {
    await tab.press(view);
    const { text } = await tab.download("SVG");
    expect(text).toMatch(words);
    expect(text).toContain("seed 1");
    expect(text).not.toMatch(/var\(|undefined|NaN/);
    const width = await page.evaluate(async (source) => {
      const image = new Image();
      image.src = URL.createObjectURL(new Blob([source], { type: "image/svg+xml" }));
      await image.decode();
      return image.naturalWidth;
    }, text);
    expect(width).toBe(view === "Board" ? 640 : 1000);
  }
  await tab.open(`${KEPT_URLS[1].link}&view=board`);
  const lines = (await tab.download("SVG")).text.match(/(?<=font-size="12"[^>]*>)[^<]*/g);
  expect(lines.slice(0, 3).join(" ")).toContain(await tab.caption.textContent());
  expect(lines[0].length).toBeLessThan(120);
});
