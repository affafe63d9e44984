# The English sentences for each code.
#
#   file  is for somebody who types the files: on the command line, in the log, and in the editor's box for a whole file.
#   form  is for the owner in the editor's forms, and in mails when the editor is on. It names no file, line, key or
#         path, and its advice can be followed on the screen that the problem links to.
#   any   is for both.
#
# A code that has only "file" cannot be corrected in a form, so the editor leads to the file.
# A {name} is an argument of the problem. {key} is the key at the problem's position.

# Sentences that stand in for others, or are a part of them.
did-you-mean:
  any: Did you mean "{meant}"?
error-in-file:
  form: something that was typed by hand cannot be used. Follow the link to see what it is, and mend it there.
unexpected:
  file: "{cause}"
  form: the server could not do this. Try again. If that does not help, tell whoever runs the server.
legacy:
  file: "{sentence}"

# A file cannot be read.
file-too-large:
  file: the file is larger than {limit} MB. Pictures belong in the media folder, not in this file.
not-plain-text:
  file: this is not a plain text file. Save it as plain text (UTF-8), for instance from Notepad.
damaged-character:
  file: this line has a character that cannot be read. Type the line again, and save the file in UTF-8.
file-unreadable:
  file: the server cannot read this ({cause}). Save it again as a plain file that every user may read.
  form: the server cannot read one of your texts. Please tell whoever runs it.
file-gone:
  file: "{cause}. Put it back under that name."
  form: the server cannot find your site's texts, and shows them as they last were. Please tell whoever runs it.
file-misplaced:
  file: this is not shown. {advice}
  form: something was copied onto the server where the site does not look for it. Add it here in the editor instead.
move-to-pictures:
  file: Move it into media/gallery-images, or into media/images if a page names it.
move-to-clips:
  file: Move it into media/Videos.
move-to-documents:
  file: Move it into media/documents.
move-to-pages:
  file: A page belongs in the folder pages, with a name like pages/safari.md.
move-to-translations:
  file: A translation belongs in the folder translations, with a name like translations/fr.yaml.
only-one-site-file:
  file: Only site.yaml is read. If this is the newer one, give it that name; otherwise delete it.
not-a-site-file:
  file: 'the file has no lines of the form "key: value". Start from the one that camp init writes.'
no-front-matter:
  file: 'a page starts with three lines: "---", then "title: Your title", then "---" again. Add them.'
page-too-large:
  file: the page is larger than 200 kB. Split it in two, and keep pictures in the media folder.
  form: this page is too long. Split it in two.
bad-page-file-name:
  file: the file's name cannot stand in an address. Use English letters, digits and hyphens, like royal-tent.
breaks-page:
  file: this change would break {broken}, so change that first. On its line {broken_line}, {cause}

# A file is not YAML, or not the YAML that was meant.
second-document:
  file: a line of "---" cuts the file in two above this line. Remove it.
too-many-aliases:
  file: the file is too large once its aliases (*name) are written out. Use fewer of them.
unknown-alias:
  file: a text that starts with * needs "double quotes" around it.
key-given-twice:
  file: '"{name}" is already given on line {line}. Remove one, or start a new list item with "- ".'
bad-syntax:
  file: this line or one next to it cannot be read. Line it up with its neighbours, and put "double quotes" around text that starts with a symbol.
indented-with-tab:
  file: this line starts with a Tab. Indent it with spaces, like the lines around it.
indented-with-no-break-space:
  file: this line starts with a no-break space, as text copied from a web page does. Indent it with spaces, like the lines around it.
too-many-values:
  file: the file has too many values (over {limit} words and signs). Shorten its lists.
nested-too-deeply:
  file: lists are nested too deeply here. Remove the extra brackets or dashes.
code-fence:
  file: this line came along with a text copied from a chat. Delete it.
line-without-key:
  file: this line has no key and no dash. If it goes on with the text above, move it to the end of that text, inside any quotes. If not, start it like its neighbours.
item-joined:
  file: this is joined to the item on line {line}, because it is indented further. Put its dash right under that one's.
slip:
  file: "{cause} Write it as: {mended}"
slip-over-lines:
  file: "{cause} Delete the text's other lines. Write it as: {mended}"
text-cut:
  file: '{cause}, unless the text has "double quotes" around it. Write it as: {mended}'
text-cut-in-curly-quotes:
  file: "{cause}, because curly quotes (“ ”) do not hold a text together, as straight ones do. Write it as: {mended}"
cut-at-hash:
  file: "everything from the # on is ignored"
