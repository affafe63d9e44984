/** Days are "2030-12-20", or "12-20" in a period that returns every year. Both are included. */
export interface ClosedPeriod {
  from: string;
  to: string;
  hint: string;
}

/** What views/enquiry_form.templ puts in the form's `data-settings`. */
export interface Settings {
  /** The date at the camp. */
  today: string;
  closed: ClosedPeriod[];
  hints: Record<"reversedDates" | "pastDate" | "dotlessEmail", string>;
  labels: Record<"tent" | "checkin" | "checkout" | "guests" | "dismiss", string>;
  status: Record<"sending" | "sent" | "failed", string>;
  toasts: Record<"sent" | "failed", { title: string; text: string }>;
}
