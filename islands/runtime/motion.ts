/** Tells whether the visitor prefers less motion. Read `matches`, or listen for `change`. */
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
