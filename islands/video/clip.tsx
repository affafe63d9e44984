import videoOff from "lucide-static/icons/video-off.svg";
import { type ComponentProps, useEffect, useRef } from "react";
import { Icon } from "../runtime/icon.tsx";

/** A muted video that plays while it is mounted. */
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

export function PlaybackError({ words }: { words: DOMStringMap }) {
  return (
    <span className="placeholder" role="alert">
      <Icon svg={videoOff} />
      <span>{words.error}</span>
      <span className="note">{words.errorDetail}</span>
    </span>
  );
}
