import { expect, test } from "./fixtures.js";
import { PuyoPage } from "./puyo-page.js";

/** Names, keys and codes that are written in Latin letters in any language. */
const UNTRANSLATED =
  /https?:\S+|chainlab|Puyo( Nexus)?|Baekjoon( Online Judge)?|puyop|pon2|rensim|mattulwan|Project Euler|Safari|English|Shift|Ctrl|Enter|Delete|Space|\b[A-Z]+\d?\b/g;

/** The words in sight, in labels and in tooltips; and whatever sticks out of the page or out of its button. */
function survey() {
  const parts = [...document.querySelectorAll("body *")].filter((element) => element.closest("[hidden]") === null);
  const labels = parts.flatMap((part) => ["aria-label", "title", "placeholder"].map((name) => part.getAttribute(name)));
  const buttons = parts.filter((part) => part.matches("button") && part.scrollWidth > part.clientWidth + 1);
  const { scrollWidth, clientWidth } = document.documentElement;
  return {
    text: [...labels, ...parts.flatMap((part) => [...part.childNodes].map((node) => node instanceof Text && node.data))]
      .filter(Boolean)
      .join(" "),
    overflows: [...buttons.map((button) => button.textContent), ...(scrollWidth > clientWidth ? ["the page"] : [])],
  };
}

for (const locale of ["ja", "ko"]) {
  test.describe(`in a browser set to ${locale}, at 360 px`, () => {
    test.use({ locale, viewport: { width: 360, height: 640 } });

    test("no English is left in any task, sheet or view, and nothing overflows", async ({ page }) => {
      async function pressEach(selector, then = () => {}) {
        for (const button of await page.locator(`${selector}:visible`).all()) {
          await button.dispatchEvent("click");
          await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
          await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
          const { text, overflows } = await page.evaluate(survey);
          expect([text.replace(UNTRANSLATED, "").match(/[a-z]{3,}/gi), overflows]).toEqual([null, []]);
          await then();
        }
      }
      const puyo = await new PuyoPage(page).goto();
      await expect(page.locator("html")).toHaveAttribute("lang", locale);
      await puyo.paste("RRX...");
      await pressEach(".puyo-toolbar .segmented button", async () => {
        await puyo.press("ArrowDown");
        await pressEach(".puyo-strip button");
      });
      await page.locator("#monopoly-tab").click();
      await page.locator("#monopoly summary").click();
      await page.locator("[data-square]").nth(10).focus();
      await pressEach(".toolbar button");
      await pressEach(".questions button");
    });
  });
}

const chooseLanguage = async (page, code) => {
  await page.locator("footer select").focus();
  await page.locator("footer select").selectOption(code);
  await expect(page.locator("html")).toHaveAttribute("lang", code);
};

test("switching keeps the work, undo, what was half typed and its error, and is remembered @core", async ({ page }) => {
  const puyo = await new PuyoPage(page).goto();
  await puyo.cell(6, 5).click();
  await (await puyo.panel("Open")).getByRole("textbox").fill("RRG");
  await puyo.click("Read it");
  await chooseLanguage(page, "ja");
  await expect(page.locator("footer select")).not.toBeFocused();
  await expect(puyo.root.getByRole("textbox")).toHaveValue("RRG");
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
  const share = await puyo.panel("Share");
  await share.getByLabel("From the start").check();
  await share.getByLabel("Format").selectOption("pon2");
  await share.getByLabel("Caption").uncheck();
  await expect(puyo.root.getByLabel("Text to share")).toHaveValue(/steps=rgby&/);
  await (await puyo.panel("Game")).getByLabel("Pairs from").selectOption("uniform");
  await page.getByRole("tab", { name: "Monopoly odds" }).click();
  await page.locator("#monopoly summary").click();
  await chooseLanguage(page, "ko");
  await expect(page.locator("[name=chance] :checked")).toHaveText(/^카드/);
  await chooseLanguage(page, "en");

  await page.getByRole("tab", { name: "Puyo chains" }).click();
  await puyo.panel("Share");
  await expect(share.getByLabel("From the start")).toBeChecked();
  await expect(share.getByLabel("Caption")).not.toBeChecked();
  await expect(puyo.root.getByLabel("Text to share")).toHaveValue(/steps=rgby&/);
  await puyo.click("Game", "Deal");
  await expect(puyo.root).toContainText("Dealing 4 colors from seed");
});
