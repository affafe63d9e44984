import type { Slide } from "./slide.ts";
import type { Stage } from "./stage.ts";

export type State = "ready" | "closing" | "destroyed";
export type EventName = State | "change" | "regroup" | "shouldClose";

/** An open lightbox, as its controls, its plugins and whoever opened it know it. */
export interface LightboxHandle {
  readonly dialog: HTMLDialogElement;
  readonly slides: Slide[];
  readonly stage: Stage;
  readonly state: State;
  readonly index: number;
  /** Aborts when closing starts. */
  readonly signal: AbortSignal;
  on(name: EventName, listener: (event: Event) => void): void;
  /** Asks for the group as it is now. */
  renew(): void;
  goTo(index: number): void;
  next(): void;
  prev(): void;
  /** Closes unless a `shouldClose` listener objects, and answers whether the lightbox is on its way out. */
  close(): boolean;
}

export type Plugin = (lightbox: LightboxHandle) => void;
