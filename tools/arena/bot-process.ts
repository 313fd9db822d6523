/**
 * One bot for one game, in a process group of its own.
 *
 * A bot is charged for the CPU time that it uses and for time in which it sleeps on a question, but not for waiting its
 * turn on a busy machine.
 */
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import type { Stick } from "../../lib/mod.ts";
import { cleanText } from "../../lib/plumbing/text/names.ts";
import { createAnswerReader, Fault } from "./answers.ts";
import { MAX_MEGABYTES } from "./launch.ts";
import { killFamily, usageOf } from "./processes.ts";

const CHECK_MS = 50;
/** As multiples of the time for one answer. */
const FIRST_ANSWER = 5;
const WHOLE_GAME = 60;
const KEPT_ERROR_LENGTH = 4000;
const SHOWN_ERROR_LINES = 6;
const SHOWN_LINE_LENGTH = 200;
/** How long the last words of a bot that has ended may take to arrive. */
const LAST_WORDS_MS = 1000;
/** Lines of a stack trace that are the arena's or the engine's own, or only point at another line. */
const OWN_FRAME = /module-host\.ts|^\s*at .*\/lib\/engine\/|data:text\/javascript|File "<string>"|^[\^~| ]*$/;

export interface ProcessOptions {
  thinkSeconds: number;
  /** Passes on what the bot prints to standard error. */
  debug: boolean;
}

const encoder = new TextEncoder();
const running = new Set<BotProcess>();

export async function stopAllBots(): Promise<void> {
  await Promise.all([...running].map((bot) => bot.stop()));
}

async function readText(stream: ReadableStream<Uint8Array>, onText: (text: string) => void): Promise<void> {
  const decoder = new TextDecoder();
  for await (const bytes of stream) onText(decoder.decode(bytes, { stream: true }));
}

export class BotProcess {
  #child: Deno.ChildProcess;
  #input: WritableStreamDefaultWriter<Uint8Array>;
  #timer: ReturnType<typeof setInterval>;
  #thinkSeconds: number;
  #question?: PromiseWithResolvers<Stick | Fault>;
  #fault?: Fault;
  #errors = "";
  #isAlive = true;
  #asked = 0;
  #lastCheck = { asked: 0, cpuMs: 0 };
  #answerMs = 0;
  #gameMs = 0;

  /** Throws if the command cannot be started. */
  constructor(command: Deno.Command, { thinkSeconds, debug }: ProcessOptions) {
    const child = this.#child = command.spawn();
    const read = createAnswerReader();
    this.#input = child.stdin.getWriter();
    this.#thinkSeconds = thinkSeconds;
    this.#timer = setInterval(() => this.#check(), CHECK_MS);
    running.add(this);
    const answers = readText(child.stdout, (text) => {
      const answer = read(text, this.#question !== undefined);
      if (answer !== undefined) this.#settle(answer);
    }).catch((fault) => this.#fail(fault));
    const errors = readText(child.stderr, (text) => {
      this.#errors = (this.#errors + text).slice(-KEPT_ERROR_LENGTH);
      if (debug) process.stderr.write(text);
    });
    this.#watchExit(Promise.all([answers, errors]));
  }

  ask(line: string): Promise<Stick | Fault> {
    if (this.#fault) return Promise.resolve(this.#fault);
    this.#question = Promise.withResolvers();
    this.#asked++;
    this.#answerMs = 0;
    // A write fails only when the bot has ended or stopped listening, and each of those is a fault of its own.
    this.#input.write(encoder.encode(`${line}\n`)).catch(() => {});
    return this.#question.promise;
  }

  /** Resolves when the process has gone. */
  stop(): Promise<unknown> {
    clearInterval(this.#timer);
    if (running.delete(this)) {
      killFamily(this.#child.pid, this.#isAlive);
      this.#input.abort().catch(() => {});
    }
    return this.#child.status;
  }

  #settle(answer: Stick | Fault): void {
    this.#question?.resolve(answer);
    this.#question = undefined;
  }

  #fail(fault: Fault): void {
    this.#fault ??= fault;
    this.stop();
    this.#settle(this.#fault);
  }

  #lastErrors(): string {
    const lines = this.#errors.split("\n").map(cleanText).filter((line) => !OWN_FRAME.test(line));
    // JavaScript names an error before its stack, so a deep one would push that out.
    const isCall = (index: number): boolean => /^\s*at /.test(lines[index] ?? "");
    const kept = lines.filter((_, index) => !(isCall(index) && isCall(index - 1) && isCall(index - 2)));
    return kept.slice(-SHOWN_ERROR_LINES).map((line) => `\n${line.slice(0, SHOWN_LINE_LENGTH)}`).join("");
  }

  async #watchExit(allRead: Promise<unknown>): Promise<void> {
    const { code, signal } = await this.#child.status;
    this.#isAlive = false;
    if (!running.has(this)) return;
    this.stop();
    await Promise.race([allRead, sleep(LAST_WORDS_MS)]);
    const status = signal ?? `exit status ${code}`;
    const advice = code === 0 ? " It must answer lines in a loop." : "";
    this.#fail(new Fault(`ended before the game did (${status}).${advice}${this.#lastErrors()}`));
  }

  #check(): void {
    const { cpuMs, bytes, isWorking } = usageOf(this.#child.pid);
    const last = this.#lastCheck;
    this.#lastCheck = { asked: this.#asked, cpuMs };
    const isOverdue = this.#question !== undefined && last.asked === this.#asked;
    const spent = Math.max(cpuMs - last.cpuMs, isOverdue && !isWorking ? CHECK_MS : 0);
    this.#gameMs += spent;
    if (isOverdue) this.#answerMs += spent;
    const problem = this.#excess(bytes);
    if (problem) this.#fail(new Fault(problem + this.#lastErrors(), true));
  }

  #excess(bytes: number): string | undefined {
    const answerSeconds = this.#thinkSeconds * (this.#asked > 1 ? 1 : FIRST_ANSWER);
    const gameSeconds = this.#thinkSeconds * WHOLE_GAME;
    if (bytes > MAX_MEGABYTES * 2 ** 20) return `used more than ${MAX_MEGABYTES} MB of memory.`;
    if (this.#answerMs > answerSeconds * 1000) {
      return `gave no answer in ${answerSeconds} s. Look for an endless loop, or an answer with no newline or flush.`;
    }
    if (this.#gameMs > gameSeconds * 1000) return `took more than ${gameSeconds} s over one game.`;
  }
}
