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

export function Toast({ result, settings, onTimeout, onDismiss }: ToastProps) {
  const toast = useRef<HTMLDivElement>(null);

  // It covers part of the form, so it leaves by itself, though not from under a reader.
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
