/** gallerySettings in views/island_settings.go. */
export interface Settings {
  title: string;
  /** A format with {i}, {n} and {file}. */
  caption: string;
  imageNotFound: string;
  loadFailed: string;
}