cut-at-tag:
  file: the word that starts with ! is ignored
cut-at-anchor:
  file: the word that starts with & is ignored
no-space-after-colon:
  file: put an ordinary space after the colon.
false-bullet:
  file: a list item starts with a plain dash and a space ("- ").
false-bullet-in-text:
  file: this is not read as an item of its own, because a list item starts with a plain dash and a space ("- ").
curly-quotes:
  file: curly quotes (“ ”) do not hold a text together, as straight ones do.
mixed-quotes:
  file: this text has one curly quote and one straight one, and both are shown.
starts-with-quote:
  file: this text starts with a quote, so the whole of it needs quotes of the other kind.
quote-inside-quotes:
  file: this text has a quote or a \ inside its quotes, so it needs quotes of the other kind.
unclosed-quote:
  file: this text has an opening quote but no closing one.
colon-in-text:
  file: this text has a colon in it, so it needs "double quotes" around it.
starts-with-symbol:
  file: this text starts with a symbol, so it needs "double quotes" around it.

# A key is missing, unknown or of the wrong shape.
missing:
  file: "{key} is missing. Add it as in the sample file (camp init writes one)."
  form: please fill this in.
needs-one-value:
  file: '{key} takes one value, not a list or keys. If the text has a colon in it, put "double quotes" around it.'
needs-keys:
  file: '{key} needs lines of the form "key: value" indented under it, as in the sample file.'
unknown-key:
  file: 'unknown key "{name}". Check how far it is indented. The keys here are: {keys}.'
misspelt-key:
  file: unknown key "{name}". {suggestion}
listed-twice:
  any: "{name} is listed twice. Remove one."

# A typed value cannot be read. Each has the argument "value".
price-is-zero:
  any: '"{value}" would show as free. Write the price in rupees, like 12,999.'
not-a-percentage:
  any: '"{value}" is not a percentage. Write it like 18.'
percentage-too-small:
  any: '"{value}" is less than half a per cent. For eighteen per cent, write 18.'
not-a-basis:
  any: '"{value}" is neither tent nor guest. Write one of those.'
not-a-date:
  any: '"{value}" is not a date. Write it like 20 December, or 20 December 2030.'
two-digit-year:
  any: '"{value}" is ambiguous, because the year has two digits. Write it like 20 December 2030.'
ambiguous-date:
  any: '"{value}" is ambiguous: it may mean {one} or {other}. Write the month as a word.'
not-in-calendar:
  any: '"{value}" is not in the calendar. Check the day and the month.'
not-a-time:
  any: '"{value}" is not a time of day. Write it like 1:00 PM.'
time-at-night:
  file: '"{value}" is shown as {time}, in the night. Add PM, or AM if you do mean the night.'
  form: '"{value}" is in the night. Check the time.'
not-a-time-zone:
  any: '"{value}" is not a time zone. Write a region and a city, like Asia/Kolkata.'
not-a-weekday:
  file: '"{value}" is not a day of the week. Write one, like Friday, or a list, like [Friday, Saturday].'
  form: '"{value}" is not a day of the week. Untick it.'
ambiguous-number:
  any: '"{value}" is ambiguous, because the dot may mark thousands or a fraction. Write it like 12,999.'
not-a-whole-number:
  any: '"{value}" is not a whole number. Write digits only, like 350 or 12,999.'
out-of-range:
  any: '"{value}" is out of range. Write a whole number from {least} to {most}.'
not-an-old-address:
  any: '"{value}" is not an address. Write it like /contact-us.'
old-address-has-signs:
  any: '"{value}" has a # in it, which browsers do not send, or a * that is not at its end. Write it like /contact-us, /rooms.php?id=2 or /blog/*.'
not-a-menu:
  file: '"{value}" is not a menu. Write header, footer or none.'
  form: '"{value}" is not a menu. Choose one from the list.'
not-a-phone:
  any: '"{value}" is not a phone number. Write one whole number, like +91 00000 00001.'
not-a-country:
  any: '"{value}" is not a country code. Write two letters, like IN.'
not-a-upi-id:
  any: '"{value}" is not a UPI ID. Copy it from your payment app. It has one @, no spaces, and no dot after the @, like name@bank.'
not-a-web-address:
  any: '"{value}" is not a web address. Copy the whole address from the browser, like https://example.com/page.'
not-an-email:
  any: '"{value}" is not an email address. Write one, like name@example.com.'
script-link:
  any: '"{value}" would run a script, which is not allowed. Write an address that starts with https://.'
