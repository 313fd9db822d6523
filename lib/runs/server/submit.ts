// Submitting a run. The server believes nothing but its own ticket: it plays the inputs for itself to learn the score.
// `submitScore` has the four steps, and each has a section below it: check, replay, commit, answer.
import { dateOf, DAY_MS } from "../../engine/rules/course.ts";
import { ticksToMs } from "../../engine/rules/game.ts";
import { findLevel, isOnSite, isRealPlay, publishedLevelId } from "../../levels/server/read-levels.ts";
import type { Level } from "../../levels/server/records.ts";
import { TICKS_PER_SECOND } from "../../mod.ts";
import { blocked, holds, notHeld } from "../../players/server/read-players.ts";
import type { Player } from "../../players/server/records.ts";
import { findOrStagePlayer } from "../../players/server/write-players.ts";
import type { Cpu } from "../../plumbing/limits/scheduler.ts";
import { t } from "../../plumbing/messages/mod.ts";
import { isId } from "../../plumbing/server/digest.ts";
import { Refusal } from "../../plumbing/server/refusal.ts";
import { cleanTyped, vetName } from "../../plumbing/server/vetting.ts";
import { noteStoreInUse, readSecret } from "../../plumbing/store/meta.ts";
import type { Operation } from "../../plumbing/store/operation.ts";
import type { Store } from "../../plumbing/store/store.ts";
import { DAILY_GRACE_MS, type ScoreAnswer, type ScoreRequest, type Sign, TICKET_LIFE_MS } from "../protocol.ts";
import { guessRunState, rememberRunState } from "./guess-run-state.ts";
import { afterRunStored, countsForEvent } from "./hooks.ts";
import { standingOf, standingOfRow } from "./leaderboards.ts";
import { checkNotRivals, openingOf, readOpening, stageOriginality } from "./openings.ts";
import { checkedRival, findRecordedRun, findRun, replayOf } from "./read-runs.ts";
import { isBetterRun, type Run, runKeys } from "./records.ts";
import { signOfProgram } from "./signals.ts";
import { checkSignature, dayStartOf, readTicket, type Ticket } from "./tickets.ts";
import { refuseBadReplay, type Verdict, verify } from "./verify.ts";
import { queueOf, readRunState, type RunState, stageInputs, stageRunChange } from "./write-runs.ts";

/** A player's clock may run a little fast, and servers' clocks differ. */
const CLOCK_SLACK = 0.02;
const GRACE_SECONDS = 5;

/** Whom a run is for: a player's id, or a name. A name may make a new player, whose device then gets this label. */
type Claim = { player: string } | { name: string; label: string };

/** A request whose ticket is known to be genuine. */
interface Submission {
  request: ScoreRequest;
  ticket: Ticket;
  claim: Claim;
  /** The published level that the course plays: null if it is gone, undefined on a built-in course. */
  level: Level | null | undefined;
}

/** `label` describes the sender's device. `isNew` is false when the ticket already holds this very run. */
export async function submitScore(
  store: Store,
  cpu: Cpu,
  request: ScoreRequest,
  label: string,
): Promise<{ answer: ScoreAnswer; isNew: boolean }> {
  const submission = await checkTicket(store, request, label);
  const { ticket, claim } = submission;

  let committed: Committed;
  try {
    checkAgeAndName(store, submission);
    const { outcome, inputs, sign } = await replay(store, cpu, submission);
    const commit = (to: Claim): Promise<Committed> => commitRun(store, ticket, to, outcome, inputs, sign);
    committed = await commit(claim).catch(async (error) => commit(await claimOfPart(store, ticket, error)));
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === "unavailable") throw error;
    // A browser that got no answer sends its run again. That is looked for only here, so a new run pays no read for it.
    return { answer: await answerRepeat(store, cpu, submission, error), isNew: false };
  }
  noteStoreInUse(store);
  if (!committed.replacesPart) await afterRunStored.tell(store, committed.run);
  return { answer: await answerNew(store, request, committed), isNew: true };
}

// 1. Check

async function checkTicket(store: Store, request: ScoreRequest, label: string): Promise<Submission> {
  const ticket = readTicket(request.ticket);
  // An assist can be turned on in the middle of a game.
  if (request.assisted && ticket.league === "people") ticket.league = "assisted";
  // A try at an event belongs to whoever spent it. Otherwise the players at one browser could pool their tries.
  const claim = ticket.event ? { player: ticket.event.player } : claimOf(request, label);
  const levelId = publishedLevelId(ticket.course);
  const [secret, level] = await Promise.all([readSecret(store), levelId ? findLevel(store, levelId) : undefined]);
  checkSignature(request.ticket, secret);
  return { request, ticket, claim, level };
}

