import { readFileSync } from "node:fs";
import { generate_puzzle, write_position } from "chainlab";
import { compile } from "../../www/common/sentences.js";
import { LESSONS } from "../../www/puyo/tasks/learn/lessons.js";
import { sentencesOf } from "../locales.js";
import { drawScene } from "../pictures/scenes.js";
import { accessibilityViolations, expect, test } from "./fixtures.js";
import { monopolyTab } from "./monopoly-page.js";
import { OPEN_STAIRS, PuyoPage, pairs, urlTo } from "./puyo-page.js";
import { belowFirstScreen, clippedText, smallControls, wordsOnPage } from "./survey.js";

const MATCHES = JSON.parse(readFileSync("tests/fixtures/puyo-match-urls-v1.json", "utf8"));

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

/** Names, keys and codes that are written in Latin letters in any language. */
const UNTRANSLATED =
  /https?:\S+|chainlab check.*\.py|npm install --global|Modal string|chainlab|Puyo( Nexus)?|Baekjoon( Online Judge)?|puyop|pon2|rensim|mattulwan|Project Euler|Stacy Hoehn|Matthew Wright|Math 242|LaTeX|Safari|English|Shift|Ctrl|Enter|Esc|Backspace|Delete|Space|\b[A-Z]+\d?\b/g;

const twoFrames = (page) =>
  page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));

