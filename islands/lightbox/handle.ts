import type { Slide } from "./slide.ts";
import type { Stage } from "./stage.ts";

export type State = "ready" | "closing" | "destroyed";
export type EventName = State | "change" | "regroup" | "shouldClose";

/** The interface of an open lightbox. Its controls, its plugins and the code that opened it use only this. */
export interface LightboxHandle {
  readonly dialog: HTMLDialogElement;
  readonly slides: Slide[];
  readonly stage: Stage;
  readonly state: State;
  readonly index: number;
  /** This signal aborts when the lightbox starts to close. */
  readonly signal: AbortSignal;
  on(name: EventName, listener: (event: Event) => void): void;
  /** Fetches the group again, in case the owner has changed its photos. */
  renew(): void;
  goTo(index: number): void;
  next(): void;
  prev(): void;
  /** Closes the lightbox, unless a `shouldClose` listener cancels that. Returns true if it is closing or closed. */
  close(): boolean;
}

export type Plugin = (lightbox: LightboxHandle) => void;
