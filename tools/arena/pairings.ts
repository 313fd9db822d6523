/**
 * Who meets whom. The bots stand in a ring, and a round is a pattern of distances that is laid on each bot in turn. So
 * in every round, which has one seed, each bot takes each seat once. Played alone, a round is one game for each.
 */

/** For each round its games, and for each game the number of the bot in each seat. Needs as many bots as seats. */
export function pairings(bots: number, seats: number, rounds: number): number[][][] {
  const ring = Array.from({ length: bots }, (_, place) => place);
  /** How often any two bots at each distance have met. */
  const meetings = ring.map(() => 0);
  const distance = (from: number, to: number): number => (to - from + bots) % bots;

  function nextPattern(): number[] {
    const pattern = [0];
    const cost = (place: number): number => pattern.reduce((sum, taken) => sum + meetings[distance(taken, place)], 0);
    while (pattern.length < seats) {
      const [best] = ring.filter((place) => !pattern.includes(place)).sort((a, b) => cost(a) - cost(b));
      for (const taken of pattern) {
        meetings[distance(taken, best)]++;
        meetings[distance(best, taken)]++;
      }
      pattern.push(best);
    }
    return pattern;
  }

  return Array.from({ length: rounds }, () => {
    const pattern = nextPattern();
    return ring.map((first) => pattern.map((place) => (first + place) % bots));
  });
}
