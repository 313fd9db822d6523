/** The ways in and out: files, the clipboard, and levels by id or link. */
import { newDraft } from "../../lib/editor/draft.ts";
import { type Drawing, emptyRoom, readDrawing, remix } from "../../lib/editor/drawing.ts";
import {
  decodeText,
  describeTooLarge,
  EncodingError,
  MAX_SOURCE_BYTES,
  MAX_SOURCE_KIB,
} from "../../lib/editor/import/decode.ts";
import type { FoundGrid } from "../../lib/editor/import/grid.ts";
import { findDoubts } from "../../lib/editor/import/legend.ts";
import { builtInLevel } from "../../lib/engine/maze/levels/mod.ts";
import { levelCourse } from "../../lib/engine/rules/course.ts";
import { courseTitle, levelTitle } from "../../lib/levels/ui/titles.ts";
import { addressOf } from "../../lib/plumbing/browser/requests.ts";
import { t } from "../../lib/plumbing/messages/mod.ts";
import type { ErrorAnswer } from "../../lib/plumbing/protocol.ts";
import { isolate } from "../../lib/plumbing/ui/format.ts";
import { OWN_NAME, ownStorage } from "./autosave.ts";
import { isTyping } from "./keys.ts";
import type { EditorState } from "./state.ts";

/** Whatever follows the id is ignored, be it a query or the punctuation of a chat. */
const LEVEL_LINK = /^\S*(?:\/levels\/|[?&]course=level-|[?&]from=)([\w-]+)(?:[^\w\s-]\S*)?$/;
const LEVEL_TIMEOUT_MS = 20_000;

/** Where a text came from. Only a file has a name. */
type Origin = { from: "clipboard" | "drop" | "file"; name: string };

const CLIPBOARD: Origin = { from: "clipboard", name: "" };
const DROP: Origin = { from: "drop", name: "" };

export function startFrom(editor: EditorState, { name, colour, rows }: Drawing, notice: string): void {
  const hasOthers = editor.drafts.all.value.length > 0;
  editor.drafts.start(newDraft({ name, author: ownStorage.load(OWN_NAME, ""), colour, rows }));
  editor.tell(hasOthers ? t("editor:startedBesideOthers", { notice }) : notice);
}

/** The reader and its parsers are fetched when they are first wanted. Null if they cannot be. */
async function findGrids(text: string): Promise<FoundGrid[] | null> {
  const reader = await import("../../lib/editor/import/find.ts").catch(() => null);
  return reader && reader.findGrids(text);
}

/** Whether text is plainly maze text: it has one reading, which is the parser's, and that reading is a likely one. */
function isMazeText(text: string, grids: FoundGrid[] | null): boolean {
  const rows = readDrawing(text).drawing?.rows;
  if (!rows || !grids) return rows !== undefined;
  return grids.length === 1 && grids[0].mazeText === true && findDoubts(grids[0], { named: new Map() }).size === 0;
}

function warnOfNoGrid(editor: EditorState, grids: FoundGrid[] | null, notice: string): void {
  editor.warn(grids ? notice : t("editor:importerNotLoaded"));
}

/** Asks what the symbols of the open draft's text mean. After a paste, only if it is not plainly maze text. */
export async function explainSymbols(editor: EditorState, afterPaste = false): Promise<void> {
  const { draft } = editor;
  const text = draft.text.value;
  if (text.length > MAX_SOURCE_BYTES) return editor.warn(t("editor:typedTooLarge", { most: MAX_SOURCE_KIB }));
  const grids = await findGrids(text);
  if (text !== draft.text.value || afterPaste && isMazeText(text, grids)) return;
  if (!grids?.length) return warnOfNoGrid(editor, grids, t("editor:noGridInText"));
  const accept = (result: string): void => void (result !== text && draft.type(result));
  editor.overlay.value = { kind: "import", source: { text, grids, accept } };
}

/** Opens a level if the text is a link to one, and returns whether it is. */
export function openIfLink(editor: EditorState, text: string): boolean {
  if (text.length > 2000 || !LEVEL_LINK.test(text.trim())) return false;
  editor.tell(t("editor:fetchingLevel"));
  openLevel(editor, text).catch((error) => editor.warn(t("editor:levelNotOpened", { reason: error.message })));
  return true;
}

