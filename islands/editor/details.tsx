/** The fields for a maze's name, author, colour and size. */
import type { JSX } from "preact";
import { MIN_SIDE, resize } from "../../lib/editor/resize.ts";
import type { Size } from "../../lib/editor/rows.ts";
import { MAX_SIDE } from "../../lib/maze/maze.ts";
import { MAX_AUTHOR_LENGTH, MAX_TITLE_LENGTH } from "../../lib/protocol/limits.ts";
import { capitalise } from "../../lib/ui/format.ts";
import type { EditorState } from "./state.ts";

/** A colour field has to show something for a maze that leaves its colour to the theme. */
const UNCOLOURED = "#5558f0";

export function Credits({ editor: { draft } }: { editor: EditorState }): JSX.Element {
  const field = (key: "name" | "author", label: string, placeholder: string, maxLength: number): JSX.Element => (
    <label class="editor-field wide">
      {label}
      <input
        value={draft.content.value.drawing[key]}
        placeholder={placeholder}
        maxLength={maxLength}
        dir="auto"
        autocomplete="off"
        onInput={({ currentTarget }) => draft.change({ [key]: currentTarget.value }, key)}
      />
    </label>
  );
  return (
    <>
      {field("name", "Title", "Untitled maze", MAX_TITLE_LENGTH)}
      {field("author", "Author", "Anonymous", MAX_AUTHOR_LENGTH)}
    </>
  );
}

function SideField({ editor, side }: { editor: EditorState; side: keyof Size }): JSX.Element {
  const { draft } = editor, size = editor.size.value;
  function apply(input: HTMLInputElement): void {
    if (!input.validity.valid) {
      input.value = String(size[side]);
      return editor.warn(`The ${side} is a whole number from ${MIN_SIDE} to ${MAX_SIDE}.`);
    }
    const next = { ...size, [side]: input.valueAsNumber };
    draft.change({ rows: resize(draft.content.value.drawing.rows, next) });
    editor.tell(`The maze is ${next.width} by ${next.height}.`);
  }
  return (
    <label class="editor-field">
      {capitalise(side)}
      <input
        type="number"
        inputMode="numeric"
        required
        min={MIN_SIDE}
        max={MAX_SIDE}
        value={size[side]}
        onChange={({ currentTarget }) => apply(currentTarget)}
      />
    </label>
  );
}

export function Details({ editor }: { editor: EditorState }): JSX.Element {
  const { draft } = editor;
  return (
    <section class="editor-fields" aria-label="Details">
      <Credits editor={editor} />
      <SideField editor={editor} side="width" />
      <SideField editor={editor} side="height" />
      <label class="editor-field">
        Colour
        <input
          type="color"
          value={draft.content.value.drawing.colour || UNCOLOURED}
          onInput={({ currentTarget }) => draft.change({ colour: currentTarget.value }, "colour")}
        />
      </label>
    </section>
  );
}
