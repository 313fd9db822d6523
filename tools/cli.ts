/** What the command-line tasks share. */

export function fail(message: string): never {
  console.error(message);
  Deno.exit(1);
}
