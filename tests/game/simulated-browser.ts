/**
 * Pages that share one localStorage, with no DOM and no Web Locks. Each runs its own copy of the game's modules. The
 * test decides when time passes and when word of a write reaches the other pages.
 */
import { bundleModule } from "../support/bundle.ts";

const GLOBALS = "document, localStorage, location, addEventListener, removeEventListener, fetch, Date, " +
  "setTimeout, clearTimeout, setInterval, matchMedia";
const runModules = new Function(`{ ${GLOBALS} }`, `${await bundleModule("tests/game/play-parts.ts")}; return probe`);
const IDLE = new Proxy({}, { get: () => () => {} });

export const CLASSIC = { course: "classic", title: "Classic", difficulty: "arcade" };

/** Gives a ticket to anyone, and takes one run for each. `mode` can be set to "offline", "silent" or "loses answers". */
function createServer() {
  const runs = new Map(), server = { runs, mode: "up", refusals: [], ticketsUsedTwice: 0, requests: 0, fetch };
  let tickets = 0;
  const refuse = ({ status, code }) => Response.json({ error: { code, message: `${code}.` } }, { status });

  function answer(path, { ticket, ticks, inputs }) {
    if (server.refusals.length > 0) return refuse(server.refusals.shift());
    if (path === "/api/runs") return Response.json({ ticket: `t${++tickets}`, seed: tickets, rules: 1 });
    if (!runs.has(ticket)) runs.set(ticket, `${ticks} ${inputs}`);
    if (runs.get(ticket) === `${ticks} ${inputs}`) return Response.json({ id: ticket, rank: 1, best: true });
    server.ticketsUsedTwice++;
    return refuse({ status: 409, code: "ticket_used" });
  }

  function fetch(path, { body, signal }) {
    server.requests++;
    if (server.mode === "silent") return new Promise((_, reject) => signal.addEventListener("abort", reject));
    const response = server.mode !== "offline" && answer(path, JSON.parse(body ?? "{}"));
    if (server.mode !== "up") return Promise.reject(new TypeError("Failed to fetch"));
    return Promise.resolve(response);
  }
  return server;
}

export class SimulatedBrowser {
  now = Date.UTC(2027, 0, 5, 12);
  server = createServer();
  stored = new Map();
  pages = new Set();
  /** Hears of each write, with the values before and after it. */
  onWrite = (_page, _key, _before, _after) => {};

  read(key) {
    return JSON.parse(this.stored.get(`mazechomp.${key}`) ?? null);
  }

  #storageFor(page) {
    const write = (key, text) => {
      const before = this.stored.get(key);
      if (text === before) return;
      if (text === undefined) this.stored.delete(key);
      else this.stored.set(key, text);
      for (const other of this.running()) if (other !== page) other.unheard.push(key);
      this.onWrite(page, key.replace("mazechomp.", ""), JSON.parse(before ?? null), JSON.parse(text ?? null));
    };
    const methods = { getItem: (key) => this.stored.get(key) ?? null, setItem: write, removeItem: (key) => write(key) };
    return new Proxy(methods, {
      ownKeys: () => [...this.stored.keys()],
      getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
    });
  }

  running() {
    return [...this.pages].filter(({ cached }) => !cached);
  }

  async open(setup = CLASSIC) {
    const events = new EventTarget(), timers = new Set(), now = () => this.now;
    const page = { timers, unheard: [], cached: false, settled: [], wentTo: null };
    const schedule = (repeats) => (callback, ms = 0, ...args) => {
      const timer = { at: this.now + ms, every: repeats && ms, run: () => callback(...args) };
      timers.add(timer);
      return timer;
    };
    page.dispatch = (type, fields) => events.dispatchEvent(Object.assign(new Event(type), fields));
    page.modules = runModules({
      document: { hidden: false, documentElement: { dataset: {} } },
      localStorage: this.#storageFor(page),
      location: { assign: (address) => page.wentTo = address },
      addEventListener: events.addEventListener.bind(events),
      removeEventListener: events.removeEventListener.bind(events),
      fetch: this.server.fetch,
      Date: class extends Date {
        static now = now;
      },
      setTimeout: schedule(false),
      setInterval: schedule(true),
      clearTimeout: (timer) => timers.delete(timer),
      matchMedia: () => ({ matches: true }),
    });
    this.pages.add(page);
    page.session = new page.modules.Session(setup, () => {});
    page.session.open(IDLE);
    const loop = page.modules.createPlayLoop(page.session, IDLE, IDLE);
    page.skipWait = loop.skipWait;
    page.play = (ticks, direction) => {
      if (direction) page.session.controls.press("key", direction);
      for (let i = 0; i < ticks && loop.speed() > 0; i++) loop.tick();
    };
    page.modules.startOutbox((game) => page.settled.push(game));
    await page.session.loaded;
    return page;
  }

  close(page) {
    if (!page.cached) page.dispatch("pagehide", { persisted: false });
    this.pages.delete(page);
  }

  putInCache(page) {
    page.dispatch("pagehide", { persisted: true });
    Object.assign(page, { cached: true, unheard: [] });
  }

  comeBack(page) {
    page.cached = false;
    page.dispatch("pageshow", { persisted: true });
  }

  /** Lets requests finish, and every running page hear of every write. */
  async settle() {
    do {
      for (const page of this.running()) for (const key of page.unheard.splice(0)) page.dispatch("storage", { key });
      await new Promise(setImmediate);
    } while (this.running().some(({ unheard }) => unheard.length > 0));
  }

  async wait(ms) {
    const until = this.now + ms;
    for (;;) {
      await this.settle();
      const timers = this.running().flatMap(({ timers }) => [...timers].map((timer) => ({ timer, timers })));
      const [next] = timers.filter(({ timer }) => timer.at <= until).sort((a, b) => a.timer.at - b.timer.at);
      if (!next) return this.now = until;
      this.now = Math.max(this.now, next.timer.at);
      if (next.timer.every) next.timer.at = this.now + next.timer.every;
      else next.timers.delete(next.timer);
      next.timer.run();
    }
  }

  /** Lets time pass until a page's action is done. */
  async finish(action) {
    let done = false;
    Promise.resolve(action).then(() => done = true);
    await this.settle();
    while (!done) await this.wait(100);
  }
}
