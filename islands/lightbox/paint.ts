/** Lets the browser answer a press before heavy work starts, such as a modal dialog restyling the whole page. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
