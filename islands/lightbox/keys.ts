export type KeyAction = "close" | "next" | "prev";

/** Maps `KeyboardEvent.key` to an action. `false` turns a default key off. */
export type KeyMap = Record<string, KeyAction | false>;

type KeyPress = Pick<KeyboardEvent, "key" | "ctrlKey" | "altKey" | "shiftKey" | "metaKey">;

const defaults: KeyMap = {
  Escape: "close",
  ArrowRight: "next",
  ArrowLeft: "prev",
  PageDown: "next",
  PageUp: "prev",
};

interface KeyContext {
  /** True if the key was pressed in a form field, where only Escape has an action. */
  inField?: boolean;
  /** Keys that are added to the defaults, or that replace them. */
  keys?: KeyMap;
}

/** Returns the action of a key press, if it has one. A key that is pressed with a modifier has none. */
export function keyAction(press: KeyPress, { inField, keys }: KeyContext = {}): KeyAction | undefined {
  if (press.ctrlKey || press.altKey || press.shiftKey || press.metaKey) return undefined;
  if (inField && press.key !== "Escape") return undefined;
  const actions: KeyMap = { ...defaults, ...keys };
  return actions[press.key] || undefined;
}

export function isField(target: EventTarget | null): boolean {
  return target instanceof HTMLElement && (target.isContentEditable || target.matches("input, textarea, select"));
}
