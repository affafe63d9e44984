/** gallerySettings in views/island_settings.go. */
export interface Settings {
  title: string;
  /** A format with {i}, {n} and {file}. */
  caption: string;
  /** The same for a file whose name a phone has made up. */
  position: string;
  imageNotFound: string;
  loadFailed: string;
}
