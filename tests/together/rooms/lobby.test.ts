/** Who gets in, who gets a seat, and when a match starts. */
import assert from "node:assert/strict";
import { isOffensive } from "../../../lib/plumbing/server/vetting.ts";
import { awardInWords } from "../../../lib/together/match/awards.ts";
import { nameInWords } from "../../../lib/together/names.ts";
import { CODE_LETTERS, findRoomCode, MOST_WATCHERS, parseRoomCode } from "../../../lib/together/room-protocol.ts";
import { randomCode } from "../../../lib/together/server/held-rooms.ts";
import { Simulation, type Tab } from "./simulation.ts";

const names = (tab: Tab) => tab.view.seats.map(({ name }) => nameInWords(name));
const STILL = { steer: () => null };

async function lobbyOf(count: number) {
  const world = new Simulation();
  const tabs: Tab[] = [];
  while (tabs.length < count) tabs.push(await world.open({ ...STILL, browser: `browser ${tabs.length}` }));
  const ask = async (tab: Tab, request) => {
    tab.client.ask(request);
    await world.run(10);
  };
  await world.run(10);
  return { world, tabs, ask };
}

Deno.test("of a million codes, none is rude and none has look-alike letters", () => {
  assert.doesNotMatch(CODE_LETTERS, /[AEIOUY\dBGLQSVZ]/);
  const codes = Array.from({ length: 1_000_000 }, randomCode);
  const all = codes.join(" ");
  assert.doesNotMatch(all, new RegExp(`[^ ${CODE_LETTERS}]|KKK|XXX|FCK|CNT|DCK|TWT|WNK|CHNK|RTRD`));
  assert.deepEqual(codes.slice(0, 3000).filter(isOffensive), []);
  assert.ok(new Set(codes).size > 970_000);
  assert.equal(parseRoomCode(` ${codes[0].toLowerCase().replace(/^.../, "$&-")}`), codes[0]);
  assert.equal(parseRoomCode("CDFHJKO"), null);
});

Deno.test("a code is found in a link, whatever a chat has put around it", () => {
  const link = "https://game.example/rooms/CDFHJKM";
  const endings = ["", "/", ".", ")", "?fbclid=a/b", "/?utm_source=x#top", " - see you there"];
  const others = [`Play with me: <${link}>`, `https://chat.example/?u=${encodeURIComponent(link)}&h=1`, "“cdf-hjkm”."];
  for (const text of [...endings.map((ending) => link + ending), ...others]) {
    assert.equal(findRoomCode(text), "CDFHJKM", text);
  }
  for (const text of [`${link}X`, "https://game.example/play", ""]) assert.equal(findRoomCode(text), null, text);
});

Deno.test("a match starts when two or more are seated and all are ready", async () => {
  const { world, tabs: [host], ask } = await lobbyOf(1);
  await ask(host, { type: "ready", ready: true });
  assert.equal(host.view.phase, "lobby");
  const friend = await world.open();
  assert.deepEqual([friend.client.seat.value, friend.client.isHost.value, friend.view.phase], [1, false, "lobby"]);
  await ask(host, { type: "mode", mode: "tag" });
  await ask(friend, { type: "ready", ready: true });
  assert.equal(host.view.phase, "lobby", "the host had not agreed to the new mode");
  await ask(host, { type: "ready", ready: true });
  assert.deepEqual([friend.view.phase, friend.match.game.ruleset.family], ["playing", "tag"]);
});

Deno.test("only the host sets the room up, and a friend takes a bot's seat", async () => {
  const { world, tabs: [host, other], ask } = await lobbyOf(2);
  const before = host.view;
  for (const type of ["mode", "addBot", "setBot", "remove", "readmit", "lock"]) {
    await ask(other, { type, mode: "tag", strength: "easy", seat: 0, member: 1, locked: true });
    assert.match(other.client.notice.value, /Only the host/);
  }
  assert.equal(host.view, before);
  for (const strength of ["easy", "easy", "hard"]) await ask(host, { type: "addBot", strength });
  assert.match(host.client.notice.value, /Every seat/);
  await ask(host, { type: "setBot", seat: 1, strength: null });
  await ask(host, { type: "setBot", seat: 2, strength: "hard" });
  assert.deepEqual(names(await world.open()), ["Guest 1", "Guest 2", "Fang (bot)", "Guest 3"]);
  await ask(host, { type: "setBot", seat: 2, strength: null });
  assert.deepEqual(names(other), ["Guest 1", "Guest 2", "Guest 3"]);
});

