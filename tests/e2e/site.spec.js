// The site as `make dist` writes it: hosting, working offline, deployments, and browsers that cannot run it.

import { once } from "node:events";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { writeSite } from "../../scripts/site.js";
import { serveFolder } from "../../scripts/static-server.js";
import { test as base, expect } from "./fixtures.js";

const SUB_PATH = "some/where";

const test = base.extend({
  /** Two later deployments, each the site with one line changed. */
  changedSites: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const root = mkdtempSync(join(tmpdir(), "chainlab-"));
      cpSync("www", join(root, "www"), { recursive: true });
      const sites = [join(root, "second"), join(root, "third")];
      for (const site of sites) {
        appendFileSync(join(root, "www", "main.js"), "document.body.dataset.isNew = 'yes';");
        await writeSite(join(root, "www"), site);
      }
      await use(sites);
      rmSync(root, { recursive: true });
    },
    { scope: "worker" },
  ],
  host: async ({ changedSites }, use) => {
    const root = mkdtempSync(join(tmpdir(), "chainlab-"));
    const site = join(root, "public", SUB_PATH);
    cpSync("dist", site, { recursive: true });
    const changes = [...changedSites];
    const quirks = { redirects: false, answersMissingWithPage: false };
    const serve = sirv(join(root, "public"), { dev: true });
    const server = createServer((request, response) => {
      const page = `/${SUB_PATH}/index.html`;
      if (quirks.redirects && request.url.endsWith("/")) return response.writeHead(302, { location: page }).end();
      const sendPage = () =>
        response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(join(site, "index.html")));
      serve(request, response, quirks.answersMissingWithPage ? sendPage : undefined);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const goOffline = () => server.close().closeAllConnections();
    await use({
      url: `http://127.0.0.1:${server.address().port}/${SUB_PATH}/`,
      quirks,
      goOffline,
      version: () => readdirSync(site).find((name) => !name.includes(".")),
      remove(version, name) {
        rmSync(join(site, version, name));
      },
      /** As a host does that counts its visitors. */
      addTagToPages() {
        const pages = readdirSync(site, { recursive: true }).filter((name) => name.endsWith(".html"));
        for (const name of pages) appendFileSync(join(site, name), '<span id="added-by-host"></span>');
      },
      deployChange() {
        rmSync(site, { recursive: true });
        cpSync(changes.shift(), site, { recursive: true });
      },
    });
    goOffline();
    rmSync(root, { recursive: true });
  },
});

test.use({ serviceWorkers: "allow" });

const status = (page) => page.locator("#page-status");

async function expectPuyoTab(page) {
  await expect(page.getByRole("status", { name: "Result" })).toContainText("chain");
}

/** This tab needs the other engine, and a worker. */
async function expectMonopolyTab(page) {
  await page.getByRole("tab", { name: "Monopoly" }).click();
  await expect(page.locator("#monopoly")).toContainText("most often on Jail");
}

const expectActivated = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

async function visitOnce(page, host) {
  await page.goto(host.url);
  await expectPuyoTab(page);
  await expectActivated(page);
}

const loadedVersions = (page) =>
  page.evaluate(() => [...new Set(performance.getEntriesByType("resource").map(({ name }) => name.split("/")[5]))]);

test("from a sub-path, one visit is enough for every tab to work offline @core", async ({ page, host }) => {
  await visitOnce(page, host);
  expect(await loadedVersions(page)).toEqual([host.version()]);

  host.goOffline();
  await page.goto(`${host.url}index.html?from=chat`);
  await expectPuyoTab(page);
  await expectMonopolyTab(page);
  await page.getByRole("tab", { name: "Check" }).click();
  await expect(page.locator("#check")).toContainText("Run it on each grid");
});

