// Each game has an engine of its own, and nobody fetches the other until it is needed.
import { test_grids } from "chainlab";
import { countLinks } from "../programs/baekjoon.js";
import { play } from "../programs/euler84.js";
import { expect, test } from "./fixtures.js";
import { PuyoPage } from "./puyo-page.js";

/** The wasm files that the page and its workers have asked for. */
function watchEngines(context) {
  const names = new Set();
  context.on("request", (request) => request.url().endsWith(".wasm") && names.add(request.url().split("/").at(-1)));
  return () => [...names];
}

/** Holds back an engine, until the function that this gives is called. */
async function delay(context, file) {
  let release;
  const released = new Promise((done) => (release = done));
  await context.route(`**/${file}`, (route) => released.then(() => route.continue()));
  return release;
}

const verdict = (page) => page.locator("#check").getByRole("status");

for (const [url, shows, engine] of [
  ["/", "chain", "puyo_bg.wasm"],
  ["/#monopoly", "most often on Jail", "monopoly_bg.wasm"],
  ["/#check=1&a1=0&problem=baekjoon", "Right so far", "puyo_bg.wasm"],
  ["/#check=1&problem=euler", "square 33", "monopoly_bg.wasm"],
]) {
  test(`${url} fetches only ${engine}`, async ({ page, context }) => {
    const fetched = watchEngines(context);
    await page.goto(url);
    await expect(page.getByRole("tabpanel")).toContainText(shows);
    expect(fetched()).toEqual([engine]);
  });
}

test("answers that are pasted before their engine arrives are judged when it does", async ({ page, context }) => {
  const release = await delay(context, "puyo_bg.wasm");
  await page.goto("/#check");
  await expect(page.locator("#check")).toContainText("Loading…");
  await new PuyoPage(page).paste(
    test_grids(12)
      .map(({ rows }) => countLinks(rows, "diagonals"))
      .join(" "),
  );
  await expect(page).toHaveURL(/a12=/);
  release();
  await expect(verdict(page)).toContainText("diagonally");
});

test("pasted counts outlast a failed engine and a reload, and any return to them tries again", async ({
  page,
  context,
  expectedProblems,
}) => {
  expectedProblems.push(/ERR_FAILED/);
  let failures = 0;
  await context.route("**/monopoly_bg.wasm", (route) => (++failures <= 3 ? route.abort() : route.continue()));
  const alert = page.locator("#check").getByRole("alert").first();
  await page.goto("/#check=1&a1=0&problem=baekjoon");
  await expect(verdict(page)).toContainText("Right so far");
  await new PuyoPage(page).paste(play(4, 1e6, 1).join(", "));
  await expect(alert).toContainText("could not be loaded");
  await page.reload();
  await expect(alert).toContainText("could not be loaded");
  await page.getByRole("button", { name: "Project Euler 84" }).click();
  await expect.poll(() => failures).toBe(3);
  await expect(alert).toContainText("could not be loaded");

  await page.getByRole("tab", { name: "Puyo" }).click();
  await expect(page.locator("#puyo")).toBeVisible();
  await page.getByRole("tab", { name: "Check" }).click();
  await expect(verdict(page)).toContainText("agrees");
  await expect(page.locator("#check")).not.toContainText("could not be loaded");
});

test("an engine that fails to arrive leaves the open tab working, and is fetched on the next try", async ({
  page,
  context,
  expectedProblems,
}) => {
  expectedProblems.push(/ERR_FAILED/);
  await context.route("**/monopoly_bg.wasm", (route) => route.abort(), { times: 1 });
  await page.goto("/");
  await page.getByRole("tab", { name: "Monopoly" }).click();
  await expect(page.locator("#page-status")).toContainText("could not");
  await page.getByRole("button", { name: "Practise", exact: true }).click();
  await expect(page).toHaveURL(/task=practise/);
  await page.getByRole("tab", { name: "Monopoly" }).click();
  await expect(page.locator("#monopoly")).toContainText("most often on Jail");
  await expect(page.locator("#page-status")).not.toContainText("could not");
});

test("after a link to a tab that fails to load, the URL goes on describing the open one", async ({
  page,
  context,
  expectedProblems,
}) => {
  expectedProblems.push(/ERR_FAILED/);
  await context.route("**/monopoly_bg.wasm", (route) => route.abort());
  const puyo = await new PuyoPage(page).goto();
  await page.evaluate(() => location.assign("#monopoly"));
  await expect(page.locator("#page-status")).toContainText("could not");
  await puyo.click("Practise");
  await expect(page).toHaveURL(/task=practise/);
});

test("a tab whose engine is slow says so, and gives way to a later choice", async ({ page, context }) => {
  const release = await delay(context, "monopoly_bg.wasm");
  const tab = (name) => page.getByRole("tab", { name });
  await page.goto("/");
  await tab("Monopoly").click();
  await expect(tab("Monopoly")).toHaveAttribute("aria-busy", "true");
  await tab("Check code").click();
  await expect(page.locator("#check")).toContainText("Run it on each grid");

  const arrival = page.waitForResponse("**/monopoly_bg.wasm");
  release();
  await (await arrival).finished();
  await expect(tab("Monopoly")).toHaveAttribute("aria-busy", "false");
  await expect(tab("Check code")).toHaveAttribute("aria-selected", "true");
});
