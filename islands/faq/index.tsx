// The FAQ island keeps the open answer in the address bar, so that a visitor can share a link to it. Start reading at
// `Faq`.
// The browser itself opens and closes grouped <details> elements, also when the visitor searches the page, and the
// island follows those changes. In a browser without such groups, the island closes the other answers.
import { useEffect, useState } from "react";
import { arrivedBy } from "../runtime/history.ts";
import { attribute, findParts, render } from "../runtime/html.ts";
import { type IslandProps, island } from "../runtime/island.tsx";

/** The index that means that no answer is open. */
const none = -1;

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
    // Newer browsers open the linked answer themselves, except after a reload or Back. If the browser has done so,
    // the visitor may have chosen another answer since, and that choice must stay.
    const browserOpenedLinked = "onbeforematch" in document.body && arrivedBy("navigate");
    if (!browserOpenedLinked) openLinked();
    addEventListener("hashchange", openLinked);
    return () => removeEventListener("hashchange", openLinked);
  }, [fragments]);

  // The answer is removed from the address when the visitor scrolls away or follows a link. Otherwise Back would return
  // to that answer, and not to the place that the visitor had scrolled to.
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
    const onClick = ({ target }: Event) => {
      if ((target as Element).closest("a")) forgetAnswer();
    };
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
