import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { OPEN_STAIRS, PuyoPage, pairs, urlTo } from "./puyo-page.js";

const GAME = `/${urlTo(OPEN_STAIRS, { queue: pairs("RG BY GY") })}`;
const FIRE = ["ArrowLeft", "ArrowLeft", "ArrowDown"];

/** Lists the counts that are shown, and the pitch of each link that sounds. */
function watchRewards() {
  const seen = { counts: [], pitches: [], sounds: 0 };
  globalThis.seen = seen;
  new MutationObserver((changes) => {
    for (const count of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (count.className !== "puyo-count") continue;
      const isMoving = count.getAnimations().some(({ effect }) => "translate" in effect.getKeyframes()[0]);
      seen.counts.push({ text: count.textContent, isMoving, isOwn: count.closest(".puyo-field") !== null });
    }
  }).observe(document, { childList: true, subtree: true });
  globalThis.OscillatorNode = class extends OscillatorNode {
    constructor(audio, options) {
      super(audio, options);
      seen.sounds++;
      const slide = this.frequency.exponentialRampToValueAtTime;
      if (options.type !== "triangle") return;
      this.frequency.exponentialRampToValueAtTime = (pitch, time) => {
        seen.pitches.push(pitch);
        return slide.call(this.frequency, pitch, time);
      };
    }
  };
}

const seenOn = (page) => page.evaluate(() => globalThis.seen);
const countsOn = async (page) => (await seenOn(page)).counts.map(({ text }) => text);
const upTo = (links) => Array.from({ length: links }, (_, link) => `${link + 1} chain`);
const pictureOn = (page) => page.locator(".puyo-well > canvas").evaluate((canvas) => canvas.toDataURL());

test.beforeEach(({ context }) => context.addInitScript(watchRewards));

test("each link is counted on the field and sounds higher, and with less motion nothing moves", async ({ page }) => {
  const puyo = await new PuyoPage(page).goto(GAME);
  await puyo.press(...FIRE);
  await expect(page.locator(".puyo-sent svg").first()).toBeVisible();
  await expect.poll(() => countsOn(page)).toEqual(upTo(5));
  const { pitches, counts } = await seenOn(page);
  expect(pitches.map(Math.round)).toEqual([262, 294, 330, 349, 392]);
  expect(counts.some(({ isMoving }) => isMoving)).toBe(false);
  await expect(page.locator(".puyo-count")).toHaveCount(0);
});

test("one button mutes every browser tab, for good", async ({ page, context }) => {
  const other = await new PuyoPage(await context.newPage()).goto();
  const puyo = await new PuyoPage(page).goto(GAME);
  await page.getByRole("button", { name: "Mute the sound" }).click();
  await expect(other.page.getByRole("button", { name: "Turn the sound on" })).toBeVisible();
  await page.reload();
  await puyo.loaded();
  await puyo.press(...FIRE);
  await expect.poll(() => countsOn(page)).toEqual(upTo(5));
  expect((await seenOn(page)).sounds).toBe(0);
});

test("with less motion, the first visit's chain stays still", async ({ page }) => {
  await new PuyoPage(page).goto();
  await page.waitForTimeout(1500);
  expect(await countsOn(page)).toEqual([]);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("the first visit's chain plays once, in silence, and leaves the field as it was", async ({ page }) => {
    const puyo = await new PuyoPage(page).goto();
    await expect.poll(() => countsOn(page)).toEqual(upTo(5));
    const { counts, sounds } = await seenOn(page);
    expect([counts.every(({ isMoving }) => isMoving), sounds]).toEqual([true, 0]);
    await expect(page.locator(".puyo-count")).toHaveCount(0);
    await page.waitForTimeout(1000);
    const after = await pictureOn(page);

    await page.reload();
    await puyo.loaded();
    await page.waitForTimeout(1500);
    expect([await countsOn(page), await pictureOn(page)]).toEqual([[], after]);
  });

  test("a click during the first visit's chain paints at once", async ({ page }) => {
    const puyo = await new PuyoPage(page).goto();
    await expect(page.locator(".puyo-count")).toBeVisible();
    await puyo.cell(1, 2).click();
    await puyo.expectField(".GBYR. .RGBYR RRGBYR RRGBYR");
    await expect(page.locator(".puyo-count")).toHaveCount(0);
  });

  test("a fast player's next moves wait for no chain", async ({ page }) => {
    const puyo = await new PuyoPage(page).goto(GAME);
    await puyo.press(...FIRE, "ArrowDown", "ArrowDown");
    expect(await puyo.root.locator(".puyo-move-number").textContent()).toBe("Move 3 of 3");
  });

  test("the nuisance sent never hides the next pair", async ({ page }) => {
    const puyo = await new PuyoPage(page).goto(GAME);
    await puyo.press(...FIRE);
    await expect(page.locator(".puyo-sent")).toBeVisible();
    await puyo.press("ArrowRight");
    expect(await page.locator(".puyo-sent").isVisible()).toBe(false);
  });

  test("drawing only what moves gives the same picture as drawing it all", async ({ page }) => {
    await page.clock.install();
    const puyo = await new PuyoPage(page).goto(`/${urlTo(".GBYR. .RGBYR .RGBYR RRGBYR")}`);
    await page.clock.pauseAt(Date.now() + 60_000);
    await puyo.press("k");
    for (let moment = 0; moment < 6; moment++) {
      await page.clock.runFor(230);
      const inPart = await pictureOn(page);
      // A field that changes size is drawn afresh.
      for (const height of [700, 800]) {
        const width = await page.locator(".puyo-well > canvas").getAttribute("width");
        await page.setViewportSize({ width: 1280, height });
        await expect(page.locator(".puyo-well > canvas")).not.toHaveAttribute("width", width);
      }
      expect((await pictureOn(page)) === inPart, `moment ${moment}`).toBe(true);
    }
  });

  test("in a match, both sides' links are counted, and only the player's sound", async ({ page }) => {
    const [{ link: won }] = JSON.parse(readFileSync("tests/fixtures/puyo-match-urls-v1.json", "utf8"));
    await page.clock.install();
    const puyo = await new PuyoPage(page).goto(`/${won}`);
    await puyo.press(",", ",", ",");
    for (let move = 0; move < 3; move++) {
      await puyo.press(".");
      await page.clock.runFor(6000);
    }
    await expect(puyo.result).toContainText("You win");
    const { counts, pitches } = await seenOn(page);
    const shown = (side) => counts.filter(({ isOwn }) => isOwn === side).map(({ text }) => text);
    expect([shown(true), shown(false), pitches.length]).toEqual([upTo(5), upTo(3).slice(1), 5]);
  });
});
