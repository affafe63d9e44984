import volumeX from "lucide-static/icons/volume-x.svg";
import x from "lucide-static/icons/x.svg";
import { type CSSProperties, type MouseEvent, useLayoutEffect, useRef, useState } from "react";
import { afterPaint } from "../lightbox/paint.ts";
import { Icon } from "../runtime/icon.tsx";
import { Clip, PlaybackError } from "./clip.tsx";

interface Props {
  /** The card's link, which says what to play and gets the focus back. */
  card: HTMLElement;
  words: DOMStringMap;
  onError: () => void;
  onClose: () => void;
}

export function Player({ card, words, onError, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const poster = card.querySelector("img");
  const [ratio, setRatio] = useState(poster?.naturalWidth ? poster.naturalWidth / poster.naturalHeight : 16 / 9);
  const [failed, setFailed] = useState(false);

  useLayoutEffect(() => dialog.current?.showModal(), []);

  const close = () => afterPaint().then(() => dialog.current?.close());

  function onBackdropClick({ target, detail }: MouseEvent) {
    // The second half of a double click on the card is no wish to close.
    if (detail < 2 && target instanceof Element && target.matches("dialog, div")) close();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the dialog closes on Escape by itself
    <dialog
      ref={dialog}
      className="viewer player on-night"
      aria-labelledby="player-title"
      onClick={onBackdropClick}
      onClose={() => {
        card.focus({ preventScroll: true });
        onClose();
      }}
    >
      <div className="player__top">
        <h2 id="player-title">{card.dataset.caption}</h2>
        <p className="label">{card.dataset.name}</p>
        <button type="button" className="round round--ring" aria-label={words.close} onClick={close}>
          <Icon svg={x} />
        </button>
      </div>
      <div className="player__screen" style={{ "--ratio": ratio } as CSSProperties}>
        {failed ? (
          <PlaybackError words={words} />
        ) : (
          <Clip
            src={card.dataset.clip ?? ""}
            poster={poster?.currentSrc || undefined}
            controls
            aria-labelledby="player-title"
            onLoadedMetadata={({ currentTarget: video }) => setRatio(video.videoWidth / video.videoHeight || ratio)}
            onError={() => {
              setFailed(true);
              onError();
            }}
          />
        )}
      </div>
      <div className="player__note" hidden={failed}>
        <Icon svg={volumeX} />
        <p className="note">{words.muted}</p>
      </div>
    </dialog>
  );
}
