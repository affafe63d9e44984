// The contact island improves the enquiry form, which also works without scripts. It sends the form without leaving the
// page, shows hints and the estimate while the guest types, keeps a draft, and adds the typed details to the WhatsApp
// links.
// Start reading at `Contact`, which connects these hooks to the markup: useFields (the values and their draft),
// useEstimate (the price) and useEnquiry (sending, with its states in state.ts).
import { useSignals } from "@preact/signals-react/runtime";
import { useEffect, useState } from "react";
import { backPlugin } from "../lightbox/hash.ts";
import { openOrFollow } from "../lightbox/open.ts";
import { isPlainClick } from "../runtime/click.ts";
import { attribute, findParts, optional, type Parts, render, type Tag } from "../runtime/html.ts";
import { type IslandProps, island } from "../runtime/island.tsx";
import { Status, Toast } from "./feedback.tsx";
import { type Fields, filledFields, hasBegunStay } from "./fields.ts";
import { chatParty, childCount } from "./party.ts";
import type { Settings } from "./settings.ts";
import { outcomeOf, referenceOf } from "./state.ts";
import { useEnquiry } from "./useEnquiry.ts";
import { useEstimate } from "./useEstimate.ts";
import { useFields } from "./useFields.ts";
import { usePhoneHint } from "./usePhoneHint.ts";
import { formatDate, updateChatLinks, whatsappLink } from "./whatsapp.ts";

/** Returns the name of the field that a control, a hint or an error belongs to. */
const nameOf = (tag: Tag) => (tag.props["data-name"] ?? tag.props.name) as keyof Fields;

function Contact({ html, root, settings, ready, setFallback }: IslandProps<Settings>) {
  useSignals();
  const { fields, syncFields, fill } = useFields(root, outcomeOf(html) !== "");
  const { state, submit, focusSend, dismissToast } = useEnquiry({ html, root, setFallback, syncFields });
  const typed = fields.value;

  // An address has no dot in its domain while it is being typed, so its hint waits until the guest leaves the field.
  const [typingEmail, setTypingEmail] = useState(() => document.activeElement?.id === "email");
  const domainLacksDot = /@[^.@]+$/.test(typed.email ?? "");
  const emailHint = !typingEmail && domainLacksDot ? settings.dotlessEmail : undefined;
  const phoneHint = usePhoneHint(typed.phone, settings.phone);
  const browserHints: Fields = { email: emailHint, phone: phoneHint };

  // The hints about the stay come from the server, together with the estimate.
  const { estimate, isStale } = useEstimate(settings.estimateURL, typed, html);
  const [estimateTag] = findParts(estimate, "estimate");
  const stayHint = (name: string) => findParts(estimate, "hint").find((hint) => nameOf(hint) === name)?.children;

  const typedChat = whatsappLink(settings.chat, {
    ...typed,
    tent: settings.chat.tents[typed.tent ?? ""],
    checkin: formatDate(settings.chat.dates, typed.checkin),
    checkout: formatDate(settings.chat.dates, typed.checkout),
    ...chatParty(hasBegunStay(typed) ? typed : {}),
    estimate: isStale ? "" : attribute(estimateTag, "data-chat"),
    reference: outcomeOf(state.html) === "sent" ? "" : referenceOf(state.html),
  });
  // An empty form uses the link that the server wrote, if there is one.
  const savedChat = attribute(findParts(state.html, "form")[0], "data-chat");
  const isEmpty = Object.keys(filledFields(typed)).length === 0;
  const chatLink = isEmpty && savedChat ? savedChat : typedChat;
  // This effect runs after every render, because an answer from the server may contain new chat links.
  useEffect(() => {
    if (ready) updateChatLinks(settings.chat, chatLink);
  });

  /** Reports whether a field has changed since the server validated it. The field's error is then hidden. */
  const isEdited = (tag: Tag) => typed[nameOf(tag)] !== state.checked[nameOf(tag)];

  const parts: Parts = {
    form: () => ({
      onInput({ target }) {
        setTypingEmail((target as Element).id === "email");
        syncFields();
        dismissToast();
      },
      onBlur: () => setTypingEmail(false),
      // The focus stays in the field during a press. Leaving the field could show a hint, which would move the button
      // away from under the pointer.
      onMouseDown(event) {
        if ((event.target as Element).closest("a, button, summary")) event.preventDefault();
      },
      onSubmit(event) {
        event.preventDefault();
        // A button with `data-stay` fills in a suggested stay, and does not send the form.
        const stay = (event.nativeEvent as SubmitEvent).submitter?.dataset.stay;
        if (stay) fill({ ...typed, ...Object.fromEntries(new URLSearchParams(stay)) });
        else submit(event.currentTarget as HTMLFormElement);
      },
    }),
    hint: (_index, tag) => {
      const name = nameOf(tag);
      return { children: name in browserHints ? browserHints[name] : render(stayHint(name) ?? []) };
    },
    ages: () => ({ "data-spare": childCount(typed) === 0 || undefined }),
    age: (index) => ({ "data-spare": index >= childCount(typed) || undefined }),
    estimate: () => ({ "aria-busy": isStale, children: render(estimateTag?.children ?? []) }),
    control: (_index, tag) => {
      const isInvalid = tag.props["aria-invalid"] === "true" && !isEdited(tag);
      return { "aria-invalid": isInvalid || undefined };
    },
    error: optional((_index, tag) => (isEdited(tag) ? null : {})),
    // The button uses `aria-disabled`, because a `disabled` button would lose the focus.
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
    // After a post without scripts, the page shows the outcome above the fields, where the browser lands. After a post
    // by this island, the visitor is at the button, so the outcome is shown there, in the part `answer`.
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
