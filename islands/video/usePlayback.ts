import { type ComponentProps, useEffect, useRef, useState } from "react";
import { waitForRetry } from "../runtime/network.ts";
import { diagnoseFailure, type Failure } from "./clip.tsx";

/**
 * After this many milliseconds without data, the connection counts as lost. The browser itself would show its spinner
 * for minutes and report no error.
 */
const stallTimeout = 8000;

/** Notices when a clip fails or stalls, and loads it again from where it stopped. */
export function usePlayback(onFailure: (failure: Failure) => void) {
  const [failure, setFailure] = useState<Failure>();
  const [waiting, setWaiting] = useState(true);
  /** Counts how often data arrived. Each arrival restarts the timeout, because a slow connection is not a lost one. */
  const [arrivals, setArrivals] = useState(0);
  /** Each attempt has a video element of its own. */
  const [attempt, setAttempt] = useState(1);
  const position = useRef(0);

  useEffect(() => {
    if (!waiting) return;
    const timeout = navigator.onLine ? stallTimeout : 0;
    const timer = setTimeout(() => setFailure((old) => old ?? "connectionLost"), timeout);
    return () => clearTimeout(timer);
  }, [waiting, arrivals]);

  useEffect(() => {
    if (failure !== "connectionLost") return;
    let wanted = true;
    waitForRetry(attempt + 1).then(() => {
      if (wanted) setAttempt(attempt + 1);
    });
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
    // A phone in power-saving mode stops loading until the visitor presses Play. That is not a stall.
    onSuspend({ currentTarget: video }) {
      if (video.paused && !failure) setWaiting(false);
    },
    onProgress: () => setArrivals((count) => count + 1),
    // The `canplay` event would be too early, because autoplay waits for more data than that.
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
