import type { JSX } from "preact";

/** A row with a tick box for each label. */
export function Switches<Name extends string>({ labels, values, onChange }: {
  labels: Record<Name, string>;
  values: Record<NoInfer<Name>, boolean>;
  onChange(change: Partial<Record<NoInfer<Name>, boolean>>): void;
}): JSX.Element {
  return (
    <>
      {(Object.keys(labels) as Name[]).map((name) => (
        <label key={name}>
          {labels[name]}
          <input
            type="checkbox"
            checked={values[name]}
            onChange={(event) => onChange({ [name]: event.currentTarget.checked } as Record<Name, boolean>)}
          />
        </label>
      ))}
    </>
  );
}
