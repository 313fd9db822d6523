/** The draft that is being worked on, everything that follows from it, and every way to change it. */
import { batch, computed, signal } from "@preact/signals";
import { formatMaze } from "../maze/format.ts";
import type { Point } from "../maze/grid.ts";
import { check } from "./check.ts";
import type { Draft } from "./draft.ts";
import { type Drawing, emptyRoom, readDrawing } from "./drawing.ts";
import { type History, push, redo, undo } from "./history.ts";
import { sameRows } from "./rows.ts";
import { applyStroke, type Stroke } from "./stroke.ts";
import { analyse } from "./analysis.ts";

function newDraft(drawing: Drawing): Draft {
  return { id: Math.random(), drawing, typed: null, edited: false };
}

export class OpenDraft {
  readonly #history = signal<History<Draft>>({ past: [], present: newDraft(emptyRoom()), future: [] });
  readonly #stroke = signal<Stroke | null>(null);
  /** What the last step was part of. The keystrokes in one field are undone together. */
  #run: string | undefined;

  /** Without the stroke that is under way. */
  readonly content = computed(() => this.#history.value.present);
  readonly canUndo = computed(() => this.#history.value.past.length > 0);
  readonly canRedo = computed(() => this.#history.value.future.length > 0);
  readonly stroking = computed(() => this.#stroke.value !== null);

  /** With the stroke that is under way. */
  readonly rows = computed(() => {
    const { rows } = this.content.value.drawing, stroke = this.#stroke.value;
    return stroke ? applyStroke(rows, stroke) : rows;
  });
  readonly analysis = computed(() => analyse(this.rows.value));
  readonly verdict = computed(() => check(this.rows.value));

  /** The grid's text, which is what is tested and published. */
  readonly mazeText = computed(() => formatMaze(this.content.value.drawing));
  /** What the text view shows, and why the grid does not show the same, if it does not. */
  readonly text = computed(() => this.content.value.typed ?? this.mazeText.value);
  readonly textProblems = computed(() => {
    const { typed } = this.content.value;
    return typed === null ? [] : readDrawing(typed).problems;
  });

  #step(draft: Draft, run?: string): void {
    const history = this.#history.value;
    batch(() => {
      this.#stroke.value = null;
      this.#history.value = run && run === this.#run ? { ...history, present: draft } : push(history, draft);
    });
    this.#run = run;
  }

  #travel(history: History<Draft>): void {
    this.cancelStroke();
    this.#history.value = history;
    this.#run = undefined;
  }

  undo(): void {
    this.#travel(undo(this.#history.value));
  }

  redo(): void {
    this.#travel(redo(this.#history.value));
  }

  /** Takes up a draft with nothing to undo, as when the page loads. */
  restore(draft: Draft): void {
    this.#travel({ past: [], present: draft, future: [] });
  }

  /** Goes on with the same work, undo and all, as a draft of its own. */
  fork(): void {
    const { past, present, future } = this.#history.value, id = Math.random();
    const moved = (draft: Draft): Draft => draft.id === present.id ? { ...draft, id } : draft;
    this.#history.value = { past: past.map(moved), present: moved(present), future: future.map(moved) };
  }

  /** Turns to another draft, as a step that can be undone. */
  open(draft: Draft): void {
    this.#step(draft);
  }

  start({ name, author, colour, rows }: Drawing): void {
    this.open(newDraft({ name, author: author || this.content.value.drawing.author, colour, rows }));
  }

  /** Returns whether anything changed. Changes that name the same `run` one after another are one step. */
  change(changes: Partial<Drawing>, run?: string): boolean {
    const draft = this.content.value, drawing = { ...draft.drawing, ...changes };
    if (changes.rows && sameRows(changes.rows, draft.drawing.rows)) return false;
    this.#step({ ...draft, drawing, typed: this.textProblems.value.length ? draft.typed : null, edited: true }, run);
    return true;
  }

  /** The text view's new content. The grid follows whenever it can be read. */
  type(typed: string, run?: string): void {
    const draft = this.content.value;
    this.#step({ ...draft, drawing: readDrawing(typed).drawing ?? draft.drawing, typed, edited: true }, run);
  }

  /** A whole text from outside, which starts a draft of its own. If it cannot be read, the grid stays as it is. */
  load(typed: string): void {
    this.open({ ...newDraft(readDrawing(typed).drawing ?? this.content.value.drawing), typed, edited: true });
  }

  discardText(): void {
    this.#step({ ...this.content.value, typed: null });
  }

  beginStroke(stroke: Stroke): void {
    this.endStroke();
    this.#stroke.value = stroke;
  }

  extendStroke(to: Point, straight: boolean): void {
    const stroke = this.#stroke.value, last = stroke?.path.at(-1);
    if (!stroke || (last!.x === to.x && last!.y === to.y && straight === stroke.straight)) return;
    this.#stroke.value = { ...stroke, path: [...stroke.path, to], straight };
  }

  endStroke(): void {
    if (this.stroking.value && !this.change({ rows: this.rows.value })) this.cancelStroke();
  }

  cancelStroke(): void {
    this.#stroke.value = null;
  }
}