test("a new deployment takes over as a whole, and an open tab keeps the old one whole @core", async ({
  page,
  host,
}) => {
  await visitOnce(page, host);
  const old = host.version();
  host.deployChange();
  expect(host.version()).not.toBe(old);

  await page.reload();
  await expect(status(page)).toContainText("A new version");
  await page.getByLabel("Language").selectOption("ja");
  await expect(status(page)).toContainText("新しいバージョン");
  await page.locator("header select").selectOption("en");
  await expectMonopolyTab(page);
  expect(await loadedVersions(page)).toEqual([old]);

  host.goOffline();
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-is-new");
  await expectMonopolyTab(page);
  expect(await loadedVersions(page)).toEqual([host.version()]);
});

/** Deploys the next version, and waits until this page's service worker is that version's. */
async function deployTo(page, host) {
  host.deployChange();
  await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const change = new Promise((done) => serviceWorker.addEventListener("controllerchange", done));
    await (await serviceWorker.ready).update();
    await change;
  });
  await expectActivated(page);
}

test("an open tab keeps its version through two deployments @core", async ({ page, host }) => {
  await visitOnce(page, host);
  const old = host.version();
  await deployTo(page, host);
  await deployTo(page, host);
  await expectMonopolyTab(page);
  expect(await loadedVersions(page)).toEqual([old]);
});

test("a version that no open tab can be running is deleted @core", async ({ page, host }) => {
  await visitOnce(page, host);
  await deployTo(page, host);
  const second = host.version();
  await page.reload();
  await expectPuyoTab(page);
  await deployTo(page, host);
  const cached = await page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));
  expect(cached.sort()).toEqual([second, host.version()].sort());
});

test("on a host that adds a tag to every page, a deployment takes over, manual and all", async ({ page, host }) => {
  await visitOnce(page, host);
  host.deployChange();
  host.addTagToPages();
  await page.reload();
  await expect(status(page)).toContainText("A new version");

  host.goOffline();
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-is-new");
  await page.goto(await page.getByRole("banner").getByRole("link", { name: "Manual" }).getAttribute("href"));
  await expect(page).toHaveTitle("chainlab manual");
  await expect(page.locator("#added-by-host")).toBeAttached();
});

for (const [missing, answersMissingWithPage] of [
  ["monopoly_bg.wasm", false],
  ["monopoly_bg.wasm", true],
  ["manual.html", true],
]) {
  const answer = answersMissingWithPage ? "the page" : "404";
  test(`a half upload never takes over, on a host that answers a missing ${missing} with ${answer}`, async ({
    page,
    host,
  }) => {
    host.quirks.answersMissingWithPage = answersMissingWithPage;
    await visitOnce(page, host);
    const old = host.version();
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      globalThis.installs = [];
      registration.addEventListener("updatefound", () => globalThis.installs.push(registration.installing));
    });
    host.deployChange();
    host.remove(host.version(), missing);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => page.evaluate(() => globalThis.installs.map(({ state }) => state))).toEqual(["redundant"]);

    await page.reload();
    await expectMonopolyTab(page);
    expect(await loadedVersions(page)).toEqual([old]);
  });
}

test("a host that redirects to index.html works on later visits, offline too", async ({ page, host }) => {
  host.quirks.redirects = true;
  await visitOnce(page, host);
  host.goOffline();
  await page.goto(host.url);
  await expectPuyoTab(page);
});

test("a cache that something else deleted is filled again on the next visit", async ({ page, host }) => {
  await visitOnce(page, host);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(() => page.evaluate(async (url) => Boolean(await caches.match(url)), host.url)).toBe(true);
  host.goOffline();
  await page.reload();
  await expectMonopolyTab(page);
});

test("the content policy stops inline script", async ({ page, expectedProblems }) => {
  expectedProblems.push(/inline script violates .* Content Security Policy/);
  await page.goto("/");
  const blocked = await page.evaluate(
    () =>
      new Promise((done) => {
        document.addEventListener("securitypolicyviolation", (event) => done(event.blockedURI));
        document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
      }),
  );
  expect([blocked, await page.title()]).toEqual(["inline", "chainlab"]);
  await expectPuyoTab(page);
});

