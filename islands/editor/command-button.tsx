import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { type Command, COMMANDS } from "./commands.ts";
import { Glyph, type GlyphName } from "./glyph.tsx";
import type { Workbench } from "./workbench.ts";

interface Props {
  bench: Workbench;
  name: keyof typeof COMMANDS;
  class?: string;
  /** Either is shown in place of the bare label. */
  glyph?: GlyphName;
  children?: ComponentChildren;
}

export function CommandButton({ bench, name, class: look = "button", glyph, children }: Props): JSX.Element {
  const { label, key, run, isOn, isDisabled }: Command = COMMANDS[name];
  // Not the disabled attribute, which would drop the focus of someone who has just undone their last step.
  const disabled = useComputed(() => isDisabled?.(bench));
  return (
    <button
      type="button"
      class={look}
      title={key ? `${label} (${key})` : label}
      aria-label={glyph && label}
      aria-pressed={isOn?.(bench)}
      aria-disabled={disabled.value}
      onClick={() => run(bench)}
    >
      {glyph ? <Glyph name={glyph} /> : children ?? label}
    </button>
  );
}
