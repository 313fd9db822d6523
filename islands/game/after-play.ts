/** What lazy-parts.ts fetches, as one script. */
export { restoreResult } from "./restoring.ts";
export { ResultFigures, ResultLinks } from "./ResultDetails.tsx";
export { SavedGames } from "./SavedGames.tsx";
