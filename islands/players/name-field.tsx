import type { JSX } from "preact";

export function NameField({ name = "" }: { name?: string }): JSX.Element {
  return (
    <label>
      Name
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
