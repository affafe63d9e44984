/**
 * One slide, as its trigger describes it. The trigger's other data attributes are included under their `dataset` names.
 */
export interface Slide {
  [attribute: string]: unknown;
  type: string;
  src: string;
  srcset?: string;
  width: number;
  height: number;
  alt: string;
  caption: string;
  thumbSrc?: string;
  thumbEl?: HTMLImageElement;
  triggerEl: HTMLElement;
  /** The element that the visitor pressed instead of the trigger, if there is one. */
  delegateEl?: HTMLElement;
}

/** Copies data attributes, and turns the strings "true" and "false" into booleans. */
export function readData(dataset: DOMStringMap): Record<string, unknown> {
  return Object.fromEntries(Object.entries(dataset).map(([name, value]) => [name, parseBoolean(value)]));
}

function parseBoolean(value?: string): boolean | string | undefined {
  if (value === "true") return true;
  if (value === "false") return false;
  return value;
}

export function readSlides(triggers: HTMLElement[], delegateEl?: HTMLElement): Slide[] {
  const useSource = browserUsesAvifSources();
  return triggers.map((triggerEl) => {
    const data = triggerEl.dataset;
    const thumbEl = triggerEl.querySelector("img") ?? undefined;
    const src = data.src ?? triggerEl.getAttribute("href") ?? "";
    // The trigger's <picture> already lists every size of the photo. That list is not used when `data-src` names a
    // different photo.
    const source = useSource ? triggerEl.querySelector("source") : undefined;
    const sizes = data.src ? undefined : (source ?? thumbEl);
    return {
      ...readData(data),
      type: data.type ?? (src.startsWith("#") ? "inline" : "image"),
      src,
      srcset: data.srcset ?? sizes?.srcset,
      width: Number(data.width ?? thumbEl?.getAttribute("width") ?? 0),
      height: Number(data.height ?? thumbEl?.getAttribute("height") ?? 0),
      alt: data.alt ?? thumbEl?.alt ?? "",
      caption: data.caption ?? "",
      thumbSrc: data.thumbSrc ?? (thumbEl?.currentSrc || thumbEl?.src),
      thumbEl,
      triggerEl,
      delegateEl,
    };
  });
}

/**
 * Reports whether this browser uses the AVIF <source> of the page's pictures. A lazy picture has not chosen its file
 * yet, so all pictures are checked.
 */
function browserUsesAvifSources(): boolean {
  return [...document.querySelectorAll<HTMLImageElement>("source + img")].some(
    (image) => image.currentSrc && !image.srcset.includes(new URL(image.currentSrc).pathname),
  );
}

/** Fills in the placeholders {i} (the position, counted from 1), {n} (the count) and {file}. */
export function formatCaption(format: string, index: number, count: number, file: unknown = ""): string {
  const values: Record<string, unknown> = { i: index + 1, n: count, file };
  return format.replace(/\{(i|n|file)\}/g, (_, name: string) => String(values[name]));
}
