/**
 * Devices and tabs with no DOM, against a real server. Each tab runs its own copy of the browser's modules, and the tabs
 * of a device share its cookie and its localStorage. The test decides when each request arrives, when its answer does,
 * and when a write reaches the other tabs. As in a browser, each tab reads its own copy of storage, which gets the other
 * tabs' writes one by one and in order.
 */
import { createGame, REPLAY_FORMAT, step } from "../../lib/mod.ts";
import { newDraft } from "../../lib/editor/draft.ts";
import { bundleModule } from "../support/bundle.ts";
import type { TestServer } from "../support/server.ts";

const GLOBALS = "document, localStorage, sessionStorage, location, addEventListener, removeEventListener, fetch, " +
  "setTimeout, clearTimeout, setInterval, matchMedia, performance, AbortSignal";
const runModules = new Function(`{ ${GLOBALS} }`, `${await bundleModule("tests/players/tab-parts.ts")}; return probe`);
/** A longer timer is a retry or a deadline, and never fires. A test retries with `Device.setOnline`. */
const SHORT_TIMER_MS = 100;

/** `write` is told of each change, and may throw. */
function storageOver(items: Map<string, string>, write: (key: string, text?: string) => void = () => {}) {
  const methods = {
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if (items.get(key) !== text) write(key, text);
      items.set(key, text);
    },
    removeItem(key) {
      if (items.has(key)) write(key);
      items.delete(key);
    },
  };
  return new Proxy(methods, {
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  });
}

function setOrDelete(items: Map<string, string>, key: string, text?: string) {
  if (text === undefined) items.delete(key);
  else items.set(key, text);
}

export class Household {
  /** What can happen next: a request or an answer arrives, a tab hears of a write, or a short timer fires. */
  steps: { tab: Tab; run(isLost: boolean): unknown }[] = [];

  #lastTime = 0;

  constructor(readonly server: TestServer) {}

  /** The server's time, and never the same twice, since it identifies a game. */
  nextTime() {
    return this.#lastTime = Math.max(this.#lastTime + 1, this.server.store.now());
  }

  addDevice(stored: Record<string, string> = {}) {
    return new Device(this, new Map(Object.entries(stored)));
  }

  /** Takes one of the waiting steps. A request that `isLost` fails, on its way there or on its way back. */
  async takeStep(index = 0, isLost = false) {
    const [step] = this.steps.splice(index, 1);
    await step?.run(isLost);
    await new Promise(setImmediate);
  }

  async settle() {
    await new Promise(setImmediate);
    for (let count = 0; this.steps.length > 0; count++) {
      if (count > 5000) throw new Error("The tabs never come to rest.");
      await this.takeStep();
    }
  }

  /** Lets one tab's requests be answered while no tab hears of another's writes. */
  async answerOnly(tab: Tab) {
    const nextIndex = () => this.steps.findIndex((step) => step.tab === tab && step.run !== tab.hearWrite);
    await new Promise(setImmediate);
    while (nextIndex() >= 0) await this.takeStep(nextIndex());
  }

  /** Lets everything settle, and gives the outcome of an action that was under way. */
  async finish<T>(action: Promise<T>): Promise<T> {
    action.catch(() => {});
    await this.settle();
    return action;
  }
}

export class Device {
  readonly client;
  readonly tabs = new Set<Tab>();
  /** The method and path of each request that has reached the server. */
  readonly requests: string[] = [];
  isOnline = true;
  /** In characters. */
  quota = Infinity;
  /** If it throws, the write is not made. */
  beforeWrite: () => unknown = () => {};

  constructor(readonly household: Household, readonly stored: Map<string, string>) {
    this.client = household.server.client();
  }

  storedText() {
    return [...this.stored].flat().join("");
  }

  setOnline(isOnline: boolean) {
    this.isOnline = isOnline;
    if (isOnline) { for (const tab of this.tabs) tab.dispatch("online"); }
  }

  /** Opens a page as islands/entry.ts does. With a `referrer`, it is reached by a link within the site. */
  open(referrer = "") {
    const tab = new Tab(this, referrer);
    tab.page.upgradeStorage();
    tab.page.people.subscribe(tab.page.forgetDepartedInTab);
    tab.page.startOutbox(() => {});
    tab.page.startSync();
    return tab;
  }
}

export class Tab {
  /** The exports of tab-parts.ts. */
  readonly page;
  readonly sessionItems = new Map<string, string>();
  readonly #events = new EventTarget();
  readonly #localItems: Map<string, string>;
  /** Other tabs' writes that have yet to reach this one, oldest first. */
  #unheard: { key: string; text?: string }[] = [];

  constructor(readonly device: Device, referrer = "") {
    device.tabs.add(this);
    this.#localItems = new Map(device.stored);
    this.page = runModules({
      document: {
        referrer,
        hidden: false,
        body: { dataset: { time: device.household.server.store.now() } },
        addEventListener() {},
        querySelector() {},
      },
      localStorage: storageOver(this.#localItems, (key, text) => this.#write(key, text)),
      sessionStorage: storageOver(this.sessionItems),
      location: { origin: device.household.server.url },
      addEventListener: this.#events.addEventListener.bind(this.#events),
      removeEventListener: this.#events.removeEventListener.bind(this.#events),
      fetch: (path, options) => this.#fetch(path, options),
      setTimeout: (run, ms) => ms < SHORT_TIMER_MS && this.#later(run),
      clearTimeout() {},
      setInterval() {},
      matchMedia: () => ({ matches: true }),
      performance: { getEntriesByType: () => [], now: () => 0 },
      AbortSignal: { timeout: () => new AbortController().signal },
    });
  }

  #later(run: (isLost: boolean) => unknown) {
    if (this.device.tabs.has(this)) this.device.household.steps.push({ tab: this, run });
  }

