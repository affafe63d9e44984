import type { Signal } from "@preact/signals-react";
import { useSignals } from "@preact/signals-react/runtime";
import check from "lucide-static/icons/check.svg";
import alert from "lucide-static/icons/circle-exclamation-point.svg";
import cross from "lucide-static/icons/x.svg";
import { type RefObject, useEffect, useRef } from "react";
import { Icon } from "../runtime/icon.tsx";
import type { Settings } from "./settings.ts";
import type { Result } from "./useEnquiry.ts";

const toastStays = 10_000;

export function ResultIcon({ result }: { result: Result }) {
  return <Icon svg={result === "sent" ? check : alert} />;
}

interface Props {
  toast: Signal<Result | undefined>;
  settings: Settings;
  returnFocus: RefObject<HTMLElement | null>;
}

export function Toasts({ toast, settings, returnFocus }: Props) {
  useSignals();
  const result = toast.value;
  const corner = useRef<HTMLDivElement>(null);

  // It covers part of the page, so it leaves by itself, though not from under a reader.
  useEffect(() => {
    if (!result) return;
    const timer = setInterval(() => {
      if (!corner.current?.matches(":hover, :focus-within")) toast.value = undefined;
    }, toastStays);
    return () => clearInterval(timer);
  }, [result, toast]);

  function dismiss() {
    toast.value = undefined;
    returnFocus.current?.focus({ preventScroll: true });
  }

  const card = result && (
    <div className={result === "sent" ? "toast on-night" : "toast toast--error on-night"}>
      <ResultIcon result={result} />
      <div>
        <h2>{settings.toasts[result].title}</h2>
        <p className="note">{settings.toasts[result].text}</p>
      </div>
      <button type="button" className="round" aria-label={settings.labels.dismiss} onClick={dismiss}>
        <Icon svg={cross} />
      </button>
    </div>
  );
  // Both live regions are there from the start, because one that arrives with its text is often not read out.
  return (
    <div className="toasts" ref={corner}>
      <div role="status">{result === "sent" && card}</div>
      <div role="alert">{result === "failed" && card}</div>
    </div>
  );
}
