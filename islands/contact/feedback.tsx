import check from "lucide-static/icons/check.svg";
import alert from "lucide-static/icons/circle-exclamation-point.svg";
import cross from "lucide-static/icons/x.svg";
import { useEffect, useEffectEvent, useRef } from "react";
import { Icon } from "../runtime/icon.tsx";
import type { Settings } from "./settings.ts";
import type { Result, State } from "./state.ts";

const toastDuration = 10_000;

function ResultIcon({ result }: { result: Result }) {
  return <Icon svg={result === "sent" ? check : alert} />;
}

/** Shows the line next to the send button that says how sending is going. */
export function Status({ status, settings }: { status: State["status"]; settings: Settings }) {
  if (status === "idle") return null;
  if (status === "sending") return <span>{settings.sending}</span>;
  return (
    <>
      <ResultIcon result={status} />
      <span>{settings[status].status}</span>
    </>
  );
}

interface ToastProps {
  result: Result;
  settings: Settings;
  onTimeout: () => void;
  onDismiss: () => void;
}

/** Shows the result of sending in a small box over the form. */
export function Toast({ result, settings, onTimeout, onDismiss }: ToastProps) {
  const toast = useRef<HTMLDivElement>(null);

  // The toast covers part of the form, so it closes by itself. It stays while it has the pointer or the focus.
  const leave = useEffectEvent(() => {
    if (!toast.current?.matches(":hover, :focus-within")) onTimeout();
  });
  useEffect(() => {
    const timer = setInterval(leave, toastDuration);
    return () => clearInterval(timer);
  }, []);

  return (
    <div ref={toast} className={result === "sent" ? "toast on-night" : "toast toast--error on-night"}>
      <ResultIcon result={result} />
      <div>
        <h2>{settings[result].title}</h2>
        <p className="note">{settings[result].text}</p>
      </div>
      <button type="button" className="round" aria-label={settings.dismiss} onClick={onDismiss}>
        <Icon svg={cross} />
      </button>
    </div>
  );
}
