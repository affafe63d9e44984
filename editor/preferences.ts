// What Sveltia reads as it loads, so this is imported before it.
Object.assign(window, { CMS_MANUAL_INIT: true });

const key = "sveltia-cms.prefs";
const fixed = {
  locale: "en-US", // as our labels and the guide are
  // A kept draft holds the whole of site.yaml, so restoring one would undo what other forms have saved since.
  useDraftBackup: false,
};
localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key) ?? "{}"), ...fixed }));
