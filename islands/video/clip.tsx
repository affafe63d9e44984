import videoOff from "lucide-static/icons/video-off.svg";
import { type ComponentProps, useEffect, useRef } from "react";
import { Icon } from "../runtime/icon.tsx";
import { fetchStatus } from "../runtime/network.ts";
import type { Settings } from "./settings.ts";

/** Why a clip does not play. Each is the name of its sentence in the settings. */
export type Failure = "notFound" | "connectionLost";

export async function diagnoseFailure(video: HTMLVideoElement): Promise<Failure> {
  // A file that has begun to play exists, and is of a kind that the browser knows.
  if (video.readyState > video.HAVE_NOTHING) return "connectionLost";
  // Otherwise the browser gives the same error for a weak signal as for a missing file.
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
