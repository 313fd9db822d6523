/** `deno task replay FILE`: plays a replay file and prints its result. */
import { playReplay, ReplayError } from "../lib/mod.ts";

function fail(message: string): never {
  console.error(message);
  Deno.exit(1);
}

if (Deno.args.length !== 1) fail("Usage: deno task replay FILE");
const [file] = Deno.args;
const bytes = await Deno.readFile(file).catch((error) => fail(`Cannot read ${file}: ${error.message}`));
try {
  const { score, board, phase, ticks } = playReplay(JSON.parse(new TextDecoder().decode(bytes)));
  console.log(JSON.stringify({ score, board, phase, ticks }));
} catch (error) {
  if (error instanceof SyntaxError) fail(`${file} is not JSON: ${error.message}`);
  if (error instanceof ReplayError) fail(`${file}: ${error.message}`);
  throw error;
}
