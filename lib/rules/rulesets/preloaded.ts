/** The packs that a browser fetches only when it plays them. Its build has an empty list in place of this file. */
import type { Pack } from "../catalogue.ts";

export default [] as Pack[];