not-a-link:
  any: '"{value}" is not a link. Copy the whole address from the browser, like https://example.com/page, or write a page of this site, like /contact.'
not-a-position:
  any: '"{value}" is not a position. Write latitude and longitude, like 26.8, 70.5.'
not-a-colour:
  any: '"{value}" is not a colour code. Write one like "#8f2f1f".'
picture-on-other-site:
  file: '"{value}" is on another site. Copy the picture into the media folder and write its place there, like images/hero-1.jpg.'
  form: '"{value}" is on another site. Save the picture on this device, then tap Choose and upload it.'
not-a-side:
  file: '"{value}" is not a side. Write left, middle or right.'
  form: '"{value}" is not a side. Choose one from the list.'
not-a-language:
  file: '"{value}" is not a language code. Write one like en or hi.'
  form: '"{value}" is not a language. Choose one from the list.'
not-yes-or-no:
  any: '"{value}" is neither yes nor no. Write one of those.'
not-a-rating:
  any: '"{value}" is not a rating. Write the number alone, like 4.7.'
not-a-verification-code:
  any: '"{value}" is not a verification code. Choose the HTML tag method, and copy the tag or its content.'
not-a-slug:
  any: '"{value}" cannot stand in an address. Use English letters, digits and hyphens, like royal-tent.'
link-is-index-file:
  file: '"{value}" is a file''s name, not an address. For Home, write /.'
  form: '"{value}" is not an address. For Home, write a single /.'
link-is-page-file:
  file: '"{value}" is a file''s name, not an address. For a page of this site, write /{page}. For another site, start with https://.'
  form: '"{value}" is not an address. For a page of this site, write /{page}. For another site, start with https://.'
link-is-media-file:
  file: '"{value}" is a file''s name, not an address. For a picture or a clip in the media folder, write its place after a slash, like /images/map.jpg.'
  form: '"{value}" is not an address. Choose a page from the list, or paste a whole address that starts with https://.'
link-is-document-file:
  file: '"{value}" is a file''s name, not an address. Put it in media/documents, and write its place there, like /documents/tariff.pdf.'
  form: '"{value}" is not an address. Upload the PDF under Photos, and then choose it from the list of pages.'
link-is-unserved-file:
  any: '"{value}" is a file''s name, not an address. This site serves no such files. Save it as a PDF, or put it on another site and write its whole address, starting with https://.'

# Something is wrong within a text.
too-many-lines:
  any: the text has more than 5,000 lines. Split it into two pages.
block-too-long:
  any: this paragraph, list or table has more than 20,000 characters. Split it with an empty line.
