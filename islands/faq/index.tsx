import { useEffect, useState } from "react";
import { attribute, findParts, render } from "../runtime/html.ts";
import { type IslandProps, island } from "../runtime/island.tsx";

const none = -1;

// The browser opens and closes grouped <details> itself, also for its search. The island follows it,
// keeps the open answer in the address bar, and stands in where a browser knows no groups.
function Faq({ html }: IslandProps) {
  const [open, setOpen] = useState(() => findParts(html, "item").findIndex((item) => item.props.open));
  const [fragments] = useState(() =>
    findParts(html, "answer").map((answer) => encodeURI(`#${attribute(answer, "id")}`)),
  );

  useEffect(() => {
    function openLinked() {
      const linked = fragments.indexOf(location.hash);
      if (linked !== none) setOpen(linked);
    }
    // Where the browser has opened the linked answer, the visitor may since have chosen another.
    if (!("onbeforematch" in document.body)) openLinked();
    addEventListener("hashchange", openLinked);
    return () => removeEventListener("hashchange", openLinked);
  }, [fragments]);

  return render(html, {
    item: (index) => ({
      open: index === open,
      onToggle({ currentTarget }) {
        const opened = currentTarget.hasAttribute("open");
        setOpen((current) => (opened ? index : current === index ? none : current));
      },
    }),
    question: (index) => ({
      onClick({ currentTarget }) {
        const closing = currentTarget.parentElement?.hasAttribute("open");
        history.replaceState(history.state, "", closing ? location.pathname + location.search : fragments[index]);
      },
    }),
  });
}

export default island(Faq);
