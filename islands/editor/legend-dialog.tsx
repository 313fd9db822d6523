import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type ForeignGrid, translate, translateRows } from "../../lib/editor/legend.ts";
import { TILE_NAMES } from "../../lib/editor/tools.ts";
import { capitalise, formatCount } from "../../lib/ui/format.ts";
import { Dialog } from "./dialog.tsx";
import { Thumbnail } from "./thumbnail.tsx";
import type { EditorState } from "./state.ts";

const INVISIBLE: Record<string, string> = { " ": "space", "\t": "tab", "\u00a0": "hard space" };

export function LegendDialog({ editor, grid }: { editor: EditorState; grid: ForeignGrid }): JSX.Element {
  const [meanings, setMeanings] = useState(() =>
    new Map(grid.symbols.flatMap(({ symbol, tile }) => tile ? [[symbol, tile]] : []))
  );
  function submit(event: Event): void {
    event.preventDefault();
    editor.draft.type(translate(grid, meanings));
    editor.overlay.value = null;
    editor.tell("Converted. Undo brings back the text as it was.");
  }
  return (
    <Dialog editor={editor} title="What do these mean?">
      <form class="legend" onSubmit={submit}>
        <p>This grid has symbols of its own. Choose a tile for each.</p>
        <Thumbnail drawing={{ colour: "", rows: translateRows(grid, meanings) }} />
        {grid.symbols.map(({ symbol, count }) => (
          <label key={symbol}>
            <code>{INVISIBLE[symbol] ?? symbol}</code> <small>{formatCount(count, "tile")}</small>
            <select
              required
              value={meanings.get(symbol) ?? ""}
              onChange={({ currentTarget }) => setMeanings(new Map(meanings).set(symbol, currentTarget.value))}
            >
              <option value="" disabled>Choose…</option>
              {Object.entries(TILE_NAMES).map(([tile, name]) => (
                <option key={tile} value={tile}>{capitalise(name)}</option>
              ))}
            </select>
          </label>
        ))}
        <button type="submit" class="button primary">Convert</button>
      </form>
    </Dialog>
  );
}