too-many-signs:
  any: this paragraph, list or table has more than 1,000 of the signs [ ] * _ ~ < and `. Split it with an empty line.
too-many-cells:
  any: the tables of this text have more than 10,000 cells. Make them smaller.
quotes-nested-too-deeply:
  any: lists and quotations are nested more than 10 deep here. Remove some of the signs that start the line.
unclosed-comment:
  any: a comment starts here with <!-- and never ends, so it would hide all that follows. End it with -->.
empty-fact:
  any: "{fact} is empty, which leaves a gap in this text. Give it a value, or remove it here."
unknown-fact:
  file: '{fact} is not a known fact. {suggestion} Add it under "facts", or remove the braces.'
  form: "{fact} is not one of your facts. {suggestion} Correct it, or remove the braces."
facts-too-long:
  file: the file is larger than 1 MB once its {facts} are filled in. Shorten them.
  form: your texts are too long once their facts are filled in. Shorten the facts.
space-in-link:
  any: this is shown as typed, because of a space between the round brackets. Write it as ({mended}).
row-too-long:
  any: this row has more cells than the table's first, so its end is not shown. Add a column there.

# Something that is named does not exist, or cannot be shown.
unknown-picture:
  file: the picture "{picture}" is not in the media folder, or cannot be used. {suggestion} Copy it there, or name another.
  form: this picture is not among your photos. Choose another, or upload it.
caption-without-picture:
  file: there is no "{picture}" in the media folder, so this line does nothing. {suggestion} Correct or remove it.
  form: this is for a picture that is not among your photos. Choose another, or remove it.
unknown-icon:
  file: there is no icon called "{icon}". {suggestion} Choose a name from lucide.dev/icons.
  form: there is no icon called "{icon}". {suggestion} Tap Choose to see some.
unknown-linked-file:
  file: there is no "{file}" in the media folder. Copy it there, or change the link.
  form: this links to a picture or a document that you have not uploaded. Change the link.
unknown-page:
  file: this site has no page "{page}". Its pages are {pages}.
  form: this site has no page "{page}". Choose another, or remove the link.
misspelt-page:
  any: this site has no page "{page}". {suggestion}
unknown-place:
  any: 'the page {page} has no place called "{place}", so this link leads to its top. {suggestion} Correct it, or remove the # and what follows it.'
media-left-out:
  file: "left out: {reason}"
  form: the site cannot show this. Delete it under Photos if it is listed there, and upload it again.
media-taken-for-logo:
  file: "left out: {reason}"
  form: this is taken for a logo, because of its name. If it is a photo, give it a caption or rename it.
half-a-button:
  file: this slide shows no button, because it needs both "button" and "link". Add the other.
  form: this slide shows no button, because a button needs both its words and a link. Fill in the other.
location-is-public:
  file: this says that the location is shared after booking, but camp.coordinates shows it to everyone. Remove one.
  form: this says that the location is shared after booking, but the site shows your position to everyone. Change this text.
low-contrast:
  file: the colours "{dark}" and "{light}" are hard to read together. Make the first darker or the second lighter.
  form: this colour is hard to read on the light ones. Make it darker, or them lighter.
rating-too-high:
  file: 'this rating is above {most}. If that site counts to 10, add "out_of: 10".'
  form: this rating is above {most}. If that site counts to 10, type 10 under Out of.
album-named-twice:
  any: two albums are called "{name}". Give each its own name.
page-file-name-taken:
  file: the site already uses the address {address}. Give the file another name.
address-taken:
  any: the site already uses the address {address}. Give the page another.
replaces-rates-page:
  any: a page at /rates takes the place of the page that lists your prices. To keep both, give this page another address.

# Dates.
only-one-year:
  file: only one of "{from}" and "{to}" has a year. Give both a year, or neither to repeat every year.
  form: only one of these two days has a year. Choose both again, or tick Every year.
ends-before-start:
  any: "{to} is before {from}. Check the years."
ends-may-be-swapped:
  file: '{from} to {to} is more than {months} months of every year. Are "from" and "to" swapped? For {to} to {from}, exchange them.'
  form: "{from} to {to} is more than {months} months of every year. Are the first and the last day swapped?"
open-end-without-year:
  file: '"{day}" has no year, so it is not clear which is meant. Add the year, or give both "from" and "to" to repeat every year.'
  form: what returns every year needs a first and a last day. Give both, or untick Every year.
date-without-year:
  file: this date is not shown, because it has no year. Add one.
  form: this date is not shown, because it has no year. Choose the day again.
ended:
  any: this ended on {day}, so it is not shown. Check the year, or remove it.
notice-waits-for-page:
  any: this notice will show from {day}, when the page "{page}" begins. Until then guests do not see it.
notice-misses-page:
  any: this notice will not show, because the page "{page}" is not on the site on any of its days. Change the days or the link.

# Tents and rates.
tent-named-twice:
  any: two tents are called "{name}". Give each its own name.
tent-id-taken:
  file: another tent is called "{id}" too. Give each its own id.
  form: another tent has "{id}" as its name or its address. Give this tent another address.
tent-id-of-another-tent:
  any: '"{id}" is or was the address of another tent, and links and enquiries still mean that one. Type another, or empty this box to get a free one.'
removes-season-price:
  any: removing "{tent}" also removes its price of {price} in "{season}".
removes-season:
  any: removing "{tent}" also removes the whole season "{season}", which has a price for no other tent.
removes-sold-out:
  any: 'removing "{tent}" also removes its sold-out nights: {nights}.'
removes-tent-page:
  any: removing "{tent}" also removes its page, {page}.
removes-held-tent:
  any: 'coming stays hold "{tent}" ({stays} in all: {references}). If you remove it, they keep their dates and prices, and you must give them another tent.'
count-below-held:
  any: stays already hold {taken} of "{tent}" on {night}, which is more than {count}.
undo-takes-held-tents:
  any: this would take away tents of the kind "{tent}" that coming stays hold. Change those stays first, or change the tent in its own form.
unknown-tent:
  file: there is no tent called "{tent}". {suggestion} If it was renamed, write its new name here too. {advice}
  form: there is no tent called "{tent}". {advice}
remove-tent-here:
  file: If it is gone, remove it here.
  form: Untick it, and tick the right tent. If there is none, remove these nights.
remove-tent-price:
  file: If it is gone, remove this price.
  form: Empty this box. If the price is for another tent, type it there.
remove-tent-season:
  file: If it is gone, remove this season.
  form: Move this price to the right tent's box, or remove the season.
seasons-tie:
  any: an earlier season of the same length has other prices for some of these days, and wins. Change the days of one.
offer-with-shortest-stay:
  any: an offer for longer stays does not hold on nights that have a shortest stay, so it would never apply. Keep one of the two.
remove-tent-from-offer:
  file: If it is gone, remove it here. An offer that lists no tent is for all of them.
  form: Untick it, and tick the right tent. If there is none, remove this offer.
choose-tent-of-package:
  any: Name the tent in which the guests of this package sleep.
endless-discount:
  any: this discount has no dates, so every guest gets it on every night until you remove it. Is that right?
percent-off-with-prices:
  any: this has both a per cent off and prices. Keep one of the two.
percent-off-out-of-range:
  any: a per cent off must be above 0 and below 100, like 20.
percent-off-with-shortest-stay:
  file: 'min_nights would refuse shorter stays, and no offer applies on such nights. To give the discount from {nights} nights on, write "for_nights: {nights}" instead.'
  form: a shortest stay would refuse shorter stays, and no offer applies on such nights. Empty this box, and type {nights} as the nights from which the offer applies.
tents-without-percent-off:
  any: a list of tents says only which tents get a per cent off. Give the per cent, or remove the list.
announce-needs-dated-offer:
  any: only an offer that has a first and a last day can be announced. Give it both days and a per cent off or a number of nights, or do not announce it.
zero-not-allowed:
  any: this must be 1 or more. If it does not apply, leave it empty.
uses-without-nights:
  any: only a package uses another tent. Say how many nights the package has, or remove this.
uses-a-package:
  any: the package must use a tent, but {tent} is a package itself.
too-many-nights:
  any: no estimate is given for more than {limit} nights, so none could meet this. Write fewer.
weekdays-outside-dates:
  any: none of these days of the week falls between {from} and {to}. Change the days or the dates.
tent-priced-twice:
  any: this season already has a price for {tent}. Remove one.
child-price-without-ages:
  file: no child is charged this until the rates say up to what age children are priced. Add that.
  form: no child is charged this until you add an age group under Children and extra adults. Until then, you can leave it empty.
compulsory-without-dates:
  any: a compulsory extra is added on each night between its dates. Give it dates, or make it part of the tents' prices.
compulsory-without-basis:
  any: a compulsory extra is charged per guest or per tent. Write guest or tent.
child-price-per-tent:
  any: an extra that is charged per tent has no price for a child. Remove it, or charge per guest.
compulsory-twice:
  any: '"{name}" is compulsory on the same night, so guests are charged for both. If this replaces it, remove it.'
holds-too-few:
  any: the tent holds fewer guests than its price is for ({guests}). Raise this, or lower that.
needs-extra-adult-price:
  file: the tent holds more guests than its price is for, so the rates need a price for an extra adult (extra_adult). Add one.
  form: the tent holds more guests than its price is for, and there is no price for an extra adult. Lower this, or first type that price under Children and extra adults.
extra-adult-per-guest:
  any: prices are per guest, so every adult pays the rate, and this would never be charged. Remove it.
ages-out-of-order:
  any: the ages must rise. Put the youngest first.
no-last-slab:
  file: no tax is given for rates above {rate}. Add a last slab that has only a "percent".
  form: no tax is given for rates above {rate}. Add a last slab, and fill in only its per cent.
slab-without-limit:
  file: only the last slab may go without "up_to". Add the highest rate that this one covers.
  form: only the last slab may be without a highest rate. Type the highest rate that this one covers.
slabs-out-of-order:
  any: the slabs must rise. Put the lowest first.
price-far-from-tents:
  any: "{price} is far from this tent's price of {usual}. Is a digit missing, or one too many?"
price-far-from-old:
  any: "{price} is far from the {usual} that it replaces. Is a digit missing, or one too many?"
removes-weekend-price:
  any: removing "{tent}" also removes its weekend price of {price} in "{season}".
removes-offer:
  any: removing "{tent}" also removes the whole offer "{offer}", which is for no other tent.
removes-tent-from-offer:
  any: removing "{tent}" also takes it out of the offer "{offer}".
removes-tent-of-package:
  any: the package "{package}" uses "{tent}". Without that tent the package stays on sale, but the tent's number, sold-out nights and shortest stays no longer limit it. Choose another tent for the package, or remove the package too.
cancels-weekend-price:
  any: in "{season}", {tent} costs {price} on weekend nights too, and not the dearer weekend price of {weekend} from "{other}". What should those weekends cost? {advice}
give-weekend-price:
  file: Write that under weekend_prices in this season, even if it is the same price.
  form: Type it as the weekend price, even if it is the same, or save anyway.
package-not-priced:
  any: '"{season}" prices {tent} at {price}, but has no price for the package "{package}", which uses that tent and usually costs {usual}. What should the package cost then? {advice}'
give-package-price:
  file: Write the price for all its nights in this season, even if it is the usual one.
  form: Type the price for all its nights, even if it is the usual one, or save anyway.
give-price-after-saving:
  any: Save anyway, and then type that price under Seasons.
yearly-season-wins:
  any: the yearly season "{other}" has the same days and counts as the shorter one, so its prices win over these. End this season one of its nights earlier, or give the other season a year.
copy-needs-percent:
  any: nothing is copied. Type by how many per cent the prices rise, like 10, and at most 100.
copy-needs-prices:
  any: nothing is copied, because this season has no price, or one that is not a number. Correct its prices first.
copy-needs-dates:
  any: nothing is copied. A copy for next year needs a first and a last day to start from.
other-currency:
  any: prices are in rupees and are not converted, so every language will show ₹12,999 as {price}. Write ₹ here, unless all your prices are in that currency.

# Redirects.
redirects-a-page:
  any: "{address} cannot be redirected, because it is a page of this site. Remove this redirect."
redirects-a-route:
  any: "{address} cannot be redirected, because the site uses that address itself. Remove this redirect."
redirected-twice:
  any: "{address} is redirected twice. Remove one."
redirect-loop:
  any: "{address} leads round in a loop. Send it to a page of the site."
too-many-redirects:
  any: a site can have {limit} redirects at most. Take many together, like /blog/*.

# Languages and translations.
is-main-language:
  file: "{language} is the site's main language already (camp.language). List only the others."
  form: "{language} is the site's main language already. List only the others."
too-many-languages:
  any: a site can have {limit} more languages at most. Remove one.
language-not-listed:
  file: this translation is not shown. To show it, add {language} under "languages" in {file}.
  form: you have a translation into {language}, which is not shown. To show it, add that language here.
original-changed:
  file: '"{text}" has changed, so it is shown untranslated in {language} ({file}). Translate it again; its old translation is kept.'
  form: 'a text has changed to "{text}", so it is shown untranslated in {language}. Translate it again; its old translation is kept.'
not-yet-translated:
  file: "not yet translated into {language}: {count} ({examples}). camp translate {language} adds them to this file."
wrong-figure:
  any: this translation is not shown, because it says {figure} where its original says {original}. Correct the figure.
missing-figure:
  any: this translation lacks the figure {figure} of its original, "{original}". Write it in digits.
no-original:
  file: this translation is not shown, because it has no "original". Add the text that it translates.
translated-twice:
  file: this is not shown, because line {line} translates the same original. Remove one, or give one a "context".
also-in-table:
  file: this is not shown, because the folder translations has its original too. Change it there.
no-page-to-translate:
  file: this translation is not shown, because there is no pages/{page}.md. Add that, or delete this.
not-a-text:
  file: "{key} is not a text to translate. It is stated once, in {file}, for every language: remove it here."
needs-one-text:
  file: '{key} takes one text, not a list or keys. If it has a colon in it, put "double quotes" around it.'
nothing-to-translate:
  file: this is not shown, because {file} has no {key} to translate. Add it there, or remove it here.
needs-keys-as-original:
  file: '{key} needs lines of the form "key: value", as in {file}.'
list-length-differs:
  file: "{key} has {here} items here and {there} in {file}, so this list is shown untranslated. Run camp translate, which keeps these texts."
unknown-tent-id:
  file: no tent has the id "{id}", so this translation is not shown. Remove it if the tent is gone.

# Something is still the sample's.
sample-phone:
  any: '"{value}" is a sample placeholder or a number that is not in use. Write your own.'
sample-value:
  any: '"{value}" is still the sample''s. Write your own.'
sample-claim:
  file: '"{value}" is still the sample''s. Write what is true of your camp. If it is true already, add this under true_of_my_camp: - {item}'
  form: '"{value}" is still the sample''s. Write what is true of your camp.'
sample-claims:
  file: "{count} values ({step}) are still the sample's, on lines {lines}. Change, remove or confirm them. `camp check --samples` lists each."
not-a-confirmation:
  any: '"{value}" confirms nothing. Write the key, = and the value, like facts.city = Jaisalmer.'
sample-caption:
  file: this caption describes the sample that was called {picture}. Describe your own, or remove the line.
  form: this caption describes a sample that you have replaced. Describe your own picture, or remove the caption.
sample-terms:
  file: '"{value}" is still from the sample''s terms. Write your own, or delete the file.'
  form: '"{value}" is still from the sample''s terms. Write your own, or delete the page.'
sample-pictures:
  file: "these are still the computer-rendered samples. Replace or remove them: {pictures}"
  form: "{count} of the pictures and clips are still the computer-rendered samples. Upload your own, and delete those."
sample-pictures-gone:
  file: the sample pictures are no longer in the media folder. Name a picture of your own, or remove the line, on lines {lines}.
sample-captions-left:
  file: the sample pictures are no longer in the media folder, so what describes them does nothing. Remove lines {lines}.
sample-inbox:
  file: "MAIL_TO: enquiries would go to the sample's address. Set MAIL_TO, or camp.email in site.yaml, to your own inbox"
  form: enquiries would go to the sample's address, where nobody reads them. Type your own.

# An upload cannot be used.
photo-too-large:
  any: "the photo is larger than 100 MB: export it smaller"
clip-too-large:
  any: "the clip is larger than 500 MB: shorten it, or export it at 1080p"
document-too-large:
  any: "the PDF is larger than 20 MB: save it with smaller pictures"
unsupported-media:
  any: "this kind of file is not supported: save a photo as JPEG, HEIC, PNG or WebP, and a clip as MP4 or MOV"
svg-refused:
  any: "SVG is not served, because it can hold scripts: save it as PNG"
not-a-pdf:
  any: "it is not a PDF, whatever its name says: export it again as one"
not-a-clip:
  any: "the content is not a clip: export it as MP4"
not-a-picture:
  any: "the content is not a JPEG, HEIC, PNG or WebP picture: export it as JPEG"
media-incomplete:
  any: "the file is incomplete: wait for the copy to finish, or copy it again"
picture-damaged:
  any: "the picture is damaged: copy or export it again"
too-many-pixels:
  any: "the picture has {megapixels} megapixels and the limit is {limit}: export it smaller"
picture-is-animated:
  any: "the picture is an animation: export one frame as JPEG or PNG"
unusual-jpeg:
  any: "a JPEG with {kind} cannot be read: open it and save it as PNG, or as an ordinary RGB JPEG"
heic-too-small:
  any: "a HEIC picture under {pixels} px cannot be read: save it as PNG"
picture-needs-memory:
  any: "the picture needs more memory than the server has: export it smaller, as JPEG"
clip-needs-converter:
  any: "this clip has to be converted, and the server has no ffmpeg: ask whoever runs it to install that"
clip-not-converted:
  any: "the server could not convert the clip: export it as MP4, at 1080p or less"
disk-full:
  file: "the disk is nearly full and its last 200 MB are kept for enquiries: free some space"
  form: the server's disk is nearly full, and what is left is kept for enquiries. Ask whoever runs the server to make room.

# A form about an enquiry has an error, or the owner is asked about it.
field-is-empty:
  any: this must be filled in.
field-too-long:
  any: this can have {limit} characters at most.
not-an-amount:
  any: '"{value}" is not an amount. Write whole rupees up to {limit}, like 12,500.'
amount-is-zero:
  any: the amount must be at least ₹1.
amount-too-large:
  any: an amount can be {limit} at most.
count-out-of-range:
  any: write a whole number from 1 to {limit}.
day-not-chosen:
  any: choose a date.
phone-or-email-needed:
  any: a phone number or an email address is needed.
guest-phone-not-valid:
  any: '"{value}" cannot be dialled. Is a digit missing? A number abroad needs its country code, like +44.'
guest-email-not-valid:
  any: '"{value}" is not a whole email address. Write it like name@example.com.'
guest-language-unknown:
  any: choose one of the site's languages.
checkout-not-after-checkin:
  any: the check-out must be after the check-in.
stay-is-over:
  any: these dates have passed. Are the month and the year right?
stay-is-very-long:
  any: this is a stay of {nights} nights. Are the month and the year right?
held-stay-without-dates:
  any: without both dates, this stay keeps no tents on the calendar.
chosen-tent-unknown:
  any: the site has no tent "{value}". Choose one from the list.
group-needs-tent:
  any: choose a tent for this part of the group, or remove the part.
ages-not-readable:
  any: '"{value}" is not a list of ages. Choose the number of children, and an age for each.'
extra-already-quoted:
  any: '"{name}" is already in the price. With this line, the guest pays for it twice.'
total-asked-again:
  any: the stay has changed. Is the total still {total}? If not, type the new total, or empty this box to charge your rates.
total-far-from-tariff:
  any: "{total} is far from the {usual} that your rates give. Is a digit missing, or one too many?"
advance-due-after-checkin:
  any: the advance can be paid until {day}, which is after this check-in. To have it sooner, change the advance after saving.
total-below-advance:
  any: the total of {total} is less than the advance of {advance}, so the whole total becomes the advance. To ask for less, change the advance after saving.
advance-needs-stay:
  any: an advance needs a coming stay with dates, a tent and a total.
advance-above-total:
  any: the advance cannot be more than the total of {total}.
advance-already-paid:
  any: the {paid} that you have received already covers this, so the guest will be asked for nothing.
last-day-has-passed:
  any: this day has passed. Choose today or a later day.
last-day-after-checkin:
  any: the last day cannot be after the check-in. If the stay has begun, choose today.
refund-above-paid:
  any: a refund cannot be more than the {paid} that was paid.
payment-above-balance:
  any: this is more than the balance of {balance}. Is the amount right?
payment-in-future:
  any: this day has not come yet. Record money on or after the day that it is paid.
payment-long-ago:
  any: this day is long ago. Is the year right?

# The editor cannot make a change, or asks first.
save-failed:
  any: the server could not save this. Try again. If that does not help, tell whoever runs the server, whose log has the cause.
fix-file-first:
  file: this file has a mistake. Mend that first.
change-does-not-fit:
  file: this change does not fit the way in which the file is laid out. Make it in the file itself.
  form: this change cannot be fitted into what was typed by hand. Follow the link, and type it there.
changed-meanwhile:
  any: somebody has changed this meanwhile, to "{text}". Save again to keep what is here.
emptied-meanwhile:
  any: somebody has emptied or removed this meanwhile. Save again to keep what is here.
item-gone-meanwhile:
  any: "this entry is gone: somebody has removed or changed it meanwhile. What you typed is kept here as a new entry. Look at the whole list, remove what is not wanted, and save again."
item-new-meanwhile:
  any: somebody has added or changed this entry meanwhile. If it is the one that you were changing, make your change here, and remove your own copy.
removed-item-changed:
  any: somebody has changed "{item}" meanwhile, which you have removed. Save again to remove it all the same.
list-changed-meanwhile:
  any: somebody has changed this list meanwhile, so what you removed or moved cannot be found for certain. Look at the list as it is now, correct it, and save again.
night-cannot-be-marked:
  any: the night of {night} cannot be marked.
tent-gone-meanwhile:
  any: somebody has removed or replaced "{tent}" meanwhile. Take this away unless it is at the right tent, and save again.
priced-tent-gone:
  any: somebody has removed or replaced this tent meanwhile, so this price cannot be saved. If the tent is still in this list, type the price there. Then save again.
saved-before:
  any: this form was saved before, and what it saved has been changed since. Check that nothing is here twice, and save again.
form-out-of-date:
  any: this form was opened before the editor was updated, so it has been opened afresh. Make your change again.
files-keep-changing:
  any: somebody else is changing the site at this moment. Save again.
file-changed-meanwhile:
  file: somebody has changed this file meanwhile. Their version is below. Save again to replace it with yours.
page-gone-meanwhile:
  any: this page has been deleted or renamed meanwhile. Save again to bring it back.
original-changed-meanwhile:
  any: the original has changed meanwhile. Copy what you typed, save the rest, and look for it at the top.
picture-changed-meanwhile:
  any: somebody has changed one of these places meanwhile. Look at them as they are now, and save again.
changed-since:
  any: this has been changed again since. Put back the later save first.
needed-since:
  any: a later save has given this tent a price, an offer, a package or a sold-out night. Put back the later save first, or remove the tent under Tents.
newer-media:
  any: there is a newer {name}. Rename or delete that first.
media-name-taken:
  any: there is a {name} already. Choose another name.
media-in-use:
  any: "{name} is used here. Choose another here first."
notice-links-to-page:
  any: the notice "{notice}" links to this page, {page}. Change or remove that link first.
links-to-page:
  any: there is a link to the page {page} here. Change or remove it first.
note-too-long:
  any: a note can have {limit} characters at most.
