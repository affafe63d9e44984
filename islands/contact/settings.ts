export interface ResultWords {
  status: string;
  title: string;
  text: string;
}

/** These fields match contactSettings in views/island_settings.go. */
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
  /** The calling code of the camp's country, such as "91". */
  country: string;
  /** The length of a mobile number in that country. */
  digits: number;
}

export interface Chat {
  /** The note that is added to a text that was shortened to fit into a link. */
  cut: string;
  /** The camp's WhatsApp link, without any text. */
  url: string;
  greeting: string;
  /** The lines after the greeting, in order. `field` is a form field's name, "reference" or "estimate". */
  lines: { field: string; label: string; limit: number }[];
  /** Maps the tent name that the form posts to the name in the page's language. */
  tents: Record<string, string>;
  dates: { pattern: string; firstDay: string; months: string[] };
}