  #write(key: string, text?: string) {
    const { device } = this;
    device.beforeWrite();
    const oldLength = device.stored.has(key) ? key.length + device.stored.get(key)!.length : 0;
    const growth = text === undefined ? 0 : key.length + text.length - oldLength;
    if (growth > 0 && device.storedText().length + growth > device.quota) throw new Error("Storage is full.");
    setOrDelete(device.stored, key, text);
    this.#unheard = this.#unheard.filter((write) => write.key !== key);
    for (const other of device.tabs) {
      if (other === this) continue;
      other.#unheard.push({ key, text });
      other.#later(other.hearWrite);
    }
  }

  /** Takes in the oldest write that this tab has yet to hear of. */
  readonly hearWrite = () => {
    const write = this.#unheard.shift();
    if (!write) return;
    setOrDelete(this.#localItems, write.key, write.text);
    this.dispatch("storage", { key: write.key });
  };

  /** Takes in every write, as a tab has done by the time that a person turns to it. */
  catchUp() {
    while (this.#unheard.length > 0) this.hearWrite();
  }

  #fetch(path: string, { method, body, signal }) {
    const { device } = this;
    return new Promise((resolve, reject) => {
      const fail = () => reject(new TypeError("Failed to fetch"));
      signal.addEventListener("abort", fail);
      this.#later(async (isLost) => {
        if (isLost || !device.isOnline) return fail();
        device.requests.push(`${method} ${path.split("?")[0]}`);
        const { status, text } = await device.client.request(method, path, body && JSON.parse(body));
        this.#later((isLost) => isLost ? fail() : resolve(new Response(text || null, { status })));
      });
    });
  }

  dispatch(type: string, fields = {}) {
    this.#events.dispatchEvent(Object.assign(new Event(type), fields));
  }

  close() {
    const { household, tabs } = this.device;
    this.dispatch("pagehide");
    tabs.delete(this);
    household.steps = household.steps.filter(({ tab }) => tab !== this);
  }

  playAs(name: string) {
    this.page.playAs(this.page.personNamed(name));
  }

  /** Begins a game of under five seconds, which the server takes at once. It is unranked if the device is offline. */
  async begin({ course = "classic", ticks = 300, medals = undefined } = {}) {
    const { client, isOnline } = this.device;
    const difficulty = "arcade";
    const { ticket = null, seed = 1, rules } = isOnline
      ? (await client.post("/api/runs", { course, difficulty })).body
      : {};
    const played = createGame({ course, difficulty, seed, rules });
    for (let tick = 0; tick < ticks; tick++) step(played, "left");
    const at = this.device.household.nextTime();
    const game = {
      owner: this.page.readPersonId(),
      summary: { course, title: course, difficulty, score: played.score, board: 1, at },
      replay: { format: REPLAY_FORMAT, rules, course, difficulty, seed, ticks, inputs: "0L" },
      ticket,
      medals,
    };
    const lock = this.page.takeLock(this.page.savedGameKey(at), { save() {}, lost() {} });
    this.page.saveProgress(game);
    const finish = () => {
      if (lock.isHeld()) this.page.finishGame(game);
      lock.release();
    };
    return { ...game.summary, ticket, finish };
  }

  async play(options = {}) {
    const game = await this.begin(options);
    game.finish();
    return game;
  }

  #drafts() {
    return new this.page.DraftStore(this.page.storageOf(this.page.readPersonId()));
  }

  addDraft(name: string) {
    const draft = newDraft({ name, author: "", colour: "#33aaff", rows: ["#####", "#P.G#", "#####"] });
    this.#drafts().put({ ...draft, revision: name });
  }

  /** What this tab shows to whoever is playing. */
  shown() {
    const { currentPerson, pastGames, ownGames, medals, rushPlays, storageOf, personId, DraftStore } = this.page;
    const games = [...pastGames.value, ...ownGames.value.map(({ summary }) => summary)];
    const drafts = new DraftStore(storageOf(personId.value)).list();
    return {
      name: currentPerson.value?.name,
      games: [...new Set(games.map(({ at }) => at))].sort(),
      medals: Object.keys(medals.value).sort(),
      drafts: drafts.map(({ history }) => history.present.drawing.name).sort(),
      hasStreak: rushPlays.value.length > 0,
    };
  }

  /** Fetches the drafts of whoever is playing, as the editor does. */
  pullDrafts() {
    return this.device.household.finish(this.page.inTurn(() => this.page.draftSyncOf(this.page.readPersonId()).pull()));
  }

  /** Signs in with a code that another client of the player's asks for. */
  async signIn(player: string, holder, takeOver = true) {
    const { code } = (await holder.post(`/api/players/${player}/link`, {})).body;
    const prove = () => this.page.request("POST /api/links", { body: { code } });
    await this.device.household.finish(this.page.signIn(prove, takeOver));
  }
}