test("the manual lists its contents, and every link in it leads somewhere", async ({ page }) => {
  await page.goto("/");
  await page.goto(await page.getByRole("banner").getByRole("link", { name: "Manual" }).getAttribute("href"));
  await expect(page.getByRole("navigation").getByRole("link", { name: "Practise", exact: true })).toBeVisible();
  await expect(page.locator("section").getByRole("link", { name: "rules", exact: true })).toBeVisible();
  const broken = (links) => links.map(({ hash }) => hash).filter((hash) => !document.getElementById(hash.slice(1)));
  expect(await page.getByRole("link").evaluateAll(broken)).toEqual([]);
});

test("a browser without CSS nesting is told which versions will do", async ({ page }) => {
  await page.addInitScript(() => Object.assign(CSS, { supports: () => false }));
  await page.goto("/");
  await expect(status(page)).toContainText("Safari 16.5");
});

test("a browser without wasm SIMD gets an explanation", async ({ page }) => {
  await page.addInitScript(() => {
    const VECTOR_TYPE = 0x7b;
    WebAssembly.validate = (bytes) => !bytes.includes(VECTOR_TYPE);
  });
  await page.goto("/");
  await expect(status(page)).toContainText("WebAssembly with SIMD");
});

test("a failed wasm load gets an explanation", async ({ page, host, expectedProblems }) => {
  expectedProblems.push(/status of 404/);
  host.remove(host.version(), "puyo_bg.wasm");
  await page.goto(host.url);
  await expect(status(page)).toContainText("could not load its engine");
});

test("the page opened from disk gets an explanation", async ({ page, expectedProblems }) => {
  expectedProblems.push(/file:.* blocked by CORS policy/, /ERR_FAILED/);
  await page.goto(pathToFileURL(resolve("dist/index.html")).href);
  await expect(status(page)).toContainText("Run “make serve”");
});

test("a hostile fragment stays text, and the page works on", async ({ page }) => {
  const markup = encodeURIComponent('<img src=x onerror="document.title=1"><b id=injected>');
  const fragments = [markup, "%", "puyo=", `puyo=${markup}`, `puyo=1.${"9".repeat(200_000)}`, `monopoly=${markup}`];
  await page.goto("/");
  let tab = "puyo";
  for (const fragment of [
    ...fragments,
    `monopoly=1&faces=${markup}`,
    "monopoly=1&__proto__=1&games=1e400",
    `check=1&counts=${markup}&faces=${markup}&problem=euler`,
    `check=1&a1=${markup}&problem=baekjoon`,
    "constructor",
  ]) {
    await page.evaluate(
      (fragment) =>
        new Promise((done) => {
          addEventListener("hashchange", () => requestAnimationFrame(done), { once: true });
          location.hash = fragment;
        }),
      fragment,
    );
    // The fragment is read only once its tab and engine have come.
    tab = fragment.match(/^(\w+)=/)?.[1] ?? tab;
    await expect(page.locator(`#${tab}`)).toBeVisible();
    await expect(page.locator(".check[aria-busy=true]")).toHaveCount(0);
    await expect(page.locator("main img, #injected")).toHaveCount(0);
  }
  await page.getByRole("tab", { name: "Puyo" }).click();
  await expectPuyoTab(page);
  expect(await page.title()).toBe("chainlab");
});

test("the arrow keys move between the tabs", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("tab", { name: "Puyo" }).press("ArrowRight");
  await expect(page.getByRole("tab", { name: "Monopoly", selected: true })).toBeFocused();
  await expect(page.locator("#puyo")).toBeHidden();
});

test("a task's code is fetched only when it is opened", async ({ page, context }) => {
  await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const tasksFetched = () =>
    page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => /\/ui-/.test(name)).length);
  await page.goto("/");
  await expectPuyoTab(page);
  await expect.poll(tasksFetched).toBe(1);
  await page.getByRole("button", { name: "Practise", exact: true }).click();
  await expect(page.getByRole("button", { name: "Coach" })).toBeVisible();
  await expect.poll(tasksFetched).toBe(2);
});

test("www runs as it is, unbundled", async ({ page }) => {
  const server = await serveFolder("www");
  await page.goto(server.url);
  await expectPuyoTab(page);
  await expectMonopolyTab(page);
  server.close();
});
