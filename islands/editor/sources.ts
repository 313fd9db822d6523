/** The ways in and out: files, the clipboard, and levels by id or link. */
import { WHOLE_GRID } from "../../lib/editor/camera.ts";
import { type Drawing, readDrawing, remix } from "../../lib/editor/drawing.ts";
import { findForeignGrid } from "../../lib/editor/legend.ts";
import { builtInLevel } from "../../lib/maze/levels/mod.ts";
import { MAX_TEXT_BYTES } from "../../lib/maze/maze.ts";
import type { ErrorAnswer } from "../../lib/protocol/api.ts";
import { isTyping } from "./keys.ts";
import type { EditorState } from "./state.ts";

/** A grid with commas and brackets is longer than its maze text will be. */
const MAX_SOURCE_BYTES = 4 * MAX_TEXT_BYTES;
const TOO_LARGE = `is too large for a maze: the limit is ${MAX_SOURCE_BYTES / 1024} KiB.`;

export function startFrom(editor: EditorState, drawing: Drawing, what: string): void {
  const kept = editor.draft.content.value.edited ? " Your last draft is under New, or one Undo away." : "";
  editor.draft.start(drawing);
  editor.camera.value = WHOLE_GRID;
  editor.tell(`Started from ${what}.${kept}`);
}

/** Asks what the symbols in the text view mean, if that is why it cannot be read. Returns whether it did. */
export function askForLegend({ draft, overlay }: EditorState): boolean {
  const grid = draft.textProblems.value.length ? findForeignGrid(draft.text.value) : null;
  if (grid) overlay.value = { kind: "legend", grid };
  return grid !== null;
}

function openText(editor: EditorState, text: string, what: string): void {
  if (!text.trim()) return editor.warn(`There is no text in ${what}.`);
  if (text.length > MAX_SOURCE_BYTES) return editor.warn(`The text in ${what} ${TOO_LARGE}`);
  editor.draft.load(text);
  editor.camera.value = WHOLE_GRID;
  if (editor.draft.textProblems.value.length === 0) return editor.tell(`Opened the maze in ${what}.`);
  editor.textShown.value = true;
  editor.warn(`The text in ${what} cannot be read as it is. It is kept in the text view.`);
  askForLegend(editor);
}

export async function openFile(editor: EditorState, file: File): Promise<void> {
  if (file.size > MAX_SOURCE_BYTES) return editor.warn(`${file.name} ${TOO_LARGE}`);
  const text = await file.text().catch(() => null);
  if (text === null || text.includes("\0")) editor.warn(`${file.name} is not a UTF-8 text file.`);
  else openText(editor, text, file.name);
}

export async function paste(editor: EditorState): Promise<void> {
  const text = await navigator.clipboard.readText().catch(() => null);
  if (text !== null) return openText(editor, text, "the clipboard");
  editor.textShown.value = true;
  editor.warn("The browser did not hand over the clipboard. Paste into the text view instead.");
}

export function download({ draft }: EditorState): void {
  const name = draft.content.value.drawing.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "maze";
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(draft.text.value.toWellFormed())}`;
  Object.assign(document.createElement("a"), { href, download: `${name}.txt` }).click();
}

async function fetchLevel(id: string): Promise<string> {
  const response = await fetch(`/api/levels/${id}`).catch(() => null);
  if (response?.ok) return response.text();
  const answer: ErrorAnswer | null = await response?.json().catch(() => null);
  throw new Error(answer?.error.message ?? "The server cannot be reached. Try again when you are online.");
}

/** Takes a level's id, or the link to its page, its game or its remix. Throws an error that can be shown. */
export async function openLevel(editor: EditorState, link: string): Promise<void> {
  const id = link.trim().match(/(?:^|\/levels\/|course=level-|from=)([\w-]+)(?:$|[/?&#])/)?.[1];
  if (!id) throw new Error("That is not a level's link.");
  const { drawing } = readDrawing(builtInLevel(id)?.text ?? await fetchLevel(id));
  if (!drawing) throw new Error("The server did not answer with a maze.");
  startFrom(editor, remix(drawing), drawing.name || "that level");
}

/** Lets a maze be pasted or dropped anywhere on the page. */
export function bindSources(editor: EditorState, signal: AbortSignal): void {
  const open = (data: DataTransfer, what: string): void => {
    if (data.files.length) openFile(editor, data.files[0]);
    else openText(editor, data.getData("text"), what);
  };
  const isOurs = (event: DragEvent): boolean => event.dataTransfer!.types.includes("Files") || !isTyping(event);
  document.addEventListener("paste", (event) => {
    if (!editor.overlay.value && !isTyping(event)) open(event.clipboardData!, "the clipboard");
  }, { signal });
  document.addEventListener("dragover", (event) => isOurs(event) && event.preventDefault(), { signal });
  document.addEventListener("drop", (event) => {
    if (!isOurs(event)) return;
    // Left to itself, the browser would leave the editor to show the file.
    event.preventDefault();
    if (editor.overlay.value?.kind === "test") return;
    editor.overlay.value = null;
    open(event.dataTransfer!, "what you dropped");
  }, { signal });
}
