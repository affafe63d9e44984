import videoOff from "lucide-static/icons/video-off.svg";
import { type ComponentProps, useEffect, useRef } from "react";
import { Icon } from "../runtime/icon.tsx";
import { fetchStatus } from "../runtime/network.ts";
import type { Settings } from "./settings.ts";

/** The reason why a clip does not play. Each value is also the name of a sentence in the settings. */
export type Failure = "notFound" | "connectionLost";

/** Finds out why a video reported an error. */
export async function diagnoseFailure(video: HTMLVideoElement): Promise<Failure> {
  // If some of the file has loaded, the file exists and the browser knows its format.
  if (video.readyState > video.HAVE_NOTHING) return "connectionLost";
  // The browser reports the same error for a weak signal and for a missing file, so the server is asked.
  const status = await fetchStatus(video.src);
  return status === 0 || status >= 500 ? "connectionLost" : "notFound";
}

/** A video that starts muted and plays while it is mounted. */
export function Clip({ src, ...props }: ComponentProps<"video"> & { src: string }) {
  const ref = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    const video = ref.current;
    if (!video) return;
    video.src = src;
    // A removed element goes on downloading until it is told to load nothing.
    return () => {
      video.removeAttribute("src");
      video.load();
    };
  }, [src]);
  return <video ref={ref} autoPlay muted playsInline {...props} />;
}

export function PlaybackError({ failure, settings }: { failure: Failure; settings: Settings }) {
  return (
    <span className="placeholder" role="alert">
      <Icon svg={videoOff} />
      <span>{settings.error}</span>
      <span className="note">{settings[failure]}</span>
    </span>
  );
}
