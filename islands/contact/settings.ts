/** Days are "2030-12-20", or "12-20" in a period that returns every year. Both are included. */
export interface ClosedPeriod {
  from: string;
  to: string;
  hint: string;
}

export interface ResultWords {
  status: string;
  title: string;
  text: string;
}

/** contactSettings in views/island_settings.go. */
export interface Settings {
  /** The date at the camp. */
  today: string;
  closed: ClosedPeriod[];
  hints: { reversedDates: string; pastDate: string; dotlessEmail: string };
  chat: Chat;
  sending: string;
  sent: ResultWords;
  failed: ResultWords;
  dismiss: string;
}

export interface Chat {
  /** The camp's WhatsApp link, without any text. */
  url: string;
  greeting: string;
  /** What follows the greeting, in order. A field may also be "reference". */
  lines: { field: string; label: string; limit: number }[];
}
