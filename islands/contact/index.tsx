import { useSignals } from "@preact/signals-react/runtime";
import { useEffect, useState } from "react";
import { backPlugin } from "../lightbox/hash.ts";
import { openOrFollow } from "../lightbox/open.ts";
import { isPlainClick } from "../runtime/click.ts";
import { attribute, findParts, optional, type Parts, render, type Tag } from "../runtime/html.ts";
import { type IslandProps, island } from "../runtime/island.tsx";
import { Status, Toast } from "./feedback.tsx";
import type { Fields } from "./fields.ts";
import { looksLikePhoneNumber } from "./phone.ts";
import type { Settings } from "./settings.ts";
import { outcomeOf, referenceOf } from "./state.ts";
import { useEnquiry } from "./useEnquiry.ts";
import { useEstimate } from "./useEstimate.ts";
import { useFields } from "./useFields.ts";
import { formatDate, updateChatLinks, whatsappLink } from "./whatsapp.ts";

const nameOf = (tag: Tag) => (tag.props["data-name"] ?? tag.props.name) as keyof Fields;

function Contact({ html, root, settings, ready, setFallback }: IslandProps<Settings>) {
  useSignals();
  const { fields, syncFields, fill } = useFields(root, outcomeOf(html) !== "");
  const { state, submit, focusSend, dismissToast } = useEnquiry({ html, root, setFallback, syncFields });
  const typed = fields.value;

  // Every address lacks its ending while it is being typed.
  const [typingEmail, setTypingEmail] = useState(() => document.activeElement?.id === "email");
  const emailHint = !typingEmail && /@[^.@]+$/.test(typed.email ?? "") ? settings.dotlessEmail : undefined;
  // So is every number too short, and its hint waits for a pause.
  const [settledPhone, setSettledPhone] = useState(typed.phone);
  useEffect(() => {
    const timer = setTimeout(() => setSettledPhone(typed.phone), 900);
    return () => clearTimeout(timer);
  }, [typed.phone]);
  const isBadPhone = [typed.phone, settledPhone].every(
    (phone) => phone?.trim() && !looksLikePhoneNumber(phone, settings.phone),
  );
  const ownHints: Fields = { email: emailHint, phone: isBadPhone ? settings.phone.hint : undefined };
  const { estimate, isStale } = useEstimate(settings.estimateURL, typed, html);
  const stayHint = (name: string) => findParts(estimate, "hint").find((hint) => nameOf(hint) === name)?.children;

  const typedChat = whatsappLink(settings.chat, {
    ...typed,
    tent: settings.chat.tents[typed.tent ?? ""],
    checkin: formatDate(settings.chat.dates, typed.checkin),
    checkout: formatDate(settings.chat.dates, typed.checkout),
    children: stayHint("children")?.length ? "" : typed.children,
    estimate: isStale ? "" : attribute(findParts(estimate, "estimate")[0], "data-chat"),
    reference: outcomeOf(state.html) === "sent" ? "" : referenceOf(state.html),
  });
  const savedChat = attribute(findParts(state.html, "form")[0], "data-chat");
  const chatLink = (!Object.values(typed).some(Boolean) && savedChat) || typedChat;
  // After every render, because an answer may bring links of its own.
  useEffect(() => {
    if (ready) updateChatLinks(settings.chat, chatLink);
  });

  /** An error no longer holds once its field has changed. */
  const isEdited = (tag: Tag) => typed[nameOf(tag)] !== state.checked[nameOf(tag)];

  const parts: Parts = {
    form: () => ({
      onInput({ target }) {
        setTypingEmail((target as Element).id === "email");
        syncFields();
        dismissToast();
      },
      onBlur: () => setTypingEmail(false),
      // Leaving a field may bring up a hint, which would push a pressed button from under the pointer.
      onMouseDown(event) {
        if ((event.target as Element).closest("a, button, summary")) event.preventDefault();
      },
      onSubmit(event) {
        event.preventDefault();
        const stay = (event.nativeEvent as SubmitEvent).submitter?.dataset.stay;
        if (stay) fill({ ...typed, ...Object.fromEntries(new URLSearchParams(stay)) });
        else submit(event.currentTarget as HTMLFormElement);
      },
    }),
    hint: (_index, tag) => ({
      children: nameOf(tag) in ownHints ? ownHints[nameOf(tag)] : render(stayHint(nameOf(tag)) ?? []),
    }),
    estimate: () => ({ "aria-busy": isStale, children: render(findParts(estimate, "estimate")[0]?.children ?? []) }),
    control: (_index, tag) => ({
      "aria-invalid": (tag.props["aria-invalid"] === "true" && !isEdited(tag)) || undefined,
    }),
    error: optional((_index, tag) => (isEdited(tag) ? null : {})),
    // Not `disabled`, which would drop the focus.
    send: () => ({ "aria-disabled": state.status === "sending" }),
    status: () => ({
      className: state.status === "failed" ? "status status--failed" : "status",
      children: <Status status={state.status} settings={settings} />,
    }),
    toast: (_index, tag) => ({
      children: state.toast && state.toast === attribute(tag, "data-result") && (
        <Toast
          result={state.toast}
          settings={settings}
          onTimeout={dismissToast}
          onDismiss={() => {
            dismissToast();
            focusSend();
          }}
        />
      ),
    }),
    // A page shows the outcome above the fields, where a plain post lands. Here the visitor is at the button.
    outcome: optional(() => (state.card === "page" ? {} : null)),
    answer: () => ({
      children: state.card === "answer" && render(findParts(state.html, "outcome"), { result: optional(() => null) }),
    }),
    unreachable: () => ({ hidden: state.card !== "unreachable" }),
    unsent: () => ({ hidden: !state.hasUnsentText }),
    privacy: () => ({
      onClick(event) {
        if (!isPlainClick(event)) return;
        event.preventDefault();
        openOrFollow(event.currentTarget as HTMLAnchorElement, { plugins: [backPlugin] });
      },
    }),
  };

  return render(state.html, ready ? parts : {});
}

export default island(Contact);
