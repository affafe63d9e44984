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

/** Lies over the final value, which keeps its width and is what a screen reader hears. */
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
