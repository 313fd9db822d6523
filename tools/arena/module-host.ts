/**
 * Makes a TypeScript module a program like any other bot. It runs in the bot's process, which has no permissions, and is
 * imported before the bot.
 */

const READ_BYTES = 64 * 1024;
const FOR_A_GAME = "To be given the engine's Game, export the function as chooseStick and have no default export.";

type Choose = (...args: unknown[]) => unknown;

// Standard output is for answers, and people debug with console.log.
console.log =
  console.info =
  console.debug =
  console.dir =
  console.table =
    console.error;
// These need no permission, and would carry memories from one game to the next.
for (const storage of ["localStorage", "caches"]) Reflect.deleteProperty(globalThis, storage);

function quit(advice: string): never {
  console.error(advice);
  Deno.exit(1);
}

/** Stands behind a view, since a bot that took it for a game might otherwise stand still and never learn why. */
const NOT_A_GAME = {};
for (const field of ["phase", "hero", "cells"]) {
  Object.defineProperty(NOT_A_GAME, field, {
    get: () => quit(`A view has no "${field}". ${FOR_A_GAME}`),
    // A bot may add such a field itself.
    set(value) {
      Object.defineProperty(this, field, { value, writable: true, enumerable: true });
    },
  });
}

const readView = (line: string): unknown[] => [Object.setPrototypeOf(JSON.parse(line), NOT_A_GAME)];

/** Loads what it needs only when asked, to keep other bots' start short. */
async function createGameReader(): Promise<typeof readView> {
  const { deserialize } = await import("node:v8");
  return (line) => deserialize(Uint8Array.fromBase64(line));
}

function* readLines(): Generator<string> {
  const bytes = new Uint8Array(READ_BYTES);
  const decoder = new TextDecoder();
  let unfinished = "";
  for (let count; (count = Deno.stdin.readSync(bytes));) {
    const lines = (unfinished + decoder.decode(bytes.subarray(0, count))).split("\n");
    unfinished = lines.pop()!;
    yield* lines;
  }
}

export async function serve(bot: Record<string, Choose>, takesGame: boolean): Promise<void> {
  const choose = bot[takesGame ? "chooseStick" : "default"];
  if (typeof choose !== "function") {
    quit(`A bot needs a function as its default export, such as: export default (view) => "left";\n${FOR_A_GAME}`);
  }
  const encoder = new TextEncoder();
  const read = takesGame ? await createGameReader() : readView;
  for (const line of readLines()) {
    try {
      const answer = await choose(...read(line)) ?? "none";
      Deno.stdout.writeSync(encoder.encode(`${typeof answer === "string" ? answer : Deno.inspect(answer)}\n`));
    } catch (error) {
      const isEngines = error instanceof TypeError && error.stack?.includes("/lib/engine/");
      if (isEngines && !takesGame) quit(`The engine cannot use a view. ${FOR_A_GAME}`);
      throw error;
    }
  }
}
