/** A session with no browser around it: its storage is in memory, and the test supplies its tickets. */
import { signal } from "@preact/signals";
import { createPlayLoop } from "../../islands/play/play-loop.ts";
import { Session } from "../../islands/play/session.ts";

/** For a scene or a speaker. */
export const IDLE = new Proxy({}, { get: () => () => {} });

export const CLASSIC = { course: "classic", title: "Classic", difficulty: "arcade" };

export const TICKET = { granted: { ticket: "t1", seed: 1, rules: 1 }, at: Date.now() };

function memoryStorage() {
  const games = signal({});
  const write = (state) => (game) => games.value = { ...games.value, [game.summary.at]: { ...game, state } };
  return {
    games,
    person: signal("ann"),
    readPerson: () => "ann",
    isHere: () => true,
    best: () => 0,
    leftGame() {},
    finishLeftGame() {},
    openWriter: () => ({ save: write("unfinished"), finish: write("queued") }),
  };
}

/** Opens a session, and gives what a page would do to it at a press and at each tick. */
export function drive(session, makeLoop = createPlayLoop) {
  session.open(IDLE);
  const loop = makeLoop(session, IDLE, IDLE);
  return {
    session,
    skipWait: loop.skipWait,
    play(ticks, direction) {
      if (direction) session.controls.press("key", direction);
      for (let i = 0; i < ticks && loop.speed() > 0; i++) loop.tick();
    },
  };
}

/** The title screen finds that the server answers, and `take` gives each game's ticket. */
export async function openSession(course, take = () => Promise.resolve(TICKET)) {
  const tickets = { order: () => Promise.resolve(TICKET), take };
  const page = drive(new Session({ ...CLASSIC, course }, () => {}, undefined, memoryStorage(), () => tickets));
  await page.session.loaded;
  return page;
}
