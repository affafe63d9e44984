import { useState } from "react";
import { isPlainClick } from "../lightbox/open.ts";
import { afterPaint } from "../lightbox/paint.ts";
import { attribute, render } from "../runtime/html.ts";
import { type IslandProps, island } from "../runtime/island.tsx";
import { reducedMotion } from "../runtime/motion.ts";
import { Clip, PlaybackError } from "./clip.tsx";
import { Player } from "./player.tsx";

function Videos({ html, root }: IslandProps) {
  const [hovered, setHovered] = useState<number>();
  const [playing, setPlaying] = useState<{ index: number; card: HTMLElement }>();
  const [failed, setFailed] = useState<number[]>([]);
  const fail = (index: number) => setFailed((others) => [...others, index]);

  const cards = render(html, {
    video: (index) => ({
      onPointerEnter: ({ pointerType }) => {
        if (pointerType === "mouse" && !reducedMotion.matches) setHovered(index);
      },
      onPointerLeave: () => setHovered(undefined),
      onClick: (event) => {
        if (!isPlainClick(event)) return;
        event.preventDefault();
        setHovered(undefined);
        // A lost connection may have come back.
        setFailed(failed.filter((other) => other !== index));
        const card = event.currentTarget;
        afterPaint().then(() => setPlaying({ index, card }));
      },
    }),
    screen: (index, tag, children) => ({
      children: (
        <>
          {children}
          {failed.includes(index) ? (
            <PlaybackError words={root.dataset} />
          ) : (
            hovered === index && (
              <Clip src={attribute(tag, "data-preview")} loop aria-hidden onError={() => fail(index)} />
            )
          )}
        </>
      ),
    }),
  });

  return (
    <>
      {cards}
      {playing && (
        <Player
          card={playing.card}
          words={root.dataset}
          onError={() => fail(playing.index)}
          onClose={() => setPlaying(undefined)}
        />
      )}
    </>
  );
}

export default island(Videos);
