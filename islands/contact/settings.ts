export interface ResultWords {
  status: string;
  title: string;
  text: string;
}

/** contactSettings in views/island_settings.go. */
export interface Settings {
  estimateURL: string;
  dotlessEmail: string;
  phone: Phone;
  chat: Chat;
  sending: string;
  sent: ResultWords;
  failed: ResultWords;
  dismiss: string;
}

export interface Phone {
  hint: string;
  /** The calling code of the camp's country, and the length of a mobile number there. */
  country: string;
  digits: number;
}

export interface Chat {
  /** Follows a text that a link has no room for. */
  cut: string;
  /** The camp's WhatsApp link, without any text. */
  url: string;
  greeting: string;
  /** What follows the greeting, in order. A field may also be "reference" or "estimate". */
  lines: { field: string; label: string; limit: number }[];
  /** The name to show, by the name that the form posts. */
  tents: Record<string, string>;
  dates: { pattern: string; firstDay: string; months: string[] };
}
