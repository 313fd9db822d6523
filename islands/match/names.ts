/** Where seats share a name, as bots do, each gets its seat's number after it. */
export function distinctNames(names: string[]): string[] {
  return names.map((name, seat) => names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${seat + 1}`);
}
