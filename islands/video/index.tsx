import { useEffect, useState } from "react";
import { isPlainClick } from "../runtime/click.ts";
import { attribute, render } from "../runtime/html.ts";
import { type IslandProps, island } from "../runtime/island.tsx";
import { reducedMotion } from "../runtime/motion.ts";
import { afterPaint } from "../runtime/paint.ts";
import { Clip, type Failure, failureOf, PlaybackError } from "./clip.tsx";
import { Player } from "./player.tsx";
import type { Settings } from "./settings.ts";

function Videos({ html, settings }: IslandProps<Settings>) {
  const [hovered, setHovered] = useState<number>();
  const [playing, setPlaying] = useState<{ index: number; card: HTMLElement }>();
  const [failures, setFailures] = useState<Record<number, Failure | undefined>>({});
  const setFailure = (index: number, failure?: Failure) => setFailures((others) => ({ ...others, [index]: failure }));

  useEffect(() => {
    const forgetFailures = () => setFailures({});
    addEventListener("online", forgetFailures);
    return () => removeEventListener("online", forgetFailures);
  }, []);

  function overPoster(index: number, preview: string) {
    const failure = failures[index];
    if (failure) return <PlaybackError failure={failure} settings={settings} />;
    if (hovered !== index) return null;
    return (
      <Clip src={preview} loop aria-hidden onError={(event) => setFailure(index, failureOf(event.currentTarget))} />
    );
  }

  const cards = render(html, {
    video: (index) => ({
      "data-failed": failures[index],
      onPointerEnter: ({ pointerType }) => {
        if (pointerType === "mouse" && !reducedMotion.matches) setHovered(index);
      },
      onPointerLeave: () => setHovered(undefined),
      onClick: (event) => {
        if (!isPlainClick(event)) return;
        event.preventDefault();
        setHovered(undefined);
        // A lost connection may have come back.
        setFailure(index, undefined);
        const card = event.currentTarget;
        afterPaint().then(() => setPlaying({ index, card }));
      },
    }),
    screen: (index, tag, children) => ({
      children: (
        <>
          {children}
          {overPoster(index, attribute(tag, "data-preview"))}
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
          settings={settings}
          onFailure={(failure) => failure === "notFound" && setFailure(playing.index, failure)}
          onClose={() => setPlaying(undefined)}
        />
      )}
    </>
  );
}

export default island(Videos);
