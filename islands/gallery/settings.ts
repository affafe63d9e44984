/** These fields match gallerySettings in views/island_settings.go. */
export interface Settings {
  title: string;
  /** The format of a caption, with the placeholders {i}, {n} and {file}. */
  caption: string;
  /** The format that is used instead beside the owner's caption, and when a phone made up the file's name. */
  position: string;
  imageNotFound: string;
  loadFailed: string;
  offline: string;
}
