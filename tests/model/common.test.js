import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadingJob, pause, runJobs } from "../../www/common/jobs.js";
import { words } from "../../www/common/language.js";
import { compile } from "../../www/common/sentences.js";
import { bind, catchRefusal, defineSlice } from "../../www/common/slice.js";
import { createStore } from "../../www/common/store.js";
import { page_board } from "../../www/pkg/monopoly.js";
import { generate_chain } from "../../www/pkg/puyo.js";
import { createPool, said, until } from "./support.js";

const storeWith = (state) => createStore({ slices: new Map(), ...state }, () => {});

test("a slice's values and error reset with what they are about, and a change takes the error away", async () => {
  const store = storeWith({ document: 1 });
  const slice = defineSlice(
    ({ document }) => ({ text: `usual ${document}` }),
    ({ document }) => document,
  );
  const refuse = () => catchRefusal(store, slice, () => generate_chain(20));
  await refuse();
  assert.match(slice.of(store.state).error(words), /too large/);
  bind(store, slice, "text").set("typed");
  assert.deepEqual(slice.of(store.state), { text: "typed", error: undefined });
  await refuse();
  store.set({ document: 2 });
  assert.deepEqual(slice.of(store.state), { text: "usual 2" });
});

test("a job starts with its input, is stopped with it, and reports a refusal but not being stopped", async () => {
  const [store, log] = [storeWith({ isOffered: true }), []];
  const job = {
    input: ({ input }) => input,
    async run({ state: { input } }, signal) {
      log.push(`start ${input}`);
      signal.addEventListener("abort", () => log.push(`stop ${input}`));
      await (input === "bad" ? generate_chain(20) : pause(1e6, signal));
    },
  };
  runJobs(store, () => (store.state.isOffered ? [job] : []));
  for (const changes of [{ input: "a" }, { other: 1 }, { input: "b" }, { isOffered: false }]) store.set(changes);
  await new Promise(setImmediate);
  assert.deepEqual([log, said(store.state)], [["start a", "stop a", "start b", "stop b"], ""]);
  store.set({ input: "bad", isOffered: true });
  await until(() => /too large/.test(said(store.state)));
});

test("a task's code is fetched when it is opened, and a failure is reported", async () => {
  const tasks = { one: { load: async () => ({ default: "code" }) }, two: { load: () => Promise.reject(new Error()) } };
  const [store, job] = [storeWith({ loaded: {} }), loadingJob(tasks, ({ name }) => name)];
  runJobs(store, () => [job]);
  store.set({ name: "one" });
  await until(() => store.state.loaded.one);
  assert.equal(said(store.state), "");
  store.set({ name: "two" });
  await until(() => /could not be loaded/.test(said(store.state)));
});

test("a refusal keeps all its fields on its way from a worker, which works on", async () => {
  const pool = createPool();
  const fields = {
    code: "limit",
    reason: "too_large",
    params: { name: "chains", min: 1, max: 19 },
    argument: "chains",
  };
  assert.throws(() => generate_chain(20), fields);
  await assert.rejects(pool.run("generate", { chains: 20 }), fields);
  assert.equal((await pool.run("generate", { chains: 1, seed: 5 })).seed, 5);
  assert.equal(pool.workers.size, 1);
});

test("slots take numbers, plurals and lists as the language writes them, and text as it is", () => {
  const entries = { page: { betweenFacts: ", ", beforeLastInList: " & " }, line: "{n:# cat|# cats}: {names}; {text}" };
  const fill = (language, values) => compile(entries, language).line(values);
  assert.equal(fill("en", { n: 1, names: ["a"], text: "{n}$&" }), "1 cat: a; {n}$&");
  assert.equal(fill("en", { n: 1200, names: ["a", "b", "c"], text: "" }), "1,200 cats: a, b & c; ");
  assert.equal(fill("de", { n: 1200, names: ["a", "b"], text: "" }), "1.200 cats: a & b; ");
});

test("the page names the squares as the engine's files do", () => {
  for (const naming of ["us_name", "uk_name"]) {
    for (const [square, { [naming]: name }] of page_board().squares.entries()) {
      assert.equal(words.monopoly.squares[naming][square][0].replace(/ \(.*/, ""), name.replace(/ \/.*/, ""));
    }
  }
});
