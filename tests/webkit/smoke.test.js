// Playwright cannot drive the system's WebKitGTK, so this speaks plain WebDriver to it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { serveFolder } from "../../scripts/static-server.js";

async function eventually(attempt) {
  for (let triesLeft = 150; ; triesLeft--) {
    try {
      return await attempt();
    } catch (error) {
      if (triesLeft === 0) throw error;
      await pause(200);
    }
  }
}

async function freePort() {
  const { url, close } = await serveFolder("dist");
  close();
  return new URL(url).port;
}

test("the Puyo and Monopoly tabs work in WebKitGTK", async (context) => {
  const [site, port] = [await serveFolder("dist"), await freePort()];
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  async function send(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  }
  let session;
  context.after(async () => {
    if (session) await send(session, undefined, "DELETE");
    driver.kill();
    site.close();
  });
  session = `/session/${(await eventually(() => send("/session", { capabilities: {} }))).sessionId}`;
  const find = async (value) => Object.values(await send(`${session}/element`, { using: "css selector", value }))[0];
  const expectText = (selector, pattern) =>
    eventually(async () =>
      assert.match(await send(`${session}/element/${await find(selector)}/text`, undefined, "GET"), pattern),
    );

  await send(`${session}/url`, { url: `${site.url}#puyo=1.4004g09y09ygG` });
  await expectText("#puyo", /3[-\s]chain[\s\S]*1,000/);
  await send(`${session}/element/${await find("#monopoly-tab")}/click`, {});
  await expectText("#monopoly", /most often on Jail/);
});