function claimOf({ player, name }: ScoreRequest, label: string): Claim {
  if (player !== undefined) {
    if (!isId(player)) throw notHeld();
    return { player };
  }
  if (name === undefined) throw new Refusal("bad_request", t("runs:nameOrPlayerMissing"));
  return { name: cleanTyped(name), label };
}

function checkAgeAndName(store: Store, { ticket, claim }: Submission): void {
  if (store.now() - ticket.issuedAt > TICKET_LIFE_MS) {
    throw new Refusal("ticket_expired", t("runs:ticketExpired"));
  }
  if ("name" in claim) vetName(claim.name);
}

// 2. Replay

type Outcome = Pick<Run, "score" | "ticks" | "board" | "won" | "rival" | "event" | "unfinished">;

interface Replayed {
  outcome: Outcome;
  /** In their clean form, and trimmed to the game's end. */
  inputs: string;
  /** What shows that a program played, if anything. */
  sign: Sign | undefined;
}

async function replay(store: Store, cpu: Cpu, submission: Submission): Promise<Replayed> {
  const { request, ticket } = submission;
  const verdict = await playOut(store, cpu, submission);
  if (!verdict) throw tooEarly(store, ticket, request.ticks);
  const { score, ticks, board, phase, inputs, signals } = verdict;
  checkDayOpen(store, ticket, ticks);
  checkNotRivals(ticket, inputs);

  const outcome: Outcome = { score, ticks, board, won: phase === "won", rival: await checkedRival(store, ticket) };
  if (ticket.event) outcome.event = ticket.event.id;
  // Only a game with a deadline needs it. Any other can be sent whenever it is ended.
  if (request.unfinished && (ticket.event || dateOf(ticket.course))) outcome.unfinished = true;
  return { outcome, inputs, sign: signOfProgram(signals) };
}

/**
 * Plays no more ticks of play than there has been time for since the ticket was issued, and gives null if the game needs
 * more. A claim to a long run therefore costs the server nothing until that long has really passed.
 */
function playOut(store: Store, cpu: Cpu, { request, ticket, level }: Submission): Promise<Verdict | null> {
  if (level === null) throw levelRemoved();
  const maxTicks = Math.floor(secondsAllowed(store, ticket) * TICKS_PER_SECOND / (1 - CLOCK_SLACK));
  const recording = replayOf({ ...ticket, ticks: request.ticks }, request.inputs, level?.text);
  return verify(cpu, recording, maxTicks).catch(refuseBadReplay);
}

/** A bot may play as fast as it likes. It is held back only by its address's limit on CPU time. */
function secondsAllowed(store: Store, ticket: Ticket): number {
  return ticket.league === "bots" ? Infinity : (store.now() - ticket.issuedAt) / 1000 + GRACE_SECONDS;
}

/** The wait is for all of `ticks`, since only playing the run to its end would tell how many of them are play. */
function tooEarly(store: Store, ticket: Ticket, ticks: number): Refusal {
  const secondsNeeded = ticks / TICKS_PER_SECOND * (1 - CLOCK_SLACK);
  const seconds = Math.max(1, Math.ceil(secondsNeeded - secondsAllowed(store, ticket)));
  return new Refusal("too_early", t("runs:tooEarly", { seconds }), { retryAfterSeconds: seconds });
}

/** A game that began just before midnight has time to be played to its end, and a little more to be sent. */
function checkDayOpen(store: Store, ticket: Ticket, ticks: number): void {
  const day = dayStartOf(ticket.course);
  if (day === null || store.now() <= day + DAY_MS + ticksToMs(ticks) + DAILY_GRACE_MS) return;
  throw new Refusal("course_closed", t("runs:dayClosed"));
}

// 3. Commit

interface Committed {
  run: Run;
  /** The run that holds the player's all-time row, which is this one if it is their best. */
  row: Run;
  /** It is the rest of a game, and takes the place of the part that was stored. */
  replacesPart: boolean;
}

/** All that is known of a run before the store is read for its commit. */
interface Verified extends Replayed {
  ticket: Ticket;
  claim: Claim;
  /** The hash by which copies are found. A very short run has none. */
  opening: string | undefined;
}

/** What one attempt has put in a commit. `rows` are the player's best runs from before it, the all-time one first. */
interface Staged extends Pick<Committed, "run" | "replacesPart"> {
  operation: Operation;
  player: Player;
  rows: (Run | null)[];
}

