/** These fields match videoSettings in views/island_settings.go. */
export interface Settings {
  close: string;
  sound: string;
  mutedNote: string;
  error: string;
  notFound: string;
  connectionLost: string;
}