for (const locale of ["en", "ja", "ko"]) {
  const words = compile(await sentencesOf(locale), locale);

  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });

    async function expectSound(page) {
      await twoFrames(page);
      await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
      const text = locale === "en" ? "" : await page.evaluate(wordsOnPage);
      const faults = { english: text.replace(UNTRANSLATED, "").match(/[a-z]{3,}/gi) ?? [] };
      for (const survey of [clippedText, smallControls, belowFirstScreen])
        faults[survey.name] = await page.evaluate(survey);
      expect.soft(Object.entries(faults).filter(([, found]) => found.length > 0)).toEqual([]);
    }

    async function expectEachSound(page, selector) {
      for (const button of await page.locator(selector).all()) {
        await button.dispatchEvent("click");
        await expectSound(page);
      }
    }

    test("every Puyo task fits one screen, and no sheet cuts a label or has a small target", async ({ page }) => {
      const puyo = await new PuyoPage(page).goto();
      const [{ actions }, { examples }, { puzzle, practise: coach }] = [words.puyo, words.editor, words];
      await expect(page.locator("html")).toHaveAttribute("lang", locale);
      await expectEachSound(page, ".puyo-strip button");
      await puyo.click(examples.names.gtr);
      await expectSound(page);
      for (const url of [
        urlTo("..Y.PP ..P.PR R.BGPP .YBG.P"),
        urlTo(OPEN_STAIRS),
        `${urlTo(OPEN_STAIRS)}&find=5&guess=R6`,
      ]) {
        await puyo.paste(url);
        await expectSound(page);
      }

      await puyo.paste(urlTo(OPEN_STAIRS, { queue: pairs("BY RG BY GY BR") }));
      await puyo.loaded();
      await puyo.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown", ",", "ArrowDown");
      await puyo.click(coach.review.title, coach.title);
      await expect(puyo.button(coach.review.title)).toBeVisible();
      await expect(puyo.button(coach.plan)).toBeVisible();
      await expectEachSound(page, ".puyo-strip button");
      await puyo.click(coach.plan);
      await expectSound(page);
      await puyo.click(actions.backToGame);
      await puyo.paste(`${urlTo("......")}&mode=puzzle`);
      await expectSound(page);
      await puyo.click(puzzle.tryExample, actions.hint, puzzle.solve);
      await expect(puyo.status(puzzle.search)).toHaveText(puzzle.unique);
      await expectEachSound(page, ".puyo-strip button");
      await puyo.paste("RRX...");
      await expectSound(page);
      await puyo.pastePicture(drawScene("frame", 1, 480).picture);
      await expect(puyo.button(words.picture.accept)).toBeInViewport({ ratio: 1 });
      await expectSound(page);
    });

    test("every position of every lesson fits one screen, after a wrong try and a right one", async ({ page }) => {
      test.slow();
      const puyo = await new PuyoPage(page).goto();
      const toTheEnd = Array(20).fill("]");
      await puyo.click(words.editor.welcome.learn);
      await puyo.loaded();
      async function play(stages) {
        for (const { moves, counts } of stages) {
          await expectSound(page);
          const pairs = moves.split(" ");
          await puyo.press(...(counts ? ["5"] : pairs.map(() => "ArrowDown")), ...toTheEnd);
          await expectSound(page);
          await puyo.press(...(counts ? "1234" : ["r", ...pairs.flatMap(() => ["h", "ArrowDown"])]), ...toTheEnd);
          await expect(puyo.root).toContainText(words.learn.outcomes.passed);
          await expectSound(page);
          await puyo.press("n");
        }
      }
      const stages = Object.values(LESSONS).flat();
      await play(stages.slice(0, stages.indexOf(LESSONS.own[0])));
      await expect(puyo.grid.getByLabel(words.puyo.field.advised({ puyo: words.puyo.cells.R }))).toBeVisible();
      await expectEachSound(page, ".puyo-strip button");
      await puyo.click(`11. ${words.lessons.offset.title}`);
      await play(stages.slice(stages.indexOf(LESSONS.offset[0]), -1));
      await expect(puyo.grid.getByLabel(words.puyo.field.advised({ puyo: words.puyo.cells.R }))).toBeVisible();
      await expectSound(page);
    });

    test("a match fits one screen under attack, against the clock, with the coach and at its end", async ({ page }) => {
      const [won, underAttack, timed] = MATCHES.map(({ link }) => link);
      const puyo = await new PuyoPage(page).goto("/#puyo=1.1&task=match");
      await expectEachSound(page, ".puyo-strip button");
      for (const url of [won, timed, underAttack]) {
        await puyo.paste(url);
        await expectSound(page);
      }
      await puyo.click(words.match.coach);
      await expect(puyo.button(words.match.follow)).toBeEnabled();
      await expectSound(page);
      await puyo.paste(underAttack.replace(/&move=\d+/, ""));
      await expect(puyo.root.locator(".puyo-ask .primary")).toBeVisible({ timeout: 60_000 });
      await expectSound(page);
    });

    test("the largest puzzles, their hints and their misses fit one screen", async ({ page }) => {
      const puyo = await new PuyoPage(page).goto();
      for (const [theme, more] of [
        ["chain", "daily=2026-12-27"],
        ["all_clear", "theme=all_clear"],
        ["dig", "again=1"],
        ["at_once", "theme=at_once"],
        ["tail", "theme=tail"],
      ]) {
        await puyo.paste(
          `${write_position(generate_puzzle(10, { theme, seed: 1 }).position, "chainlab")}&level=10&${more}`,
        );
        await expectSound(page);
        await puyo.click(words.puyo.actions.hint);
        await expectSound(page);
        await puyo.press(...Array(4).fill(["h", "ArrowDown"]).flat(), "h", "x", "x", "x", "ArrowRight", "ArrowDown");
        await expect(puyo.root).toContainText(words.puyo.result.outcomes.failed, { timeout: 20_000 });
        await expectSound(page);
      }
      await puyo.root.getByLabel(words.puzzle.themes.label).selectOption(words.puzzle.themes.names.trigger);
      await expect(puyo.button(words.puyo.palette.brushes.R)).toBeVisible();
      await puyo.click(words.puyo.actions.hint);
      await expectEachSound(page, ".puyo-strip button");
    });

    test("an aim, a form and each stage of a review fit one screen", async ({ page }) => {
      const { retry, review, title, others } = words.practise;
      const queue = [{ pair: "YB", column: 2, child: "up" }, ...pairs("GY BR RG")];
      const puyo = await new PuyoPage(page).goto(`/${urlTo("RR.... GG....", { queue })}&aim=10&form=sandwich`);
      await expectSound(page);
      await puyo.root.getByLabel(words.practise.forms.label, { exact: true }).selectOption("gtr");
      await puyo.click(title, others);
      await expectSound(page);
      for (const name of [words.puyo.actions.nextMove, review.title, review.goThrough, retry.again, retry.reveal]) {
        await puyo.click(name);
        await expectSound(page);
      }
      await puyo.paste(urlTo(OPEN_STAIRS, { queue: pairs("RG BY") }));
      await puyo.press("ArrowLeft", "ArrowLeft", "ArrowDown");
      await expect(puyo.root).toContainText(words.practise.aims.met, { timeout: 15_000 });
      await puyo.click(review.title);
      await expect(puyo.status(review.title)).toContainText(review.flawless);
      await expectSound(page);
    });

    test("the coach's answers fit after a review, one at a time", async ({ page }) => {
      const { review, title, others, plan } = words.practise;
      const puyo = await new PuyoPage(page).goto(
        "/#puyo=1..A7GjCjA2K5v5v9D9K7I0H0DmA4A3DkN5M0yjF8L9g98h9gg799dh7j8jhbelg6meQ&move=20&pattern=3&aim=8&form=gtr",
      );
      await puyo.click(review.title);
      await expect(puyo.button(review.title)).toBeVisible({ timeout: 30_000 });
      await expectSound(page);
      await puyo.click(review.goThrough);
      await expectSound(page);
      await puyo.click(words.practise.retry.done);
      await puyo.click(title, others);
      await expect(puyo.button(plan)).toBeInViewport({ ratio: 1 });
      await expectSound(page);
      await puyo.click(words.puyo.actions.newGame);
      await expectSound(page);
      await puyo.click(words.puyo.daily.game);
      await expectEachSound(page, ".puyo-strip button");
    });

    test("every Monopoly question answers on the first screen, and cuts no label", async ({ page }) => {
      await page.goto("/#monopoly");
      await page.locator("[data-square]").nth(10).focus();
      await expectEachSound(page, ".toolbar > :first-child button");
      await page.locator(".toolbar > :first-child button").nth(2).click();
      await expectEachSound(page, ".toolbar > button");
      await expectEachSound(page, ".questions button");
      await page.locator(".questions button").first().click();
      await page.locator("summary").click();
      expect([await page.evaluate(clippedText), await page.evaluate(smallControls)]).toEqual([[], []]);
    });

    test("every board of the Markov chain fits in each view, and so does a square's editor", async ({ page }) => {
      const url = "/#monopoly=1&faces=6&games=1&turns=1&jail=wait&seed=1&view=chain&second=1&row=40&column=41";
      for (const board of ["real", "8.1d4.5x16-0-2-3.6x1-2", "6.1d1.1x2-3", "12.2d6.7x16-0-10-10", "40.1d2"]) {
        await page.goto(`${url}&board=${board}`);
        await page.locator("[data-square]").nth(5).press("Enter");
        await expectEachSound(page, ".lead .segmented button");
      }
    });

    test("a game fits in each of Building's views and in Next turn, in either edition", async ({ page }) => {
      const url = "/#monopoly=1&faces=6&games=1&turns=1&seed=1&view=game";
      const rich = "2950-1x1-3x2-5m-6-8-9-16-18-26-27-31-32-34.50-19-29m-37x4-39x5.999999-12-35.0.0.0.0.0";
      for (const fields of [
        "",
        `&from=40&deal=19.26.27&game=${rich}.end`,
        `&naming=uk_name&pay=3000&game=${rich}.end`,
      ]) {
        await page.goto(url + fields);
        await expectEachSound(page, ".lead .segmented button");
        await page.locator(".questions button").nth(1).click();
        await expectSound(page);
      }
    });

    test("Check cuts no label, and has its verdict on counts on the first screen", async ({ page }) => {
      await page.goto("/#check=1&a1=0&a3=%3F&a10=x&a12=9&problem=baekjoon");
      for (const index of [-1, -2]) await page.locator("#check summary").nth(index).click();
      await expectEachSound(page, "#check .segmented button");
      await expect(page.locator("#check .chart")).toBeVisible();
    });
  });
}

