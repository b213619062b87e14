import { accessibilityViolations } from "./fixtures.js";
import { expect, pairs, test } from "./puyo-page.js";

const PHONE = { width: 360, height: 640 };
const DESKTOP = { width: 1280, height: 800 };

async function expectAccessible({ page }, selector) {
  expect(await accessibilityViolations(page, selector)).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
  ).toBeLessThanOrEqual(0);
}

async function expectSheetsAccessible(puyo, ...titles) {
  for (const title of titles) {
    await expect(await puyo.sheet(title)).toBeVisible();
    await expectAccessible(puyo, ".puyo-drawer");
  }
}

for (const [viewport, colorScheme] of [
  [DESKTOP, "light"],
  [PHONE, "dark"],
]) {
  test.describe(`${viewport.width} px, ${colorScheme}`, () => {
    test.use({ viewport, colorScheme });

    test("Build and Puzzle fit the screen and pass axe, with each sheet @core", async ({ puyo }) => {
      await puyo.open(".GBYR. .RGBYR .RGBYR .RGBYR");
      const essentials = [puyo.grid, puyo.result, puyo.button("Clear")];
      if (viewport === DESKTOP) essentials.push(puyo.root.getByRole("region", { name: "Triggers" }));
      for (const part of essentials) await expect(part).toBeInViewport({ ratio: 0.99 });
      await expectAccessible(puyo);
      await expectSheetsAccessible(puyo, "Open", "Share", "Keys", "Tools");

      await puyo.examplePuzzle();
      for (const part of [puyo.grid, puyo.result, puyo.button("Drop")])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      await puyo.click("Solve");
      await puyo.root.getByRole("button", { name: /^Play solution/ }).click();
      await puyo.expectField("");
      await expectAccessible(puyo);
    });
  });
}

test.describe("on a touch screen", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("a finger paints by tapping or dragging sideways, plays by tapping, and scrolls without doing either", async ({
    puyo,
    page,
    context,
  }) => {
    await puyo.button("Clear").tap();
    await puyo.button("Green").tap();
    const session = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    async function swipe(from, to) {
      await page.evaluate(() => scrollTo(0, 0));
      const [start, end] = [await puyo.centerOf(...from), await puyo.centerOf(...to)];
      await touch("touchStart", start);
      for (const share of [0.3, 0.6, 1]) {
        await touch("touchMove", { x: start.x + share * (end.x - start.x), y: start.y + share * (end.y - start.y) });
      }
      await touch("touchEnd");
    }
    await swipe([2, 1], [4, 1]);
    await swipe([6, 2], [6, 5]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await puyo.expectField(".GGG..");

    await puyo.open("GGG...", { queue: pairs("GB") });
    await puyo.button("Turn right").tap();
    await puyo.cell(4, 6).tap();
    await swipe([4, 2], [4, 5]);
    await puyo.expectField("GGGgb.");
    await puyo.cell(4, 6).tap();
    await puyo.expectField("....B.");
  });
});

test.describe("at 200% zoom", () => {
  test.use({ viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 });

  test("the whole field shows beside its palette, result and playback", async ({ puyo }) => {
    for (const part of [puyo.grid, puyo.result, puyo.button("Eraser"), puyo.button("Step forward")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await expectAccessible(puyo);
  });
});

test("with reduced motion, playback shows only whole steps", async ({ puyo, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await puyo.open("RRRR..");
  const pictures = await puyo.root.evaluate(async (root) => {
    const picture = () => root.querySelector(".puyo-well canvas").toDataURL();
    const seen = new Set([picture()]);
    const toggle = root.querySelector("[aria-label='Play the chain']");
    toggle.click();
    do {
      await new Promise(requestAnimationFrame);
      seen.add(picture());
    } while (toggle.ariaLabel === "Pause");
    return seen.size;
  });
  expect(pictures).toBe(2);
});

test("an animation draws the board on every frame, and the page only as its steps change", async ({ puyo, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const counts = await page.evaluate(async () => {
    const counts = { board: 0, page: 0 };
    const { clip } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clip = function () {
      counts.board++;
      return clip.call(this);
    };
    // The page checks its language whenever it is drawn.
    Object.defineProperty(document.documentElement, "lang", {
      get() {
        counts.page++;
        return this.getAttribute("lang");
      },
    });
    const toggle = document.querySelector("[aria-label='Play the chain']");
    toggle.click();
    while (!/Link 2/.test(document.querySelector("[type=range]").ariaValueText))
      await new Promise(requestAnimationFrame);
    return counts;
  });
  expect(counts.page).toBe(3);
  expect(counts.board).toBeGreaterThan(2 * counts.page);
  await expect(puyo.button("Pause")).toBeVisible();
});