/** Stores a verified run, with its player if they are new, in one commit. */
export async function commitRun(
  store: Store,
  ticket: Ticket,
  claim: Claim,
  outcome: Outcome,
  inputs: string,
  sign?: Sign,
): Promise<Committed> {
  const verified: Verified = { ticket, claim, outcome, inputs, sign, opening: openingOf(ticket, inputs) };

  // To save reads, the first attempt guesses what is stored. A wrong guess fails the commit, and the retry reads it all.
  // A try at an event is never guessed at: spending it changed its player, and a part of it may be stored already.
  const isGuessable = !ticket.event;
  let attempts = 0;
  const { operation, run, player, rows, replacesPart } = await store.transact((operation) => {
    attempts++;
    return stageSubmission(store, operation, verified, { mayGuess: isGuessable && attempts === 1 });
  }, queueOf(ticket.course, ticket.browser));
  if (isGuessable && operation.versionstamp) rememberRunState(store, run, player, rows, operation.versionstamp);

  const [earlierBest] = rows;
  const isBest = !earlierBest || earlierBest.id === run.id || isBetterRun(run, earlierBest);
  return { run, row: isBest ? run : earlierBest, replacesPart };
}

/**
 * The rest of a game looks like a copy if its part was sent for another player. It joins that part, and the run can then
 * be given away. Any other error is thrown again.
 */
async function claimOfPart(store: Store, ticket: Ticket, error: unknown): Promise<Claim> {
  const part = error instanceof Refusal && error.code === "copied" ? await findRun(store, ticket.id) : null;
  if (!part?.unfinished) throw error;
  return { player: part.player };
}

/** One attempt at the commit. If anything that it reads changes before the commit, it is run again. */
async function stageSubmission(
  store: Store,
  operation: Operation,
  verified: Verified,
  { mayGuess }: { mayGuess: boolean },
): Promise<Staged> {
  const { ticket, claim, inputs, sign, opening } = verified;

  // Read whose it is, and what is stored of them.
  const claimed = await findClaimedPlayer(store, operation, ticket, claim);
  const [placed, openingState] = await Promise.all([
    placeWithPlayer(store, verified, claimed, mayGuess),
    opening && readOpening(store, opening),
  ]);

  // Settle what is to be stored. These two steps change only a try at an event, or a game that was sent unfinished.
  const entered = await enterForEvent(store, operation, ticket, placed.run);
  const { run, state, destination } = await replaceUnfinished(store, entered, placed.state, inputs);

  // Refuse it if it may not be stored.
  const player = claimed.made ?? destination.player.value;
  checkMayStore(state, player, ticket.browser);
  const program = { isDeclared: ticket.league === "bots", showsProgram: sign !== undefined };
  if (openingState) stageOriginality(operation, openingState, run, program);

  // Write it.
  await stageRunChange(store, operation, state, run, destination);
  stageInputs(operation, run.id, inputs);
  return { operation, run, player, rows: destination.rows, replacesPart: state.stored.value !== null };
}

interface ClaimedPlayer {
  id: string;
  /** Set if the player is new, and is made by this commit. */
  made?: Player;
}

async function findClaimedPlayer(
  store: Store,
  operation: Operation,
  { browser, issuedAt }: Ticket,
  claim: Claim,
): Promise<ClaimedPlayer> {
  if ("player" in claim) return { id: claim.player };
  const device = { browser, label: claim.label, at: store.now() };
  return await findOrStagePlayer(store, operation, device, claim.name, issuedAt);
}

function newRun({ ticket, outcome, sign, opening }: Verified, player: string, at: number): Run {
  const { id, course, difficulty, rules, seed } = ticket;
  return {
    id,
    player,
    course,
    difficulty,
    rules,
    ...leagueOf(ticket, sign, null),
    ...ticket.league === "assisted" && { assisted: true },
    seed,
    ...outcome,
    ...!isRealPlay(outcome) && { brief: true },
    opening,
    at,
    hidden: null,
  };
}

/**
 * A declared bot is among the bots. So is a run that shows a program, unless the host has set its player's league. An
 * assist makes a hand as exact as a program, so its runs are never moved for that.
 */
function leagueOf(ticket: Ticket, sign: Sign | undefined, player: Player | null): Pick<Run, "league" | "moved"> {
  if (ticket.league === "bots") return { league: "bots", moved: undefined };
  if (player?.league === "bots") return { league: "bots", moved: "host" };
  if (ticket.league === "assisted") return { league: "assisted", moved: undefined };
  if (sign && !player?.league) return { league: "bots", moved: sign };
  return { league: "people", moved: undefined };
}

/**
 * Makes the run's record, and reads its player and their rows in one round trip. If the player turns out to have been
 * merged, or moved to another league, the run follows them and the rows are read again.
 */
async function placeWithPlayer(
  store: Store,
  verified: Verified,
  claimed: ClaimedPlayer,
  mayGuess: boolean,
): Promise<{ run: Run; state: RunState }> {
  const { ticket, sign } = verified;
  const sender = { browser: ticket.browser, isNewPlayer: claimed.made !== undefined };
  let run = newRun(verified, claimed.id, store.now());
  let state = mayGuess ? await guessRunState(store, run, sender) : await readRunState(store, run);
  while (true) {
    const player = state.player.value;
    const followed = player?.mergedInto
      ? { ...run, player: player.mergedInto, ...leagueOf(ticket, sign, null) }
      : { ...run, ...leagueOf(ticket, sign, player) };
    if (followed.player === run.player && followed.league === run.league) return { run: followed, state };
    run = followed;
    state = await readRunState(store, run);
  }
}

