import { expect, PuyoPage, test } from "./puyo-page.js";

const GAME = "/#puyo=1.900e&mode=play&pattern=43";

async function hold({ keyboard }, key) {
  for (let count = 0; count < 6; count++) await keyboard.down(key);
  await keyboard.up(key);
}

test("a held key drops once, on the field or on a button", async ({ page }) => {
  const puyo = await new PuyoPage(page).goto(GAME);
  await hold(page, "ArrowRight");
  await hold(page, "ArrowDown");
  await puyo.expectField(".....P RR...P");
  await puyo.button("Drop").focus();
  await hold(page, "Enter");
  await puyo.expectField("..G..P RRG..P");
});

test("a steering key is chosen by pressing it, and is remembered @core", async ({ page }) => {
  const puyo = await new PuyoPage(page).goto(GAME);
  await puyo.press("?");
  await expect(puyo.button("Keys")).toBeFocused();
  const chooser = puyo.root.getByRole("button", { name: /“Drop”/ });
  await chooser.click();
  await puyo.click("Turn left", "Turn right");
  await expect(chooser).toHaveAttribute("aria-pressed", "false");
  await chooser.click();
  await puyo.press("Space");
  await expect(puyo.button("Drop")).toHaveAttribute("title", "Drop (Space)");
  await page.reload();
  await puyo.loaded();
  await puyo.press("ArrowDown", "Space");
  await puyo.expectField("..P... RRP...");
});

test("a gamepad steers and drops", async ({ page }) => {
  const puyo = await new PuyoPage(page).goto(GAME);
  await page.evaluate(() => {
    const presses = [[13], [15], [], [15], [], [13]];
    navigator.getGamepads = () => {
      const held = presses.shift();
      const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: held?.includes(at) }));
      return held ? [null, { index: 1, mapping: "standard", axes: [0, 0], buttons }] : [];
    };
    dispatchEvent(new Event("gamepadconnected"));
  });
  await puyo.expectField("....P. RR..P.");
});

test("the page works where its host forbids gamepads", async ({ page }) => {
  await page.route("/", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "permissions-policy": "gamepad=()" } });
  });
  const puyo = await new PuyoPage(page).goto(GAME);
  await expect(page.evaluate(() => navigator.getGamepads())).rejects.toThrow(/permissions policy/i);
  await puyo.press("ArrowDown");
  await puyo.expectField("..P... RRP...");
});

test("the coach waits while the other tab shows", async ({ page }) => {
  await page.clock.install();
  const puyo = await new PuyoPage(page).goto(GAME);
  const heading = puyo.root.locator("h2.puyo-move-number");
  await puyo.click("Let it play");
  await expect(heading).toBeVisible();
  await page.getByRole("tab", { name: "Monopoly" }).click();
  await expect(page.locator("#monopoly")).toContainText("most often on Jail");
  const before = await page.evaluate(() => JSON.stringify(localStorage));
  await page.clock.runFor(3000);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toBe(before);
  await page.getByRole("tab", { name: "Puyo" }).click();
  await expect(heading).not.toHaveText(await heading.textContent());
});
