// A simulated browser profile for the router. Its tabs share storage, and each has its own history.
import "./dom.js";
import { createTab as createCheckTab } from "../../www/check/tab.js";
import { createRouter } from "../../www/common/router.js";
import { startMonopoly } from "./monopoly.js";
import { startPuyo } from "./puyo.js";
import { createPool } from "./support.js";

function createStorage(entries = {}, onChange = () => {}) {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem(key, value) {
      if (storage[key] !== value) onChange();
      storage[key] = value;
    },
    removeItem(key) {
      onChange();
      delete storage[key];
    },
  };
  const storage = Object.assign(Object.create(methods), entries);
  return storage;
}

class BrowserTab {
  entries = [];
  index = -1;
  /** While above 0, the history refuses changes, as Safari's does. */
  refusals = 0;
  rewrites = 0;

  constructor(profile, session) {
    this.profile = profile;
    this.sessionStorage = createStorage(session);
  }

  get hash() {
    return this.entries[this.index].hash;
  }

  add(entry) {
    this.entries.splice(++this.index, Infinity, entry);
  }

  fire(type, event) {
    return Promise.all((this.listeners[type] ?? []).map((listener) => listener(event)));
  }

  createWindow() {
    const tab = this;
    const change = (put) => (state, _, hash) => {
      if (tab.refusals > 0 && tab.refusals--) throw new Error("Too many changes of the history.");
      tab.rewrites++;
      put({ state: structuredClone(state), hash });
    };
    return {
      document: { hidden: false },
      localStorage: this.profile.localStorage,
      sessionStorage: this.sessionStorage,
      addEventListener: (type, listener) => (this.listeners[type] = [...(this.listeners[type] ?? []), listener]),
      setTimeout: (action) => this.timers.push(action),
      location: {
        get hash() {
          return tab.hash;
        },
        set hash(hash) {
          tab.following = tab.follow(hash);
        },
      },
      history: {
        get state() {
          return tab.entries[tab.index].state;
        },
        pushState: change((entry) => tab.add(entry)),
        replaceState: change((entry) => tab.entries.splice(tab.index, 1, entry)),
      },
    };
  }

  async load(isReload = false) {
    Object.assign(this, { listeners: {}, timers: [], puyo: undefined, monopoly: undefined, check: undefined });
    const window = this.createWindow();
    const start = { puyo: startPuyo, monopoly: startMonopoly, check: createCheckTab };
    const handTo = (name, given, page) =>
      (this.following = this.choose(name, page).then(() => this[name].receive(given)));
    this.router = createRouter(Object.keys(start), window, async (name) => (history) => {
      this.showing = name;
      this[name] ??= start[name]({
        window,
        history,
        handTo,
        pool: createPool(1),
        redraw() {},
        isShown: () => this.showing === name,
      });
      return this[name];
    });
    window.addEventListener("popstate", this.router.follow);
    await this.router.start(isReload);
    return this.counted();
  }

  async counted() {
    await this.monopoly?.counted();
    return this;
  }

  /** Runs the timers that are waiting. */
  rest() {
    while (this.timers.length > 0) this.timers.shift()();
  }

  async reload() {
    return this.load(true);
  }

  async choose(name, page) {
    await this.router.choose(name, page);
    await this.counted();
  }

  /** Goes Back with a negative number, and Forward with a positive one. */
  async go(steps) {
    this.index += steps;
    await this.fire("popstate");
    await this.counted();
  }

  follow(hash) {
    this.add({ state: null, hash });
    return this.go(0);
  }
}

export function createProfile(stored) {
  let hasNews = false;
  const profile = {
    tabs: [],
    localStorage: createStorage(stored, () => {
      hasNews = true;
    }),

    open(hash = "", session = {}) {
      const tab = new BrowserTab(profile, session);
      profile.tabs.push(tab);
      tab.add({ state: null, hash });
      return tab.load();
    },

    /** Tells the tabs of changes to the storage, until they make no more. */
    async settle() {
      for (let round = 0; hasNews; round++) {
        if (round > 5) throw new Error("The tabs keep answering each other.");
        hasNews = false;
        for (const tab of profile.tabs) await tab.fire("storage", { key: "some" });
      }
    },
  };
  return profile;
}

/** Also makes the profile's storage the global `localStorage`, where preferences and progress are kept. */
export function useProfile(stored) {
  const profile = createProfile(stored);
  globalThis.localStorage = profile.localStorage;
  return profile;
}
