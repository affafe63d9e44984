/** What a trigger says about its slide. Its other data attributes are carried along under their `dataset` names. */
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
  /** The element that was pressed in the trigger's stead, if any. */
  delegateEl?: HTMLElement;
}

export function readData(dataset: DOMStringMap): Record<string, unknown> {
  const typed = (value?: string) => (value === "true" || value === "false" ? value === "true" : value);
  return Object.fromEntries(Object.entries(dataset).map(([name, value]) => [name, typed(value)]));
}

export function readSlides(triggers: HTMLElement[], delegateEl?: HTMLElement): Slide[] {
  const useSource = browserUsesAvifSources();
  return triggers.map((triggerEl) => {
    const data = triggerEl.dataset;
    const thumbEl = triggerEl.querySelector("img") ?? undefined;
    const src = data.src ?? triggerEl.getAttribute("href") ?? "";
    // A <picture> already lists every size of its photo, unless the trigger names another one.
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

/** Whether this browser takes the AVIF <source> of the page's pictures. Lazy ones have not chosen yet, so ask any. */
function browserUsesAvifSources(): boolean {
  return [...document.querySelectorAll<HTMLImageElement>("source + img")].some(
    (image) => image.currentSrc && !image.srcset.includes(new URL(image.currentSrc).pathname),
  );
}

export function formatCaption(format: string, index: number, count: number, file: unknown = ""): string {
  const values: Record<string, unknown> = { i: index + 1, n: count, file };
  return format.replace(/\{(i|n|file)\}/g, (_, name: string) => String(values[name]));
}