test("the survey sees a label that is cut, in a button and in a menu", async ({ page }) => {
  const puyo = await new PuyoPage(page).goto();
  await puyo.sheet("Tools");
  for (const control of [puyo.button("Slide under"), puyo.root.getByLabel("Color to swap it with")]) {
    await control.evaluate(({ style }) => Object.assign(style, { width: "24px", minWidth: 0 }));
  }
  expect(await page.evaluate(clippedText)).toEqual(expect.arrayContaining(["Slide under", "yellow"]));
});

test("nothing moves under a finger, and a field that changes out of sight shows in small", async ({ page }) => {
  const puyo = await new PuyoPage(page).goto(`/${urlTo("RRR...", { queue: pairs("BY RG BY GY BR") })}`);
  for (const name of ["Drop", "Move left", "Move left", "Drop", "Drop", "Same pairs", "Coach", "Options"])
    await puyo.button(name).tap();
  await expect(puyo.button("Its plan")).toBeVisible();
  expect(await accessibilityViolations(page)).toEqual([]);

  async function tapInPlace(control, times) {
    await control.evaluate((control) => control.scrollIntoView());
    await twoFrames(page);
    const box = await control.boundingBox();
    for (let tap = 0; tap < times; tap++) {
      await page.touchscreen.tap(box.x + 20, box.y + 20);
      await expect(page.locator(".puyo-peek")).toBeVisible();
      expect(await control.boundingBox()).toEqual(box);
    }
  }
  await tapInPlace(puyo.button("Next move"), 3);
  await expect(puyo.root).toContainText("Move 3 of 5");
  await puyo.click("Build", "Tools");
  await tapInPlace(puyo.button("Shift up"), 3);
  await page.locator(".puyo-peek").tap();
  await expect(puyo.grid).toBeInViewport({ ratio: 0.99 });
});

