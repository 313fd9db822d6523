import type { JSX } from "preact";

/** The name of a club or an event. */
export function TitleField({ label, title }: { label: string; title?: string }): JSX.Element {
  return (
    <label>
      {label}
      <input type="text" name="title" defaultValue={title} required dir="auto" autocomplete="off" />
    </label>
  );
}
