import imageOff from "lucide-static/icons/image-off.svg";
import loaderCircle from "lucide-static/icons/loader-circle.svg";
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
  /** Asks for the photos as they are now, in case the owner has changed this one. */
  renew: () => Promise<unknown>;
}

/** One photo. It has a state of its own so that a picture arriving does not render the whole grid again. */
export const Card = memo(function Card({ tag, notFound, renew }: Props) {
  const link = useRef<HTMLElement>(null);
  const [state, setState] = useState<State>();

  async function onError() {
    await renew();
    const image = link.current?.querySelector("img");
    if (image) setState(stateOf(image));
  }

  // The picture may have loaded, or failed, before the island did.
  useEffect(() => {
    const image = link.current?.querySelector("img");
    if (image && stateOf(image) === "failed") onError();
    else if (image) setState(stateOf(image));
  }, []);

  // Its id, which would be its key, changes when the owner adds a photo before it.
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
              <Icon svg={imageOff} />
              <span className="note">{notFound}</span>
            </span>
          )}
        </>
      ),
    }),
  });
});
