// The grid editor and the results chart are the product, so each is whole before any scrolling.
import { expect, test } from "./fixtures.js";
import { monopolyTab } from "./monopoly-page.js";
import { PuyoPage } from "./puyo-page.js";

const expectWhole = (part) => expect(part).toBeInViewport({ ratio: 0.99 });

for (const locale of ["en", "ja", "ko"]) {
  for (const viewport of [
    { width: 1280, height: 800 },
    { width: 360, height: 640 },
  ]) {
    test.describe(`${viewport.width} px, ${locale}`, () => {
      test.use({ viewport, locale });

      test("the field with its palette, and the chart with its settings, are whole", async ({ page }) => {
        await new PuyoPage(page).goto();
        for (const part of [".puyo-field", ".puyo-palette", ".puyo-tools"]) await expectWhole(page.locator(part));
        await page.locator("#monopoly-tab").click();
        await expect(monopolyTab(page).squares).toHaveCount(40);
        await expect(page.getByRole("progressbar")).toBeHidden();
        for (const part of [".chart", ".answer", ".sizes"]) await expectWhole(page.locator(`#monopoly ${part}`));
        await expect(page.locator(".note")).toHaveCount(0);
      });
    });
  }
}

test("on a wide screen, every Monopoly board is whole", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  for (const names of [["Board"], ["Next turn"], ["Building", "My game"]]) {
    for (const name of names) await tab.press(name);
    await expect(tab.squares).toHaveCount(40);
    await expectWhole(tab.panel.locator(".chart").first());
  }
});

test("a link's preview has a description and a picture that is there", async ({ page, request }) => {
  await page.goto("/");
  const contentOf = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await contentOf("description")).toMatch(/Puyo Puyo.*Monopoly/);
  const picture = await request.get(await contentOf("image"));
  expect((await picture.body()).subarray(1, 4).toString()).toBe("PNG");
});
