import imageOff from "lucide-static/icons/image-off.svg";
import loaderCircle from "lucide-static/icons/loader-circle.svg";
import wifiOff from "lucide-static/icons/wifi-off.svg";
import { memo, useEffect, useRef, useState } from "react";
import { render, type Tag } from "../runtime/html.ts";
import { Icon } from "../runtime/icon.tsx";

type State = "loading" | "loaded" | "failed";

function stateOf(image: HTMLImageElement): State {
  if (!image.complete) return "loading";
  return image.naturalWidth ? "loaded" : "failed";
}

interface Props {
  tag: Tag;
  notFound: string;
  offline: string;
  /** Fetches the photos again, in case the owner has changed or deleted this one. Resolves to false offline. */
  renew: () => Promise<boolean>;
}

/** Shows one photo. Each card has its own state, so that a picture's arrival does not render the whole grid again. */
export const Card = memo(function Card({ tag, notFound, offline, renew }: Props) {
  const link = useRef<HTMLElement>(null);
  const [state, setState] = useState<State>();
  const [isReachable, setReachable] = useState(true);

  async function onError() {
    setReachable(await renew());
    const image = link.current?.querySelector("img");
    if (image) setState(stateOf(image));
  }

  // The picture may have loaded, or failed, before the island did.
  useEffect(() => {
    const image = link.current?.querySelector("img");
    if (!image) return;
    if (stateOf(image) === "failed") onError();
    else setState(stateOf(image));
  }, []);

  // The card gets a fixed key. Its usual key holds its id, which changes when the owner adds a photo before it.
  return render([{ ...tag, key: "card" }], {
    photo: (_index, _tag, children) => ({
      ref: link,
      "data-state": state,
      onLoad: () => setState("loaded"),
      onError,
      children: (
        <>
          {children}
          {state === "loading" && (
            <span className="placeholder">
              <Icon svg={loaderCircle} className="spinner" />
            </span>
          )}
          {state === "failed" && (
            <span className="placeholder">
              <Icon svg={isReachable ? imageOff : wifiOff} />
              <span className="note">{isReachable ? notFound : offline}</span>
            </span>
          )}
        </>
      ),
    }),
  });
});