Deno.test("when the host leaves the next can start, and a host who only reloads stays host", async () => {
  const { world, tabs: [host, next, third], ask } = await lobbyOf(3);
  host.close();
  await world.run(2000);
  const reloaded = await world.open(host.options);
  assert.deepEqual([reloaded.client.isHost.value, reloaded.client.seat.value], [true, 0]);
  reloaded.close();
  for (const tab of [next, third]) await ask(tab, { type: "ready", ready: true });
  await world.until(() => next.view.phase === "playing", 6000);
  assert.deepEqual([next.client.isHost.value, names(next)], [true, ["Guest 2", "Guest 3"]]);
});

Deno.test("a host whose tab stays hidden is waited for, but not for ever", async () => {
  const { world, tabs: [host, ...others], ask } = await lobbyOf(3);
  host.setHidden(true);
  for (const tab of others) await ask(tab, { type: "ready", ready: true });
  await world.run(170_000);
  assert.deepEqual([host.view.phase, host.client.isHost.value], ["lobby", true]);
  await world.until(() => host.view.phase === "playing", 11_000);
  assert.deepEqual(names(host), ["Guest 2", "Guest 3"]);
});

Deno.test("so is a host whose phone closes the hidden tab's socket", async () => {
  const { world, tabs: [host, friend] } = await lobbyOf(2);
  host.setHidden(true);
  host.close();
  await world.run(170_000);
  assert.deepEqual([friend.view.host, names(friend)], [1, ["Guest 1", "Guest 2"]]);
  await world.until(() => friend.client.isHost.value, 11_000);
  assert.deepEqual([names(friend), friend.client.hasNewHost.value], [["Guest 2"], true]);
});

Deno.test("a removal can be undone, in a locked room and in a match", async () => {
  const { world, tabs, ask } = await lobbyOf(2);
  const [host, friend] = tabs;
  world.every(1000, () => friend.client.checkLine());
  await ask(host, { type: "lock", locked: true });
  for (const phase of ["lobby", "playing"]) {
    await ask(host, { type: "remove", member: 2 });
    assert.deepEqual([host.view.phase, host.view.removed.map(({ name }) => nameInWords(name))], [phase, ["Guest 2"]]);
    await world.run(3500);
    assert.deepEqual([friend.client.status.value, friend.client.closed.value.reason], ["closed", "removed"]);
    await ask(host, { type: "readmit", member: 2 });
    await world.run(2000);
    assert.deepEqual([friend.client.status.value, friend.client.seat.value, host.view.removed], ["open", 1, []]);
    for (const tab of tabs) await ask(tab, { type: "ready", ready: true });
  }
});

Deno.test("a removed page stops trying to come back after a minute", async () => {
  const { world, tabs: [host, friend], ask } = await lobbyOf(2);
  world.every(1000, () => friend.client.checkLine());
  await ask(host, { type: "remove", member: 2 });
  await world.run(62_000);
  await ask(host, { type: "readmit", member: 2 });
  await world.run(120_000);
  assert.equal(friend.client.status.value, "closed");
});

Deno.test("a match belongs to those who began it, whoever their browser comes back as", async () => {
  const world = new Simulation();
  const [bob, other] = await world.start({ ...STILL, name: "Bob", browser: "shared" }, STILL);
  await world.run(1000);
  bob.close();
  await world.run(10);
  await world.open({ name: "Ann", browser: "shared" });
  await world.room.finish();
  await world.run(10);
  assert.deepEqual([other.view.result.seats[0].name, names(other)[0]], ["Bob", "Ann"]);

  other.client.ask({ type: "stand" });
  world.tabs[2].client.ask({ type: "mode", mode: "tag" });
  await world.run(10);
  assert.deepEqual([other.view.result, other.view.lastReplay], [null, "match 0"]);
});

Deno.test("somebody who is removed cannot walk back in, by that tab or by another", async () => {
  const { world, tabs: [host, pest], ask } = await lobbyOf(2);
  const sibling = await world.open({ browser: host.options.browser });
  for (const tab of [pest, sibling]) await ask(host, { type: "remove", member: tab.client.you.value });
  const again = [await world.open(pest.options), await world.open({ browser: pest.options.browser })];
  for (const { client } of [pest, sibling, ...again]) assert.equal(client.closed.value.reason, "removed");
  assert.equal((await world.open({ browser: host.options.browser })).client.seat.value, 1);

  await ask(host, { type: "lock", locked: true });
  assert.equal((await world.open({ browser: "a private window" })).client.closed.value.reason, "locked");
  assert.equal((await world.open(host.options)).client.seat.value, 0);
});