/** A try that does not count for its event is stored as an ordinary run. */
async function enterForEvent(store: Store, operation: Operation, ticket: Ticket, run: Run): Promise<Run> {
  const { event, ...ordinary } = run;
  const counts = event && await countsForEvent.ask(store, operation, ticket.event?.player ?? run.player, run);
  return counts ? run : ordinary;
}

/**
 * A ticket holds one run, but one that was sent unfinished may be replaced by the rest of it. Then `state` is that of
 * the part that is stored, and `destination` that of the whole.
 */
async function replaceUnfinished(
  store: Store,
  run: Run,
  state: RunState,
  inputs: string,
): Promise<{ run: Run; state: RunState; destination: RunState }> {
  const stored = state.stored.value;
  if (!stored) return { run, state, destination: state };
  if (!await continuesRun(store, stored, run, inputs)) throw ticketUsed();

  // It keeps its time, and so its week.
  const whole = { ...run, at: stored.at };
  const source = { ...await readRunState(store, stored), stored: state.stored };
  const sharesRows = stored.player === run.player && stored.league === run.league && stored.event === run.event;
  return { run: whole, state: source, destination: sharesRows ? source : await readRunState(store, whole) };
}

/** Whether `run` is the rest of a game that was sent before it was over, and so may take its place. */
async function continuesRun(store: Store, stored: Run, run: Run, inputs: string): Promise<boolean> {
  if (!stored.unfinished || run.ticks <= stored.ticks || run.score < stored.score) return false;
  // Playing on neither undoes what a moderator did, nor loses a score that arrived in time.
  const leavesBots = stored.league === "bots" && run.league !== "bots";
  const dropsAssist = stored.assisted && !run.assisted;
  if (stored.hidden || stored.appeal || leavesBots || dropsAssist || (stored.event && !run.event)) return false;
  const recorded = await findRecordedRun(store, stored.id);
  return recorded !== null && inputs.startsWith(recorded.inputs);
}

function checkMayStore({ spent, level }: RunState, player: Player | null, browser: string): asserts player is Player {
  if (spent.value !== null) throw runRemoved();
  if (level && !(level.value && isOnSite(level.value))) throw levelRemoved();
  if (!holds(browser, player)) throw notHeld();
  if (player!.hidden) throw blocked();
}

// 4. Answer

async function answerNew(store: Store, request: ScoreRequest, { run, row }: Committed): Promise<ScoreAnswer> {
  const best = row === run;
  const place = best || request.rank !== "if-best" ? await standingOfRow(store, row) : undefined;
  return answerOf(run, { ...place, best });
}

/** A run that is stored already gets its answer again, whatever stands in its way now. Any other gets the refusal. */
async function answerRepeat(store: Store, cpu: Cpu, submission: Submission, refusal: Refusal): Promise<ScoreAnswer> {
  const { request, ticket } = submission;
  const [earlier, spent] = await Promise.all([
    findRecordedRun(store, ticket.id),
    store.get(runKeys.spentTicket(ticket.id)),
  ]);
  if (!earlier) throw spent.value === null ? refusal : runRemoved();

  const { run, inputs } = earlier;
  const isStored = (game: { ticks: number; inputs: string } | null): boolean =>
    game?.ticks === run.ticks && game.inputs === inputs;
  // What is stored has been trimmed to the game's end, and the request may not have been.
  const isSame = isStored(request) || (request.ticks >= run.ticks && isStored(await playOut(store, cpu, submission)));
  // The rest of a game that came too late to replace what had been sent of it.
  const goesOn = run.unfinished && request.ticks > run.ticks && request.inputs.startsWith(inputs);
  if (!isSame && !goesOn) throw ticketUsed();
  if (run.hidden) throw runRemoved();
  return answerOf(run, await standingOf(store, run));
}

function answerOf(run: Run, standing: Pick<ScoreAnswer, "rank" | "total" | "best">): ScoreAnswer {
  const { id, player, score, league, moved, event, rival } = run;
  return { id, player, score, league, moved, ...standing, event, rival };
}

function ticketUsed(): Refusal {
  return new Refusal("ticket_used", t("runs:ticketUsed"));
}

function runRemoved(): Refusal {
  return new Refusal("removed", t("runs:runRemoved"));
}

function levelRemoved(): Refusal {
  return new Refusal("removed", t("runs:levelRemoved"));
}
