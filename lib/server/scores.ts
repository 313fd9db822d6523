// The life of a score: a ticket, a submission that the server plays for itself, and perhaps removal.
import { dailyCourse, parseCourse } from "../rules/course.ts";
import { RULES, TICKS_PER_SECOND } from "../mod.ts";
import type { ScoreAnswer, ScoreRequest, TicketAnswer, TicketRequest } from "../protocol/api.ts";
import { MAX_NAME_LENGTH, TICKET_LIFE_MS } from "../protocol/limits.ts";
import type { Result } from "../replay/playback.ts";
import { ReplayError } from "../replay/format.ts";
import { randomId } from "./digest.ts";
import { checkCourseExists } from "./levels.ts";
import type { Cpu } from "./limits/turns.ts";
import { Refusal } from "./refusal.ts";
import { standingOf } from "./store/leaderboards.ts";
import { findLevel, publishedLevelId } from "./store/levels.ts";
import { eraseRun } from "./store/moderation.ts";
import { readMeta } from "./store/meta.ts";
import type { Run } from "./store/records.ts";
import { findRecordedRun, findRun, type RecordedRun, replayOf } from "./store/runs.ts";
import type { Store } from "./store/store.ts";
import { changeRun, type RunState } from "./store/write-runs.ts";
import { readTicket, signTicket, type Ticket } from "./tickets.ts";
import { verify } from "./verify.ts";
import { vetPublicText } from "./vetting.ts";

/** A player's clock may run a little fast, and servers' clocks differ. */
const CLOCK_SLACK = 0.02;
const GRACE_SECONDS = 5;

export async function issueTicket(store: Store, request: TicketRequest, owner: string): Promise<TicketAnswer> {
  const { course, difficulty } = request;
  const issuedAt = store.now();
  const today = dailyCourse(new Date(issuedAt));
  if (parseCourse(course)?.kind === "daily" && course !== today) {
    throw new Refusal("course_closed", `A daily maze is ranked only on its own day, in UTC. Today's is ${today}.`);
  }
  const [{ secret }] = await Promise.all([readMeta(store), checkCourseExists(store, course)]);
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const ticket = signTicket({ id: randomId(), owner, course, difficulty, seed, rules: RULES, issuedAt }, secret);
  return { ticket, seed, rules: RULES };
}

/** `isNew` is false when the ticket already holds this very run. */
export async function submitScore(
  store: Store,
  cpu: Cpu,
  request: ScoreRequest,
): Promise<{ answer: ScoreAnswer; isNew: boolean }> {
  const ticket = readTicket(request.ticket, (await readMeta(store)).secret);
  const earlier = await findRecordedRun(store, ticket.id);
  const { run, isNew } = earlier
    ? { run: await matchEarlier(store, cpu, ticket, request, earlier), isNew: false }
    : await addRun(store, cpu, ticket, request);
  return { answer: { id: run.id, score: run.score, ...await standingOf(store, run) }, isNew };
}

export async function removeOwnRun(store: Store, id: string, owner: string | null): Promise<void> {
  const run = await findRun(store, id);
  if (!run) throw noSuchRun();
  if (run.owner !== owner) throw new Refusal("not_yours", "Only the browser that played a run can remove it.");
  await eraseRun(store, run);
}

export function noSuchRun(): Refusal {
  return new Refusal("not_found", "There is no run with that id. It may have been removed.");
}

async function addRun(
  store: Store,
  cpu: Cpu,
  ticket: Ticket,
  request: ScoreRequest,
): Promise<{ run: Run; isNew: boolean }> {
  if (store.now() - ticket.issuedAt > TICKET_LIFE_MS) {
    throw new Refusal("ticket_expired", "The ticket has expired: a run must arrive within 7 days of its start.");
  }
  const name = vetPublicText("The name", request.name, MAX_NAME_LENGTH);
  const result = await playOut(store, cpu, ticket, request);
  if (!result) throw tooEarly(store, ticket, request.ticks);

  const { id, owner, course, difficulty, seed, rules } = ticket;
  const { score, ticks, board, phase, inputs } = result;
  const outcome = { score, ticks, board, won: phase === "won" };
  const run: Run = { id, owner, name, course, difficulty, seed, rules, ...outcome, at: store.now(), hidden: null };
  if (!await changeRun(store, run, (state) => admit(run, state), inputs)) return { run, isNew: true };

  // Another request with this ticket got there while this one was being played.
  const earlier = await findRecordedRun(store, id);
  if (!earlier) throw runRemoved();
  return { run: await matchEarlier(store, cpu, ticket, { ...request, ticks, inputs }, earlier), isNew: false };
}

function admit(run: Run, { stored, spent, playerHidden, level }: RunState): Run {
  if (stored) return stored;
  if (spent) throw runRemoved();
  if (level === null || level?.hidden) throw levelRemoved();
  if (playerHidden) throw new Refusal("name_blocked", "A moderator has blocked that name. Please choose another.");
  return run;
}

/** Gives the run that a ticket already holds, provided that the request is the same run again. */
async function matchEarlier(
  store: Store,
  cpu: Cpu,
  ticket: Ticket,
  request: ScoreRequest,
  earlier: RecordedRun,
): Promise<Run> {
  const matches = (other: Pick<Result, "ticks" | "inputs"> | null): boolean =>
    other?.ticks === earlier.run.ticks && other.inputs === earlier.inputs;
  // What is stored has been trimmed to the game's end, and the request may not have been.
  const isSame = matches(request) ||
    (request.ticks >= earlier.run.ticks && matches(await playOut(store, cpu, ticket, request)));
  if (!isSame) throw new Refusal("ticket_used", "The ticket has already been used for another run.");
  if (earlier.run.hidden) throw runRemoved();
  return earlier.run;
}

/**
 * Plays no more ticks than there has been time for since the ticket was issued, and gives null if the game needs
 * more. A claim to a long run therefore costs the server nothing until that long has really passed.
 */
async function playOut(
  store: Store,
  cpu: Cpu,
  ticket: Ticket,
  { ticks, inputs }: ScoreRequest,
): Promise<Result | null> {
  const levelId = publishedLevelId(ticket.course);
  const level = levelId ? await findLevel(store, levelId) : undefined;
  if (level === null) throw levelRemoved();
  const maxTicks = Math.floor(secondsAllowed(store, ticket) * TICKS_PER_SECOND / (1 - CLOCK_SLACK));
  try {
    return await verify(cpu, replayOf({ ...ticket, ticks }, inputs, level?.text), maxTicks);
  } catch (error) {
    throw error instanceof ReplayError ? new Refusal("bad_replay", error.message) : error;
  }
}

function secondsAllowed(store: Store, ticket: Ticket): number {
  return (store.now() - ticket.issuedAt) / 1000 + GRACE_SECONDS;
}

function tooEarly(store: Store, ticket: Ticket, ticks: number): Refusal {
  const wait = Math.max(1, Math.ceil(ticks / TICKS_PER_SECOND * (1 - CLOCK_SLACK) - secondsAllowed(store, ticket)));
  return new Refusal("too_early", `The run arrived sooner than it could have been played. Try again in ${wait} s.`, {
    retryAfterSeconds: wait,
  });
}

function runRemoved(): Refusal {
  return new Refusal("removed", "This run has been removed, and its ticket cannot be used again.");
}

function levelRemoved(): Refusal {
  return new Refusal("removed", "A moderator has removed the level that this run was played on.");
}
