/**
 * One bot for one game, in a process group of its own.
 *
 * A bot is charged for the CPU time that it uses and for time in which it sleeps on a question, but not for waiting its
 * turn on a busy machine.
 */
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import process from "node:process";
import type { Stick } from "../../lib/mod.ts";
import { cleanText } from "../../lib/protocol/names.ts";
import { createAnswerReader, Fault } from "./answers.ts";
import { BOT_VARIABLES, type Launch, MAX_MEGABYTES } from "./launch.ts";
import { killFamily, usageOf } from "./processes.ts";

const CHECK_MS = 50;
/** As multiples of the time for one answer. */
const FIRST_ANSWER = 5, WHOLE_GAME = 60;
const KEPT_ERROR_LENGTH = 4000, SHOWN_ERROR_LINES = 6, SHOWN_LINE_LENGTH = 200;
/** How long the last words of a bot that has ended may take to arrive. */
const LAST_WORDS_MS = 1000;
/** Lines of a stack trace that are the arena's own. */
const OWN_FRAME = /module-host\.ts|data:text\/javascript|File "<string>"/;

export interface ProcessOptions {
  thinkSeconds: number;
  /** Passes on what the bot prints to standard error. */
  debug: boolean;
}

const running = new Set<BotProcess>();

export function stopAllBots(): void {
  for (const bot of running) bot.stop();
}

export class BotProcess {
  #child: ChildProcessWithoutNullStreams;
  #timer = setInterval(() => this.#check(), CHECK_MS);
  #thinkSeconds: number;
  #question?: PromiseWithResolvers<Stick | Fault>;
  #fault?: Fault;
  #errors = "";
  #isAlive = true;
  #asked = 0;
  #lastCheck = { asked: 0, cpuMs: 0 };
  #answerMs = 0;
  #gameMs = 0;

  constructor({ program, args, cwd, shell }: Launch, { thinkSeconds, debug }: ProcessOptions) {
    this.#thinkSeconds = thinkSeconds;
    const env = { ...process.env, ...BOT_VARIABLES };
    const child = this.#child = spawn(program, args, { cwd, shell, env, detached: Deno.build.os !== "windows" });
    running.add(this);
    child.on("error", ({ message }) => this.#fail(new Fault(`could not be started: ${message}`)));
    child.on("exit", (code, signal) => this.#onExit(signal ?? `exit status ${code}`));
    // A write fails only when the bot has ended or stopped listening, and each of those is a fault of its own.
    child.stdin.on("error", () => {});
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#errors = (this.#errors + text).slice(-KEPT_ERROR_LENGTH);
      if (debug) process.stderr.write(text);
    });
    const read = createAnswerReader();
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      try {
        const answer = read(text, this.#question !== undefined);
        if (answer !== undefined) this.#settle(answer);
      } catch (fault) {
        this.#fail(fault as Fault);
      }
    });
  }

  ask(line: string): Promise<Stick | Fault> {
    if (this.#fault) return Promise.resolve(this.#fault);
    this.#question = Promise.withResolvers();
    this.#asked++;
    this.#answerMs = 0;
    this.#child.stdin.write(`${line}\n`);
    return this.#question.promise;
  }

  stop(): void {
    this.#kill();
    for (const stream of [this.#child.stdin, this.#child.stdout, this.#child.stderr]) stream.destroy();
  }

  #kill(): void {
    clearInterval(this.#timer);
    if (running.delete(this) && this.#child.pid) killFamily(this.#child.pid, this.#isAlive);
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
    const lines = this.#errors.split("\n").map(cleanText).filter((line) => line && !OWN_FRAME.test(line));
    return lines.slice(-SHOWN_ERROR_LINES).map((line) => `\n${line.slice(0, SHOWN_LINE_LENGTH)}`).join("");
  }

  #onExit(how: string): void {
    this.#isAlive = false;
    if (!running.has(this)) return;
    this.#kill();
    const report = (): void => {
      clearTimeout(timer);
      this.#fail(new Fault(`ended before the game did (${how}).${this.#lastErrors()}`));
    };
    const timer = setTimeout(report, LAST_WORDS_MS);
    this.#child.on("close", report);
  }

  #check(): void {
    if (!this.#child.pid) return;
    const { cpuMs, bytes, isWorking } = usageOf(this.#child.pid), last = this.#lastCheck;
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
