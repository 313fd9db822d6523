import type { JSX } from "preact";

/** The characters of static/font.txt. */
const DISPLAY_CHARACTERS = /^[a-z0-9 .,:!?'’+/()–-]*$/i;

export function isInDisplayFont(text: string): boolean {
  return DISPLAY_CHARACTERS.test(text);
}

/** A maze's title inside a heading: in the display font if that can spell it, or else wholly in the system's. */
export function MazeTitle({ title }: { title: string }): JSX.Element {
  return <bdi class={isInDisplayFont(title) ? undefined : "any-script"}>{title}</bdi>;
}
