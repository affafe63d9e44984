import { type ComponentProps, useEffect, useRef, useState } from "react";
import { waitForRetry } from "../runtime/network.ts";
import { diagnoseFailure, type Failure } from "./clip.tsx";

/** A browser that gets no more data shows its spinner for minutes, and reports no error. */
const stallTimeout = 8000;

/** Notices when a clip fails or stalls, and loads it again from where it stopped. */
export function usePlayback(onFailure: (failure: Failure) => void) {
  const [failure, setFailure] = useState<Failure>();
  const [waiting, setWaiting] = useState(true);
  /** Counts the times that data came. Each starts the wait anew, since a slow connection is not a lost one. */
  const [arrivals, setArrivals] = useState(0);
  /** Each attempt has a video element of its own. */
  const [attempt, setAttempt] = useState(1);
  const position = useRef(0);

  useEffect(() => {
    if (!waiting) return;
    const timer = setTimeout(() => setFailure((old) => old ?? "connectionLost"), navigator.onLine ? stallTimeout : 0);
    return () => clearTimeout(timer);
  }, [waiting, arrivals]);

  useEffect(() => {
    if (failure !== "connectionLost") return;
    let wanted = true;
    waitForRetry(attempt + 1).then(() => wanted && setAttempt(attempt + 1));
    return () => {
      wanted = false;
    };
  }, [failure, attempt]);

  function stopWaiting() {
    setWaiting(false);
    setFailure(undefined);
  }

  const handlers: ComponentProps<"video"> = {
    onWaiting: () => setWaiting(true),
    // A phone that saves power loads no more than this until Play is pressed.
    onSuspend: ({ currentTarget: video }) => video.paused && !failure && setWaiting(false),
    onProgress: () => setArrivals((count) => count + 1),
    // Not `canplay`: autoplay waits for more data than that.
    onCanPlayThrough: stopWaiting,
    onPlaying: stopWaiting,
    onTimeUpdate({ currentTarget: video }) {
      position.current = video.currentTime || position.current;
    },
    onDurationChange({ currentTarget: video }) {
      if (video.currentTime === 0 && position.current) video.currentTime = position.current;
    },
    async onError({ currentTarget: video }) {
      const cause = failure ?? (await diagnoseFailure(video));
      setFailure(cause);
      onFailure(cause);
    },
  };
  return { failure, attempt, handlers };
}
