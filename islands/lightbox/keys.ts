export type KeyAction = "close" | "next" | "prev";

/** Actions by `KeyboardEvent.key`; `false` unbinds a default. */
export type KeyMap = Record<string, KeyAction | false>;

type KeyPress = Pick<KeyboardEvent, "key" | "ctrlKey" | "altKey" | "shiftKey" | "metaKey">;

const defaults: KeyMap = {
  Escape: "close",
  ArrowRight: "next",
  ArrowLeft: "prev",
  PageDown: "next",
  PageUp: "prev",
};

export function keyAction(press: KeyPress, inField: boolean, keys: KeyMap = {}): KeyAction | undefined {
  if (press.ctrlKey || press.altKey || press.shiftKey || press.metaKey) return undefined;
  if (inField && press.key !== "Escape") return undefined;
  return { ...defaults, ...keys }[press.key] || undefined;
}

export function isField(target: EventTarget | null): boolean {
  return target instanceof HTMLElement && (target.isContentEditable || target.matches("input, textarea, select"));
}
