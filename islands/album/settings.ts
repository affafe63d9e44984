/** These fields match albumSettings in views/island_settings.go. */
export interface Settings {
  title: string;
  caption: string;
}
