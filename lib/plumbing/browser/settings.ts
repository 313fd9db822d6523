/** The device's preferences, which are the same whoever is playing. */
import { computed, signal } from "@preact/signals";
import { DIFFICULTIES, type Difficulty } from "../../engine/rules/tuning.ts";
import { load, save, watchStorage } from "./storage.ts";

export const THEME_NAMES = ["neon", "cookie", "contrast"] as const;
export type ThemeName = typeof THEME_NAMES[number];

const ASSIST_NAMES = ["slow", "wait", "switch", "ear"] as const;
export type AssistName = typeof ASSIST_NAMES[number];

/** Values are `KeyboardEvent.code` names. input/bindings.ts says what they mean on other layouts. */
export const DEFAULT_KEYS = {
  up: ["ArrowUp", "KeyW"],
  left: ["ArrowLeft", "KeyA"],
  down: ["ArrowDown", "KeyS"],
  right: ["ArrowRight", "KeyD"],
  pause: ["KeyP"],
  restart: ["KeyR"],
  mute: ["KeyM"],
  fullscreen: ["KeyF"],
  rewind: ["Backspace"],
};
export type Action = keyof typeof DEFAULT_KEYS;
export const ACTIONS = Object.keys(DEFAULT_KEYS) as Action[];

export interface Settings {
  /** "" until one is chosen. */
  difficulty: string;
  theme: ThemeName;
  /** From 0 to 1. */
  volume: number;
  /** How much of that volume tunes and music get, from 0 to 1. */
  music: number;
  muted: boolean;
  /** Vibration and rumble in Rush. */
  haptics: boolean;
  /** Shows the on-screen pad. */
  pad: boolean;
  /** A released key is neutral, as on the cabinet, instead of a turn that waits. */
  rawStick: boolean;
  /** Read it as `chosenAssist`. */
  assist: string;
  keys: Record<Action, string[]>;
  /** What is printed on the key at a position, as far as rebinding has shown. */
  keycaps: Record<string, string>;
}

export const DEFAULT_SETTINGS: Settings = {
  difficulty: "",
  theme: "neon",
  volume: 0.7,
  music: 1,
  muted: false,
  haptics: true,
  pad: false,
  rawStick: false,
  assist: "",
  keys: DEFAULT_KEYS,
  keycaps: {},
};

/** Takes from stored data each field that has the shape of its default. */
function withDefaults<T extends object>(defaults: T, stored: Partial<T>): T {
  const fields = Object.entries(defaults).map(([key, value]) => {
    const found = stored[key as keyof T];
    const fits = found?.constructor === value.constructor &&
      (!Array.isArray(found) || (found.length === value.length && found.every((each) => typeof each === "string")));
    return [key, fits ? found : value];
  });
  return Object.fromEntries(fields);
}

function loadSettings(fallback: Settings): Settings {
  const found = withDefaults(fallback, load("settings", {}));
  return {
    ...found,
    theme: THEME_NAMES.includes(found.theme) ? found.theme : DEFAULT_SETTINGS.theme,
    volume: Math.max(0, Math.min(1, found.volume)),
    music: Math.max(0, Math.min(1, found.music)),
    keys: withDefaults(DEFAULT_KEYS, found.keys),
    keycaps: Object.fromEntries(Object.entries(found.keycaps).filter(([, cap]) => typeof cap === "string")),
  };
}

export const settings = signal(loadSettings(DEFAULT_SETTINGS));
watchStorage("settings", () => settings.value = loadSettings(settings.peek()));

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.peek(), ...change };
  save("settings", settings.peek());
}

/** The assist that is on, if any. */
export const chosenAssist = computed(() => ASSIST_NAMES.find((name) => name === settings.value.assist));

/** The difficulty that the player last chose, or `otherwise` if they never have. */
export function chosenDifficultyOr(otherwise: Difficulty): Difficulty {
  return DIFFICULTIES.find((difficulty) => difficulty === settings.value.difficulty) ?? otherwise;
}

/** What the menu and the site's links follow. */
export const chosenDifficulty = computed(() => chosenDifficultyOr("arcade"));