Deno.test("nor by a tab that they had closed before, though a sibling at their browser may still reload", async () => {
  const world = new Simulation();
  const host = await world.open({ browser: "host" });
  const tabs = [];
  while (tabs.length < 3) tabs.push(await world.open({ browser: "shared" }));
  const [removed, spare, sibling] = tabs;
  spare.close();
  await world.run(6000);
  host.client.ask({ type: "remove", member: removed.client.you.value });
  await world.run(100);
  for (const options of [spare.options, { browser: "shared" }]) {
    assert.equal((await world.open(options)).client.closed.value?.reason, "removed");
  }
  sibling.close();
  await world.run(1000);
  assert.equal((await world.open(sibling.options)).client.seat.value, 1);
});

Deno.test("somebody who is removed in a match leaves the seat to a bot, and is gone from the next", async () => {
  const { world, tabs, ask } = await lobbyOf(3);
  const [host, pest] = tabs;
  for (const tab of tabs) await ask(tab, { type: "ready", ready: true });
  await world.run(1000);
  await ask(host, { type: "remove", member: 2 });
  assert.equal((await world.open(pest.options)).client.closed.value.reason, "removed");
  assert.partialDeepStrictEqual(host.view.seats[1], { bot: "easy", hasLeft: true });
  await world.room.finish();
  await world.run(10);
  assert.deepEqual([names(host), host.view.result.seats.length], [["Guest 1", "Guest 3"], 3]);
});

Deno.test("a duplicated tab has one owner, while a second tab of one browser is a second player", async () => {
  const { world, tabs: [first] } = await lobbyOf(1);
  const duplicate = await world.open(first.options);
  await world.run(10);
  assert.deepEqual([first.client.status.value, first.client.closed.value.reason], ["closed", "replaced"]);
  assert.deepEqual(names(duplicate), ["Guest 1"]);
  first.client.rejoin();
  await world.run(10);
  assert.deepEqual([first.client.status.value, duplicate.client.status.value], ["open", "closed"]);

  const second = await world.open({ browser: first.options.browser });
  assert.equal(second.client.seat.value, 1);
  second.close();
  await world.run(10);
  assert.equal((await world.open({ browser: first.options.browser })).client.you.value, second.client.you.value);
});

Deno.test("later arrivals watch, and get the next free seat in turn unless they chose to watch", async () => {
  const { world, tabs, ask } = await lobbyOf(7);
  const watchers = tabs.slice(4);
  const seats = () => watchers.map(({ client }) => client.seat.value);
  await ask(watchers[0], { type: "ready", ready: true });
  assert.match(watchers[0].client.notice.value, /no free seat/);
  await ask(watchers[0], { type: "stand" });
  await ask(tabs[1], { type: "leave" });
  assert.deepEqual(seats(), [null, 3, null]);

  while (tabs[0].view.watchers.length < MOST_WATCHERS) await world.open().then(() => world.run(1));
  assert.equal((await world.open()).client.closed.value.reason, "full");
});

Deno.test("a rematch waits for a friend who came late, however slow they are", async () => {
  const world = new Simulation();
  const players = await world.start(STILL, STILL);
  const late = await world.open(STILL);
  await world.until(() => late.view.phase === "result");
  await world.run(10);
  assert.ok(late.view.result.seats.every(({ award }) => awardInWords(award).title));
  for (const tab of players) tab.ready();
  await world.run(30_000);
  assert.deepEqual(players[0].view.seats.map(({ ready }) => ready), [true, true, false]);
  late.ready();
  await world.run(1000);
  assert.deepEqual([late.match.seat, players[0].match.game.seats.length, players[0].view.result], [2, 3, null]);
  assert.ok(players[0].match.game.tick > 50 && players[0].match.game.tick < 80);
});

Deno.test("a match that all have left stands still and is ended, and so in time is the room", async () => {
  const world = new Simulation("tag");
  const tabs = await world.start(STILL, STILL);
  await world.run(1000);
  for (const tab of tabs) tab.close();
  await world.until(() => world.stored.length > 0, 61_000);
  assert.ok(world.stored[0].result.cutShort && world.stored[0].replay.ticks < 70);
  assert.equal(await world.run(500_000, () => world.hasEnded), false);
  await world.until(() => world.hasEnded, 60_000);
});

Deno.test("a room that is handed on keeps its result, unless release 2 saved that in English", async () => {
  const world = new Simulation();
  const [host] = await world.start(STILL, STILL);
  await world.until(() => host.view.phase === "result");
  const saved = world.room.save();
  assert.deepEqual(world.hold(saved).save().result, host.view.result);
  const award = { title: "Clean plate", detail: "3 dots" };
  const seats = saved.result.seats.map((seat) => ({ ...seat, name: `Guest ${seat.member}`, award }));
  const { result, roster } = world.hold({ ...saved, result: { ...saved.result, seats } }).save();
  assert.deepEqual([result, roster.seats], [null, [1, 2]]);
});
