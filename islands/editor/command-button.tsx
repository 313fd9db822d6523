import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { type Command, COMMANDS } from "./commands.ts";
import type { Workbench } from "./workbench.ts";

interface Props {
  bench: Workbench;
  name: keyof typeof COMMANDS;
  class?: string;
  /** Shown in place of the label. */
  children?: ComponentChildren;
}

export function CommandButton({ bench, name, class: look = "button", children }: Props): JSX.Element {
  const { label, key, run, isOn, isDisabled }: Command = COMMANDS[name];
  // Not the disabled attribute, which would drop the focus of someone who has just undone their last step.
  const disabled = useComputed(() => isDisabled?.(bench));
  return (
    <button
      type="button"
      class={look}
      title={key ? `${label} (${key})` : label}
      aria-label={label}
      aria-pressed={isOn?.(bench)}
      aria-disabled={disabled.value}
      onClick={() => run(bench)}
    >
      {children ?? label}
    </button>
  );
}
