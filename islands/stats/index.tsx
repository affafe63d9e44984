// The stats island counts the numbers on the home page up from zero when they scroll into view. Start reading at
// `Stats`. useCountUp.ts has the timing.
import type { ReadonlySignal } from "@preact/signals-react";
import { useSignals } from "@preact/signals-react/runtime";
import { attribute, render } from "../runtime/html.ts";
import { type IslandProps, island } from "../runtime/island.tsx";
import { useCountUp } from "./useCountUp.ts";

function Stats({ html, root, ready }: IslandProps) {
  const progress = useCountUp(root);
  return render(html, {
    number: (_index, tag, children) => ({
      children: (
        <>
          {children}
          {ready && <Count to={Number(attribute(tag, "data-number"))} progress={progress} />}
        </>
      ),
    }),
  });
}

const numbers = new Intl.NumberFormat(document.documentElement.lang);

/**
 * Shows the running count on top of the final value. The final value stays in the page, so that the width does not
 * change and a screen reader reads the real number.
 */
function Count({ to, progress }: { to: number; progress: ReadonlySignal<number> }) {
  useSignals();
  if (progress.value === 1) return null;
  return (
    <span className="figures__count" aria-hidden="true">
      {numbers.format(Math.floor(to * progress.value))}
    </span>
  );
}

export default island(Stats);
