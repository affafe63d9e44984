/** These fields match carouselSettings in views/island_settings.go. */
export interface Settings {
  pause: string;
  play: string;
}
