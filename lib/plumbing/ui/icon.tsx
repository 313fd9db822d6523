import type { JSX } from "preact";

/** Lines on a 24 by 24 grid. The stylesheet strokes them, and a line of no length comes out as a dot. */
const ICONS = {
  play: "M7 4.5v15l12-7.5z",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  steps: "M3 20h5v-5h5v-5h5V4h3",
  dice: "M4 4h16v16H4zm4.5 4.5h0m7 0h0M12 12h0m-3.5 3.5h0m7 0h0",
  rewind: "M11 6v12l-8-6zm10 0v12l-8-6z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  bolt: "M13 3 5 14h6l-1 7 9-11h-6z",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7m-6.5 9a6.5 5.5 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6m2.5 4.5q3 1.5 3 5",
  heart: "M12 20 4.5 12.5a4.6 4.6 0 0 1 7.5-5.5 4.6 4.6 0 0 1 7.5 5.5z",
  sliders: "M4 7h16M4 17h16M9 4v6m6 4v6",
  tick: "m5 13 5 5 9-11",
};

export type IconName = keyof typeof ICONS;

/** Decoration: the text beside it, or the label of its control, carries the meaning. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
