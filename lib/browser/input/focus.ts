/** Working a page with four directions and one button, which includes spelling a name as on an arcade cabinet. */
import { MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import type { Direction } from "../../rules/game.ts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";

function controls(): HTMLElement[] {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("[role=dialog]") ?? document;
  return [...scope.querySelectorAll<HTMLElement>("a[href], button, input, select, summary")]
    .filter((control) => control.offsetParent && !control.matches(":disabled, [tabindex='-1'], .skip-link"));
}

function focusNext(step: number): void {
  const all = controls(), index = all.indexOf(document.activeElement as HTMLElement);
  (index < 0 ? all.find((control) => control.matches(".primary")) ?? all[0] : all.at((index + step) % all.length))
    ?.focus();
}

/** Up and down change the last letter, right adds one and left takes one away. */
function spell(name: string, direction: Direction): string {
  const letters = [...name];
  if (direction === "right" || !name) {
    return direction === "left" || letters.length >= MAX_NAME_LENGTH ? name : `${name}A`;
  }
  const index = LETTERS.indexOf(letters.pop()!.toUpperCase());
  if (direction !== "left") letters.push(LETTERS.at((index + (direction === "up" ? 1 : -1)) % LETTERS.length)!);
  return letters.join("");
}

export function moveFocus(direction: Direction): void {
  const field = document.activeElement, step = direction === "up" || direction === "left" ? -1 : 1;
  const sideways = direction === "left" || direction === "right";
  if (field instanceof HTMLInputElement && field.type === "text" && !field.readOnly) {
    field.value = spell(field.value, direction);
  } else if (field instanceof HTMLInputElement && field.type === "range" && sideways) field.stepUp(step);
  else if (field instanceof HTMLSelectElement && sideways) {
    field.selectedIndex = (field.selectedIndex + step + field.length) % field.length;
  } else return focusNext(step);
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

export function confirmFocused(): void {
  const control = document.activeElement as HTMLElement;
  if (control.matches("a, button, summary, [type=checkbox], [type=radio]")) control.click();
  else if (control.matches("input, select")) focusNext(1);
  else controls().find((each) => each.matches(".primary"))?.click();
}
