// The video island handles the clips in the gallery. It plays a preview while the mouse is over a card, and opens the
// player on a click. Start reading at `Videos`. player.tsx is the dialog, and usePlayback.ts recovers from a lost
// connection.
import { useEffect, useState } from "react";
import { isPlainClick } from "../runtime/click.ts";
import { attribute, findParts, render } from "../runtime/html.ts";
import { type IslandProps, island } from "../runtime/island.tsx";
import { reducedMotion } from "../runtime/motion.ts";
import { isMediaDeleted } from "../runtime/network.ts";
import { afterPaint } from "../runtime/paint.ts";
import { Clip, diagnoseFailure, type Failure, PlaybackError } from "./clip.tsx";
import { Player } from "./player.tsx";
import type { Settings } from "./settings.ts";

function Videos({ html, settings }: IslandProps<Settings>) {
  const [hovered, setHovered] = useState<number>();
  const [playing, setPlaying] = useState<{ index: number; card: HTMLElement }>();
  const [failures, setFailures] = useState<Record<number, Failure | undefined>>({});
  const [deleted, setDeleted] = useState<number[]>([]);

  /** Records or clears a clip's failure. If the owner has deleted the clip, its card is hidden. */
  async function setFailure(index: number, failure?: Failure) {
    const clipURL = attribute(findParts(html, "video")[index], "data-clip");
    if (failure === "notFound" && (await isMediaDeleted(clipURL))) {
      setDeleted((others) => [...others, index]);
    }
    setFailures((others) => ({ ...others, [index]: failure }));
  }

  useEffect(() => {
    const forgetFailures = () => setFailures({});
    addEventListener("online", forgetFailures);
    return () => removeEventListener("online", forgetFailures);
  }, []);

  /** Returns what covers a card's poster: an error, the preview, or nothing. */
  function renderOverlay(index: number, preview: string) {
    const failure = failures[index];
    if (failure) return <PlaybackError failure={failure} settings={settings} />;
    if (hovered !== index) return null;
    return (
      <Clip
        src={preview}
        loop
        aria-hidden
        onError={async (event) => setFailure(index, await diagnoseFailure(event.currentTarget))}
      />
    );
  }

  const cards = render(html, {
    card: (index) => ({ hidden: deleted.includes(index) }),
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
        // The earlier failure is cleared, because the connection may have come back.
        setFailure(index, undefined);
        const card = event.currentTarget;
        afterPaint().then(() => setPlaying({ index, card }));
      },
    }),
    screen: (index, tag, children) => ({
      children: (
        <>
          {children}
          {renderOverlay(index, attribute(tag, "data-preview"))}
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
          isDeleted={deleted.includes(playing.index)}
          settings={settings}
          onFailure={(failure) => {
            if (failure === "notFound") setFailure(playing.index, failure);
          }}
          onClose={() => setPlaying(undefined)}
        />
      )}
    </>
  );
}

export default island(Videos);
