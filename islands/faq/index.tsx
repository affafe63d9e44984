import { useEffect, useState } from "react";
import { arrivedBy } from "../runtime/history.ts";
import { attribute, findParts, render } from "../runtime/html.ts";
import { type IslandProps, island } from "../runtime/island.tsx";

const none = -1;

// The browser opens and closes grouped <details> itself, also for its search. The island follows it,
// keeps the open answer in the address bar, and stands in where a browser knows no groups.
function Faq({ html, root }: IslandProps) {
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
    // It does not after a reload.
    if (!("onbeforematch" in document.body) || !arrivedBy("navigate")) openLinked();
    addEventListener("hashchange", openLinked);
    return () => removeEventListener("hashchange", openLinked);
  }, [fragments]);

  // Back would return to an answer that the address names, and not to where the visitor has since scrolled.
  useEffect(() => {
    function forgetAnswer() {
      if (fragments.includes(location.hash)) setFragment("");
    }
    let wasInView = false;
    const observer = new IntersectionObserver((entries) => {
      for (const { isIntersecting } of entries) {
        if (wasInView && !isIntersecting) forgetAnswer();
        wasInView = isIntersecting;
      }
    });
    observer.observe(root);
    const onClick = ({ target }: Event) => (target as Element).closest("a") && forgetAnswer();
    addEventListener("click", onClick, { capture: true });
    return () => {
      observer.disconnect();
      removeEventListener("click", onClick, { capture: true });
    };
  }, [fragments, root]);

  return render(html, {
    item: (index) => ({
      open: index === open,
      onToggle({ currentTarget }) {
        if (currentTarget.hasAttribute("open")) setOpen(index);
        else setOpen((current) => (current === index ? none : current));
      },
    }),
    question: (index) => ({
      onClick({ currentTarget }) {
        const closing = currentTarget.parentElement?.hasAttribute("open");
        setFragment(closing ? "" : fragments[index]);
      },
    }),
  });
}

function setFragment(fragment = "") {
  history.replaceState(history.state, "", location.pathname + location.search + fragment);
}

export default island(Faq);
