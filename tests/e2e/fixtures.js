import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { serveFolder } from "../../scripts/static-server.js";

export { expect };

/** Playwright's `test`, with what `make dist` wrote served at `baseURL`. Any console error or outside request fails the test. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serveFolder(fileURLToPath(new URL("../../dist", import.meta.url)));
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  // A test that provokes errors on purpose adds a pattern here for each. Each pattern must match an error.
  expectedProblems: [
    async ({ context }, use) => {
      const expected = [];
      const problems = [];
      context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      context.on("weberror", (event) => problems.push(String(event.error())));
      context.on("request", (request) => {
        if (/^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url())) problems.push(`outside request: ${request.url()}`);
      });
      await use(expected);
      expect(problems.filter((problem) => !expected.some((pattern) => pattern.test(problem)))).toEqual([]);
      expect(expected.filter((pattern) => !problems.some((problem) => pattern.test(problem)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** What axe-core finds on the page as it stands, or in a part of it. */
export async function accessibilityViolations(page, selector = "html") {
  if (await page.evaluate(() => !globalThis.axe))
    await page.evaluate(createRequire(import.meta.url)("axe-core").source);
  const { violations } = await page.evaluate(
    (selector) =>
      globalThis.axe
        .run(selector, { preload: false, resultTypes: ["violations"] })
        .then(({ violations }) => ({ violations })),
    selector,
  );
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
}
