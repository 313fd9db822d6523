/** Makes a TypeScript module a program like any other bot. It runs in the bot's process, which has no permissions. */
import type { View } from "./view.ts";

const READ_BYTES = 64 * 1024;

function* readLines(): Generator<string> {
  const bytes = new Uint8Array(READ_BYTES), decoder = new TextDecoder();
  let unfinished = "";
  for (let count; (count = Deno.stdin.readSync(bytes));) {
    const lines = (unfinished + decoder.decode(bytes.subarray(0, count))).split("\n");
    unfinished = lines.pop()!;
    yield* lines;
  }
}

export async function serve(load: () => Promise<{ default?: (view: View) => unknown }>): Promise<void> {
  // Standard output is for answers, and people debug with console.log.
  console.log =
    console.info =
    console.debug =
    console.dir =
    console.table =
      console.error;
  // These need no permission, and would carry memories from one game to the next.
  for (const storage of ["localStorage", "caches"]) Reflect.deleteProperty(globalThis, storage);
  const { default: choose } = await load();
  if (typeof choose !== "function") {
    console.error('A bot needs a function as its default export, such as: export default (view) => "left";');
    Deno.exit(1);
  }
  const encoder = new TextEncoder();
  for (const line of readLines()) {
    const answer = await choose(JSON.parse(line)) ?? "none";
    Deno.stdout.writeSync(encoder.encode(`${typeof answer === "string" ? answer : Deno.inspect(answer)}\n`));
  }
}
