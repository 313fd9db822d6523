/** The packs that a browser fetches only when it plays them. Its build has an empty list in place of this file. */
import type { Pack } from "../catalogue.ts";
import * as rush from "./rush.ts";

export default [rush] as Pack[];
