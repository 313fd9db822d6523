import type { JSX } from "preact";

export function NameField({ name = "", label = "Name" }: { name?: string; label?: string }): JSX.Element {
  return (
    <label>
      {label}
      <input
        type="text"
        name="name"
        defaultValue={name}
        required
        dir="auto"
        autocomplete="nickname"
        spellcheck={false}
      />
    </label>
  );
}