/** No draft is made until the text is known to be maze text, or its owner has said what to do with it. */
async function openText(editor: EditorState, text: string, origin: Origin): Promise<void> {
  if (!text.trim()) return editor.warn(t("editor:noText", origin));
  if (text.length > MAX_SOURCE_BYTES) return editor.warn(t("editor:textTooLarge", { ...origin, most: MAX_SOURCE_KIB }));
  if (openIfLink(editor, text)) return;
  function accept(result: string): void {
    const draft = newDraft(readDrawing(result).drawing ?? emptyRoom(), result);
    if (result !== text) draft.history.past.push({ ...draft.history.present, typed: text });
    editor.drafts.start(draft);
  }
  const grids = await findGrids(text);
  if (isMazeText(text, grids) || !grids?.length && readDrawing(text).drawing) {
    accept(text);
    editor.tell(t("editor:opened", origin));
  } else if (grids?.length) editor.overlay.value = { kind: "import", source: { text, grids, accept } };
  else warnOfNoGrid(editor, grids, t("editor:noGrid", origin));
}

export async function openFile(editor: EditorState, file: File): Promise<void> {
  const name = isolate(file.name);
  if (file.size > MAX_SOURCE_BYTES) return editor.warn(describeTooLarge(name));
  let text: string;
  try {
    text = decodeText(new Uint8Array(await file.arrayBuffer()), name);
  } catch (error) {
    return editor.warn(error instanceof EncodingError ? error.message : t("editor:fileUnreadable", { name }));
  }
  await openText(editor, text, { from: "file", name });
}

export async function paste(editor: EditorState): Promise<void> {
  const text = await navigator.clipboard.readText().catch(() => null);
  if (text !== null) return openText(editor, text, CLIPBOARD);
  editor.textShown.value = true;
  editor.warn(t("editor:clipboardRefused"));
}

export function download({ draft }: EditorState): void {
  const name = draft.content.value.drawing.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ??
    t("editor:untitledFileName");
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(draft.text.value.toWellFormed())}`;
  Object.assign(document.createElement("a"), { href, download: `${name}.txt` }).click();
}

async function fetchLevel(id: string): Promise<string> {
  const address = addressOf("GET /api/levels/:id", { params: { id } });
  const response = await fetch(address, { signal: AbortSignal.timeout(LEVEL_TIMEOUT_MS) }).catch(() => null);
  if (response?.ok) return response.text();
  const answer: ErrorAnswer | null = await response?.json().catch(() => null);
  throw new Error(answer?.error.message ?? t("editor:serverUnreachable"));
}

async function fetchDrawing(id: string): Promise<Drawing> {
  const { drawing } = readDrawing(builtInLevel(id)?.text ?? await fetchLevel(id));
  if (!drawing) throw new Error(t("editor:answerNotMaze"));
  return builtInLevel(id) ? { ...drawing, name: courseTitle(levelCourse(id)) } : drawing;
}

/** Takes a level's id, or the link to its page, its game or its remix. Throws an error that can be shown. */
export async function openLevel(editor: EditorState, link: string): Promise<void> {
  const id = (link.trim().match(LEVEL_LINK) ?? link.trim().match(/^([\w-]+)$/))?.[1];
  if (!id) throw new Error(t("editor:notLevelLink"));
  const drawing = await fetchDrawing(id);
  const notice = drawing.name
    ? t("editor:startedFromLevel", { title: isolate(drawing.name) })
    : t("editor:startedFromUntitled");
  startFrom(editor, remix(drawing), notice);
}

/** Opens the draft of a published level, or else starts one, which will replace the level when it is published. */
export async function reviseLevel(editor: EditorState, id: string): Promise<void> {
  if (!/^[\w-]+$/.test(id)) throw new Error(t("editor:notLevelLink"));
  const own = editor.drafts.all.value.find(({ published }) => published === id);
  if (own) editor.drafts.switchTo(own.id);
  else editor.drafts.start({ ...newDraft(await fetchDrawing(id)), published: id });
  const title = isolate(levelTitle(editor.draft.content.value.drawing.name));
  editor.tell(t("editor:revising", { title }));
}

/** Lets a maze be pasted or dropped anywhere on the page. */
export function bindSources(editor: EditorState, signal: AbortSignal): void {
  const open = (data: DataTransfer, origin: Origin): void => {
    const [file] = data.files;
    const text = data.getData("text");
    // A spreadsheet copies its cells as text and as a picture. A file manager gives a file, and its name as text.
    if (file && !(text.trim() && file.type.startsWith("image/"))) openFile(editor, file);
    else openText(editor, text, origin);
  };
  const isOurs = (event: DragEvent): boolean => event.dataTransfer!.types.includes("Files") || !isTyping(event);
  document.addEventListener("paste", (event) => {
    if (!editor.overlay.value && !isTyping(event)) open(event.clipboardData!, CLIPBOARD);
  }, { signal });
  document.addEventListener("dragover", (event) => isOurs(event) && event.preventDefault(), { signal });
  document.addEventListener("drop", (event) => {
    if (!isOurs(event)) return;
    // Left to itself, the browser would leave the editor to show the file.
    event.preventDefault();
    if (editor.overlay.value?.kind === "test") return;
    editor.overlay.value = null;
    open(event.dataTransfer!, DROP);
  }, { signal });
}
