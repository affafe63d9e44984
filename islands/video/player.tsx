import volumeOn from "lucide-static/icons/volume-2.svg";
import volumeOff from "lucide-static/icons/volume-x.svg";
import x from "lucide-static/icons/x.svg";
import { type CSSProperties, type MouseEvent, useEffect, useLayoutEffect, useRef, useState } from "react";
import { ignoreSecondTap } from "../runtime/click.ts";
import { enterEntry, leaveEntry } from "../runtime/history.ts";
import { Icon } from "../runtime/icon.tsx";
import { afterPaint } from "../runtime/paint.ts";
import { Clip, type Failure, PlaybackError } from "./clip.tsx";
import type { Settings } from "./settings.ts";
import { usePlayback } from "./usePlayback.ts";

interface Props {
  /**
   * The link of the clip's card. Its data attributes say what to play, and it gets the focus when the player closes.
   */
  card: HTMLElement;
  /** True when the owner has deleted the clip. The player then closes. */
  isDeleted: boolean;
  settings: Settings;
  onFailure: (failure: Failure) => void;
  onClose: () => void;
}

/** Plays one clip in a modal dialog. Back closes the dialog. */
export function Player({ card, isDeleted, settings, onFailure, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const poster = card.querySelector("img");
  const [ratio, setRatio] = useState(poster?.naturalWidth ? poster.naturalWidth / poster.naturalHeight : 16 / 9);
  const [muted, setMuted] = useState(true);
  const { failure, attempt, handlers } = usePlayback(onFailure);

  useLayoutEffect(() => dialog.current?.showModal(), []);

  useEffect(() => {
    enterEntry("video");
    const onBack = () => dialog.current?.close();
    addEventListener("popstate", onBack);
    return () => removeEventListener("popstate", onBack);
  }, []);

  useEffect(() => {
    if (isDeleted) dialog.current?.close();
  }, [isDeleted]);

  const close = () => afterPaint().then(() => dialog.current?.close());

  async function onClosed() {
    card.focus({ preventScroll: true });
    await leaveEntry("video");
    onClose();
  }

  function onBackdropClick({ target, detail }: MouseEvent) {
    // The second click of a double click on the card lands on the backdrop, and must not close the player.
    const isFirstClick = detail < 2;
    const isOnBackdrop = target instanceof Element && target.matches("dialog, div");
    if (isFirstClick && isOnBackdrop) close();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the dialog closes on Escape by itself
    <dialog
      ref={dialog}
      className="viewer player on-night"
      aria-labelledby="player-title"
      onClick={onBackdropClick}
      onClickCapture={(event) => ignoreSecondTap(event.nativeEvent)}
      onClose={onClosed}
    >
      <div className="player__top">
        <h2 id="player-title">{card.dataset.caption}</h2>
        <p className="label">{card.dataset.name}</p>
        <button type="button" className="round round--ring" aria-label={settings.close} onClick={close}>
          <Icon svg={x} />
        </button>
      </div>
      <div className="player__screen" style={{ "--ratio": ratio } as CSSProperties}>
        {failure !== "notFound" && (
          <Clip
            key={attempt}
            src={card.dataset.clip ?? ""}
            poster={poster?.currentSrc || undefined}
            controls
            muted={muted}
            aria-labelledby="player-title"
            onLoadedMetadata={({ currentTarget: video }) => setRatio(video.videoWidth / video.videoHeight || ratio)}
            onVolumeChange={({ currentTarget: video }) => setMuted(video.muted)}
            {...handlers}
          />
        )}
        {failure && <PlaybackError failure={failure} settings={settings} />}
      </div>
      <div className="player__note" hidden={failure === "notFound"}>
        <button
          type="button"
          className="round round--ring"
          aria-label={settings.sound}
          aria-pressed={!muted}
          onClick={() => setMuted(!muted)}
        >
          <Icon svg={muted ? volumeOff : volumeOn} />
        </button>
        <p className="note">{settings.mutedNote}</p>
      </div>
    </dialog>
  );
}