test("a picture or a game that is opened from far down the page shows its field", async ({ page }) => {
  const puyo = await new PuyoPage(page).goto();
  await puyo.click("Open");
  await puyo.pastePicture(drawScene("frame", 1, 480).picture);
  await puyo.click("Open in Build");
  await expect(puyo.button("Clear")).toBeInViewport();
  await puyo.click("GTR");
  await puyo.button("Practise this form").evaluate((button) => button.scrollIntoView());
  await twoFrames(page);
  await puyo.button("Practise this form").tap();
  await expect(puyo.grid).toBeInViewport({ ratio: 0.99 });
});

test("a message leaves the tabs and the tasks in reach, and Share shows a whole grid", async ({ page }) => {
  const puyo = await new PuyoPage(page).goto();
  await puyo.paste("RRX...");
  const tasks = await puyo.root.getByRole("group", { name: "Task" }).boundingBox();
  expect((await page.locator(".puyo-message").boundingBox()).y).toBeGreaterThanOrEqual(tasks.y + tasks.height);
  await puyo.shared("text");
  const hiddenPixels = (box) => box.scrollHeight - box.clientHeight;
  expect(await puyo.root.getByLabel("Text to share").evaluate(hiddenPixels)).toBeLessThan(30);
});

test("opening a sheet takes a message off the strip of sheets", async ({ page }) => {
  const puyo = await new PuyoPage(page).goto();
  await puyo.paste("RRR...");
  await expect(page.locator(".puyo-message")).toBeVisible();
  await puyo.sheet("Share");
  // No waiting, since a message also goes by itself.
  expect(await page.locator(".puyo-message").isVisible()).toBe(false);
});

test("with large text, the toolbar wraps and nothing in it is cut", async ({ page }) => {
  const puyo = await new PuyoPage(page).goto();
  await puyo.click("Puzzle");
  await puyo.loaded();
  await page.locator("html").evaluate(({ style }) => style.setProperty("font-size", "20px"));
  expect(await page.evaluate(clippedText)).toEqual([]);
});

test("Check's verdict is in sight beside the grids, and leads to an explanation that opens at the field", async ({
  page,
}) => {
  await page.goto("/#check=1&a1=0&a2=7&problem=baekjoon");
  await expect(page.getByText("1 of 2 answers is wrong")).toBeInViewport({ ratio: 1 });
  await page.getByRole("button", { name: "See why" }).tap();
  await expect(page.getByRole("link", { name: "Watch it" })).toBeInViewport();
  await page.getByRole("link", { name: "Watch it" }).click();
  await expect(new PuyoPage(page).grid).toBeInViewport({ ratio: 0.99 });
});

test("no Monopoly control is pushed away by the answer that it changes", async ({ page }) => {
  const tab = monopolyTab(page);
  await tab.open();
  const controls = {
    Landing: tab.button("Pin to compare"),
    "Next turn": tab.squares.nth(32),
    "Markov chain": tab.button("Forward one turn"),
  };
  for (const [question, control] of Object.entries(controls)) {
    await tab.press(question);
    await control.scrollIntoViewIfNeeded();
    const { y } = await control.boundingBox();
    for (let tap = 0; tap < 3; tap++) {
      await control.tap();
      expect((await control.boundingBox()).y, question).toBeCloseTo(y, -0.5);
    }
  }
  const { y } = await tab.button("The matrix").boundingBox();
  for (const name of ["The matrix", "One token", "Spreading"]) {
    await tab.button(name).tap();
    expect((await tab.button("The matrix").boundingBox()).y, name).toBeCloseTo(y, -0.5);
  }
});

test("a double tap on a ring's square presses nothing in the editor that it scrolls to", async ({ page }) => {
  await page.goto("/#monopoly=1&faces=6&games=1&turns=1&seed=1&view=chain&board=4.1d2.3x4-1");
  const { x, y, width, height } = await monopolyTab(page).squares.nth(3).boundingBox();
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(page.getByRole("button", { name: "Deck" })).toBeFocused();
  await expect(page).toHaveURL(/3x4-1$/);
});

test("held sideways, a phone shows the whole field beside its controls", async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  const puyo = await new PuyoPage(page).goto();
  for (const part of [puyo.grid, puyo.button("Clear")]) await expect(part).toBeInViewport({ ratio: 0.99 });
});
