import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { findForeignGrid } from "../../lib/editor/legend.ts";
import type { Problem } from "../../lib/maze/maze.ts";
import { capitalise } from "../../lib/ui/format.ts";
import { askForLegend } from "./sources.ts";
import type { EditorState } from "./state.ts";

const MAX_CAUSES = 3;

function select(area: HTMLTextAreaElement, { line, column }: Problem): void {
  const lines = area.value.split("\n");
  const before = [...lines.slice(0, line - 1), [...lines[line - 1]].slice(0, column - 1).join("")].join("\n");
  area.setSelectionRange(before.length, before.length + 1);
  area.focus();
}

export function TextView({ editor }: { editor: EditorState }): JSX.Element {
  const { draft } = editor, area = useRef<HTMLTextAreaElement>(null);
  const causes = [...Map.groupBy(draft.textProblems.value, ({ message }) => message).values()].slice(0, MAX_CAUSES);
  useEffect(() => area.current!.scrollIntoView({ block: "nearest" }), []);

  function input({ inputType }: InputEvent): void {
    const pasted = inputType === "insertFromPaste" || inputType === "insertFromDrop";
    draft.type(area.current!.value, pasted ? undefined : "text");
    if (pasted) askForLegend(editor);
  }

  function discard(): void {
    draft.discardText();
    area.current!.focus();
    editor.tell("The text shows the grid again. Undo brings yours back.");
  }

  return (
    <div class="text-view">
      <textarea
        ref={area}
        aria-label="Maze text"
        aria-invalid={causes.length > 0}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocorrect="off"
        value={draft.text.value}
        onInput={input}
      />
      <div aria-live="polite">
        {causes.length > 0 && <p class="warning">This text cannot be read yet, so the grid does not show it.</p>}
      </div>
      {causes.length > 0 && (
        <>
          <ul class="fault-list">
            {causes.map(([first, ...others]) => (
              <li key={first.message}>
                <button type="button" onClick={() => select(area.current!, first)}>
                  {capitalise(first.message)}{" "}
                  <small>
                    Line {first.line}, column {first.column}
                    {others.length > 0 && `, and ${others.length} more`}
                  </small>
                </button>
              </li>
            ))}
          </ul>
          <div class="editor-files">
            {findForeignGrid(draft.text.value) && (
              <button
                type="button"
                class="button"
                onClick={() => askForLegend(editor)}
              >
                Explain symbols
              </button>
            )}
            <button type="button" class="button" onClick={discard}>Discard text</button>
          </div>
        </>
      )}
    </div>
  );
}
